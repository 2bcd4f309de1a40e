"""Monte Carlo control: evaluate and improve, an episode at a time."""

from collections.abc import Iterable, Iterator

from mcrl import checks
from mcrl.episodes import PAIRS, first_visits
from mcrl.learning.exploring import Epsilon, EpsilonGreedy
from mcrl.learning.report import Report
from mcrl.learning.runs import is_watched
from mcrl.policies import best_actions
from mcrl.results import Control
from mcrl.sampling.sampler import Sampler
from mcrl.vocabulary import ActionTable, Counts, Episode, Greedy, Start, Watch
from mcrl.worlds.protocol import World


def evaluate_and_improve(
    episodes: Iterable[Episode],
    Q: ActionTable,
    N: Counts,
    greedy: Greedy,
    gamma: float,
    alpha: float | None,
    report: Report,
    watch: Watch | None,
) -> None:
    for episode in episodes:
        first = first_visits(episode, of=PAIRS)
        G = 0.0
        if watch:
            watch("episode", {"episode": episode, "G": G})
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            G = gamma * G + R
            if watch:
                watch("return", {"t": t, "R": R, "G": G})
            if first[S, A] == t:
                if watch:
                    old = Q[S][A]
                N[S][A] += 1
                Q[S][A] += (G - Q[S][A]) * (alpha or 1 / N[S][A])
                if watch:
                    watch("update", {"S": S, "A": A, "old": old, "Q": Q[S][A], "N": N[S][A]})
                greedy[S] = best_actions(Q[S])  # the policy improves here
                if watch:
                    watch("improve", {"S": S, "greedy": greedy[S]})
            elif watch:
                watch("skip", {"S": S, "A": A, "first": first[S, A]})
        report.returns.append(G)  # bookkeeping
        report.lengths.append(len(episode))  # bookkeeping
        if watch:
            watch("repeat", {})


def exploring_starts(
    world: World,
    episodes: int | None = None,
    seed: int | None = 0,
    *,
    alpha: float | None = None,
    initial: float = 0,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool | None = None,
    watch: Watch | None = None,
) -> Control:
    """Monte Carlo ES: start each episode at a random (state, action), then act greedily."""
    sampler = Sampler(world, seed, horizon, "loops", described=is_watched(watch))
    sampler.check_any_start("exploring starts")
    pi = EpsilonGreedy(sampler)
    stream = pi.from_exploring_starts()
    return _learn(pi, stream, episodes, alpha, initial, checkpoints, progress, watch)


def control(
    world: World,
    episodes: int | None = None,
    epsilon: Epsilon = 0.1,
    seed: int | None = 0,
    *,
    start: Start = None,
    alpha: float | None = None,
    initial: float = 0,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool | None = None,
    watch: Watch | None = None,
) -> Control:
    """On-policy first-visit control with an ε-greedy policy.

    `epsilon` is a number, a function of the episode's number, which starts at 1, or `by_visits`.
    """
    pi = EpsilonGreedy(Sampler(world, seed, horizon, "loops", start, is_watched(watch)))
    return _learn(pi, pi.episodes(epsilon), episodes, alpha, initial, checkpoints, progress, watch)


def _learn(
    pi: EpsilonGreedy,
    stream: Iterator[Episode],
    episodes: int | None,
    alpha: float | None,
    initial: float,
    checkpoints: Iterable[int],
    progress: bool | None,
    watch: Watch | None,
) -> Control:
    sampler, report = pi.sampler, Report(pi.sampler)
    alpha, initial = checks.step_size(alpha), checks.finite(initial, "initial")
    Q = {S: dict.fromkeys(row, initial) for S, row in sampler.actions.items()}
    N = {S: dict.fromkeys(row, 0) for S, row in sampler.actions.items()}

    def learn(batch: Iterable[Episode]) -> None:
        evaluate_and_improve(batch, Q, N, pi.greedy, sampler.gamma, alpha, report, watch)

    def so_far() -> Control:
        return report.so_far(Q, N, pi.epsilon)

    return report.run(learn, stream, so_far, episodes, checkpoints, progress)
