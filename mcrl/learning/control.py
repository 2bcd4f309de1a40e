"""Monte Carlo control: evaluate and improve, an episode at a time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count, repeat

from mcrl import checks
from mcrl.learning.runs import run
from mcrl.policies import best_actions, shares
from mcrl.results import Control, all_actions
from mcrl.sampling.horizon import PatientSampler
from mcrl.sampling.sampler import Sampler, first_pair_visits
from mcrl.vocabulary import Action, ActionTable, Counts, Episode, Greedy, State, Watch
from mcrl.worlds.gym import GymWorld
from mcrl.worlds.protocol import World, actions_by_state


class Learner:
    """Action values and the greedy actions that follow from them, during one run."""

    def __init__(
        self, sampler: Sampler, alpha: float | None, initial: float, watch: Watch | None
    ) -> None:
        self.sampler, self.watch = sampler, watch
        self.gamma = float(sampler.world.gamma)
        self.alpha = checks.step_size(alpha)
        self.epsilon = 0.0
        self.actions = actions_by_state(sampler.world)
        initial = checks.finite(initial, "initial")
        self.Q: ActionTable = {S: dict.fromkeys(row, initial) for S, row in self.actions.items()}
        self.N: Counts = {S: dict.fromkeys(row, 0) for S, row in self.actions.items()}
        self.greedy: Greedy = dict(self.actions)  # every action is tied at first

    def with_exploring_starts(self, numbers: Iterable[int]) -> None:
        pairs = [(S, A) for S, available in self.actions.items() for A in available]
        pi = self.sampler.epsilon_greedy(self.actions, self.greedy, epsilon=0)
        for _ in numbers:
            start = self.sampler.any_of(pairs)
            self.backward_pass(self.sampler.episode(pi, start))

    def on_policy(self, epsilons: Iterable[float]) -> None:
        for epsilon in epsilons:
            self.epsilon = epsilon
            pi = self.sampler.epsilon_greedy(self.actions, self.greedy, epsilon)
            self.backward_pass(self.sampler.episode(pi))

    def backward_pass(self, episode: Episode) -> None:
        Q, N, greedy, watch = self.Q, self.N, self.greedy, self.watch
        gamma, alpha = self.gamma, self.alpha
        G = 0.0
        if watch:
            watch("episode", {"episode": episode, "G": G})
        first = first_pair_visits(episode)
        first_times = set(first.values())
        t = len(episode)
        while t > 0:
            t -= 1
            S, A, R = episode[t]
            G = gamma * G + R
            if watch:
                watch("return", {"t": t, "R": R, "G": G})
            if t in first_times:
                N[S][A] = n = N[S][A] + 1
                old = Q[S][A]
                Q[S][A] = new = old + (G - old) * (alpha or 1 / n)
                if watch:
                    watch("update", {"S": S, "A": A, "old": old, "Q": new, "N": n})
                greedy[S] = best_actions(Q[S])  # the policy improves here
                if watch:
                    watch("improve", {"S": S, "greedy": greedy[S]})
            elif watch:
                watch("skip", {"S": S, "A": A, "first": first[S, A]})
        if watch:
            watch("repeat", {})

    def result(self) -> Control:
        return control_result(self.actions, self.Q, self.N, self.epsilon, self.sampler.cut)


def control_result(
    actions: Mapping[State, Sequence[Action]], Q: ActionTable, N: Counts, epsilon: float, cut: int
) -> Control:
    """A copy of what is known so far: a pair that was never updated has no value."""
    tried = {S: [A for A in actions[S] if N[S][A]] for S in actions}
    known = {S: {A: Q[S][A] for A in row} for S, row in tried.items() if row}
    greedy = {S: best_actions(row) for S, row in known.items()}
    return Control(
        states=tuple(actions),
        actions=all_actions(actions),
        Q=known,
        N={S: {A: N[S][A] for A in row} for S, row in known.items()},
        greedy=greedy,
        policy={S: shares(row, greedy.get(S, row), epsilon) for S, row in actions.items()},
        cut=cut,
    )


def exploring_starts(
    world: World,
    episodes: int = 1_000,
    seed: int | None = 0,
    *,
    alpha: float | None = None,
    initial: float = 0,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool = False,
    watch: Watch | None = None,
) -> Control:
    """Monte Carlo ES: start each episode at a random (state, action), then act greedily.

    A greedy policy can loop, so an episode is cut at `horizon` and counted in `.cut`. By default
    the horizon grows with the world, and an episode that is only slow to end is played out.
    """
    if isinstance(world, GymWorld):
        raise ValueError(
            "exploring starts must begin in any state, which Gymnasium's reset cannot do; "
            "use TableWorld.from_gymnasium(env), or mcrl.control"
        )
    sampler = PatientSampler(world, seed) if horizon is None else Sampler(world, seed, horizon)
    learner = Learner(sampler, alpha, initial, watch)
    result = run(
        learner.with_exploring_starts, count(1), learner.result, episodes, checkpoints, progress
    )
    if isinstance(sampler, PatientSampler):
        sampler.warn_if_biased(episodes)
    return result


def control(
    world: World,
    episodes: int = 1_000,
    epsilon: float | Callable[[int], float] = 0.1,
    seed: int | None = 0,
    *,
    alpha: float | None = None,
    initial: float = 0,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool = False,
    watch: Watch | None = None,
) -> Control:
    """On-policy first-visit control with an ε-greedy policy.

    `epsilon` is a number, or a function of the episode's number, which starts at 1.
    """
    learner = Learner(Sampler(world, seed, horizon), alpha, initial, watch)
    epsilons: Iterable[float] = (
        (checks.fraction(epsilon(n), f"epsilon({n})") for n in count(1))
        if callable(epsilon)
        else repeat(checks.fraction(epsilon, "epsilon"))
    )
    return run(learner.on_policy, epsilons, learner.result, episodes, checkpoints, progress)
