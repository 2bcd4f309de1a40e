"""Off-policy Monte Carlo: learn about one policy from the episodes of another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from mcrl import checks
from mcrl.learning.control import control_result
from mcrl.learning.runs import run
from mcrl.policies import best_actions, missing_state, read_policy
from mcrl.results import Control, OffPolicyValues, all_actions, by_state
from mcrl.sampling.sampler import Sampler, first_pair_visits, first_visits
from mcrl.vocabulary import Action, ActionTable, Counts, Episode, Policy, State, Watch
from mcrl.worlds.protocol import World, actions_by_state

MOST_WEIGHT = 1e200  # stop short of overflow, which would turn Q into NaN


class WeightedReturns:
    """Estimates from returns with weights: Σ W·G over Σ W, or over their number if ordinary."""

    def __init__(self, ordinary: bool) -> None:
        self.ordinary = ordinary
        self.value: dict[Any, float] = defaultdict(float)
        self.C: dict[Any, float] = defaultdict(float)
        self.N: dict[Any, int] = defaultdict(int)

    def add(self, key: Any, G: float, W: float) -> dict[str, float] | None:
        """Returns the estimate's old value and the divisor, or None if it was left alone."""
        if self.ordinary:
            G, W = W * G, 1.0
        if W == 0:
            return None
        self.N[key] += 1
        self.C[key] = C = self.C[key] + W
        old = self.value[key]
        self.value[key] = old + W / C * (G - old)
        return {"old": old, "C": C}


def evaluate_target(
    episodes: Iterable[Episode],
    ratio: ActionTable,
    gamma: float,
    V: WeightedReturns,
    Q: WeightedReturns,
    watch: Watch | None,
) -> None:
    for episode in episodes:
        G, W = 0.0, 1.0
        if watch:
            watch("episode", {"episode": episode, "G": G, "W": W})
        first, first_pair = first_visits(episode), first_pair_visits(episode)
        for t in range(len(episode) - 1, -1, -1):
            S, A, R = episode[t]
            G = gamma * G + R
            if watch:
                watch("return", {"t": t, "R": R, "G": G})
            if first_pair[S, A] == t:
                change = Q.add((S, A), G, W)  # Q takes A as given: its weight leaves A out
                if watch and change:
                    watch("update", {"S": S, "A": A, "Q": Q.value[S, A], "W": W, **change})
            elif watch:
                watch("skip", {"S": S, "A": A, "first": first_pair[S, A]})
            W *= ratio[S][A]
            if watch:
                watch("weight", {"S": S, "A": A, "ratio": ratio[S][A], "W": W})
            if first[S] == t:
                V.add(S, G, W)
        if watch:
            watch("repeat", {})


def improve_target(
    episodes: Iterable[Episode],
    b: ActionTable,
    gamma: float,
    Q: ActionTable,
    C: ActionTable,
    N: Counts,
    watch: Watch | None,
) -> None:
    for episode in episodes:
        G, W = 0.0, 1.0
        if watch:
            watch("episode", {"episode": episode, "G": G, "W": W})
        for t in range(len(episode) - 1, -1, -1):
            S, A, R = episode[t]
            G = gamma * G + R
            if watch:
                watch("return", {"t": t, "R": R, "G": G})
            N[S][A] += 1
            C[S][A] += W
            old = Q[S].get(A, 0.0)
            Q[S][A] = old + W / C[S][A] * (G - old)
            if watch:
                watch("update", {"S": S, "A": A, "old": old, "Q": Q[S][A], "W": W, "C": C[S][A]})
            # Only actions with a value compete. An untried loop left at an optimistic 0
            # would stay greedy for ever, since no finished episode can follow it.
            greedy = best_actions(Q[S])
            if watch:
                watch("improve", {"S": S, "greedy": greedy})
            ratio = (A in greedy) / len(greedy) / b[S][A]
            W *= ratio
            if watch:
                watch("weight", {"S": S, "A": A, "ratio": ratio, "W": W})
            if not 0 < W < MOST_WEIGHT:
                break
        if watch:
            watch("repeat", {})


def predict_off_policy(
    world: World,
    target: Policy,
    behavior: Policy,
    episodes: int = 10_000,
    seed: int | None = 0,
    weighting: Literal["weighted", "ordinary"] = "weighted",
    *,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool = False,
    watch: Watch | None = None,
) -> OffPolicyValues:
    """Estimate the values of `target` from episodes of `behavior`, first-visit.

    Each return is weighted by the product of π(A|S) / b(A|S) over the actions that led to it.
    """
    sampler = Sampler(world, seed, horizon)
    ordinary = checks.option(weighting, "weighting", ("weighted", "ordinary")) == "ordinary"
    pi = read_policy(world, target, "target policy")
    b = read_policy(world, behavior, "behavior policy")
    _check_coverage(pi, b, "the target policy may")
    ratio = {S: {A: pi[S].get(A, 0) / p for A, p in b[S].items()} for S in pi}
    actions = actions_by_state(world)
    V, Q = WeightedReturns(ordinary), WeightedReturns(ordinary)

    def learn(stream: Iterable[Episode]) -> None:
        evaluate_target(stream, ratio, float(world.gamma), V, Q, watch)

    def report() -> OffPolicyValues:
        return OffPolicyValues(
            states=tuple(actions),
            actions=all_actions(actions),
            V={S: V.value[S] for S in actions if S in V.N},
            N={S: V.N[S] for S in actions if S in V.N},
            Q=by_state(Q.value, actions),
            cut=sampler.cut,
        )

    stream = sampler.following(b)
    if len(pi) < len(b):
        stream = _within(pi, stream)
    return run(learn, stream, report, episodes, checkpoints, progress)


def control_off_policy(
    world: World,
    behavior: Policy,
    episodes: int = 10_000,
    seed: int | None = 0,
    *,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool = False,
    watch: Watch | None = None,
) -> Control:
    """Learn a greedy policy from episodes of `behavior`: every-visit, with weighted sampling."""
    sampler = Sampler(world, seed, horizon)
    b = read_policy(world, behavior, "behavior policy")
    actions = actions_by_state(world)
    _check_coverage({S: actions[S] for S in b}, b, "the greedy policy may come to")
    Q: ActionTable = {S: {} for S in actions}
    C = {S: dict.fromkeys(row, 0.0) for S, row in actions.items()}
    N = {S: dict.fromkeys(row, 0) for S, row in actions.items()}

    def learn(stream: Iterable[Episode]) -> None:
        improve_target(stream, b, float(world.gamma), Q, C, N, watch)

    def report() -> Control:
        return control_result(actions, Q, N, 0, sampler.cut)

    return run(learn, sampler.following(b), report, episodes, checkpoints, progress)


def _check_coverage(needed: Mapping[State, Iterable[Action]], b: ActionTable, who: str) -> None:
    for state, actions in needed.items():
        for action in actions:
            if action not in b.get(state, ()):
                raise ValueError(
                    f"the behavior policy does not cover the target: it never takes {action!r} "
                    f"in state {state!r}, and {who}. Give that action a probability above 0"
                )


def _within(pi: ActionTable, episodes: Iterable[Episode]) -> Iterator[Episode]:
    """The same episodes, as long as they stay in states that the target knows."""
    for episode in episodes:
        for state, _, _ in episode:
            if state not in pi:
                raise missing_state(state, "target policy")
        yield episode
