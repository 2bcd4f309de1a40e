"""Read what a student's function gives, in whatever container, and compare it."""

import math
import reprlib
from collections.abc import Iterator, Mapping, Set
from itertools import islice
from typing import Any, TypeAlias

import numpy as np

Values: TypeAlias = dict[Any, float]

TOLERANCE = 1e-5  # wide enough for float32
MOST_ITEMS = 1_000  # more than any right answer has, so that an endless generator ends
BRIEFLY = reprlib.Repr()
BRIEFLY.maxother = BRIEFLY.maxstring = 200


class Unreadable:
    """An answer of the wrong shape."""

    def __init__(self, given: object) -> None:
        self.given = given
        self.text = BRIEFLY.repr(given)


def as_list(given: Any) -> list[float] | Unreadable:
    """Numbers in order: from a sequence, a generator, or a mapping with keys 0, 1, 2…"""
    if isinstance(given, Mapping):
        if set(given) != set(range(len(given))):
            return Unreadable(given)
        given = [given[i] for i in range(len(given))]
    items = _items(given)
    if items is None or isinstance(given, Set):
        return Unreadable(given)
    try:
        return [_number(item) for item in items]
    except (TypeError, ValueError):
        return Unreadable(_unspent(given, items))


def as_dict(given: Any) -> Values | Unreadable:
    """{key: number}: from a mapping, flat or nested, or from (key, value) pairs."""
    items = _items(given.items() if hasattr(given, "items") else given)
    if items is None:
        return Unreadable(given)
    table: Values = {}
    try:
        for key, value in items:
            if hasattr(value, "items"):
                table |= {(key, action): _number(each) for action, each in value.items()}
            else:
                table[key] = _number(value)
    except (TypeError, ValueError):
        return Unreadable(dict(items) if hasattr(given, "items") else _unspent(given, items))
    return table


def close(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=TOLERANCE, abs_tol=TOLERANCE)


def same(answer: Any, expected: list[float] | Values) -> bool:
    """A table may also list, as 0, NaN or None, what the episodes say nothing of."""
    if isinstance(answer, Unreadable):
        return False
    if isinstance(expected, list):
        return len(answer) == len(expected) and all(map(close, answer, expected))
    extra = (value for key, value in answer.items() if key not in expected)
    return all(value == 0 or math.isnan(value) for value in extra) and all(
        key in answer and close(answer[key], value) for key, value in expected.items()
    )


def written(value: Any) -> str:
    """As Python would write it, with enough digits to tell a wrong number from the right one."""
    match value:
        case Unreadable():
            return value.text
        case float():
            return repr(float(f"{value:.7g}") + 0)
        case str():
            return repr(str(value))  # NumPy's own strings too
        case list():
            return f"[{', '.join(map(written, value))}]"
        case tuple():
            return f"({', '.join(map(written, value))})"
        case dict():
            entries = sorted(f"{written(key)}: {written(each)}" for key, each in value.items())
            return f"{{{', '.join(entries)}}}"
    return repr(value)


def laid_out(value: object) -> str:
    """Several episodes go one to a line."""
    if isinstance(value, list) and len(value) > 1 and isinstance(value[0], list):
        return "[\n" + "".join(f"    {written(episode)},\n" for episode in value) + "]"
    return written(value)


def _items(given: Any) -> list[Any] | None:
    if isinstance(given, str) or not np.iterable(given):
        return None
    return list(islice(given, MOST_ITEMS))


def _unspent(given: Any, items: list[Any]) -> Any:
    return items if isinstance(given, Iterator) else given


def _number(value: Any) -> float:
    if isinstance(value, str | bytes):
        raise TypeError("text is not a number")
    if isinstance(value, np.ndarray):
        value = value.item()
    return math.nan if value is None else float(value)
