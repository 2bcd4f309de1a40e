"""Read a caller's policy, in whichever form it comes."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from numbers import Integral, Real
from typing import Any

from mcrl import checks
from mcrl.vocabulary import Action, ActionTable, Policy, State
from mcrl.worlds.protocol import World, actions_by_state, all_actions, array_rows
from mcrl.worlds.table import TableWorld

ASKINGS = 2_000  # how often a function is asked in all, to find out if it answers at random


def read_policy(world: World, policy: Policy, name: str = "policy") -> ActionTable:
    """A checked copy of `policy`, as {state: {action: probability above 0}} in the world's order.

    Only a table's states must all be there: other worlds may list states that never occur.
    """
    actions = actions_by_state(world)
    if isinstance(policy, Mapping):
        choices = _from_mapping(policy, world, actions, name)
    elif callable(policy):
        choices = _from_function(policy, actions, name)
    else:
        choices = _from_rows(policy, array_rows(world), actions, name)
    table = {}
    for state, available in actions.items():
        if state in choices:
            table[state] = _read_choice(choices[state], available, f"the {name} in state {state!r}")
        elif isinstance(world, TableWorld):
            raise missing_state(state, name)
    return table


def missing_state(state: State, name: str = "policy") -> ValueError:
    return ValueError(f"the {name} misses state {state!r}; give it an action there")


def _from_mapping(
    policy: Mapping[State, Any], world: World, states: Collection[State], name: str
) -> Mapping[State, Any]:
    idle = {*world.terminal, *world.rows} if isinstance(world, TableWorld) else ()
    for state in policy:
        if state not in states and state not in idle:
            remedy = checks.suggestion(state, states)
            raise ValueError(f"the {name} names an unknown state, {state!r}; {remedy}")
    if not hasattr(policy, "__missing__"):
        return policy
    filling = copy(policy)  # a defaultdict grows as it is read
    return {state: filling[state] for state in states}


def _from_function(
    policy: Callable[[State], Any], states: Collection[State], name: str
) -> dict[State, Any]:
    checks.function(policy, f"the {name}", ("state",))
    choices = {state: _plain(policy(state)) for state in states}
    for _ in range(max(1, ASKINGS // len(states))):
        for state, choice in choices.items():
            if _plain(policy(state)) != choice:
                raise ValueError(
                    f"the {name} answers at random in state {state!r}; return "
                    "{action: probability} instead, and mcrl will draw with the run's seed"
                )
    return choices


def _from_rows(
    policy: Any, states: Sequence[State], actions: Mapping[State, Sequence[Action]], name: str
) -> dict[State, Any]:
    """Rows and columns are those of a result's arrays, where NaN is an action that is not there."""
    rows = _plain(policy)
    if not isinstance(rows, list | tuple):
        raise ValueError(
            f"the {name} must be a dict or a function that gives each state an action or "
            f"{{action: probability}}, or an array with a row for each state, not a "
            f"{type(policy).__name__}" + "; pass its .policy" * hasattr(policy, "policy")
        )
    if len(rows) != len(states):
        raise ValueError(f"the {name} has {len(rows)} rows, and needs {len(states)}: one a state")
    columns = all_actions(actions)

    def choice(state: State, row: Any) -> Any:
        if isinstance(row, tuple) and not checks.is_in(row, actions[state]):
            row = list(row)  # among rows, it cannot be a result's tied actions
        if _is_row(row, actions[state]) and len(row) == len(columns):
            return {a: p for a, p in zip(columns, row, strict=True) if p and not math.isnan(p)}
        return row

    return {S: choice(S, _plain(row)) for S, row in zip(states, rows, strict=True) if S in actions}


def _plain(value: Any) -> Any:
    """A NumPy array as lists, or a NumPy number as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value


def _is_row(choice: Any, available: Collection[Action]) -> bool:
    """Whether these are probabilities. A tuple of whole numbers is an action, or tied ones."""
    if not isinstance(choice, list | tuple) or not all(isinstance(p, Real) for p in choice):
        return False
    return isinstance(choice, list) or not (
        choice in available or all(isinstance(p, Integral) for p in choice)
    )


def _read_choice(choice: Any, available: Sequence[Action], owner: str) -> dict[Action, float]:
    choice = _plain(choice)
    if _is_row(choice, available):
        if len(choice) != len(available):
            raise ValueError(
                f"{owner} has {len(choice)} probabilities for the {len(available)} actions "
                f"{available!r:.80}"
            )
        choice = dict(zip(available, choice, strict=True))
    known = {action: action for action in available}  # the world's own 1, for True or 1.0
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
