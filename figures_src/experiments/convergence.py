"""One long run of first-visit prediction in the house, with every return that it averaged."""

import math

import mcrl
from figures_src.experiments import Facts, experiment, house
from mcrl.episodes import discounted_return, first_visits

SEEDS = (4, 1, 2)  # chosen for first trips that are short enough to walk
ONE_BY_ONE = 5
LEAPS = (10, 30, 100, 300, 1_000, 3_000, 10_000)
POINTS_A_DECADE = 15
ERRORS = 2  # the band's half-width, in standard errors


@experiment
def run() -> Facts:
    lesson = house.run()
    world, policy, trips = lesson.world, lesson.policy, LEAPS[-1]
    spaced = range(int(POINTS_A_DECADE * math.log10(trips)))
    moments = {round(10 ** (i / POINTS_A_DECADE)) for i in spaced}
    moments |= {*range(1, ONE_BY_ONE + 1), *LEAPS}
    variance = house.return_variances(world, policy)

    runs = {}
    for seed in SEEDS:
        history = mcrl.predict(world, policy, trips, seed, checkpoints=moments).history
        episodes = list(mcrl.sample(world, policy, trips, seed))
        firsts = list(map(first_visits, episodes))
        for room in world.states:
            rests = [
                episode[first[room] :] for episode, first in zip(episodes, firsts, strict=True)
            ]
            runs[room, seed] = Facts(
                room=room,
                seed=seed,
                first_trip=episodes[0],
                moves=[len(rest) for rest in rests[:ONE_BY_ONE]],
                returns=[discounted_return(rest, world.gamma) for rest in rests],
                averages={n: moment.V[room] for n, moment in history.items()},
                exact=lesson.true.V[room],
                reach=ERRORS * math.sqrt(variance[room]),  # the band is this over √n
            )
    shown = next(iter(runs.values()))
    return Facts(
        runs=runs,
        trips=trips,
        errors=ERRORS,
        coverage=math.erf(ERRORS / math.sqrt(2)),
        room=shown.room,
        exact=shown.exact,
        average=shown.averages[trips],
        band=shown.reach / math.sqrt(trips),
    )
