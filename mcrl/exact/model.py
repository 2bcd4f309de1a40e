"""A world's table as flat arrays, and the Bellman equation on them."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mcrl.exact.linear import expected_totals
from mcrl.results import Array
from mcrl.worlds.table import TableWorld

Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

MOST_STATES = 5_000  # the linear system is dense: 200 MB at this size


class Model:
    """States, pairs and outcomes are numbered in the table's order. State `size` is the end."""

    def __init__(self, world: TableWorld) -> None:
        if not isinstance(world, TableWorld):
            raise ValueError(
                f"an exact answer needs a TableWorld, not a {type(world).__name__}; "
                "for a toy-text environment use TableWorld.from_gymnasium(env)"
            )
        self.size = len(world.states)
        if self.size > MOST_STATES:
            raise ValueError(
                f"the world has {self.size} states and the exact solver's limit is {MOST_STATES}; "
                "estimate with mcrl.predict or mcrl.control"
            )
        self.world = world
        self.pairs = [(s, a) for s, row in world.table.items() for a in row]
        number = {state: i for i, state in enumerate(world.states)}
        self.owner: Indices = np.array([number[s] for s, _ in self.pairs])
        self.first_pair: Indices = np.searchsorted(self.owner, np.arange(self.size))
        outcomes = [
            (pair, p, number.get(after, self.size), reward)
            for pair, (s, a) in enumerate(self.pairs)
            for p, after, reward in world.table[s][a]
        ]
        self.pair, self.p, self.after, self.reward = map(np.array, zip(*outcomes, strict=True))
        self.origin: Indices = self.owner[self.pair]

    def per_pair(self, of_outcomes: Array | Mask) -> Array:
        return np.bincount(self.pair, of_outcomes, len(self.pairs)).astype(float, copy=False)

    def per_state(self, of_pairs: Array | Mask) -> Array:
        return np.bincount(self.owner, of_pairs, self.size).astype(float, copy=False)

    def highest(self, of_pairs: NDArray[Any]) -> NDArray[Any]:
        """The largest entry among each state's pairs."""
        return np.maximum.reduceat(of_pairs, self.first_pair)

    def look_ahead(self, V: Array, reward: Array) -> Array:
        """q(s, a) = Σ p · (r + γ v(s′))"""
        return self.per_pair(self.p * (reward + self.world.gamma * np.append(V, 0)[self.after]))

    def values(self, pi: Array) -> tuple[Array, Array]:
        """v under the pair probabilities `pi`, and v for |r|, which sizes the rounding error."""
        gamma, taken = self.world.gamma, pi[self.pair] > 0
        paying = np.zeros(self.size + 1, bool)
        paying[self.origin[taken & (self.reward != 0)]] = True
        # Where no reward lies ahead the value is 0, whether or not the episode ends.
        live = self.ways_to(paying, taken) >= 0
        live |= paying
        if gamma == 1:
            self.check_escape(~live, taken, "the policy never ends")
        flow = pi[self.pair] * self.p
        rows = np.flatnonzero(live)
        place = np.cumsum(live) - 1
        inside = live[self.origin] & live[self.after]
        P = np.zeros((len(rows), len(rows)))
        np.add.at(P, (place[self.origin[inside]], place[self.after[inside]]), gamma * flow[inside])
        leaving = 1 - gamma + gamma * self.per_state(self.per_pair(flow * ~inside))
        rewards = [self.per_state(self.per_pair(flow * r)) for r in (self.reward, abs(self.reward))]
        solved = np.zeros((self.size, 2))
        with np.errstate(all="ignore"):
            solved[rows] = expected_totals(P, leaving[rows], np.column_stack(rewards)[rows])
        if not np.isfinite(solved).all():
            raise ValueError(
                "the values overflow: an episode takes too long to end, or its rewards are too "
                "large; use a lower gamma or smaller rewards"
            )
        return solved[:, 0], solved[:, 1]

    def ways_to(self, goals: Mask, usable: Mask) -> Indices:
        """For each state, a pair that starts a shortest way to `goals` by `usable` outcomes.

        It is -1 for the goals themselves and for states with no way there.
        """
        way = np.full(self.size + 1, -1)
        reached = goals.copy()
        while len(steps := np.flatnonzero(usable & reached[self.after] & ~reached[self.origin])):
            # Of a state's ways, the likeliest: an unlikely one makes for enormous values.
            steps = steps[np.argsort(-self.p[steps], kind="stable")]
            states, best = np.unique(self.origin[steps], return_index=True)
            way[states] = self.pair[steps[best]]
            reached[states] = True
        return way

    def check_escape(self, goals: Mask, usable: Mask, problem: str) -> Indices:
        """`ways_to`, where a state with no way has no finite value."""
        way = self.ways_to(goals, usable)
        if len(trapped := np.flatnonzero((way < 0) & ~goals)):
            raise Endless(problem, self.world.states[trapped[0]])
        return way


class Endless(ValueError):
    def __init__(self, problem: str, state: object) -> None:
        super().__init__(
            f"{problem} from state {state!r}, where rewards add up for ever, so with gamma=1 "
            "the value is not finite; use gamma below 1, or a way to a terminal state"
        )
        self.state = state
