"""The exact solver, in CPU time. Run as `python -m tests.benchmarks.solver`.

The peer is QuantEcon's DiscreteDP: policy iteration on sparse state-action pairs. Both sides start
from the same table, so the peer's time includes its conversion but not Numba's compiling, and ours
includes writing the result's dictionaries. Their values must agree.

Both get one BLAS thread from make, since idle threads would count as CPU time.

Left alone, the peer often swaps tied actions until its limit of 250 iterations. So it is also timed
when stopped at the first iteration whose values are right, which no user could know beforehand.
"""

import resource
from functools import partial
from itertools import chain
from operator import itemgetter

import gymnasium
import numpy as np

import mcrl
from tests.benchmarks.library_timing import cpu_seconds, verdict

GAMMA = 0.99  # the peer's policy iteration needs a discount
LEAST_RATIO = 2
MOST_MEGABYTES = 1_000


def corner(length, width):
    """A track that goes up and then right."""
    beside = "#" * (length - width)
    straight = ["." * width + beside] * (length - width - 1)
    rows = ["." * (length - 1) + "F"] * width + straight + ["S" * width + beside]
    return mcrl.racetrack(rows, gamma=GAMMA)


def peer(world, iterations=None):
    from quantecon.markov import DiscreteDP  # here, to keep it out of the memory figure
    from scipy.sparse import csr_matrix

    size = len(world.states)
    number = dict.fromkeys(world.terminal, size) | {s: i for i, s in enumerate(world.states)}
    choices = [*map(len, world.table.values()), 1]
    pairs = [outcomes for row in world.table.values() for outcomes in row.values()]
    pairs.append([(1, next(iter(world.terminal)), 0)])  # the end, as a state that absorbs
    p, after, reward = (map(itemgetter(i), chain.from_iterable(pairs)) for i in range(3))
    p, reward = np.fromiter(p, float), np.fromiter(reward, float)
    after = np.fromiter(map(number.__getitem__, after), int)
    bounds = np.cumsum([0, *map(len, pairs)])
    Q = csr_matrix((p, after, bounds), shape=(len(pairs), size + 1))
    R = np.add.reduceat(p * reward, bounds[:-1])
    states = np.arange(size + 1).repeat(choices)
    actions = np.arange(len(pairs)) - states.searchsorted(states)
    return DiscreteDP(R, Q, world.gamma, states, actions).policy_iteration(max_iter=iterations)


def iterations_needed(world):
    exact = list(mcrl.exact.optimal(world).V.values())

    def right(iterations):
        return np.allclose(peer(world, iterations).v[:-1], exact, rtol=1e-9, atol=1e-9)

    return next(filter(right, range(1, 251)))


def large():
    print(f"exact.optimal on large worlds (target: 50 000 states in under {MOST_MEGABYTES} MB)")
    for name, make in {
        "slippery grid": lambda: mcrl.cookie_grid(224, 224, slip=0.2, gamma=GAMMA),
        "track": lambda: corner(161, 11),
    }.items():
        world = make()
        [seconds] = cpu_seconds(partial(mcrl.exact.optimal, world), rounds=1)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # kilobytes, on Linux
        print(
            f"  {name:<16}{len(world.states):7} states{seconds:7.1f} s"
            f"{peak:6.0f} MB at most, with the world  {verdict(peak < MOST_MEGABYTES)}"
        )
        del world


def against_quantecon():
    print(f"exact.optimal against QuantEcon's DiscreteDP (target: {LEAST_RATIO}×)")
    print(f"  {'':<16}{'states':>7}{'mcrl':>10}{'the peer':>20}{'stopped when right':>20}")
    for name, world in {
        "Taxi": mcrl.TableWorld.from_gymnasium(gymnasium.make("Taxi-v4"), GAMMA),
        "grid": mcrl.cookie_grid(40, 40, gamma=GAMMA),
        "slippery grid": mcrl.cookie_grid(40, 40, slip=0.2, gamma=GAMMA),
        "small track": corner(24, 6),
        "large track": corner(34, 10),
    }.items():
        stopped = partial(peer, world, iterations_needed(world))
        ours, early = cpu_seconds(partial(mcrl.exact.optimal, world), stopped, rounds=3)
        [full] = cpu_seconds(partial(peer, world), rounds=3 if len(world.states) < 2_000 else 1)
        peers = "".join(f"{each * 1e3:9.0f} ms{each / ours:7.1f}×" for each in (full, early))
        met = verdict(full / ours >= LEAST_RATIO)
        print(f"  {name:<16}{len(world.states):7}{ours * 1e3:7.0f} ms{peers}  {met}")


if __name__ == "__main__":
    large()
    print()
    against_quantecon()
