"""Named, seeded runs, whose facts the pages quote and make claims about.

A module here with an `@experiment` called `run` is available to every page under its own name.
Each runs at most once, for all pages and languages.
"""

import logging
import os
import signal
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from multiprocessing import get_context, parent_process
from pkgutil import iter_modules
from threading import Thread
from types import SimpleNamespace

from figures_src import Drift, explained

Facts = SimpleNamespace

NAMES = frozenset(module.name for module in iter_modules(__path__)) - {"over_seeds", "tables"}

log = logging.getLogger(__name__)


class Experiment:
    def __init__(self, run: Callable[[], Facts], slow: bool) -> None:
        self.run, self.slow = run, slow
        self.name = run.__module__.rpartition(".")[2]
        self.facts: Facts | None = None
        self.failure: Drift | None = None
        self.ahead: Future[Facts] | None = None

    def __call__(self) -> Facts:
        if self.failure:
            raise self.failure
        if self.facts is None:
            if not self.ahead:
                log.info("Running experiment %s", self.name)
            try:
                self.facts = self.ahead.result() if self.ahead else _run(self.name)
            except Drift as failure:
                self.failure = failure
                raise
        return self.facts


def experiment(run: Callable[[], Facts]) -> Experiment:
    return Experiment(run, slow=False)


def slow_experiment(run: Callable[[], Facts]) -> Experiment:
    """One that is worth a process of its own. Its facts must be picklable."""
    return Experiment(run, slow=True)


def named(name: str) -> Experiment:
    found: Experiment = import_module(f"{__name__}.{name}").run
    return found


@contextmanager
def running_ahead(names: Collection[str]) -> Iterator[set[str]]:
    """Start the slow ones among `names` on other cores, and yield their names.

    Every run has its own seed, so where it runs changes nothing.
    """
    slow = [each for each in map(named, sorted(names)) if each.slow and each.facts is None]
    if not slow:
        yield set()
        return
    # Not fork: `mkdocs serve` has threads.
    pool = ProcessPoolExecutor(
        min(len(slow), os.cpu_count() or 1), get_context("spawn"), _end_with_the_build
    )
    try:
        for each in slow:
            log.info("Running experiment %s in parallel", each.name)
            # A worker inherits this, so a Ctrl-C while it starts prints no traceback.
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)
            each.ahead = pool.submit(_run, each.name)
            signal.signal(signal.SIGINT, before)
        yield {each.name for each in slow}
    finally:
        pool.shutdown(cancel_futures=True)
        for each in slow:
            each.ahead = None


def _end_with_the_build() -> None:
    """A worker ends quietly on Ctrl-C, and does not outlive a build that is killed."""

    def wait() -> None:
        if build := parent_process():
            build.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=wait, daemon=True).start()


def _run(name: str) -> Facts:
    try:
        return named(name).run()
    except Exception as error:
        raise Drift(f"the experiment {name} failed: {explained(error)}") from error
