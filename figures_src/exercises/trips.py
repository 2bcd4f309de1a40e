"""Short episodes for hand work."""

from itertools import pairwise
from random import Random

import mcrl
from figures_src.exercises.problem import pick
from figures_src.experiments import house
from mcrl.vocabulary import Pair, State, Step

Trip = tuple[str, ...]  # the rooms in order, and the charger

HOUSE = mcrl.house()
LESSON_TRIPS: tuple[Trip, ...] = tuple(map(tuple, house.TRIPS))


def steps(trip: Trip, reward: float) -> list[Step]:
    return [(room, to, reward) for room, to in pairwise(trip)]


def wander(rng: Random, world: mcrl.TableWorld, start: State, longest: int) -> tuple[Pair, ...]:
    """The moves of a random episode that ends within `longest` of them."""
    while True:
        S, moves = start, list[Pair]()
        while len(moves) < longest:
            A = pick(rng, world.actions(S))
            moves.append((S, A))
            S, _, ended = world.step(S, A, rng)
            if ended:
                return tuple(moves)


def draw_trip(rng: Random, start: str = "kitchen", longest: int = 9) -> Trip:
    return (start, *(to for _, to in wander(rng, HOUSE, start, longest)))
