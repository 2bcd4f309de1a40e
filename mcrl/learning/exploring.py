"""How control acts: ε-greedily, or greedily from an exploring start."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, repeat
from math import floor
from typing import TypeAlias

from mcrl import checks
from mcrl.episodes import first_visits
from mcrl.policies import share
from mcrl.sampling.sampler import Sampler
from mcrl.vocabulary import Action, Episode, Greedy, Pair, State


@dataclass(frozen=True)
class ByVisits:
    epsilon: Callable[[int], float]


Epsilon: TypeAlias = float | Callable[[int], float] | ByVisits


def by_visits(epsilon: Callable[[int], float]) -> ByVisits:
    """An ε for each state: `epsilon(n)` in the nth episode that visits it, from n = 1."""
    checks.function(epsilon, "epsilon", ("n",))
    return ByVisits(epsilon)


class EpsilonGreedy:
    """Acts on whatever `greedy` holds at the time of each choice."""

    def __init__(self, sampler: Sampler) -> None:
        self.sampler, self.actions = sampler, sampler.actions
        self.greedy: Greedy = dict(self.actions)  # every action is tied at first
        self.random = sampler.rng.random
        self.epsilon, self.explores = _everywhere(0), False

    def choose(self, S: State) -> Action:
        explore = self.random() < self.epsilon[S]
        options = self.actions[S] if explore else self.greedy[S]
        return options[floor(self.random() * len(options))]

    def probability(self, S: State, A: Action) -> float:
        return share(A, self.actions[S], self.greedy[S], self.epsilon[S])

    def from_exploring_starts(self) -> Iterator[Episode]:
        pairs = self.sampler.pairs
        while True:
            start = pairs[floor(self.random() * len(pairs))]
            yield self.play(start)  # greedily: epsilon is 0

    def play(self, start: Pair | None = None) -> Episode:
        return self.sampler.episode(self.choose, start, None if self.explores else self.greedy)

    def episodes(self, epsilon: Epsilon) -> Iterator[Episode]:
        if isinstance(epsilon, ByVisits):
            return self._by_visits(epsilon.epsilon)
        if callable(epsilon):
            checks.function(epsilon, "epsilon", ("n",))
            return self._by_episode(_asked(epsilon, n) for n in count(1))
        return self._by_episode(repeat(checks.fraction(epsilon, "epsilon")))

    def _by_episode(self, epsilons: Iterator[float]) -> Iterator[Episode]:
        before = None
        for epsilon in epsilons:
            if epsilon != before:
                self.epsilon, self.explores, before = _everywhere(epsilon), epsilon > 0, epsilon
            yield self.play()

    def _by_visits(self, epsilon: Callable[[int], float]) -> Iterator[Episode]:
        visits: Counter[State] = Counter()
        self.epsilon, self.explores = _everywhere(_asked(epsilon, 1)), True
        while True:
            yield (episode := self.play())
            for S in first_visits(episode):
                visits[S] += 1
                self.epsilon[S] = _asked(epsilon, visits[S] + 1)


def _everywhere(epsilon: float) -> dict[State, float]:
    return defaultdict(repeat(epsilon).__next__)


def _asked(epsilon: Callable[[int], float], n: int) -> float:
    value = epsilon(n)
    if type(value) is float and 0 <= value <= 1:
        return value
    return checks.fraction(value, f"epsilon({n})")
