"""Policies: the usual ones, the one rule for ties, and reading a caller's own."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from mcrl import checks
from mcrl.vocabulary import Action, ActionTable, Policy, State
from mcrl.worlds.protocol import World, actions_by_state
from mcrl.worlds.table import TableWorld

TIE = 1e-10  # values closer than this, for their size, differ only by rounding


def best_actions(values: Mapping[Action, float]) -> tuple[Action, ...]:
    """Every action tied for the highest value. They share the greedy probability equally."""
    # Plain loops: this runs at every update, and they outrun `max` and a comprehension.
    top = -math.inf
    for value in values.values():
        if value > top:
            top = value
    least = top - TIE * abs(top)
    best = []
    for action in values:
        if values[action] >= least:
            best.append(action)
    return tuple(best)


def shares(
    actions: Collection[Action], best: Collection[Action], epsilon: float
) -> dict[Action, float]:
    """Epsilon spread over all the actions, and the rest over the best ones."""
    return {a: epsilon / len(actions) + (1 - epsilon) * (a in best) / len(best) for a in actions}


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


def read_policy(world: World, policy: Policy, name: str = "policy") -> ActionTable:
    """A checked copy of `policy`, as {state: {action: probability above 0}} in the world's order.

    Only a table's states must all be there: other worlds may list states that never occur.
    """
    actions = actions_by_state(world)
    if not isinstance(policy, Mapping):
        raise ValueError(
            f"the {name} must be a dict from each state to an action or to "
            f"{{action: probability}}, not a {type(policy).__name__}"
        )
    terminal = world.terminal if isinstance(world, TableWorld) else frozenset()
    for state in policy:
        if state not in actions and state not in terminal:
            remedy = checks.suggestion(state, actions)
            raise ValueError(f"the {name} names an unknown state, {state!r}; {remedy}")
    table = {}
    for state, available in actions.items():
        if state in policy:
            table[state] = _read_choice(policy[state], available, f"the {name} in state {state!r}")
        elif isinstance(world, TableWorld):
            raise missing_state(state, name)
    return table


def missing_state(state: State, name: str = "policy") -> ValueError:
    return ValueError(f"the {name} misses state {state!r}; give it an action there")


def _read_choice(choice: Any, available: Sequence[Action], owner: str) -> dict[Action, float]:
    known = {action: action for action in available}  # the world's own 1, for True or np.int64(1)
    for action in choice if isinstance(choice, Mapping) else [choice]:
        if not checks.is_in(action, known):
            remedy = checks.suggestion(action, available)
            if isinstance(action, tuple) and action and checks.is_in(action[0], known):
                remedy = "pass a result's .policy, since its .greedy lists all the tied actions"
            raise ValueError(f"{owner} takes an unknown action, {action!r}; {remedy}")
    if not isinstance(choice, Mapping):
        return {known[choice]: 1.0}
    chance = dict(zip(choice, checks.probabilities(choice.values(), owner), strict=True))
    return {action: chance[action] for action in available if chance.get(action)}
