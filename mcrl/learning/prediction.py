"""Monte Carlo prediction: the value of a policy, by averaging returns."""

import math
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from mcrl import checks
from mcrl.learning.runs import run
from mcrl.policies import read_policy
from mcrl.results import ActionValues, StateValues, all_actions, by_state
from mcrl.sampling.sampler import Sampler, read_episode
from mcrl.vocabulary import Episode, Policy, State, Watch
from mcrl.worlds.protocol import World, actions_by_state

Visit: TypeAlias = Literal["first", "every"]


class Averages:
    """The estimates of one prediction run. States go by number, since lists outrun dicts."""

    def __init__(
        self, gamma: float, visit: Visit, alpha: float | None, initial: float, watch: Watch | None
    ) -> None:
        self.gamma = checks.fraction(gamma, "gamma")
        self.every_visit = checks.option(visit, "visit", ("first", "every")) == "every"
        self.alpha = checks.step_size(alpha)
        self.initial = checks.finite(initial, "initial")
        self.numbers: dict[State, int] = {}
        self.states: list[State] = []
        self.V: list[float] = []
        self.N: list[int] = []
        self.first: list[int] = []  # when each state first appears in the current episode
        self.squares: list[float] = []
        self.watch = _with_names(watch, self.states) if watch else None

    def include(self, states: Iterable[State]) -> None:
        """Give a number to each state that has none yet."""
        for state in states:
            if state not in self.numbers:
                self.numbers[state] = len(self.states)
                self.states.append(state)
                self.V.append(self.initial)
                self.N.append(0)
                self.first.append(0)
                self.squares.append(0.0)

    def learn(self, episodes: Iterable[Episode]) -> None:
        V, N, first, squares, watch = self.V, self.N, self.first, self.squares, self.watch
        gamma, alpha, every_visit = self.gamma, self.alpha, self.every_visit
        for episode in episodes:
            G = 0.0
            if watch:
                watch("episode", {"episode": episode, "G": G})
            t = len(episode)
            while t > 0:  # going backwards, each state's earliest time is written last
                t -= 1
                first[episode[t][0]] = t
            t = len(episode)
            while t > 0:
                t -= 1
                S, _, R = episode[t]
                G = gamma * G + R
                if watch:
                    watch("return", {"t": t, "R": R, "G": G})
                if every_visit or first[S] == t:
                    N[S] = n = N[S] + 1
                    old = V[S]
                    error = G - old
                    V[S] = new = old + error * (alpha or 1 / n)
                    squares[S] += error * (G - new)  # for the standard error
                    if watch:
                        watch("update", {"S": S, "old": old, "V": new, "N": n})
                elif watch:
                    watch("skip", {"S": S, "first": first[S]})
            if watch:
                watch("repeat", {})

    def stderr(self, cut: int) -> dict[State, float] | None:
        """s/√n, which holds only for a plain average of two or more whole, independent returns."""
        if self.every_visit or self.alpha or cut:
            return None
        rows = zip(self.states, self.squares, self.N, strict=True)
        return {S: math.sqrt(max(total, 0) / (n - 1) / n) for S, total, n in rows if n > 1}

    def result(self, cut: int = 0) -> StateValues:
        N = {S: n for S, n in zip(self.states, self.N, strict=True) if n}
        V = {S: self.V[self.numbers[S]] for S in N}
        return StateValues(states=tuple(self.states), V=V, N=N, stderr=self.stderr(cut), cut=cut)


def _with_names(watch: Watch, states: list[State]) -> Watch:
    """A watcher is told of the states themselves, not of their numbers."""

    def tell(line: str, values: dict[str, Any]) -> None:
        if "S" in values:
            values["S"] = states[values["S"]]
        if "episode" in values:
            values["episode"] = [(states[S], A, R) for S, A, R in values["episode"]]
        watch(line, values)

    return tell


def average(
    episodes: Iterable[Episode],
    gamma: float = 1,
    visit: Visit = "first",
    *,
    alpha: float | None = None,
    initial: float = 0,
    watch: Watch | None = None,
) -> StateValues:
    """State values from episodes that you already have, each a list of (state, action, reward)."""
    if not isinstance(episodes, Iterable):
        raise ValueError(f"episodes must be a list of episodes, not {episodes!r}")
    averages = Averages(gamma, visit, alpha, initial, watch)
    for number, written in enumerate(episodes, 1):
        episode = read_episode(written, number)
        averages.include([S for S, _, _ in episode])
        averages.learn([[(averages.numbers[S], A, R) for S, A, R in episode]])
    return averages.result()


def predict(
    world: World,
    policy: Policy,
    episodes: int = 10_000,
    seed: int | None = 0,
    visit: Visit = "first",
    alpha: float | None = None,
    *,
    initial: float = 0,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool = False,
    watch: Watch | None = None,
) -> StateValues:
    """Estimate v(s), the mean return after a visit to s when following `policy`."""
    sampler = Sampler(world, seed, horizon)
    averages = Averages(world.gamma, visit, alpha, initial, watch)
    averages.include(world.states)
    stream = sampler.following(read_policy(world, policy), label=lambda S, _: averages.numbers[S])

    def report() -> StateValues:
        return averages.result(sampler.cut)

    return run(averages.learn, stream, report, episodes, checkpoints, progress)


def predict_actions(
    world: World,
    policy: Policy,
    episodes: int = 10_000,
    seed: int | None = 0,
    visit: Visit = "first",
    alpha: float | None = None,
    *,
    initial: float = 0,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool = False,
    watch: Watch | None = None,
) -> ActionValues:
    """Estimate q(s, a): the same averages as `predict`, with each pair in the place of a state."""
    sampler = Sampler(world, seed, horizon)
    averages = Averages(world.gamma, visit, alpha, initial, watch)
    actions = actions_by_state(world)
    averages.include((S, A) for S, available in actions.items() for A in available)
    stream = sampler.following(read_policy(world, policy), lambda S, A: averages.numbers[S, A])

    def report() -> ActionValues:
        pairs = averages.result(sampler.cut)
        return ActionValues(
            states=tuple(actions),
            actions=all_actions(actions),
            Q=by_state(pairs.V, actions),
            N=by_state(pairs.N, actions),
            stderr=None if pairs.stderr is None else by_state(pairs.stderr, actions),
            cut=sampler.cut,
        )

    return run(averages.learn, stream, report, episodes, checkpoints, progress)
