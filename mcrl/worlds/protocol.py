"""What a learner may touch in a world."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import Protocol

from mcrl import checks
from mcrl.vocabulary import Action, State
from mcrl.worlds.table import TableWorld, as_table


class World(Protocol):
    """Anything that can play episodes. Take all chance from `rng`, so that seeds work."""

    @property
    def gamma(self) -> float:
        """The discount, from 0 to 1."""

    @property
    def states(self) -> Collection[State]:
        """Every state in which the agent may have to act."""

    def actions(self, state: State, /) -> Sequence[Action]:
        """The actions that exist in `state`."""

    def reset(self, rng: Random, /) -> State:
        """The first state of a new episode."""

    def step(self, state: State, action: Action, rng: Random, /) -> tuple[State, float, bool]:
        """The next state, the reward, and whether the episode has ended."""


class OutOfTime(Exception):
    """Raised by `World.step` when a time limit stops an episode that has not ended."""

    def __init__(self, after: State, reward: float) -> None:
        self.after, self.reward = after, reward


def check_world(world: World) -> None:
    """Refuse an object that does not follow the World protocol."""
    parts = ("gamma", "states", "actions", "reset", "step")
    if missing := [part for part in parts if not hasattr(world, part)]:
        raise ValueError(
            f"{type(world).__name__} is not a world: it lacks {', '.join(missing)}. Pass a "
            "TableWorld, from_gymnasium(env), or an object that follows mcrl.World"
        )
    checks.function(world.actions, "world.actions", ("state",))
    checks.function(world.reset, "world.reset", ("rng",))
    checks.function(world.step, "world.step", ("state", "action", "rng"))
    checks.fraction(world.gamma, "gamma")
    if not isinstance(world.states, Collection) or not len(world.states):
        raise ValueError(f"world.states must be a list of states, not {world.states!r}")
    checks.distinct(world.states, "world.states")


def actions_by_state(world: World) -> dict[State, tuple[Action, ...]]:
    if table := as_table(world):  # checked when it was made
        return {state: tuple(row) for state, row in table.table.items()}
    check_world(world)
    return {state: _read_actions(state, world.actions(state)) for state in world.states}


def all_actions(actions: Mapping[State, Iterable[Action]]) -> tuple[Action, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(actions.values())))


def array_rows(world: World) -> tuple[State, ...]:
    """The state that each row of an array stands for, in a result or in a policy."""
    return world.rows if isinstance(world, TableWorld) else tuple(world.states)


def _read_actions(state: State, given: object) -> tuple[Action, ...]:
    name = f"world.actions({state!r})"
    if not isinstance(given, Iterable):
        raise ValueError(f"{name} must list the actions, not {given!r}; for n of them, range(n)")
    available = tuple(given)
    if not available:
        raise ValueError(f"state {state!r} has no action; leave it out of world.states")
    checks.distinct(available, name)
    return available
