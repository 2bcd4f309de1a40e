"""What a learner may touch in a world."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Protocol

from mcrl import checks
from mcrl.vocabulary import Action, State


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


def check_world(world: World) -> None:
    """Refuse an object that does not follow the World protocol."""
    parts = ("gamma", "states", "actions", "reset", "step")
    if missing := [part for part in parts if not hasattr(world, part)]:
        raise ValueError(
            f"{type(world).__name__} is not a world: it lacks {', '.join(missing)}. Pass a "
            "TableWorld, from_gymnasium(env), or an object that follows mcrl.World"
        )
    for part in ("actions", "reset", "step"):
        if not callable(getattr(world, part)):
            raise ValueError(f"world.{part} must be a method, as in mcrl.World")
    checks.fraction(world.gamma, "gamma")
    if not isinstance(world.states, Collection) or not len(world.states):
        raise ValueError(f"world.states must be a list of states, not {world.states!r}")
    checks.distinct(world.states, "world.states")


def actions_by_state(world: World) -> dict[State, tuple[Action, ...]]:
    check_world(world)
    actions = {state: tuple(world.actions(state)) for state in world.states}
    for state, available in actions.items():
        if not available:
            raise ValueError(f"state {state!r} has no action; leave it out of world.states")
        checks.distinct(available, f"world.actions({state!r})")
    return actions
