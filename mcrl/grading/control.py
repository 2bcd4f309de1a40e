"""Grade control by what it does in a world that takes notes.

Whatever the order of its random draws, a right function returns the averages of the episodes that
it really played, and takes each action that is not greedy about as often as ε says.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import Any

from mcrl import checks
from mcrl.grading import answers, mistakes
from mcrl.grading.cases import Case
from mcrl.grading.choices import Choices
from mcrl.grading.guard import LINES, Outcome, Stop, guarded
from mcrl.grading.task import Attempt, Function, Task
from mcrl.vocabulary import Action, Episode, State, Step
from mcrl.worlds.protocol import World
from mcrl.worlds.table import TableWorld

EPSILON = 0.3
LONG_RUN = 800
LINES_AN_EPISODE = 50_000  # besides LINES: enough to average every episode afresh after each one

ONE_STEP = TableWorld({"s1": {"a1": [(1, "end", 1)]}}, "s1", {"end"}, gamma=0.5)
# Every policy soon ends here. States and pairs repeat, the best action is not the first, all the
# values of s2 are negative, and s3 has no choice.
LOOPS = TableWorld(
    {
        "s1": {
            "a1": [(0.5, "s2", 1), (0.5, "end", -1)],
            "a2": [(0.4, "s1", 1), (0.4, "s2", 4), (0.2, "end", 2)],
            "a3": [(0.5, "s1", -2), (0.5, "end", 0)],
        },
        "s2": {
            "a1": [(0.4, "s1", -8), (0.6, "end", -4)],
            "a2": [(0.5, "s2", -1), (0.3, "s3", -2), (0.2, "end", -1)],
        },
        "s3": {"a1": [(1, "end", 1)]},
    },
    start="s1",
    terminal={"end"},
    gamma=0.5,
)


class NotingWorld:
    """A world that keeps the episodes played in it, and stops a move that breaks its rules."""

    def __init__(self, world: World, seed: int, may_cut: bool = False) -> None:
        self.gamma, self.states = world.gamma, list(world.states)
        self.played: list[list[Step]] = []
        self._world, self._may_cut = world, may_cut
        self._rng = Random(f"world {seed}")  # its own, whatever the function does with `rng`
        self._episode: list[Step] = []
        self._state: State = None  # where the agent is, if an episode is under way

    def actions(self, state: State) -> list[Action]:
        return list(self._world.actions(state))

    def reset(self, rng: Random) -> State:
        self.check_ended()
        self._state = self._world.reset(self._rng)
        return self._state

    def step(self, state: State, action: Action, rng: Random) -> tuple[State, float, bool]:
        if self._state is None:
            raise Stop("no-episode")
        if not checks.is_in(state, {self._state}):
            raise Stop("wrong-state", given=state, state=self._state)
        actions = self.actions(self._state)
        if not checks.is_in(action, actions):
            raise Stop("no-such-action", action=action, state=self._state, actions=actions)
        action = actions[actions.index(action)]  # the world's own, for NumPy's copy of it
        after, reward, done = self._world.step(self._state, action, self._rng)
        self._episode.append((self._state, action, reward))
        self._state = None if done else after
        if done:
            self.played.append(self._episode)
            self._episode = []
        return after, reward, done

    def check_ended(self) -> None:
        if self._episode and not self._may_cut:
            raise Stop("cut-episode", steps=len(self._episode))
        self._episode = []


def runs() -> Iterator[Case]:
    """Short runs, as (world, episodes, seed), whose episodes can be checked by hand."""
    yield ONE_STEP, 1, 0
    for episodes, seeds in ((1, 100), (2, 30), (3, 30), (30, 5)):
        yield from ((LOOPS, episodes, seed) for seed in range(seeds))


class ControlTask(Task):
    def failure(self, function: Function) -> Attempt | None:
        return super().failure(function) or self.wrong_choices(function)

    def attempt(self, function: Function, case: Case) -> Attempt:
        model, episodes, seed = case
        world = NotingWorld(model, seed)

        def learn() -> Any:
            Q = self.read(function(world, episodes, EPSILON, Random(seed)))
            world.check_ended()
            if len(world.played) != episodes and not isinstance(Q, answers.Unreadable):
                raise Stop("episode-count", asked=episodes, played=len(world.played))
            return of_tried_pairs(Q, world.played)

        outcome = guarded(learn, LINES + LINES_AN_EPISODE * episodes)
        arguments = dict(zip(self.parameters, (world.gamma, episodes, EPSILON), strict=True))
        attempt = self.judged(arguments, (world.played, world.gamma), outcome)
        return replace(attempt, played=world.played)

    def shrunk(self, function: Function, failed: Attempt) -> Attempt:
        return failed  # the function chose the episodes; these are the shortest of many runs

    def wrong_choices(self, function: Function) -> Attempt | None:
        # One run: several would not be independent if the function seeds its own draws.
        run = self.attempt(function, (LOOPS, LONG_RUN, 0))
        if not run.ok:
            return run
        choices = Choices(LOOPS, run.played)
        if not (odd := choices.at_odds_with(EPSILON)):
            return None
        named = [
            name for name, share in mistakes.SHARES if not choices.at_odds_with(EPSILON, share)
        ]
        outcome = Outcome(stopped="wrong-choices", values=odd)
        return replace(run, outcome=outcome, ok=False, mistakes=(*named[:1], "wrong-choices"))


def of_tried_pairs(Q: Any, played: Iterable[Episode]) -> Any:
    """A pair that was never tried may have been given any value to start with."""
    if isinstance(Q, answers.Unreadable):
        return Q
    tried = {(S, A) for episode in played for S, A, _ in episode}
    return {key: value for key, value in Q.items() if key in tried or not isinstance(key, tuple)}
