"""Play episodes. All chance comes from `Random.random`, the same in every Python version."""

import math
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice, repeat
from random import Random
from typing import Any

from mcrl import checks
from mcrl.policies import missing_state, read_policy
from mcrl.sampling import loops
from mcrl.sampling.loops import ENDED, UNDECIDED, Draw, Label, OutOfTime, Play, read_reward
from mcrl.vocabulary import Action, ActionTable, Episode, Greedy, Pair, Policy, State, Step
from mcrl.worlds.protocol import World, check_world
from mcrl.worlds.table import TableWorld, boundaries

# Past these, an episode is taken for endless. Either is reached in a few seconds.
TABLE_STEP_LIMIT = 5_000_000
SIMULATOR_STEP_LIMIT = 300_000


class Sampler:
    """Plays the episodes of one run, and counts those that it had to cut."""

    def __init__(self, world: World, seed: int | None, horizon: int | None) -> None:
        check_world(world)
        self.world = world
        # A subclass may have its own `step`, which the table knows nothing of.
        self.table = world if type(world) is TableWorld else None
        self.rng = Random(None if seed is None else checks.whole(seed, "seed", least=0))
        self.horizon = None if horizon is None else checks.whole(horizon, "horizon")
        self.limit = self.horizon or (TABLE_STEP_LIMIT if self.table else SIMULATOR_STEP_LIMIT)
        self.cut = 0
        self._known = set(world.states)
        self._greedy: Greedy = {}
        self._epsilon = 0.0
        self._play: Play | None = None

    def following(self, policy: ActionTable, label: Label | None = None) -> Iterator[Episode]:
        """Episode after episode under a fixed policy, as `read_policy` returns it."""
        if self.table:
            return loops.folded(self.table, policy, label, self.limit, self._cut, self.rng)
        random = self.rng.random
        draws = {state: (boundaries(row.values()), list(row)) for state, row in policy.items()}

        def choose(state: State) -> Action:
            try:
                points, actions = draws[state]
            except KeyError:
                raise missing_state(state) from None
            return actions[bisect(points, random())]

        play = loops.simulate(self.world, self._known, choose, self.rng)
        episodes = map(self.episode, repeat(play))
        if label:
            return ([(label(S, A), A, R) for S, A, R in episode] for episode in episodes)
        return episodes

    def epsilon_greedy(
        self, actions: Mapping[State, Sequence[Action]], greedy: Greedy, epsilon: float
    ) -> Play:
        """Chooses by whatever `greedy` holds at the time of each choice."""
        # Control asks before every episode, and mostly for the same policy as before.
        if self._play is None or greedy is not self._greedy or epsilon != self._epsilon:
            self._greedy, self._epsilon = greedy, epsilon
            self._play = self._epsilon_greedy(actions, greedy, epsilon)
        return self._play

    def _epsilon_greedy(
        self, actions: Mapping[State, Sequence[Action]], greedy: Greedy, epsilon: float
    ) -> Play:
        if self.table:
            return loops.epsilon_greedy_on_table(self._draws, actions, greedy, epsilon, self.rng)
        random, floor = self.rng.random, math.floor

        def choose(state: State) -> Action:
            options: Sequence[Action] = greedy[state]
            if not epsilon and len(options) == 1:
                return options[0]
            options = actions[state] if random() < epsilon else options
            return options[floor(random() * len(options))]

        return loops.simulate(self.world, self._known, choose, self.rng)

    def any_of(self, pairs: Sequence[Pair]) -> Pair:
        return pairs[math.floor(self.rng.random() * len(pairs))]

    def episode(self, play: Play, start: Pair | None = None) -> Episode:
        """One episode, from the world's own start or from the pair `start`."""
        episode: list[Step] = []
        state, action = start or (self.world.reset(self.rng), UNDECIDED)
        try:
            state = play(episode, state, action, self.limit)
            if state is not ENDED:
                self._at_limit(episode, state, play)
        except OutOfTime:
            self._cut(len(episode), episode[-1][0], "was truncated by the environment's time limit")
        return episode

    @cached_property
    def _draws(self) -> dict[State, dict[Action, Draw]]:
        return loops.ready_steps(self.table) if self.table else {}

    def _at_limit(self, episode: list[Step], state: State, play: Play) -> None:
        self._cut(len(episode), state)

    def _cut(self, steps: int, state: State, cause: str = "had not ended") -> None:
        if self.horizon is None:
            raise ValueError(
                f"an episode {cause} after {steps} steps, in state {state!r}, so "
                "its return is unknown. Use a policy that ends and no time limit, or pass "
                "horizon=N to average the returns of cut episodes (the result's .cut counts them)"
            )
        self.cut += 1


def sample(
    world: World,
    policy: Policy,
    episodes: int = 1,
    seed: int | None = 0,
    *,
    horizon: int | None = None,
) -> Iterator[Episode]:
    """Episodes under `policy`, one at a time, each a list of (state, action, reward)."""
    stream = Sampler(world, seed, horizon).following(read_policy(world, policy))
    return islice(stream, checks.whole(episodes, "episodes"))


def read_episode(episode: Any, number: int) -> Episode:
    """A checked copy of an episode that the caller wrote."""
    try:
        steps = [(S, A, R) for S, A, R in episode]
        hash(tuple([S for S, _, _ in steps]))
    except (TypeError, ValueError):
        raise ValueError(
            f"episode {number} must be a list of (state, action, reward) with hashable states, "
            f"not {episode!r:.80}; pass a list of such episodes"
        ) from None
    return [
        (S, A, R if type(R) is float and math.isfinite(R) else read_reward(S, A, R))
        for S, A, R in steps
    ]


def first_visits(episode: Episode) -> dict[State, int]:
    """The time at which each state first appears."""
    first = {}
    t = len(episode)
    while t:
        t -= 1
        first[episode[t][0]] = t  # going backwards, the earliest time is written last
    return first


def first_pair_visits(episode: Episode) -> dict[Pair, int]:
    """The time at which each (state, action) first appears."""
    first = {}
    t = len(episode)
    while t:
        t -= 1
        S, A, _ = episode[t]
        first[S, A] = t
    return first
