"""Is every-visit biased, and does it matter?"""

import mcrl
from figures_src.experiments import Facts, claim, slow_experiment
from figures_src.experiments.over_seeds import agrees, curves, is_below, mean, rms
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
    claim("first-visit is unbiased", agrees(first, 0))
    claim("every-visit starts too high", is_below(first[:, 0], every[:, 0]))
    claim("every-visit's bias fades", mean(every)[-1] < mean(every)[0] / 10)
    claim("the bias ends small beside the error", mean(every)[-1] < rms(every)[-1] / 4)
    claim("after one trip every-visit errs less", is_below(every[:, 0] ** 2, first[:, 0] ** 2))
    claim("in the end first-visit errs less", is_below(first[:, -1] ** 2, every[:, -1] ** 2))
    return Facts(
        seeds=SEEDS,
        trips=TRIPS,
        true=true,
        first=Facts(bias=mean(first), error=rms(first)),
        every=Facts(bias=mean(every), error=rms(every)),
    )
