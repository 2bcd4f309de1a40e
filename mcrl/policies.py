"""The usual policies, and the one rule for ties."""

import math
from collections.abc import Collection, Mapping

from mcrl import checks
from mcrl.vocabulary import Action, ActionTable, State
from mcrl.worlds.protocol import World, actions_by_state

TIE = 1e-10  # values closer than this, for their size, differ only by rounding
LOWEST = -math.inf


def best_actions(values: Mapping[Action, float]) -> tuple[Action, ...]:
    """Every action tied for the highest value. They share the greedy probability equally."""
    # This runs at every update, and mostly finds a clear winner: plain loops outrun `max`.
    top = second = LOWEST
    for action, value in values.items():
        if value > top:
            best, top, second = action, value, top
        elif value > second:
            second = value
    least = top - TIE * abs(top)
    if second < least:
        return (best,)
    tied = []
    for action in values:
        if values[action] >= least:
            tied.append(action)
    return tuple(tied)


def share(
    action: Action, actions: Collection[Action], best: Collection[Action], epsilon: float
) -> float:
    """Epsilon spread over all the actions, and the rest over the best ones."""
    return epsilon / len(actions) + (1 - epsilon) * (action in best) / len(best)


def shares(
    actions: Collection[Action], best: Collection[Action], epsilon: float
) -> dict[Action, float]:
    return {action: share(action, actions, best, epsilon) for action in actions}


def uniform(world: World) -> ActionTable:
    """The policy that picks among the actions of each state with equal probability."""
    return {
        state: dict.fromkeys(actions, 1 / len(actions))
        for state, actions in actions_by_state(world).items()
    }


def greedy(Q: Mapping[State, Mapping[Action, float]]) -> ActionTable:
    """The policy that takes the best action of Q[state]. Tied actions share the probability."""
    return epsilon_greedy(Q, 0)


def epsilon_greedy(Q: Mapping[State, Mapping[Action, float]], epsilon: float) -> ActionTable:
    """Greedy, except that with probability epsilon it picks any action of Q[state]."""
    epsilon = checks.fraction(epsilon, "epsilon")
    if not isinstance(Q, Mapping):
        raise ValueError(f"Q must be {{state: {{action: value}}}}, not a {type(Q).__name__}")
    policy = {}
    for state, row in Q.items():
        if not isinstance(row, Mapping) or not row:
            raise ValueError(f"Q[{state!r}] must be a non-empty {{action: value}}, not {row!r}")
        values = {a: checks.finite(value, f"Q[{state!r}][{a!r}]") for a, value in row.items()}
        policy[state] = shares(values, best_actions(values), epsilon)
    return policy
