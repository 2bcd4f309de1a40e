"""Ordinary against weighted importance sampling, for an almost direct robot."""

from typing import Literal

import mcrl
from figures_src.experiments import Facts, slow_experiment
from figures_src.experiments.house import EPSILON
from figures_src.experiments.over_seeds import curves, mean, rms
from mcrl.results import Array

SEEDS = 200
TRIPS = [1, 2, 5, 10, 20, 50, 100]


@slow_experiment
def run() -> Facts:
    world = mcrl.house()
    behavior, target = mcrl.uniform(world), mcrl.exact.optimal(world, EPSILON)
    true = target.V["kitchen"]

    def errors(weighting: Literal["ordinary", "weighted"]) -> Array:
        runs = (
            mcrl.predict_off_policy(
                world, target.policy, behavior, TRIPS[-1], seed, weighting, checkpoints=TRIPS
            )
            for seed in range(SEEDS)
        )
        return curves(runs, lambda result: result.V["kitchen"] - true)

    ordinary, weighted = (
        Facts(bias=mean(each), error=rms(each)) for each in (errors("ordinary"), errors("weighted"))
    )
    return Facts(
        seeds=SEEDS, trips=TRIPS, epsilon=EPSILON, true=true, ordinary=ordinary, weighted=weighted
    )
