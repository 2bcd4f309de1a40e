"""From the values of a control run to its result, with a policy that is safe to follow."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from mcrl.arriving import heading_for_the_end, traps
from mcrl.policies import best_actions, shares
from mcrl.results import Control, axes
from mcrl.sampling.sampler import Sampler
from mcrl.vocabulary import Action, ActionTable, Counts, State, Table


class SoFar(Sequence[Any]):
    """What a growing list holds now. With a copy at each checkpoint, memory would be quadratic."""

    def __init__(self, items: list[Any]) -> None:
        self.items, self.length = items, len(items)

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Any]:
        return islice(self.items, self.length)

    def __getitem__(self, at: Any) -> Any:
        index = range(self.length)[at]
        return [self.items[i] for i in index] if isinstance(index, range) else self.items[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class Report:
    """Keeps the return and the length of each episode, and puts the result together."""

    def __init__(self, sampler: Sampler) -> None:
        sampler.keep_experience()
        self.sampler = sampler
        self.axes = axes(sampler.world, sampler.actions)
        self.returns: list[float] = []
        self.lengths: list[int] = []

    def so_far(
        self, Q: Mapping[State, Mapping[Action, float]], N: Counts, epsilon: Mapping[State, float]
    ) -> Control:
        """A copy of what is known: a pair that was never updated has no value."""
        actions, world = self.sampler.actions, self.sampler.table
        tried = {S: [A for A in actions[S] if N[S].get(A)] for S in actions}
        known = {S: {A: Q[S][A] for A in row} for S, row in tried.items() if row}
        greedy = {S: best_actions(row) for S, row in known.items()}

        def noise(S: State, A: Action) -> float:
            """With no discount a loop can tie with the way out, and only noise tells them apart."""
            best = greedy[S][0]
            return abs(Q[S][best]) / math.sqrt(min(N[S][A], N[S][best])) * (self.sampler.gamma == 1)

        starts, table = self.sampler.routes()
        ways = heading_for_the_end(losses(known, actions, table, noise), table)
        chosen = {S: ways.get(S, greedy[S]) for S in known}
        stuck = []
        if not world or world.terminal:
            followed = {S: chosen.get(S) or tuple(table[S]) for S in actions}
            stuck = traps(starts, followed, ways, table)
        return Control(
            **self.axes,
            V={S: max(row.values()) for S, row in known.items()},
            Q=known,
            N={S: {A: N[S][A] for A in row} for S, row in known.items()},
            greedy=greedy,
            policy={S: shares(row, chosen.get(S, row), epsilon[S]) for S, row in actions.items()},
            stuck=tuple(stuck),
            returns=SoFar(self.returns),
            lengths=SoFar(self.lengths),
            cut=self.sampler.cut,
        )

    def final(self, result: Control) -> Control:
        return replace(result, returns=self.returns, lengths=self.lengths)


def losses(
    Q: Mapping[State, Mapping[Action, float]],
    states: Mapping[State, object],
    table: Table,
    allowed: Callable[[State, Action], float],
) -> ActionTable:
    """How far each action is below the best, where that is `allowed`. With no values, all tie."""
    gaps = {}
    for S in states:
        if row := Q.get(S):
            best = best_actions(row)
            below = {A: 0 if A in best else row[best[0]] - q for A, q in row.items()}
            gaps[S] = {A: gap for A, gap in below.items() if not gap or gap <= allowed(S, A)}
        else:
            gaps[S] = dict.fromkeys(table[S], 0)
    return gaps
