"""Greedy and ε-greedy policies, and the rule for ties."""

from collections import defaultdict

import numpy as np
import pytest
from pytest import approx

import mcrl


def test_tied_actions_share_the_greedy_probability():
    assert mcrl.greedy({"s": {"a": 1, "b": 0, "c": 1}}) == {"s": {"a": 0.5, "b": 0, "c": 0.5}}


def test_all_equal_is_uniform():
    policy = mcrl.epsilon_greedy({"s": dict.fromkeys("abcd", 0)}, 0.3)
    assert policy["s"] == approx(dict.fromkeys("abcd", 0.25))


def test_rounding_does_not_break_a_tie():
    assert mcrl.greedy({"s": {"a": 0.1 + 0.2, "b": 0.3}}) == {"s": {"a": 0.5, "b": 0.5}}


def test_tiny_values_are_not_ties():
    assert mcrl.greedy({"s": {"a": 1e-30, "b": 2e-30}}) == {"s": {"a": 0, "b": 1}}


def test_epsilon_goes_only_to_actions_that_exist(house):
    policy = mcrl.epsilon_greedy(mcrl.exact.optimal(house).Q, 0.2)
    assert policy["kitchen"] == {"hallway": 1}
    assert policy["study"] == approx({"hallway": 0.1, "charger": 0.9})


def test_uniform(house):
    assert mcrl.uniform(house) == {
        "kitchen": {"hallway": 1},
        "hallway": {"kitchen": 0.5, "study": 0.5},
        "study": {"hallway": 0.5, "charger": 0.5},
    }


ROUTE = {"kitchen": "hallway", "hallway": "study", "study": "charger"}
BEST = mcrl.exact.optimal(mcrl.house())


@pytest.mark.parametrize(
    "policy",
    [
        ROUTE.get,
        lambda room: {ROUTE[room]: 1},
        lambda room: np.array([0.0, 1.0]) if room != "kitchen" else [1],
        defaultdict(lambda: "charger", kitchen="hallway", hallway="study"),
        {"kitchen": [1], "hallway": (0.0, 1.0), "study": np.array([0, 1])},
        list(ROUTE.values()),
        [[1], [0, 1], [0, 1]],
        [(1,), (0, 1), (0, 1)],
        BEST.to_numpy("policy"),
    ],
)
def test_every_form_of_a_policy(house, policy):
    before = repr(policy)
    assert mcrl.predict(house, policy, 1).V == mcrl.exact.evaluate(house, policy).V == BEST.V
    assert repr(policy) == before


def test_tied_actions_are_not_taken_for_probabilities():
    world = mcrl.TableWorld({"s": dict.fromkeys((0, 1), ((1, "end", 0),))}, "s", {"end"})
    with pytest.raises(ValueError, match=r"pass a result's \.policy"):
        mcrl.predict(world, mcrl.exact.optimal(world).greedy)
