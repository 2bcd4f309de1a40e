"""When exploring starts gives up on an episode, if the caller named no horizon.

A greedy policy that loops must be cut early, or one huge return would swamp its averages.
An episode that is only slow to end must not be, or Q would be biased. So with no discount,
patience doubles at each cut that was not a sure loop: a passing bad policy is cut early, and
a world that is slow by nature loses only a handful of episodes.
"""

import math
import warnings

from mcrl.sampling.loops import ENDED, UNDECIDED, Play
from mcrl.sampling.sampler import Sampler, first_pair_visits
from mcrl.vocabulary import State, Step
from mcrl.worlds.protocol import World, check_world
from mcrl.worlds.table import TableWorld

NEGLIGIBLE = 0.001  # the discount at which a reward has faded
OVERTIME_STEP_LIMIT = 50_000


def fading_steps(gamma: float) -> float:
    """How long the discount leaves a reward any weight."""
    if gamma == 1:
        return math.inf
    return math.ceil(math.log(NEGLIGIBLE, gamma)) if gamma else 1


def reward_spread(world: World) -> float:
    """How many of a table's smallest rewards make its largest. A simulator does not tell."""
    rows = world.table.values() if isinstance(world, TableWorld) else ()
    sizes = {abs(R) for row in rows for each in row.values() for _, _, R in each if R} or {1}
    return max(sizes) / min(sizes)


def default_horizon(world: World) -> int:
    """Ten steps a state and 30 at least, or more where the rewards call for it.

    With a discount, as long as it leaves a reward any weight. Without one, long enough for a
    loop of small costs to look worse than a way out with a large one.
    """
    needed = fading_steps(world.gamma) if world.gamma < 1 else 10 * reward_spread(world)
    return int(max(30, 10 * len(world.states), min(needed, 10_000)))


class PatientSampler(Sampler):
    """Plays on past the default horizon for as long as that can still mend the returns."""

    def __init__(self, world: World, seed: int | None) -> None:
        check_world(world)
        super().__init__(world, seed, default_horizon(world))
        self.fading = fading_steps(world.gamma)
        self.discounted = self.fading <= OVERTIME_STEP_LIMIT
        self.patience = self.limit  # the most steps that an undiscounted episode may take

    def warn_if_biased(self, episodes: int) -> None:
        """A few cuts are how loops get noticed. Many, with no discount to hide them, are not."""
        if not self.discounted and self.cut >= max(50, episodes / 100):
            warnings.warn(
                f"{self.cut} of {episodes} episodes did not end and were cut at {self.limit} "
                "steps, so Q may be far from the true values. Use a lower gamma or more "
                "episodes, or pass horizon=N to choose where they are cut",
                RuntimeWarning,
                stacklevel=3,
            )

    def _at_limit(self, episode: list[Step], state: State, play: Play) -> None:
        while steps := self._overtime(episode, state):
            state = play(episode, state, UNDECIDED, steps)
            if state is ENDED:
                return
        if not self.discounted:
            if self._may_end(state):
                self.patience = min(2 * self.patience, self.limit + OVERTIME_STEP_LIMIT)
            del episode[self.limit :]  # a loop costs the same however long it took to spot
        self.cut += 1

    def _overtime(self, episode: list[Step], state: State) -> int:
        """How many more steps to play. Doubling the episode keeps these checks linear."""
        if self.discounted:
            unfaded = len(episode) - max(first_pair_visits(episode).values()) < self.fading
            return len(episode) if unfaded else 0
        left = self.patience - len(episode)
        return min(len(episode), left) if left and self._may_end(state) else 0

    def _may_end(self, state: State) -> bool:
        """False if the table shows that no greedy move leads out of a loop."""
        if not self.table:
            return True
        seen, pending = {state}, [state]
        while pending:
            state = pending.pop()
            for action in self._greedy[state]:
                for _, after, _ in self.table.table[state][action]:
                    if after in self.table.terminal:
                        return True
                    if after not in seen:
                        seen.add(after)
                        pending.append(after)
        return False
