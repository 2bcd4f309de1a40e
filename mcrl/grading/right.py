"""The right answers, all from mcrl's own learners."""

from collections.abc import Sequence

from mcrl import policies
from mcrl.grading.answers import Values
from mcrl.learning.off_policy import evaluate_target
from mcrl.learning.prediction import Visit, average
from mcrl.learning.weighting import Weighted
from mcrl.vocabulary import ActionTable, Episode


def returns(rewards: Sequence[float], gamma: float) -> list[float]:
    V = average([[(t, None, R) for t, R in enumerate(rewards)]], gamma).V
    return [V[t] for t in range(len(rewards))]


def state_values(episodes: Sequence[Episode], gamma: float, visit: Visit = "first") -> Values:
    return average(episodes, gamma, visit).V


def action_values(episodes: Sequence[Episode], gamma: float) -> Values:
    return state_values(by_pairs(episodes), gamma)


def epsilon_greedy(values: Sequence[float], epsilon: float) -> list[float]:
    return list(policies.epsilon_greedy({0: dict(enumerate(values))}, epsilon)[0].values())


def off_policy(
    episodes: Sequence[Episode], gamma: float, target: ActionTable, behavior: ActionTable
) -> Values:
    V, Q = Weighted(), Weighted()
    evaluate_target(episodes, V, Q, target, behavior, gamma, None)
    return dict(Q)


def by_pairs(episodes: Sequence[Episode]) -> list[Episode]:
    """The same episodes, with each (state, action) in the place of its state."""
    return [[((S, A), A, R) for S, A, R in episode] for episode in episodes]
