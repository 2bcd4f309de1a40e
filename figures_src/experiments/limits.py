"""The limits that the library states, read from its code."""

from figures_src.experiments import Facts, experiment
from mcrl.exact import model
from mcrl.sampling import horizon, sampler
from mcrl.view import director, pictures
from mcrl.worlds import gym_spaces, maps, racetrack


@experiment
def run() -> Facts:
    return Facts(
        drawn_side=pictures.MOST_SIDE,
        drawn_states=pictures.MOST_NODES,
        frames=director.MOST_FRAMES,
        exact=model.MOST_STATES,
        gym=gym_spaces.MOST_VALUES,
        cells=maps.MOST_CELLS,
        road=racetrack.MOST_ROAD,
        start_line=racetrack.MOST_STARTS,
        table_steps=sampler.TABLE_STEP_LIMIT,
        simulator_steps=sampler.SIMULATOR_STEP_LIMIT,
        negligible=horizon.NEGLIGIBLE,
    )
