"""The lesson's running example: two trips, many trips, and the exact values of the house."""

import math
from itertools import pairwise
from typing import Any

import mcrl
from figures_src.experiments import Facts, experiment
from mcrl.vocabulary import ActionTable, Episode, State

TRIPS = [
    ["kitchen", "hallway", "study", "charger"],
    ["kitchen", "hallway", "kitchen", "hallway", "study", "hallway", "study", "charger"],
]
MANY_TRIPS = 10_000
MARGIN = 0.1
EPSILON = 0.2


def walk(world: mcrl.TableWorld, rooms: list[str]) -> Episode:
    return [(room, to, world.table[room][to][0][2]) for room, to in pairwise(rooms)]


def returns(episode: Episode, gamma: float) -> list[float]:
    """G for each t, as mcrl's backward pass reports it."""
    reports: list[tuple[str, dict[str, Any]]] = []
    mcrl.average([episode], gamma, watch=lambda *report: reports.append(report))
    return [values["G"] for line, values in reversed(reports) if line == "return"]


def return_variances(world: mcrl.TableWorld, policy: ActionTable) -> dict[State, float]:
    """Var[G] is itself a value: that of the squared one-step errors, discounted by γ²."""
    V, gamma = mcrl.exact.evaluate(world, policy).V, world.gamma
    table = {
        s: {
            a: [(p, to, (r + gamma * V.get(to, 0) - V[s]) ** 2) for p, to, r in outcomes]
            for a, outcomes in row.items()
        }
        for s, row in world.table.items()
    }
    squared = mcrl.TableWorld(table, world.start, world.terminal, gamma**2)
    return mcrl.exact.evaluate(squared, policy).V


@experiment
def run() -> Facts:
    world = mcrl.house()
    policy = mcrl.uniform(world)
    rewards = {r for row in world.table.values() for each in row.values() for _, _, r in each}

    episodes = [walk(world, rooms) for rooms in TRIPS]
    trips = [
        Facts(rooms=rooms[:-1], returns=returns(episode, world.gamma))
        for rooms, episode in zip(TRIPS, episodes, strict=True)
    ]
    seen = {
        room: [
            [G for S, G in zip(trip.rooms, trip.returns, strict=True) if S == room]
            for trip in trips
        ]
        for room in world.states
    }
    first, every = (mcrl.average(episodes, world.gamma, visit) for visit in ("first", "every"))
    true = mcrl.exact.evaluate(world, policy)

    errors = {}
    for visit in ("first", "every"):
        V = mcrl.predict(world, policy, MANY_TRIPS, seed=0, visit=visit).V
        errors[visit] = max(abs(V[s] - true.V[s]) for s in world.states)
    variance = return_variances(world, policy)
    typical = math.sqrt(max(variance.values()) / MANY_TRIPS)

    best, soft = mcrl.exact.optimal(world), mcrl.exact.optimal(world, EPSILON)
    improved = mcrl.epsilon_greedy(true.Q, EPSILON)
    look_ahead = sum(p * true.Q["study"][a] for a, p in improved["study"].items())

    return Facts(
        world=world,
        rooms=world.states,
        gamma=world.gamma,
        doors={room: list(world.actions(room)) for room in world.states},
        start=list(world.start),
        ends=list(world.terminal),
        rewards=sorted(rewards),
        reward=min(rewards),
        sure=all(len(each) == 1 for row in world.table.values() for each in row.values()),
        policy=policy,
        episodes=episodes,
        trips=trips,
        first_returns={room: [trip[0] for trip in seen[room] if trip] for room in seen},
        every_returns={room: [G for trip in seen[room] for G in trip] for room in seen},
        first=first,
        every=every,
        hallway_after_one_trip=mcrl.average(episodes[:1], world.gamma).V["hallway"],
        true=true,
        many=Facts(trips=MANY_TRIPS, errors=errors, typical=typical, margin=MARGIN),
        best=best,
        epsilon=EPSILON,
        soft=soft,
        improved=improved,
        look_ahead=look_ahead,
        improved_value=mcrl.exact.evaluate(world, improved).V,
    )
