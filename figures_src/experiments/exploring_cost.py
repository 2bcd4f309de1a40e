"""What does exploring cost? The exact value of the policy being followed, as it is learned."""

import math
from collections.abc import Callable

import mcrl
from figures_src.experiments import Facts, slow_experiment
from figures_src.experiments.over_seeds import curves, mean
from mcrl.results import Array

SEEDS = 30
EPISODES = [1, 3, 10, 30, 100, 300, 1_000]
SMALL, LARGE = 0.1, 0.3


def shrinking(n: int) -> float:
    return float(n**-0.5)


@slow_experiment
def run() -> Facts:
    world = mcrl.cookie_grid()
    [start] = world.start

    def values(epsilon: float | Callable[[int], float]) -> Array:
        runs = (
            mcrl.control(world, EPISODES[-1], epsilon, seed, checkpoints=EPISODES)
            for seed in range(SEEDS)
        )
        return curves(runs, lambda result: mcrl.exact.evaluate(world, result.policy).V[start])

    def ceiling(epsilon: float) -> float:
        return mcrl.exact.optimal(world, epsilon).V[start]

    small, large = (
        Facts(epsilon=epsilon, value=mean(values(epsilon)), ceiling=ceiling(epsilon))
        for epsilon in (SMALL, LARGE)
    )
    optimum = ceiling(0)
    # ε as a power of n, which is one number if the rule is 1/√n throughout.
    powers = {round(math.log(shrinking(n), n), 9) for n in range(2, EPISODES[-1] + 1)}
    return Facts(
        seeds=SEEDS,
        episodes=EPISODES,
        start=start,
        optimum=optimum,
        small=small,
        large=large,
        shrinking=Facts(value=mean(values(shrinking)), powers=sorted(powers)),
        floor=optimum - 2.5 * (optimum - min(small.ceiling, large.ceiling)),  # of the chart
    )
