"""The world that is written as a table."""

from bisect import bisect
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Any, Self

from mcrl import checks
from mcrl.vocabulary import Action, Outcome, State
from mcrl.worlds.gym_table import read_table


def boundaries(probabilities: Iterable[float]) -> list[float]:
    """Cut points for `bisect(points, random())`. Without the last, no draw falls off the end."""
    return list(accumulate(probabilities))[:-1]


class TableWorld:
    """A world given as {state: {action: [(probability, next_state, reward), ...]}}.

    `start` is a state or {state: probability}. Reaching a `terminal` state ends the episode.
    """

    def __init__(
        self,
        table: Mapping[State, Mapping[Action, Iterable[Outcome]]],
        start: State | Mapping[State, float],
        terminal: Iterable[State] = (),
        gamma: float = 1,
    ) -> None:
        if not isinstance(table, Mapping) or not table:
            raise ValueError("the table must be a non-empty {state: {action: outcomes}}")
        if isinstance(terminal, str) or not isinstance(terminal, Iterable):
            raise ValueError(f"terminal must be a set of states: write terminal={{{terminal!r}}}")
        self.gamma = checks.fraction(gamma, "gamma")
        self.terminal = checks.hashable(terminal, "terminal")
        known = dict.fromkeys([*table, *self.terminal])
        self.table = {
            state: _read_row(state, row, known)
            for state, row in table.items()
            if state not in self.terminal
        }
        for state in self.terminal:
            if table.get(state):
                raise ValueError(f"terminal state {state!r} has actions; remove one or the other")
        self.states = tuple(self.table)
        self.start = _read_start(start, self.states)
        self._starts = boundaries(self.start.values()), tuple(self.start)
        self._draws = {
            state: {action: self._draw(outcomes) for action, outcomes in row.items()}
            for state, row in self.table.items()
        }

    @classmethod
    def from_gymnasium(cls, env: Any, gamma: float = 1) -> Self:
        """The table of a Gymnasium toy-text environment, without its time limit."""
        return cls(*read_table(env), gamma=gamma)

    def actions(self, state: State) -> tuple[Action, ...]:
        if state not in self.table:
            remedy = checks.suggestion(state, self.states)
            raise ValueError(f"there is no state {state!r} to act in; {remedy}")
        return tuple(self.table[state])

    def reset(self, rng: Random) -> State:
        points, states = self._starts
        return states[bisect(points, rng.random())]

    def step(self, state: State, action: Action, rng: Random) -> tuple[State, float, bool]:
        try:
            points, results = self._draws[state][action]
        except KeyError:
            remedy = checks.suggestion(action, self.actions(state))
            raise ValueError(f"state {state!r} has no action {action!r}; {remedy}") from None
        return results[bisect(points, rng.random())] if points else results[0]

    def __repr__(self) -> str:
        return f"<TableWorld: {len(self.states)} states, gamma={self.gamma:g}>"

    def _draw(
        self, outcomes: Sequence[Outcome]
    ) -> tuple[list[float], list[tuple[State, float, bool]]]:
        results = [(after, reward, after in self.terminal) for _, after, reward in outcomes]
        return boundaries(p for p, _, _ in outcomes), results


def _read_row(state: State, row: Any, known: Collection[State]) -> dict[Action, list[Outcome]]:
    if not isinstance(row, Mapping) or not row:
        raise ValueError(
            f"state {state!r} needs {{action: outcomes}} with at least one action, "
            "or a place in `terminal`"
        )
    return {
        action: _read_outcomes(outcomes, f"action {action!r} in state {state!r}", known)
        for action, outcomes in row.items()
    }


def _read_outcomes(outcomes: Any, owner: str, known: Collection[State]) -> list[Outcome]:
    try:
        triples = [(p, after, reward) for p, after, reward in outcomes]
    except (TypeError, ValueError):
        raise ValueError(
            f"{owner} needs a list of (probability, next_state, reward), not {outcomes!r}"
        ) from None
    chances = checks.probabilities((p for p, _, _ in triples), owner)
    possible = []
    for p, (_, after, reward) in zip(chances, triples, strict=True):
        if not checks.is_in(after, known):
            raise ValueError(
                f"{owner} leads to {after!r}, which is neither in the table nor in `terminal`; "
                + checks.suggestion(after, known)
            )
        reward = checks.finite(reward, f"the reward of {owner}")
        if p:
            possible.append((p, after, reward))
    return possible


def _read_start(start: Any, states: tuple[State, ...]) -> dict[State, float]:
    given = list(start.items()) if isinstance(start, Mapping) else [(start, 1)]
    chances = checks.probabilities((p for _, p in given), "start")
    possible = [(state, p) for (state, _), p in zip(given, chances, strict=True) if p]
    known = set(states)
    for state, _ in possible:
        if not checks.is_in(state, known):
            remedy = checks.suggestion(state, states)
            raise ValueError(f"start {state!r} is not a state with actions; {remedy}")
    return dict(possible)
