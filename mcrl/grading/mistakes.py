"""Known mistakes, each as the answer that it gives. A name may have several forms.

An estimate has up to three parts: the returns, their weights, and the averaging. Each part has
its own mistakes, and an answer may have one in each. A form raises ZeroDivisionError, or gives
None, where a student's version of it might do anything.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, product
from math import prod
from typing import Any, TypeAlias

from mcrl.grading import right
from mcrl.grading.answers import Values
from mcrl.learning.prediction import Visit, average
from mcrl.vocabulary import ActionTable, Episode

Form: TypeAlias = Callable[..., Any]
Forms: TypeAlias = list[tuple[str, Form]]
Known: TypeAlias = Iterator[tuple[tuple[str, ...], Form]]  # the names in an answer, and the answer
Episodes: TypeAlias = Sequence[Episode]

NONE = ""  # the name of a part that has no mistake
COMMON_ALPHAS = (0.01, 0.05, 0.1, 0.2, 0.5)

# Of (rewards, γ).
RETURNS: Forms = [
    ("no-discount", lambda R, gamma: right.returns(R, 1)),
    ("discounted-reward", lambda R, gamma: [gamma * G for G in right.returns(R, gamma)]),
    ("off-by-one", lambda R, gamma: right.returns([*R[1:], 0], gamma)),
    ("off-by-one", lambda R, gamma: right.returns([*R[:-1], 0], gamma)),
    ("off-by-one", lambda R, gamma: right.returns([R[-1], *R[:-1]], gamma)),
    ("off-by-one", lambda R, gamma: [gamma * G for G in right.returns([*R[1:], 0], gamma)]),
    ("off-by-one", lambda R, gamma: [0, *right.returns(R, gamma)[1:]]),
    ("reversed", lambda R, gamma: right.returns(R, gamma)[::-1]),
    ("forwards", lambda R, gamma: right.returns(R[::-1], gamma)[::-1]),
    ("forwards", lambda R, gamma: list(accumulate(gamma**t * r for t, r in enumerate(R)))),
    ("from-the-start", lambda R, gamma: right.returns([gamma**t * r for t, r in enumerate(R)], 1)),
    ("whole-episode", lambda R, gamma: right.returns(R, gamma)[:1] * len(R)),
    ("reward-only", lambda R, gamma: list(R)),
]
OF_ANOTHER_LENGTH: Forms = [
    ("off-by-one", lambda R, gamma: right.returns(R, gamma)[1:]),
    ("off-by-one", lambda R, gamma: right.returns(R, gamma)[:-1]),
    ("off-by-one", lambda R, gamma: [*right.returns(R, gamma), 0]),
]

# Of (the ratio π/b of each step, t).
WEIGHTS: Forms = [
    ("early-weight", lambda ratios, t: prod(ratios[t:])),
    ("whole-weight", lambda ratios, t: prod(ratios)),
    ("one-ratio", lambda ratios, t: prod(ratios[t + 1 : t + 2])),
    ("inverted-ratio", lambda ratios, t: 1 / prod(ratios[t + 1 :])),
    ("no-weights", lambda ratios, t: 1),
]

# Of (the number of actions, ε): the probability of the greedy action, and of each of the others.
SHARES: Forms = [
    ("others-only", lambda n, epsilon: (1 - epsilon, epsilon / (n - 1))),
    ("no-share", lambda n, epsilon: (1 - epsilon, epsilon / n)),
    ("swapped-epsilon", lambda n, epsilon: (epsilon + (1 - epsilon) / n, (1 - epsilon) / n)),
    ("no-exploring", lambda n, epsilon: (1, 0)),
    ("no-improvement", lambda n, epsilon: (1 / n, 1 / n)),
]


def of_returns() -> Known:
    return (((name,), form) for name, form in RETURNS + OF_ANOTHER_LENGTH)


def of_state_values(visit: Visit) -> Known:
    def answer(score: Form, combine: Form, episodes: Episodes, gamma: float) -> Any:
        return combine(score(episodes, gamma))

    return _combinations(answer, _scorings(), _averagings(visit))


def of_action_values() -> Known:
    def answer(score: Form, combine: Form, episodes: Episodes, gamma: float) -> Any:
        return combine(score(right.by_pairs(episodes), gamma))

    averagings = [*_averagings("first"), ("state-not-pair", _first_visits_to_states)]
    return _combinations(answer, _scorings(), averagings)


def of_off_policy() -> Known:
    weights: Forms = [(NONE, lambda ratios, t: prod(ratios[t + 1 :])), *WEIGHTS]
    divisions: Forms = [
        (NONE, lambda totals, weights: {x: totals[x] / W for x, W in weights.items() if W}),
        ("ordinary", lambda totals, weights: totals),
    ]
    return _combinations(_weighted, _scorings(), weights, _visit_rules("first"), divisions)


def of_epsilon_greedy() -> Known:
    def for_the_best(share: Form, values: list[float], epsilon: float) -> list[float] | None:
        if values.count(max(values)) > 1:
            return None
        greedy, other = share(len(values), epsilon)
        return [greedy if value == max(values) else other for value in values]

    def each_tie(values: list[float], epsilon: float) -> list[float]:
        return [epsilon / len(values) + (1 - epsilon) * (value == max(values)) for value in values]

    def among(count: int, _: int, epsilon: float) -> tuple[float, float]:
        return 1 - epsilon + epsilon / count, epsilon / count

    yield ("each-tie",), each_tie
    for name, share in SHARES + [("missing-actions", partial(among, n)) for n in (2, 3, 4)]:
        yield (name,), partial(for_the_best, share)


def _combinations(answer: Form, *parts: Forms) -> Known:
    """Each choice of a form for every part, from one mistake up to two."""
    for count in (1, 2):
        for chosen in product(*parts):
            names = tuple(name for name, _ in chosen if name != NONE)
            if len(names) == count:
                yield names, partial(answer, *(form for _, form in chosen))


# A scored episode has, in the place of each reward, the return that is to be averaged.


def _scorings() -> Forms:
    forms: Forms = [(NONE, right.returns), *RETURNS]
    return [*((name, partial(_scored, form)) for name, form in forms), ("no-reset", _carried_over)]


def _scored(returns: Form, episodes: Episodes, gamma: float) -> Episodes:
    return [_with(episode, returns([R for _, _, R in episode], gamma)) for episode in episodes]


def _carried_over(episodes: Episodes, gamma: float) -> Episodes:
    scored, G = [], 0.0
    for episode in episodes:
        returns = right.returns([*(R for _, _, R in episode), G], gamma)[:-1]
        scored.append(_with(episode, returns))
        G = returns[0]
    return scored


def _with(episode: Episode, numbers: Sequence[float]) -> Episode:
    return [(S, A, number) for (S, A, _), number in zip(episode, numbers, strict=True)]


def _mean(scored: Episodes, visit: Visit, alpha: float | None = None) -> Values:
    return average(scored, 0, visit, alpha=alpha).V  # with γ = 0, a return is its own reward


def _visit_rules(visit: Visit) -> Forms:
    other: Visit = "every" if visit == "first" else "first"
    return [
        (NONE, partial(_mean, visit=visit)),
        (f"{other}-visit", partial(_mean, visit=other)),
        ("last-visit", lambda scored: _mean([episode[::-1] for episode in scored], "first")),
    ]


def _averagings(visit: Visit) -> Forms:
    def of_each_episode(scored: Episodes) -> Values:
        means = [_mean([episode], "every") for episode in scored]
        return _mean([[(S, None, G) for S, G in mean.items()] for mean in means], "first")

    def two_at_a_time(scored: Episodes, order: int) -> Values:
        V: Values = {}
        for episode in scored:
            every = [(S, G) for S, _, G in episode]
            counted = every if visit == "every" else [*_mean([episode], visit).items()]
            for S, G in counted[::order]:
                V[S] = (V.get(S, G) + G) / 2
        return V

    def divided(by: Form, scored: Episodes) -> Values:
        result = average(scored, 0, visit)
        return {S: V * result.N[S] / by(scored, S) for S, V in result.V.items()}

    def visits(scored: Episodes, S: Any) -> int:
        return Counter(step[0] for episode in scored for step in episode)[S]

    def in_one_episode(scored: Episodes) -> Values:
        return _mean([[step for episode in scored for step in episode]], "first")

    return [
        *_visit_rules(visit),
        ("average-of-averages", of_each_episode),
        *(("average-of-averages", partial(two_at_a_time, order=order)) for order in (1, -1)),
        ("no-average", partial(divided, lambda scored, S: 1)),
        ("no-average", partial(_mean, visit=visit, alpha=1)),
        ("wrong-count", partial(divided, lambda scored, S: len(scored))),
        ("wrong-count", partial(divided, visits)),
        ("no-reset", in_one_episode),
        *(("constant-alpha", partial(_mean, visit=visit, alpha=alpha)) for alpha in COMMON_ALPHAS),
    ]


def _first_visits_to_states(scored_pairs: Episodes) -> Values:
    firsts = [{S: ((S, A), A, G) for (S, A), _, G in reversed(episode)} for episode in scored_pairs]
    return _mean([list(first.values()) for first in firsts], "first")


def _weighted(
    score: Form,
    weigh: Form,
    mean: Form,
    divide: Form,
    episodes: Episodes,
    gamma: float,
    target: ActionTable,
    behavior: ActionTable,
) -> Any:
    """Σ W·G / Σ W is the mean of W·G over the mean of W."""
    totals, weights = [], []
    for episode in score(right.by_pairs(episodes), gamma):
        ratios = [target[S][A] / behavior[S][A] for (S, A), _, _ in episode]
        W = [weigh(ratios, t) for t in range(len(episode))]
        totals.append(_with(episode, [W[t] * G for t, (_, _, G) in enumerate(episode)]))
        weights.append(_with(episode, W))
    return divide(mean(totals), mean(weights))
