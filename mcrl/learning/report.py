"""From the values of a control run to its result, with a policy that is safe to follow."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from statistics import fmean
from typing import Any

from mcrl.arriving import heading_for_the_end, reachable
from mcrl.learning.runs import EPISODES_TO_CONTROL, how_many, read_checkpoints, run
from mcrl.policies import best_actions, shares
from mcrl.results import Control, axes
from mcrl.sampling.sampler import Sampler
from mcrl.vocabulary import Action, ActionTable, Counts, Episode, Greedy, Outcome, State, Table

DOUBLINGS = 3
STEP_BUDGET = 20  # times the longest episode allowed: under a minute
DOUBLING_BUDGET = 3  # less, since staying for ever may be right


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

    def __init__(self, sampler: Sampler, leaves_loops: bool = False) -> None:
        """With `leaves_loops`, Q is that of a policy that takes a way out of any greedy loop."""
        sampler.keep_experience()
        self.sampler, self.leaves_loops = sampler, leaves_loops
        self.axes = axes(sampler.world, sampler.actions)
        self.returns: list[float] = []
        self.lengths: list[int] = []

    def run(
        self,
        learn: Callable[[Iterable[Episode]], object],
        stream: Iterator[Episode],
        so_far: Callable[[], Control],
        episodes: int | None,
        checkpoints: Iterable[int],
        progress: bool | None,
    ) -> Control:
        """With no number of `episodes`: as many as fit the world, and more until it arrives."""
        planned = how_many(episodes, EPISODES_TO_CONTROL * len(self.sampler.pairs))
        stops = read_checkpoints(checkpoints, planned)
        if episodes is None:
            stream = self._affordable(stream, at_least=max(stops, default=0))
        result = run(learn, stream, so_far, planned, stops, progress)
        history = result.history
        for _ in range(DOUBLINGS if episodes is None else 0):
            if result.stuck and sum(self.lengths) < DOUBLING_BUDGET * self.sampler.patience:
                result = run(learn, stream, so_far, len(self.lengths), (), progress)
        return replace(result, history=history, returns=self.returns, lengths=self.lengths)

    def _affordable(self, stream: Iterator[Episode], at_least: int) -> Iterator[Episode]:
        steps = STEP_BUDGET * self.sampler.patience
        while steps > 0 or len(self.lengths) < at_least:
            yield (episode := next(stream))
            steps -= len(episode)

    def so_far(
        self, Q: Mapping[State, Mapping[Action, float]], N: Counts, epsilon: Mapping[State, float]
    ) -> Control:
        """A copy of what is known: a pair that was never updated has no value."""
        actions = self.sampler.actions
        tried = {S: [A for A in actions[S] if N[S].get(A)] for S in actions}
        known = {S: {A: Q[S][A] for A in row} for S, row in tried.items() if row}
        greedy = {S: best_actions(row) for S, row in known.items()}
        chosen, stuck = self._arriving(known, N, greedy)
        return Control(
            **self.axes,
            V={S: max(row.values()) for S, row in known.items()},
            Q=known,
            N={S: {A: N[S][A] for A in row} for S, row in known.items()},
            greedy=greedy,
            policy={S: shares(row, chosen.get(S, row), epsilon[S]) for S, row in actions.items()},
            stuck=stuck,
            returns=SoFar(self.returns),
            lengths=SoFar(self.lengths),
            cut=self.sampler.cut,
        )

    def _arriving(
        self, Q: ActionTable, N: Counts, greedy: Greedy
    ) -> tuple[Greedy, tuple[State, ...]]:
        """The actions to follow, and the states that they reach but never end from."""
        sampler = self.sampler
        starts, table = sampler.routes()

        def following(allowed: Callable[[State, Action], float]) -> tuple[Greedy, list[State]]:
            ways = heading_for_the_end(losses(Q, sampler.actions, table, allowed), table)
            chosen = {S: ways.get(S, best) for S, best in greedy.items()}
            followed = {S: chosen.get(S) or tuple(table[S]) for S in sampler.actions}
            reached = reachable(starts, followed, table)
            return chosen, [S for S in reached if S in followed and S not in ways]

        def noise(S: State, A: Action) -> float:
            """With no discount a loop can tie with the way out, and only noise sets them apart."""
            best = greedy[S][0]
            return abs(Q[S][best]) / math.sqrt(min(N[S][A], N[S][best]))

        def beating_the_loop(S: State, A: Action) -> float:
            """Any action will do that is worth more than staying in the loop could pay."""
            return math.inf if Q[S][A] * (1 - sampler.gamma) >= loop_pay else 0

        chosen, stuck = following(lambda S, A: 0)
        if sampler.table and not sampler.table.terminal and sampler.gamma < 1:
            return chosen, ()  # there is nowhere to arrive, and no need to
        if stuck and (self.leaves_loops or sampler.gamma == 1):
            loop_pay = max(
                (_mean_reward(table[S][A]) for S in stuck for A in greedy.get(S, ())), default=0
            )
            wider, still = following(beating_the_loop if self.leaves_loops else noise)
            if not still:
                return wider, ()
        return chosen, tuple(stuck)


def _mean_reward(outcomes: Sequence[Outcome]) -> float:
    return fmean([R for _, _, R in outcomes], [p for p, _, _ in outcomes])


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
