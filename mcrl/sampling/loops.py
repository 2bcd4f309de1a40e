"""The inner loops of sampling: one for any world, and two that read a table without calls."""

from bisect import bisect
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import repeat
from random import Random
from typing import Any, TypeAlias

from mcrl import checks
from mcrl.chance import lottery
from mcrl.sampling.horizon import Horizon
from mcrl.vocabulary import Action, ActionTable, Episode, Greedy, State, Step
from mcrl.worlds.protocol import OutOfTime, World
from mcrl.worlds.table import TableWorld

UNDECIDED = object()  # in place of an action, which may itself be None: the policy chooses

Choose: TypeAlias = Callable[[State], Action]
# Adds so many steps to an episode, from a state and an action. Where the last argument lists
# a single action, it is taken without a draw. Returns where it got to, and whether that is the end.
Play: TypeAlias = Callable[
    [list[Step], State, Action, range, Choose, Greedy | None], tuple[State, bool]
]
# What to write in an episode in place of the state, given the state and the action.
Label: TypeAlias = Callable[[State, Action], Any]
# Hands over an episode, given its last state and whether it was cut.
Finish: TypeAlias = Callable[[Episode, State, bool], Episode]


def through_step(world: World, known: Collection[State], rng: Random) -> Play:
    """Plays through `world.step`, and checks what comes back."""
    step, most = world.step, checks.MOST_REWARD

    def play(
        episode: list[Step],
        state: State,
        action: Action,
        steps: range,
        choose: Choose,
        sure: Greedy | None,
    ) -> tuple[State, bool]:
        for _ in steps:
            try:
                listed = state in known
            except TypeError:
                raise ValueError(f"state {state!r} is not hashable; use a tuple") from None
            if not listed:
                raise ValueError(f"the world reached {state!r}; add it to world.states")
            if action is UNDECIDED:
                action = sure[state][0] if sure and len(sure[state]) == 1 else choose(state)
            try:
                result = step(state, action, rng)
            except OutOfTime as stop:
                episode.append((state, action, checks.reward(stop.reward, state, action)))
                raise
            try:
                after, reward, ended = result
            except (TypeError, ValueError):
                raise _bad_step(result) from None
            if ended is not False and ended is not True and not _is_flag(ended, reward):
                raise _bad_step(result)
            if type(reward) is not float or not -most <= reward <= most:
                reward = checks.reward(reward, state, action)
            episode.append((state, action, reward))
            state, action = after, UNDECIDED
            if ended:
                return state, True
        return state, False

    return play


def _is_flag(ended: Any, reward: Any) -> bool:
    """Whether the third value tells of the end, and has not changed places with the reward."""

    def is_truth(value: Any) -> bool:
        return type(value).__name__ in ("bool", "bool_")  # Python's, or NumPy's

    if is_truth(ended):
        return True
    return not is_truth(reward) and not isinstance(ended, float) and ended in (0, 1, None)


def _bad_step(result: Any) -> ValueError:
    return ValueError(
        f"world.step must return (next_state, reward, ended), with `ended` True or False, "
        f"not {result!r}"
    )


def through_table(world: TableWorld, rng: Random) -> Play:
    """Makes the very draws that `through_step` would."""
    table, random = world.moves, rng.random

    def play(
        episode: list[Step],
        state: State,
        action: Action,
        steps: range,
        choose: Choose,
        sure: Greedy | None,
    ) -> tuple[State, bool]:
        for _ in repeat(None, len(steps)):  # unlike a range, it makes no numbers
            if action is UNDECIDED:
                action = only[0] if sure and len(only := sure[state]) == 1 else choose(state)
            points, moves = table[state][action]
            step, state, ended = moves[bisect(points, random())] if points else moves[0]
            episode.append(step)
            if ended:
                return state, True
            action = UNDECIDED
        return state, False

    return play


def folded(
    world: TableWorld,
    policy: ActionTable,
    label: Label | None,
    start: Mapping[State, float],
    horizon: Horizon,
    finish: Finish,
    finish_all: bool,
    rng: Random,
) -> Iterator[Episode]:
    """Episode after episode. With a fixed policy folded into the table, a step is one draw."""
    # A move holds its step and the next state's own lottery, so nothing is looked up.
    # At the end it holds the state, and None.
    rows: dict[State, tuple[Any, Any]] = {state: ([], []) for state in world.states}
    for state, (points, moves) in rows.items():
        chances, options = [], []
        for action, chosen in policy[state].items():
            written = label(state, action) if label else state
            for p, after, reward in world.table[state][action]:
                chances.append(chosen * p)
                options.append(((written, action, reward), *rows.get(after, (after, None))))
        points[:], moves[:] = lottery(chances, options)
    owner = {id(moves): state for state, (_, moves) in rows.items()}
    start_points, start_rows = lottery(start.values(), map(rows.__getitem__, start))
    random = rng.random
    while True:
        points, moves = start_rows[bisect(start_points, random())]
        episode, steps = [], horizon.steps
        while True:
            for _ in steps:
                step, points, moves = moves[bisect(points, random())]
                episode.append(step)
                if moves is None:
                    break
            if moves is None:
                yield finish(episode, points, False) if finish_all else episode
                break
            if not (steps := horizon.more(episode, owner[id(moves)])):
                yield finish(episode, owner[id(moves)], True)
                break
