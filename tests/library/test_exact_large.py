"""The solver's ways with large worlds, each against an answer that shares nothing with it."""

from itertools import product
from random import Random

import numpy as np
import pytest
from pytest import approx

import mcrl
from mcrl.exact import evaluate, fronts, linear, optimal, sweeps
from mcrl.exact.chain import Chain

SIDE = 24


def neighbours(shape):
    rng, size = Random(0), SIDE**2
    for state, (x, y) in enumerate(product(range(SIDE), repeat=2)):
        flat = [
            (x + i) % SIDE * SIDE + (y + j) % SIDE for i, j in [(0, 1), (1, 0), (0, -1), (-1, 0)]
        ]
        near = {
            "flat": flat,
            "hub": [*flat, 0],
            "rings": [after for after in flat if after // SIDE == x],
            "tangled": [rng.randrange(size) for _ in range(4)],
            "swinging": [rng.randrange(1 - state % 2, size, 2) for _ in range(4)],
        }
        yield from ((state, after) for after in near[shape])


def random_chain(shape, ending):
    """A chain that every state leaves with a chance near `ending`, and its full matrix."""
    rng, size = np.random.default_rng(0), SIDE**2
    origin, after = np.array(list(neighbours(shape))).T
    leaving, weight = ending * rng.uniform(0.5, 1, size), rng.uniform(0.1, 1, len(origin))
    p = weight * ((1 - leaving) / np.bincount(origin, weight))[origin]
    reward = rng.normal(size=size)
    P = np.zeros((size, size))
    np.add.at(P, (origin, after), p)
    return Chain.of(origin, after, p, leaving, np.array([reward, abs(reward)])), P


METHODS = {
    "rounds": linear.totals,
    "fronts": lambda chain: fronts.Fronts(chain).totals(),
    "sweeps": lambda chain: sweeps.totals(chain, 2_000),
}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("shape", ["flat", "hub", "rings", "tangled"])
def test_each_method_solves_the_system(shape, method):
    chain, P = random_chain(shape, 0.05)
    expected = np.linalg.solve(np.eye(len(P)) - P, chain.gains.T).T
    assert METHODS[method](chain) == approx(expected, abs=1e-11)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("shape", ["tangled", "swinging"])
def test_each_method_keeps_the_digits_of_a_rare_ending(shape, method):
    chain, P = random_chain(shape, 1e-30)
    # So long an episode spends its steps as the stationary distribution says.
    share = np.linalg.matrix_power((np.eye(len(P)) + P) / 2, 512)[0]
    expected = share @ chain.gains[1] / (share @ chain.leaving)
    assert METHODS[method](chain)[1] == approx(np.full(len(P), expected), rel=1e-12)


def test_a_hub_does_not_widen_the_fronts():
    flat, hub = (fronts.Fronts(random_chain(shape, 0.1)[0]) for shape in ("flat", "hub"))
    assert hub.widths.max() <= flat.widths.max() + SIDE < SIDE**2 * 0.6


def test_what_no_method_can_solve_is_refused(monkeypatch):
    monkeypatch.setattr(fronts, "MOST_FRONT", 10)
    monkeypatch.setattr(linear, "MOST_SWEPT", 200_000)
    with pytest.raises(ValueError, match=r"gives up.*mcrl\.predict"):
        linear.totals(random_chain("flat", 1e-6)[0])


def test_a_corridor_of_50000_states():
    size = 50_000
    table = {i: {"left": [(1, max(i - 1, 0), -1)], "right": [(1, i + 1, -1)]} for i in range(size)}
    world = mcrl.TableWorld(table, 0, {size})
    assert optimal(world).to_numpy().tolist() == list(range(-size, 0))
    assert evaluate(world, mcrl.uniform(world)).V[0] == approx(-size * (size + 1), rel=1e-12)


def test_a_far_prize_is_found_past_a_near_one():
    world = mcrl.grid("1 S" + " ." * 1_000 + " 2", gamma=0.9999)
    assert optimal(world).V["B1"] == approx(2 * 0.9999**1_000, rel=1e-12)


@pytest.mark.parametrize(("gamma", "epsilon"), [(1, 0), (1, 0.1), (0.95, 0), (0.95, 0.1)])
def test_a_slippery_grid_meets_bellmans_equation_and_keeps_its_symmetry(gamma, epsilon):
    rows = ["." * 29 + "G", *["." * 30] * 28, "S" + "." * 29]
    world = mcrl.grid(rows, step=-0.1, slip=0.2, gamma=gamma)
    solution = optimal(world, epsilon)
    Q = solution.to_numpy("Q")
    backed_up = (1 - epsilon) * Q.max(axis=1) + epsilon * Q.mean(axis=1)
    assert solution.to_numpy() == approx(backed_up, abs=1e-11)
    diagonal = [s for s in world.states if len(set(world.layout.cells[s])) == 1]
    assert {solution.greedy[s] for s in diagonal} == {("up", "right")}
