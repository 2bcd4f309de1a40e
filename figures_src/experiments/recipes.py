"""A short run of each recipe, beside the exact answer and what a full run must reach."""

import mcrl
from figures_src.experiments import Facts, slow_experiment
from figures_src.snippets import recipes
from mcrl.results import value_from
from mcrl.worlds import racetrack

LEFT_BY_A_RECIPE = ("episodes", "world", "run", "value", "hand")


def outcome(recipe: recipes.Recipe, **settings: int) -> Facts:
    ran = recipe.run(**settings)
    if hasattr(ran, "target"):
        starts, exact = {ran.hand: 1}, mcrl.exact.evaluate(ran.world, ran.target)
    else:
        starts, exact = ran.world.start, mcrl.exact.optimal(ran.world)
    true = value_from(starts, exact.V)
    near = abs(ran.value - true) <= recipe.within * abs(true)
    met = near if recipe.within else ran.value >= recipe.least
    left = {name: getattr(ran, name, None) for name in LEFT_BY_A_RECIPE}
    return Facts(**left, true=true, recipe=recipe, met=met)


@slow_experiment
def run() -> Facts:
    return Facts(
        **{each.name: outcome(each, episodes=each.short) for each in recipes.RECIPES},
        step_reward=racetrack.STEP_REWARD,
        top_speed=racetrack.TOP_SPEED,
        seeds=recipes.SEEDS,
        passes=recipes.PASSES,
        seconds=recipes.MOST_SECONDS,
    )
