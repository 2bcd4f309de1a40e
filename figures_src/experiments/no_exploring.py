"""What goes wrong without exploring? Two greedy learners, one of them with exploring starts."""

import math
from typing import Any

import numpy as np

import mcrl
from figures_src.experiments import Facts, slow_experiment
from figures_src.experiments.grid_control import HORIZON, right_cells
from figures_src.experiments.over_seeds import curves, mean
from mcrl.results import by_pair

SEEDS = 100
EPSILON = 0
EPISODES = [1, 3, 10, 30, 100, 300, 500]


@slow_experiment
def run() -> Facts:
    world = mcrl.cookie_grid()
    best = mcrl.exact.optimal(world)
    [start] = world.start

    def summary(runs: list[mcrl.Control]) -> Facts:
        right = curves(runs, lambda result: len(right_cells(result, best)) / len(world.states))
        values = [mcrl.exact.evaluate(world, result.policy).V[start] for result in runs]
        return Facts(
            right=mean(right),
            tried=np.mean([len(by_pair(result.Q)) for result in runs]),
            stuck=sum(not math.isclose(value, best.V[start]) for value in values),
        )

    last, seeds = EPISODES[-1], range(SEEDS)
    options: dict[str, Any] = {"horizon": HORIZON, "checkpoints": EPISODES}
    greedy = summary([mcrl.control(world, last, EPSILON, seed, **options) for seed in seeds])
    starts = summary([mcrl.exploring_starts(world, last, seed, **options) for seed in seeds])
    return Facts(
        seeds=SEEDS,
        episodes=EPISODES,
        epsilon=EPSILON,
        horizon=HORIZON,
        moves=len(by_pair(best.Q)),
        greedy=greedy,
        starts=starts,
    )
