"""Off-policy control: a greedy policy, from the episodes of one that explores."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping

from mcrl.arriving import heading_for_the_end
from mcrl.episodes import discounted_return
from mcrl.learning.exploring import Epsilon, EpsilonGreedy
from mcrl.learning.off_policy import check_coverage
from mcrl.learning.report import Report, losses
from mcrl.learning.runs import is_watched
from mcrl.learning.weighting import Weighted
from mcrl.policies import best_actions
from mcrl.policy_reading import read_policy
from mcrl.results import Control
from mcrl.sampling.sampler import Sampler
from mcrl.vocabulary import Action, Episode, Greedy, Policy, Start, State, Watch
from mcrl.worlds.protocol import World

MOST_WEIGHT = 1e200  # stop short of overflow, which would turn Q into NaN
LOOP_CHECKS = 20  # look for loops each time that the run has grown by one part in so many


def improve_target(
    episodes: Iterable[Episode],
    Q: Mapping[State, Weighted],
    actions: Greedy,
    greedy: Greedy,
    way_out: Greedy,
    b: Callable[[State, Action], float],
    gamma: float,
    watch: Watch | None,
) -> None:
    for episode in episodes:
        G, W = 0.0, 1.0
        if watch:
            watch("episode", {"episode": episode, "G": G, "W": W})
        for t in reversed(range(len(episode))):
            S, A, R = episode[t]
            G = gamma * G + R
            if watch:
                watch("return", {"t": t, "R": R, "G": G})
                old = Q[S][A]
            Q[S].add(A, G, W)
            if watch:
                watch("update", {"S": S, "A": A, "old": old, "Q": Q[S][A], "W": W, "C": Q[S].C[A]})
            greedy[S] = best_actions(Q[S])  # of those that have a value
            if watch:
                watch("improve", {"S": S, "greedy": greedy[S]})
            target = way_out.get(S, greedy[S]) + untried(actions[S], Q[S])
            ratio = (A in target) / len(target) / b(S, A)
            W *= ratio
            if watch:
                watch("weight", {"S": S, "A": A, "ratio": ratio, "W": W})
            if not 0 < W < MOST_WEIGHT:
                break
        if watch:
            watch("repeat", {})


def untried(actions: tuple[Action, ...], values: Weighted) -> tuple[Action, ...]:
    """They tie with the best. Or the first action to get a value would be greedy for that alone,
    and the first episodes would get weights so large that no later ones could outweigh them.
    """
    return () if len(values) == len(actions) else tuple(A for A in actions if A not in values)


def control_off_policy(
    world: World,
    behavior: Policy | None = None,
    episodes: int | None = None,
    seed: int | None = 0,
    *,
    epsilon: Epsilon | None = None,
    start: Start = None,
    horizon: int | None = None,
    checkpoints: Iterable[int] = (),
    progress: bool | None = None,
    watch: Watch | None = None,
) -> Control:
    """Learn a greedy policy from episodes of `behavior`: every-visit, with weighted sampling.

    With no `behavior`, it acts ε-greedily on its own Q; `epsilon` is as in `control`.
    """
    sampler = Sampler(world, seed, horizon, "never", start, is_watched(watch))
    report = Report(sampler, leaves_loops=True)
    Q = {S: Weighted() for S in sampler.actions}
    greedy: Greedy = {}
    way_out: Greedy = {}
    if behavior is None:
        stream, b = _own_behavior(sampler, greedy, way_out, epsilon)
    elif epsilon is None:
        stream, b = _fixed_behavior(sampler, behavior)
    else:
        raise ValueError("pass either a behavior policy or epsilon, which makes one, not both")
    stream = _minded(stream, Q, way_out, report)

    def learn(batch: Iterable[Episode]) -> None:
        improve_target(batch, Q, sampler.actions, greedy, way_out, b, sampler.gamma, watch)

    def so_far() -> Control:
        return report.so_far(Q, {S: row.N for S, row in Q.items()}, dict.fromkeys(Q, 0))

    return report.run(learn, stream, so_far, episodes, checkpoints, progress)


Behavior = tuple[Iterator[Episode], Callable[[State, Action], float]]  # its episodes, and b(A|S)


def narrowing(n: int) -> float:
    """The default ε: it looks everywhere first, and then lets long stretches be greedy."""
    return max(0.1, 500 / (500 + n))


def _fixed_behavior(sampler: Sampler, behavior: Policy) -> Behavior:
    b = read_policy(sampler.world, behavior, "behavior policy")
    check_coverage({S: sampler.actions[S] for S in b}, b, "the greedy policy may come to")
    return sampler.following(b), lambda S, A: b[S][A]


def _own_behavior(
    sampler: Sampler, greedy: Greedy, way_out: Greedy, epsilon: Epsilon | None
) -> Behavior:
    """It catches up with the target between episodes: b must stay what it was while playing."""
    if epsilon == 0:
        raise ValueError("with epsilon=0 the behavior policy does not explore; use one above 0")
    b = EpsilonGreedy(sampler)

    def catching_up(episodes: Iterator[Episode]) -> Iterator[Episode]:
        for episode in episodes:
            yield episode
            for S, _, _ in episode:
                if S in greedy:
                    b.greedy[S] = way_out.get(S, greedy[S])

    return catching_up(b.episodes(narrowing if epsilon is None else epsilon)), b.probability


def _minded(
    episodes: Iterator[Episode], Q: Mapping[State, Weighted], way_out: Greedy, report: Report
) -> Iterator[Episode]:
    """The same episodes, reported, with `way_out` renewed now and then.

    One lucky return can make a loop greedy. No finished episode follows a loop, so its value
    would never be corrected. There, the target takes the best action that leads out instead.
    """
    sampler = report.sampler
    due = len(sampler.pairs)
    for n, episode in enumerate(episodes, 1):
        report.returns.append(discounted_return(episode, sampler.gamma))
        report.lengths.append(len(episode))
        yield episode
        if n == due:
            due += max(len(sampler.pairs), n // LOOP_CHECKS)
            _, table = sampler.routes()
            gaps = losses(Q, sampler.actions, table, allowed=lambda S, A: math.inf)
            ways = heading_for_the_end(gaps, table)
            way_out.clear()
            way_out.update({S: way for S, way in ways.items() if gaps[S][way[0]]})
