"""Turn what a caller passed into clean values, or into an error that names the culprit."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from inspect import signature
from itertools import islice
from typing import Any

SUM_TOLERANCE = 1e-6  # wide enough for float32 probabilities
MOST_REWARD = 1e100  # so that sums and squares of returns stay finite


def finite(value: Any, name: str) -> float:
    try:
        number = math.nan if isinstance(value, str | bytes) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    return number


def reward(value: Any, state: Any, action: Any) -> float:
    if type(value) in (float, int) and -MOST_REWARD <= value <= MOST_REWARD:
        return float(value)
    name = f"the reward of action {action!r} in state {state!r}"
    number = finite(value, name)
    if abs(number) > MOST_REWARD:
        raise ValueError(
            f"{name} is {number:g}, and returns would overflow; keep it within ±{MOST_REWARD:g}"
        )
    return number


def fraction(value: Any, name: str) -> float:
    number = finite(value, name)
    if not 0 <= number <= 1:
        raise ValueError(f"{name} must be between 0 and 1, not {value!r}")
    return number


def whole(value: Any, name: str, least: int = 1) -> int:
    if isinstance(value, bool) or finite(value, name) % 1 or value < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return int(value)


def step_size(alpha: Any) -> float | None:
    if alpha is None:
        return None
    if not 0 < finite(alpha, "alpha") <= 1:
        raise ValueError(
            f"alpha must be above 0 and at most 1, or None for a plain average, not {alpha!r}"
        )
    return float(alpha)


def function(value: Any, name: str, parameters: tuple[str, ...]) -> None:
    """Refuse what cannot be called with these parameters."""
    wanted = f"{name} must be a function that takes ({', '.join(parameters)})"
    if not callable(value):
        raise ValueError(f"{wanted}, not {value!r:.60}")
    try:
        signature(value).bind(*parameters)
    except TypeError:
        raise ValueError(f"{wanted}, but it takes {signature(value)}") from None
    except ValueError:
        pass  # some built-ins do not tell their parameters


def option(value: str, name: str, options: tuple[str, ...]) -> str:
    if value not in options:
        raise ValueError(f"{name} must be {' or '.join(map(repr, options))}, not {value!r}")
    return value


def probabilities(values: Iterable[Any], owner: str) -> list[float]:
    """The values as floats, rescaled so that rounding leaves no gap in their sum."""
    name = f"each probability of {owner}"
    numbers = [finite(value, name) for value in values]
    if min(numbers, default=0) < 0:
        raise ValueError(f"{name} must be between 0 and 1, not {min(numbers)!r}")
    total = math.fsum(numbers)
    if abs(total - 1) > SUM_TOLERANCE:
        raise ValueError(f"the probabilities of {owner} sum to {total:.8g}; make them sum to 1")
    return [number / total for number in numbers]


def is_in(value: Any, known: Collection[Any]) -> bool:
    """Like `in`, but an unhashable value is simply absent."""
    try:
        hash(value)
    except TypeError:
        return False
    return value in known


def hashable(values: Iterable[Any], name: str) -> frozenset[Any]:
    try:
        return frozenset(values)
    except TypeError as error:
        raise ValueError(f"{name} must hold hashable values, such as tuples ({error})") from None


def distinct(values: Collection[Any], name: str) -> None:
    if len(hashable(values, name)) < len(values):
        repeated = Counter(values).most_common(1)[0][0]
        raise ValueError(f"{name} repeats {repeated!r}; list it once")


def suggestion(wrong: Any, known: Collection[Any]) -> str:
    """The remedy for an unknown name: the nearest known one, or else the first few."""
    if isinstance(wrong, str):
        names = {name.lower(): name for name in islice(known, 10_000) if isinstance(name, str)}
        if close := get_close_matches(wrong.lower(), names, n=1):
            return f"did you mean {names[close[0]]!r}?"
    shown = ", ".join(map(repr, islice(known, 6)))
    return f"use one of {shown}{', …' if len(known) > 6 else ''}"
