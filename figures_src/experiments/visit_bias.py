"""Is every-visit biased, and does it matter?"""

import mcrl
from figures_src.experiments import Facts, slow_experiment
from figures_src.experiments.over_seeds import curves, mean, rms
from mcrl.learning.prediction import Visit
from mcrl.results import Array

SEEDS = 1_000
TRIPS = [1, 2, 5, 10, 20, 50]


@slow_experiment
def run() -> Facts:
    world = mcrl.house()
    policy = mcrl.uniform(world)
    true = mcrl.exact.evaluate(world, policy).V["kitchen"]

    def errors(visit: Visit) -> Array:
        runs = (
            mcrl.predict(world, policy, TRIPS[-1], seed, visit, checkpoints=TRIPS)
            for seed in range(SEEDS)
        )
        return curves(runs, lambda result: result.V["kitchen"] - true)

    first, every = errors("first"), errors("every")
    return Facts(
        seeds=SEEDS,
        trips=TRIPS,
        true=true,
        first=Facts(bias=mean(first), error=rms(first)),
        every=Facts(bias=mean(every), error=rms(every)),
    )
