"""What the algorithms return. Tables hold only what is known: unvisited is not zero."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from mcrl.printing import Tabular
from mcrl.vocabulary import Action, ActionTable, Counts, Greedy, State

Array: TypeAlias = NDArray[np.float64]
Table: TypeAlias = tuple[Sequence[str], Sequence[Sequence[object]]]


@dataclass(frozen=True, kw_only=True, repr=False)
class Result(Tabular):
    states: tuple[State, ...]
    actions: tuple[Action, ...] = ()

    def to_numpy(self, table: str | None = None) -> Array:
        """A table of this result, such as "V", "Q" or "N"; by default V if it has one, else Q.

        Rows follow `states` and columns follow `actions`. What is unknown is NaN.
        """
        name = table or ("V" if hasattr(self, "V") else "Q")
        if name not in ("V", "Q", "N", "stderr", "policy") or getattr(self, name, None) is None:
            raise ValueError(f"this {type(self).__name__} has no table {name!r} to convert")
        values: Mapping[State, Any] = getattr(self, name)
        if name in ("Q", "policy") or not hasattr(self, "V"):
            rows = (values.get(state, {}) for state in self.states)
            return np.array([[row.get(a, np.nan) for a in self.actions] for row in rows], float)
        return np.array([values.get(state, np.nan) for state in self.states], float)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a result holds dicts, so its array is always a copy")
        return np.asarray(self.to_numpy(), dtype)


@dataclass(frozen=True, kw_only=True, repr=False)
class Learned(Result):
    cut: int = 0
    history: Mapping[int, Self] = field(default_factory=dict)

    def _note(self) -> str:
        return f"episodes cut at the horizon: {self.cut}" if self.cut else ""


@dataclass(frozen=True, kw_only=True, repr=False)
class StateValues(Learned):
    """Estimated state values. Only plain first-visit averages with no cuts have a `stderr`."""

    V: dict[State, float]
    N: dict[State, int]
    stderr: dict[State, float] | None = None

    def _table(self) -> Table:
        rows = [(s, value, self.N[s]) for s, value in self.V.items()]
        if self.stderr is None:
            return ("state", "V", "N"), rows
        return ("state", "V", "N", "stderr"), [(*row, self.stderr.get(row[0], "")) for row in rows]


@dataclass(frozen=True, kw_only=True, repr=False)
class OffPolicyValues(StateValues):
    """The target policy's estimated values. N counts the returns that had a say in V."""

    Q: ActionTable


@dataclass(frozen=True, kw_only=True, repr=False)
class ActionValues(Learned):
    """Estimated action values. Only plain first-visit averages with no cuts have a `stderr`."""

    Q: ActionTable
    N: Counts
    stderr: ActionTable | None = None

    def _table(self) -> Table:
        rows = [(s, a, q, self.N[s][a]) for s, row in self.Q.items() for a, q in row.items()]
        if self.stderr is None:
            return ("state", "action", "Q", "N"), rows
        errors = self.stderr
        return ("state", "action", "Q", "N", "stderr"), [
            (*row, errors.get(row[0], {}).get(row[1], "")) for row in rows
        ]


@dataclass(frozen=True, kw_only=True, repr=False)
class Control(Learned):
    """What control learned. `greedy` has the best of the tried actions, ties included.

    `policy` covers every state, and is uniform in those where nothing was tried.
    """

    Q: ActionTable
    N: Counts
    greedy: Greedy
    policy: ActionTable

    def _table(self) -> Table:
        return ("state", "action", "Q", "N", "greedy"), [
            (s, a, q, self.N[s][a], "*" * (a in self.greedy[s]))
            for s, row in self.Q.items()
            for a, q in row.items()
        ]


@dataclass(frozen=True, kw_only=True, repr=False)
class Solution(Result):
    """The exact values of `policy`, and the actions that are greedy with respect to them."""

    V: dict[State, float]
    Q: ActionTable
    greedy: Greedy
    policy: ActionTable

    def _table(self) -> Table:
        return ("state", "V", "action", "Q", "greedy"), [
            (s, self.V[s], a, q, "*" * (a in self.greedy[s]))
            for s, row in self.Q.items()
            for a, q in row.items()
        ]


def by_state(
    pairs: Mapping[Any, Any], actions: Mapping[State, Sequence[Action]]
) -> dict[State, dict[Action, Any]]:
    """{(state, action): x} as {state: {action: x}}, in the world's order."""
    rows = {s: {a: pairs[s, a] for a in actions[s] if (s, a) in pairs} for s in actions}
    return {state: row for state, row in rows.items() if row}


def all_actions(actions: Mapping[State, Sequence[Action]]) -> tuple[Action, ...]:
    return tuple(dict.fromkeys(a for available in actions.values() for a in available))
