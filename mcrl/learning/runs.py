"""What surrounds every learner: how many episodes, the progress bar and the checkpoints."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from mcrl import checks
from mcrl.results import Learned

Item = TypeVar("Item")
Result = TypeVar("Result", bound=Learned)


def run(
    learn: Callable[[Iterable[Item]], object],
    stream: Iterable[Item],
    report: Callable[[], Result],
    episodes: int,
    checkpoints: Iterable[int],
    progress: bool,
) -> Result:
    """Feed `learn` one item of `stream` an episode, pausing to `report` at each checkpoint."""
    episodes = checks.whole(episodes, "episodes")
    stops = _read_checkpoints(checkpoints, episodes)
    stream = islice(stream, episodes)
    remaining = iter(_with_bar(stream, episodes) if progress else stream)
    history, done = {}, 0
    for stop in stops:
        learn(islice(remaining, stop - done))
        history[stop], done = report(), stop
    learn(remaining)
    return replace(report(), history=history)


def _read_checkpoints(checkpoints: Iterable[int], episodes: int) -> list[int]:
    if not isinstance(checkpoints, Iterable):
        raise ValueError(f"checkpoints must be a list of episode counts, not {checkpoints!r}")
    stops = sorted({checks.whole(stop, "each checkpoint") for stop in checkpoints})
    if stops and stops[-1] > episodes:
        raise ValueError(f"checkpoint {stops[-1]} is never reached in {episodes} episodes")
    return stops


def _with_bar(stream: Iterable[Item], total: int) -> Iterable[Item]:
    try:
        from tqdm.auto import tqdm
    except ImportError:
        raise ImportError("progress=True needs tqdm: pip install tqdm") from None
    return tqdm(stream, total=total, unit=" episodes")
