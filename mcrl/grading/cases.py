"""The arguments that a function is tried on: always the same, with the kindest numbers first."""

from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from random import Random
from typing import Any, TypeAlias

from mcrl.chance import pick
from mcrl.vocabulary import Episode

Case: TypeAlias = tuple[Any, ...]

GAMMAS = (1.0, 0.5, 0.9, 0.0)
EPSILONS = (0.2, 0.5, 0.0, 1.0)
NUMBERS = ((1.0, 2.0, 4.0), (-1.0, -2.0, -4.0), (0.0, 0.0, 1.0), (-3.0, 0.0, 0.25, 1.5, 10.0))
STATES = ("s1", "s2", "s3")
ACTIONS = ("a1", "a2")
# The length of each episode.
SHAPES = ((1,), (2,), (1, 1), (3,), (2, 1), (2, 2), (1, 1, 1), (3, 4), (5, 1, 4, 6), (8,) * 6)
LARGE_SHAPES = ((120,), (1, 2, 3) * 20)
SOFT = ((0.75, 0.25), (0.2, 0.8))
TARGETS = (SOFT, ((1.0, 0.0), (0.0, 1.0), *SOFT))
BEHAVIORS = ((0.5, 0.5), (0.25, 0.75), (0.8, 0.2))


def of_rewards() -> Iterator[Case]:
    rng = Random(0)
    for length, numbers, gamma in product((1, 2, 3, 5, 12), NUMBERS, GAMMAS):
        yield [pick(rng, numbers) for _ in range(length)], gamma
    yield [pick(rng, NUMBERS[-1]) for _ in range(120)], 0.99


def of_values() -> Iterator[Case]:
    rng = Random(0)
    for length, numbers, epsilon in product((1, 2, 3, 4, 5, 9), NUMBERS, EPSILONS):
        yield [pick(rng, numbers) for _ in range(length)], epsilon
    for values in ([0.0, 0.0], [1.0, 2.0], [0.5, 0.51], [-1.0, -3.0, -2.0], [1.0, 4.0, 2.0, 3.0]):
        yield values, EPSILONS[0]


def of_episodes() -> Iterator[Case]:
    rng = Random(0)
    for shape, numbers, gamma in product(SHAPES, NUMBERS, GAMMAS):
        states = STATES[: pick(rng, (1, 2, 3))]
        yield [_episode(length, states, numbers, rng) for length in shape], gamma
    for shape in LARGE_SHAPES:
        yield [_episode(length, STATES, NUMBERS[-1], rng) for length in shape], 0.99


def of_two_policies() -> Iterator[Case]:
    rng = Random(0)
    for shape, count, targets, gamma in product(SHAPES, (1, 3), TARGETS, GAMMAS):
        numbers = pick(rng, NUMBERS)
        episodes = [_episode(length, STATES[:count], numbers, rng) for length in shape]
        states = sorted({S for episode in episodes for S, _, _ in episode})
        target, behavior = (
            {S: dict(zip(ACTIONS, pick(rng, rows), strict=True)) for S in states}
            for rows in (targets, BEHAVIORS)
        )
        yield episodes, gamma, target, behavior


def size(items: Any) -> int:
    """How many rewards, values or steps there are in a list, or in a list of lists."""
    return sum(map(size, items)) if isinstance(items, list) else 1


def simpler(case: Case, rates: Sequence[float]) -> Iterator[Case]:
    """The case with one step or episode less, or with a kinder γ or ε."""
    items, rate, *rest = case
    yield from ((fewer, rate, *rest) for fewer in _shorter(items))
    yield from ((items, kinder, *rest) for kinder in takewhile(rate.__ne__, rates))


def _shorter(items: list[Any]) -> Iterator[list[Any]]:
    """The list with one item less, or with one of its own lists shorter. None is left empty."""
    for i, item in enumerate(items):
        if len(items) > 1:
            yield items[:i] + items[i + 1 :]
        if isinstance(item, list):
            yield from ([*items[:i], inner, *items[i + 1 :]] for inner in _shorter(item))


def _episode(length: int, states: Sequence[str], rewards: Sequence[float], rng: Random) -> Episode:
    return [(pick(rng, states), pick(rng, ACTIONS), pick(rng, rewards)) for _ in range(length)]
