"""Does first-visit's error fall as 1/√n?"""

import numpy as np

import mcrl
from figures_src.experiments import Facts, house, slow_experiment
from figures_src.experiments.over_seeds import curves, rms

SEEDS = 200
TRIPS = [1, 3, 10, 30, 100, 300, 1_000]


@slow_experiment
def run() -> Facts:
    world = mcrl.house()
    policy = mcrl.uniform(world)
    true = mcrl.exact.evaluate(world, policy).V["kitchen"]
    variance = house.return_variances(world, policy)["kitchen"]
    runs = (
        mcrl.predict(world, policy, TRIPS[-1], seed, checkpoints=TRIPS) for seed in range(SEEDS)
    )
    errors = curves(runs, lambda result: result.V["kitchen"] - true)
    exact = np.sqrt(variance / np.array(TRIPS))
    slope = np.polyfit(np.log(TRIPS), np.log(rms(errors)), 1)[0]
    return Facts(
        seeds=SEEDS, trips=TRIPS, error=rms(errors), exact=exact, variance=variance, slope=slope
    )
