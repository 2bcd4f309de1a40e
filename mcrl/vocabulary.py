"""The types that every module speaks in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

# Any hashable value. Not `Hashable`: a dict[str, ...] is no Mapping[Hashable, ...] to mypy.
State: TypeAlias = Any
Action: TypeAlias = Any

Pair: TypeAlias = tuple[State, Action]
Step: TypeAlias = tuple[State, Action, float]
Episode: TypeAlias = Sequence[Step]
Outcome: TypeAlias = tuple[float, State, float]  # probability, next state, reward
Table: TypeAlias = Mapping[State, Mapping[Action, Sequence[Outcome]]]
Start: TypeAlias = Any  # a state, or {state: probability}

# Gives each state an action or probabilities: a dict, a function, or rows by state.
Policy: TypeAlias = Mapping[State, Any] | Callable[[State], Any] | Iterable[Any]
ActionTable: TypeAlias = dict[State, dict[Action, float]]
Counts: TypeAlias = dict[State, dict[Action, int]]
Greedy: TypeAlias = dict[State, tuple[Action, ...]]

Watch: TypeAlias = Callable[[str, dict[str, Any]], object]  # a line's name, and its values
