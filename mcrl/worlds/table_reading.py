"""Checked copies, which cannot be edited, of a caller's table and start."""

from collections.abc import Collection, Mapping, Sized
from copy import deepcopy
from math import fsum
from typing import Any, NoReturn

from mcrl import checks
from mcrl.vocabulary import Action, Outcome, Start, State, Table


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError(
        "a world cannot be edited in place; assign to world.start, or make a new TableWorld "
        "from copy.deepcopy(world.table)"
    )


class Sealed(dict[Any, Any]):
    """Unlike a mapping proxy, it can be pickled, and says what to do instead of editing it."""

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[Any, Any]]]:
        return Sealed, (dict(self),)

    def __deepcopy__(self, memo: dict[int, Any]) -> dict[Any, Any]:
        """A copy is for editing."""
        return deepcopy(dict(self), memo)


class SealedList(list[Outcome]):
    __slots__ = ()
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[type, tuple[list[Outcome]]]:
        return SealedList, (list(self),)

    def __deepcopy__(self, memo: dict[int, Any]) -> list[Outcome]:
        return deepcopy(list(self), memo)


def read_table(table: Any, terminal: Collection[State]) -> Table:
    if not isinstance(table, Mapping) or not table:
        raise ValueError("the table must be a non-empty {state: {action: outcomes}}")
    known = dict.fromkeys([*table, *terminal])
    rows = {S: _read_row(S, row, known) for S, row in table.items() if S not in terminal}
    for state in terminal:
        if table.get(state):
            raise ValueError(f"terminal state {state!r} has actions; remove one or the other")
    return Sealed(rows)


def read_start(start: Start, states: Collection[State]) -> Mapping[State, float]:
    given = list(start.items()) if isinstance(start, Mapping) else [(start, 1)]
    chances = checks.probabilities((p for _, p in given), "start")
    possible = [(state, p) for (state, _), p in zip(given, chances, strict=True) if p]
    for state, _ in possible:
        if not checks.is_in(state, states):
            remedy = checks.suggestion(state, states)
            raise ValueError(f"start {state!r} is not a state with actions; {remedy}")
    return Sealed(possible)


def _read_row(state: State, row: Any, known: Collection[State]) -> Sealed:
    if not isinstance(row, Mapping) or not row:
        raise ValueError(
            f"state {state!r} needs {{action: outcomes}} with at least one action, "
            "or a place in `terminal`"
        )
    return Sealed({A: _read_outcomes(state, A, outcomes, known) for A, outcomes in row.items()})


def _read_outcomes(
    state: State, action: Action, outcomes: Any, known: Collection[State]
) -> SealedList:
    def owner() -> str:  # only for errors: a large table has a million outcomes
        return f"action {action!r} in state {state!r}"

    try:
        triples = [(p, after, reward) for p, after, reward in outcomes]
    except (TypeError, ValueError):
        raise ValueError(
            f"{owner()} needs a list of (probability, next_state, reward), not {outcomes!r}"
            + _gymnasium_hint(outcomes)
        ) from None
    chances = [p for p, _, _ in triples]
    if not _are_clean(chances):
        chances = checks.probabilities(chances, owner())
    possible = []
    for p, (_, after, reward) in zip(chances, triples, strict=True):
        if not checks.is_in(after, known):
            raise ValueError(
                f"{owner()} leads to {after!r}, which is neither in the table nor in `terminal`; "
                + checks.suggestion(after, known)
            )
        reward = checks.reward(reward, state, action)
        if p:
            possible.append((float(p), after, reward))
    return SealedList(possible)


def _are_clean(chances: list[Any]) -> bool:
    for p in chances:
        if type(p) not in (float, int) or not 0 <= p <= 1:
            return False
    return fsum(chances) == 1


def _gymnasium_hint(outcomes: Any) -> str:
    if isinstance(outcomes, list) and all(isinstance(o, Sized) and len(o) == 4 for o in outcomes):
        return "; for Gymnasium's table P, use TableWorld.from_gymnasium(env)"
    return ""
