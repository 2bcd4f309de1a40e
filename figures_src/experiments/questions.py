"""The lesson's quick questions: each one's answer, and where its likely mistakes lead."""

import numpy as np

import mcrl
from figures_src.experiments import Facts, experiment, house
from figures_src.snippets import summary

LONG_TRIP = [*["kitchen", "hallway"] * 5, "study", "charger"]


@experiment
def run() -> Facts:
    lesson = house.run()
    long = house.walk(lesson.world, LONG_TRIP)
    after = mcrl.average([*lesson.episodes, long], lesson.gamma)

    trip = lesson.episodes[-1]
    from_hallway = [
        Facts(t=t, to=A, G=G)
        for t, ((S, A, _), G) in enumerate(zip(trip, lesson.trips[-1].returns, strict=True))
        if S == "hallway"
    ]

    grid = mcrl.cookie_grid()
    [start] = grid.start
    best, *others = grid.actions(start)
    Q = {start: {best: 1.0, **dict.fromkeys(others, 0.0)}}
    soft = mcrl.epsilon_greedy(Q, lesson.epsilon)[start]

    s = np.array([lesson.rooms.index(S) for S, _, _ in trip])
    return Facts(
        average=Facts(
            G=mcrl.average([long], lesson.gamma).V["hallway"],
            V=after.V["hallway"],
            N=after.N["hallway"],
        ),
        from_hallway=from_hallway,
        explore=Facts(others=len(others), each=soft[others[0]], any=1 - soft[best]),
        visits=Facts(s=s.tolist(), first=sum(summary.first_visit(s, t) for t in range(len(s)))),
    )
