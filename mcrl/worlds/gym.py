"""Learn in a Gymnasium environment through `reset` and `step` alone."""

import math
from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any

from mcrl import checks
from mcrl.sampling.loops import OutOfTime
from mcrl.vocabulary import Action, State
from mcrl.worlds.protocol import World

MOST_STATES = 1_000_000


class GymWorld:
    """The environment keeps its own state, so `step` only ever continues the current episode."""

    def __init__(self, env: Any, gamma: float) -> None:
        if not hasattr(env, "observation_space") or hasattr(env, "num_envs"):
            raise ValueError(f"{env!r} is not one Gymnasium environment; pass gymnasium.make(...)")
        self.env = env
        self.gamma = checks.fraction(gamma, "gamma")
        self.states, self._state = _read_space(env.observation_space, "observation")
        self._actions, _ = _read_space(env.action_space, "action")
        self._seeded_by: Random | None = None

    def actions(self, state: State) -> tuple[Action, ...]:
        return self._actions

    def reset(self, rng: Random) -> State:
        # Gymnasium asks to be seeded once; each run brings its own generator.
        seed = None if rng is self._seeded_by else int(rng.random() * 2**32)
        self._seeded_by = rng
        return self._state(self.env.reset(seed=seed)[0])

    def step(self, state: State, action: Action, rng: Random) -> tuple[State, float, bool]:
        observation, reward, terminated, truncated, _ = self.env.step(action)
        if terminated:  # also when the time limit falls on the very last step
            return None, float(reward), True
        if truncated:
            raise OutOfTime(reward)
        return self._state(observation), float(reward), False


def from_gymnasium(env: Any, gamma: float = 1) -> World:
    """A world that samples `env`, whose spaces must be Discrete or Tuples of them."""
    return GymWorld(env, gamma)


def _read_space(space: Any, role: str) -> tuple[tuple[Any, ...], Callable[[Any], Any]]:
    """Every value of `space`, and the function that makes one of its values hashable."""
    from gymnasium import spaces

    if isinstance(space, spaces.Discrete):
        _check_size(int(space.n), role)
        return tuple(range(int(space.start), int(space.start) + int(space.n))), int
    if not isinstance(space, spaces.Tuple):
        raise ValueError(
            f"the {role} space is {space}, and a table needs Discrete or a Tuple of them; "
            f"wrap the environment so that it sorts continuous {role}s into numbered bins"
        )
    values, readers = zip(*(_read_space(part, role) for part in space.spaces), strict=True)
    _check_size(math.prod(map(len, values)), role)

    def read_nested(value: Any) -> tuple[Any, ...]:
        return tuple(read(part) for read, part in zip(readers, value, strict=True))

    def read_flat(value: Any) -> tuple[int, ...]:
        return tuple(map(int, value))

    return tuple(product(*values)), read_flat if set(readers) == {int} else read_nested


def _check_size(size: int, role: str) -> None:
    if size > MOST_STATES:
        raise ValueError(
            f"the {role} space has {size} values and the limit is {MOST_STATES}; use fewer bins"
        )
