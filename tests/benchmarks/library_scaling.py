"""Ten times the work should take ten times as long, and more episodes no more memory than the
result needs: control keeps a return and a length for each."""

import gc
import tracemalloc
from collections import deque
from functools import partial

import mcrl
from tests.benchmarks.library_timing import cpu_seconds, verdict

MOST_TIME = 13  # ten times, with room for noise and for caches
MOST_MEMORY = 1.2
KEPT = 42  # bytes an episode: a float, and a place in each of two lists

LEARNERS = {
    "predict": lambda world, b, n: mcrl.predict(world, b, n),
    "predict_actions": lambda world, b, n: mcrl.predict_actions(world, b, n),
    "exploring_starts": lambda world, b, n: mcrl.exploring_starts(world, n),
    "control": lambda world, b, n: mcrl.control(world, n),
    "predict_off_policy": lambda world, b, n: mcrl.predict_off_policy(world, b, b, n),
    "control_off_policy": lambda world, b, n: mcrl.control_off_policy(world, b, n),
    "sample": lambda world, b, n: deque(mcrl.sample(world, b, n), maxlen=0),
    "average": lambda world, b, n: mcrl.average(mcrl.sample(world, b, n)),
}


def corridor(length):
    """No state repeats, which is the worst case for a first-visit check."""
    table = {i: {"on": [(1, i + 1, -1)]} for i in range(length)}
    return mcrl.TableWorld(table, start=0, terminal={length})


def peak_memory(job):
    gc.collect()  # empties the free lists, which would hide allocations from the later run
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def scaling():
    print(f"At ten times the input (target: time 10×, at most {MOST_TIME}×; memory 1× the need)")
    print(f"  {'':<20}{'episodes':>10}{'memory':>9}{'length':>9}")
    tiny, short, long = corridor(3), corridor(100), corridor(1_000)
    for name, learner in LEARNERS.items():
        many, few, longer, shorter = (
            partial(learner, world, mcrl.uniform(world), n)
            for world, n in [(tiny, 20_000), (tiny, 2_000), (long, 60), (short, 60)]
        )
        seconds = cpu_seconds(many, few, longer, shorter, rounds=5)
        episodes, length = seconds[0] / seconds[1], seconds[2] / seconds[3]
        kept = KEPT * (20_000 - 2_000) * hasattr(few(), "returns")
        memory = peak_memory(many) / (peak_memory(few) + kept)
        met = max(episodes, length) <= MOST_TIME and memory <= MOST_MEMORY
        print(f"  {name:<20}{episodes:9.1f}×{memory:8.2f}×{length:8.1f}×  {verdict(met)}")
