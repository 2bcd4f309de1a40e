"""The lesson's two trips, watched through first-visit and through every-visit."""

import mcrl
from figures_src.experiments import Facts, experiment, house
from figures_src.experiments.recording import Recording, record
from mcrl.learning.prediction import Visit


@experiment
def run() -> Facts:
    lesson = house.run()

    def watch_run(visit: Visit) -> Recording:
        return record(
            lesson.world,
            lambda watch: mcrl.average(lesson.episodes, lesson.gamma, visit, watch=watch),
            lesson.true.V,
        )

    return Facts(first=watch_run("first"), every=watch_run("every"))
