"""What surrounds every learner: how many episodes, the progress line and the checkpoints."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeGuard, TypeVar

from mcrl import checks
from mcrl.learning.progress import batches
from mcrl.results import Learned
from mcrl.vocabulary import Episode, Watch

Result = TypeVar("Result", bound=Learned)

# With no number from the caller: so many for each value to estimate, within these bounds.
EPISODES_TO_PREDICT = 10
EPISODES_TO_CONTROL = 100
FEWEST_EPISODES = 10_000
MOST_EPISODES = 1_000_000


def how_many(episodes: int | None, fitting: int) -> int:
    if episodes is None:
        return min(max(fitting, FEWEST_EPISODES), MOST_EPISODES)
    return checks.whole(episodes, "episodes")


def is_watched(watch: Watch | None) -> TypeGuard[Watch]:
    if watch is not None:
        checks.function(watch, "watch", ("line", "values"))
    return watch is not None


def run(
    learn: Callable[[Iterable[Episode]], object],
    stream: Iterator[Episode],
    report: Callable[[], Result],
    episodes: int,
    checkpoints: Iterable[int],
    progress: bool | None,
) -> Result:
    """Feed `learn` the episodes of `stream`, pausing to `report` at each checkpoint."""
    stops = read_checkpoints(checkpoints, episodes)
    history, done = {}, 0
    for size in batches(sorted({*stops, episodes}), progress):
        learn(islice(stream, size))
        done += size
        if done in stops:
            history[done] = report()
    return replace(report(), history=history)


def read_checkpoints(checkpoints: Iterable[int], episodes: int) -> set[int]:
    if not isinstance(checkpoints, Iterable):
        raise ValueError(f"checkpoints must be a list of episode counts, not {checkpoints!r}")
    stops = {checks.whole(stop, "each checkpoint") for stop in checkpoints}
    if stops and max(stops) > episodes:
        raise ValueError(f"checkpoint {max(stops)} is never reached in {episodes} episodes")
    return stops
