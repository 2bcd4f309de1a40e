"""Run the summary's NumPy snippets on the house, and hold each against mcrl."""

import numpy as np

import mcrl
from figures_src.experiments import Facts, experiment, house
from figures_src.snippets import summary
from mcrl.vocabulary import ActionTable

ALPHA = 0.1


@experiment
def run() -> Facts:
    lesson = house.run()
    rooms, true = lesson.rooms, lesson.true

    v, n, v_alpha = np.zeros(len(rooms)), np.zeros(len(rooms), int), np.zeros(len(rooms))
    for episode in lesson.episodes:
        s = np.array([rooms.index(state) for state, _, _ in episode])
        r = np.array([np.nan, *(reward for _, _, reward in episode)])
        g = 0.0
        for t in reversed(range(len(s))):
            g = summary.discounted_return(g, lesson.gamma, r, t)
            if summary.first_visit(s, t):
                summary.running_average(v, n, s, t, g)
                summary.constant_alpha(v_alpha, ALPHA, s, t, g)
    stepped = mcrl.average(lesson.episodes, lesson.gamma, alpha=ALPHA)

    def as_array(table: ActionTable) -> summary.Floats:
        return np.array([[table[room].get(a, 0) for a in true.actions] for room in rooms])

    legal, q = ~np.isnan(true.to_numpy("Q")), as_array(true.Q)
    pi = summary.greedy(q, legal)
    tied, worst = summary.greedy(np.zeros_like(q), legal), summary.greedy(-q, legal)
    soft = summary.epsilon_greedy(pi, legal, lesson.epsilon)
    return Facts(
        rooms=len(rooms),
        snippets=Facts(v=v, v_alpha=v_alpha, greedy=pi, tied=tied, soft=soft),
        library=Facts(
            v=lesson.first.to_numpy(),
            v_alpha=stepped.to_numpy(),
            greedy=as_array(mcrl.greedy(true.Q)),
            tied=as_array(lesson.policy),
            soft=as_array(lesson.improved),
        ),
        soft_improves=summary.improves(soft, q, true.to_numpy()),
        worst_improves=summary.improves(worst, q, true.to_numpy()),
    )
