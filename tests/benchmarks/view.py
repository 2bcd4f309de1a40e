"""What a stepper costs beside the plain run: time, the saved file, and memory."""

import gc
import tracemalloc

import mcrl
from mcrl import view
from mcrl.view import player
from tests.benchmarks.library_timing import cpu_seconds, verdict
from tests.support.zoo import gym_table, random_grid

EPISODES = 1_000
MOST_TIMES, MOST_BYTES = 5, 500_000


def runs():
    """Each on 8×8."""
    plain, maze = mcrl.cookie_grid(8, 8), random_grid(7, 8, 8, step=-0.02, slip=0.2)
    lake = gym_table("FrozenLake8x8-v1", 0.99)
    for name, world in (("open grid", plain), ("slippery maze", maze), ("lake", lake)):
        uniform = mcrl.uniform(world)
        yield name, mcrl.control, [world]
        yield name, mcrl.exploring_starts, [world]
        yield name, mcrl.predict, [world, uniform]
        yield name, mcrl.control_off_policy, [world, uniform]


def time_and_size():
    print(
        f"{EPISODES} episodes on 8×8: the plain run; the stepper; with every frame drawn; the file"
    )
    for name, learner, args in runs():

        def stepper(learner=learner, args=args):
            return view.stepper(learner, *args, episodes=EPISODES)

        plain, made, drawn = cpu_seconds(
            lambda learner=learner, args=args: learner(*args, episodes=EPISODES),
            stepper,
            lambda stepper=stepper: stepper().reel,
            rounds=3,
        )
        size = len(player.page(stepper().reel).encode())
        print(
            f"  {learner.__name__:18} {name:13} {1000 * plain:4.0f} ms"
            f" {made / plain:4.1f}× {verdict(made <= MOST_TIMES * plain):6}"
            f" {drawn / plain:4.1f}× {verdict(drawn <= MOST_TIMES * plain):6}"
            f" {size / 1000:4.0f} KB {verdict(size <= MOST_BYTES)}"
        )


def kept_bytes(episodes, length):
    """What a stepper holds on to, when all but its first two episodes have that length."""
    trips = ([(t % 8, "on", 1.0) for t in range(length if n > 1 else 5)] for n in range(episodes))
    tracemalloc.start()
    steps = view.stepper(mcrl.average, trips)
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(steps)
    return kept


def memory():
    kept_bytes(3, 5)  # what is loaded once
    short, long = kept_bytes(100, 100), kept_bytes(100, 1000)
    print(f"Memory, at ten times the length: {long / short:.1f}× {verdict(long < 1.3 * short)}")


def scaling():
    print("Control, with every frame drawn:")
    for side, episodes in ((4, 1000), (12, 1000), (12, 10_000), (40, 100)):
        world = random_grid(side, side, side)

        def reel(world=world, episodes=episodes):
            return view.stepper(mcrl.control, world, episodes).reel

        [seconds] = cpu_seconds(reel, rounds=1)
        size = len(player.page(reel()).encode())
        print(f"  {side}×{side}, {episodes} episodes: {seconds:.2f} s, {size / 1000:.0f} KB")


if __name__ == "__main__":
    time_and_size()
    memory()
    scaling()
