"""Monte Carlo ES in the house, with a horizon short enough to watch it cut a loop."""

import mcrl
from figures_src.experiments import Facts, experiment
from figures_src.experiments.recording import Recording, by_pair, record

EPISODES = 200
HORIZON = 8
SEEDS = (12, 11, 17)  # chosen so that the second episode loops


@experiment
def run() -> Facts:
    world = mcrl.house()
    best = mcrl.exact.optimal(world)

    def watch_run(seed: int) -> Recording:
        return record(
            world,
            lambda watch: mcrl.exploring_starts(
                world, EPISODES, seed, horizon=HORIZON, watch=watch
            ),
            by_pair(best.Q),
            seed=seed,
            horizon=HORIZON,
        )

    runs = {seed: watch_run(seed) for seed in SEEDS}
    seconds = [(recording, recording.episodes[1]) for recording in runs.values()]
    return Facts(
        runs=runs,
        episodes=EPISODES,
        horizon=HORIZON,
        second_is_cut=[recording.was_cut(episode) for recording, episode in seconds],
        second_lowest=[min(episode.values.values()) for _, episode in seconds],
        lowest_exact=min(by_pair(best.Q).values()),
        ends_optimal=[recording.result.greedy == best.greedy for recording in runs.values()],
    )
