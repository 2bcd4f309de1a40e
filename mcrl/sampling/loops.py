"""The inner loops of sampling: one for any world, and two that read a table without calls."""

import math
from bisect import bisect
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from mcrl import checks
from mcrl.vocabulary import Action, ActionTable, Episode, Greedy, State, Step
from mcrl.worlds.protocol import World
from mcrl.worlds.table import TableWorld, boundaries

ENDED = object()  # in place of a state, which may itself be None
UNDECIDED = object()  # in place of an action: the policy chooses

# Adds at most so many steps to an episode, from a state and an action. Returns where it got to.
Play: TypeAlias = Callable[[list[Step], State, Action, int], State]
# What to write in an episode in place of the state, given the state and the action.
Label: TypeAlias = Callable[[State, Action], Any]
# Cut points, and for each interval between them the step taken and what comes next.
Draw: TypeAlias = tuple[list[float], list[tuple[Step, Any]]]


class OutOfTime(Exception):
    """Raised by `World.step` when a time limit stops an episode that has not ended."""

    def __init__(self, reward: float) -> None:
        self.reward = reward


def read_reward(state: State, action: Action, reward: Any) -> float:
    if type(reward) is int:
        return float(reward)
    return checks.finite(reward, f"the reward of action {action!r} in state {state!r}")


def simulate(
    world: World, known: Collection[State], choose: Callable[[State], Action], rng: Random
) -> Play:
    """Plays through `world.step`, and checks what comes back."""
    step, isfinite = world.step, math.isfinite

    def play(episode: list[Step], state: State, action: Action, steps: int) -> State:
        for _ in range(steps):
            try:
                listed = state in known
            except TypeError:
                raise ValueError(f"state {state!r} is not hashable; use a tuple") from None
            if not listed:
                raise ValueError(f"the world reached {state!r}; add it to world.states")
            if action is UNDECIDED:
                action = choose(state)
            try:
                result = step(state, action, rng)
            except OutOfTime as stop:
                episode.append((state, action, read_reward(state, action, stop.reward)))
                raise
            try:
                after, reward, ended = result
            except (TypeError, ValueError):
                raise ValueError(
                    f"world.step must return (next_state, reward, ended), not {result!r}"
                ) from None
            if type(reward) is not float or not isfinite(reward):
                reward = read_reward(state, action, reward)
            episode.append((state, action, reward))
            if ended:
                return ENDED
            state, action = after, UNDECIDED
        return state

    return play


def ready_steps(world: TableWorld) -> dict[State, dict[Action, Draw]]:
    """The table with every step built beforehand, so that playing it allocates nothing."""
    draws: dict[State, dict[Action, Draw]] = {}
    for S, row in world.table.items():
        draws[S] = {}
        for A, outcomes in row.items():
            moves = [((S, A, R), ENDED if to in world.terminal else to) for _, to, R in outcomes]
            draws[S][A] = boundaries([p for p, _, _ in outcomes]), moves
    return draws


def epsilon_greedy_on_table(
    draws: Mapping[State, Mapping[Action, Draw]],
    actions: Mapping[State, Sequence[Action]],
    greedy: Greedy,
    epsilon: float,
    rng: Random,
) -> Play:
    """Plays `ready_steps`, with the very draws that `simulate` would make."""
    random, floor = rng.random, math.floor

    def play(episode: list[Step], state: State, action: Action, steps: int) -> State:
        for _ in range(steps):
            if action is UNDECIDED:
                options: Sequence[Action] = greedy[state]
                if epsilon or len(options) > 1:
                    options = actions[state] if random() < epsilon else options
                    action = options[floor(random() * len(options))]
                else:
                    action = options[0]
            points, moves = draws[state][action]
            step, state = moves[bisect(points, random())] if points else moves[0]
            episode.append(step)
            if state is ENDED:
                break
            action = UNDECIDED
        return state

    return play


def folded(
    world: TableWorld,
    policy: ActionTable,
    label: Label | None,
    limit: int,
    cut: Callable[[int, State], None],
    rng: Random,
) -> Iterator[Episode]:
    """Episode after episode. With a fixed policy folded into the table, a step is one draw."""
    # A move holds its step and the next state's own points and moves, so nothing is looked up.
    rows: dict[State, tuple[Any, Any]] = {state: ([], []) for state in world.states}
    for state, (points, moves) in rows.items():
        chances = []
        for action, chosen in policy[state].items():
            written = label(state, action) if label else state
            for p, after, reward in world.table[state][action]:
                chances.append(chosen * p)
                moves.append(((written, action, reward), *rows.get(after, (None, None))))
        points += boundaries(chances)
    owner = {id(moves): state for state, (_, moves) in rows.items()}
    start_points = boundaries(world.start.values())
    start_rows = [rows[state] for state in world.start]
    random, steps = rng.random, range(limit)
    while True:
        points, moves = start_rows[bisect(start_points, random())]
        episode = []
        for _ in steps:
            step, points, moves = moves[bisect(points, random())]
            episode.append(step)
            if moves is None:
                break
        else:
            cut(limit, owner[id(moves)])
        yield episode
