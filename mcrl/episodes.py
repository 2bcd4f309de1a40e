"""An episode, and what a learner asks of one."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from mcrl import checks
from mcrl.vocabulary import Episode, State, Step

# The part of a step (S, A, R) whose visits are counted.
STATES: Final = 0
PAIRS: Final = slice(2)


class Played(list[Step]):
    """A list of (state, action, reward) that knows where it stopped, why, and its discount."""

    def __init__(self, steps: Iterable[Step], last: State, cut: bool, gamma: float) -> None:
        super().__init__(steps)
        self.last, self.cut, self.gamma = last, cut, gamma


def with_steps(episode: Episode, steps: Episode) -> Episode:
    """Other steps, described as `episode` is."""
    if isinstance(episode, Played):
        return Played(steps, episode.last, episode.cut, episode.gamma)
    return steps


def first_visits(episode: Episode, of: int | slice = STATES) -> dict[Any, int]:
    """The time at which each state, or each pair, first appears."""
    first = {}
    t = len(episode)
    while t:  # on short episodes, this outruns a range
        t -= 1
        first[episode[t][of]] = t  # going backwards, the earliest time is written last
    return first


def discounted_return(episode: Episode, gamma: float) -> float:
    G = 0.0
    for _, _, R in reversed(episode):
        G = gamma * G + R
    return G


def read_episodes(episodes: Any, gamma: float | None) -> Iterator[Played]:
    """Checked copies of the caller's episodes, with `gamma` or else the discount that they know.

    A plain list has no discount, and has ended, nobody knows where.
    """
    if not isinstance(episodes, Iterable):
        raise ValueError(f"episodes must be a list of episodes, not {episodes!r}")
    discount = None if gamma is None else checks.fraction(gamma, "gamma")
    for number, written in enumerate(episodes, 1):
        steps = _read_steps(written, number)
        known = written if isinstance(written, Played) else Played((), None, False, 1.0)
        if discount is None:
            discount = known.gamma
        elif gamma is None and known.gamma != discount:
            raise ValueError(
                f"episode {number} has gamma={known.gamma:g}, and those before it {discount:g}; "
                "pass gamma= to choose"
            )
        yield Played(steps, known.last, known.cut, discount)


def _read_steps(written: Any, number: int) -> list[Step]:
    try:
        steps = [(S, A, R) for S, A, R in written]
        hash(tuple([S for S, _, _ in steps]))
    except (TypeError, ValueError):
        raise ValueError(
            f"episode {number} must be a list of (state, action, reward) with hashable states, "
            f"not {written!r:.80}; pass a list of such episodes"
        ) from None
    return [(S, A, checks.reward(R, S, A)) for S, A, R in steps]
