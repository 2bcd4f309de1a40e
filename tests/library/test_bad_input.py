"""Bad input gets a ValueError that names the culprit and the remedy."""

from math import inf, nan
from random import Random

import pytest

import mcrl


@pytest.mark.parametrize(
    ("outcomes", "message"),
    [
        ([(0.5, "end", 0)], "'go' in state 'hall' sum to 0.5; make them sum to 1"),
        ([], "sum to 0"),
        ([(1.5, "end", 0), (-0.5, "hall", 0)], "'go' in state 'hall' must be between.*-0.5"),
        ([(nan, "end", 0)], "probability of action 'go'.*nan"),
        ([(1, "hal", 0)], "leads to 'hal'.*did you mean 'hall'"),
        ([(1, ["end"], 0)], r"leads to \['end'\]"),
        ([(1, "end", nan)], "reward of action 'go' in state 'hall'.*nan"),
        ([(1, "end", inf)], "reward.*inf"),
        ([(1, "end", "1")], "reward.*'1'"),
        ((1, "end", 0), r"list of \(probability, next_state, reward\)"),
        ([(1, "end", 0, True)], r"list of \(probability, next_state, reward\).*from_gymnasium"),
        ([(1, "end", 1e308)], "reward of action 'go' in state 'hall' is 1e.308.*overflow"),
    ],
)
def test_outcomes(outcomes, message):
    with pytest.raises(ValueError, match=message):
        mcrl.TableWorld({"hall": {"go": outcomes}}, "hall", {"end"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"table": {}}, "non-empty"),
        ({"table": {"hall": {}}}, "'hall' needs.*at least one action"),
        ({"start": "hal"}, "did you mean 'hall'"),
        ({"start": "end"}, "start 'end' is not a state with actions"),
        ({"start": {"hall": 0.9}}, "start sum to 0.9"),
        ({"terminal": "end"}, "write terminal={'end'}"),
        ({"terminal": [["end"]]}, "hashable"),
        ({"terminal": {"end", "hall"}}, "terminal state 'hall' has actions"),
        ({"gamma": 1.01}, "gamma must be between 0 and 1, not 1.01"),
        ({"gamma": -0.1}, "gamma"),
        ({"gamma": nan}, "gamma"),
    ],
)
def test_worlds(change, message):
    good = {"table": {"hall": {"go": [(1, "end", 0)]}}, "start": "hall", "terminal": {"end"}}
    with pytest.raises(ValueError, match=message):
        mcrl.TableWorld(**good | change)


@pytest.mark.parametrize("function", [mcrl.predict, mcrl.sample, mcrl.exact.evaluate])
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"studdy": "charger"}, "unknown state, 'studdy'; did you mean 'study'"),
        (
            {"study": "charjer"},
            "'study' takes an unknown action, 'charjer'; did you mean 'charger'",
        ),
        ({"kitchen": "study"}, "unknown action, 'study'; use one of 'hallway'"),
        ({"study": ("charger",)}, r"pass a result's \.policy"),
        ({"study": [0.5, 0.25, 0.25]}, "3 probabilities for the 2 actions"),
        ({"study": {"charger": 0.9}}, "state 'study' sum to 0.9"),
        ({"study": {"charger": 2, "hallway": -1}}, "state 'study' must be between 0 and 1"),
    ],
)
def test_policies(house, best_route, function, change, message):
    with pytest.raises(ValueError, match=message):
        function(house, best_route | change)


def test_a_policy_that_misses_a_state(house):
    with pytest.raises(ValueError, match="misses state 'hallway'; give it an action"):
        mcrl.predict(house, {"kitchen": "hallway"})


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        (3, "must be a dict or a function"),
        (mcrl.exact.optimal(mcrl.house()), r"pass its \.policy"),
        (["hallway", "study"], "has 2 rows, and needs 3"),
        (lambda: "hallway", r"function that takes \(state\)"),
        (lambda room, rng=Random(0): rng.choice(mcrl.house().actions(room)), "at random"),  # noqa: B008
    ],
)
def test_what_is_no_policy(house, policy, message):
    with pytest.raises(ValueError, match=message):
        mcrl.predict(house, policy)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("episodes", 0),
        ("episodes", 2.5),
        ("episodes", "10"),
        ("seed", -1),
        ("horizon", 0),
        ("watch", True),
        ("watch", lambda line: None),
        ("checkpoints", 5),
        ("checkpoints", [10**9]),
    ],
)
def test_options_of_every_learner(house, learner, name, value):
    with pytest.raises(ValueError, match=name.removesuffix("s")):
        learner(house, **{name: value})


@pytest.mark.parametrize(
    ("name", "value"),
    [("alpha", 0), ("alpha", 1.1), ("alpha", nan), ("initial", inf), ("visit", "last")],
)
def test_options_of_prediction(house, best_route, name, value):
    with pytest.raises(ValueError, match=f"{name} must be.*{value}"):
        mcrl.predict(house, best_route, **{name: value})


@pytest.mark.parametrize("epsilon", [-0.1, 1.1, nan, None])
def test_epsilon(house, epsilon):
    with pytest.raises(ValueError, match="epsilon must be"):
        mcrl.control(house, epsilon=epsilon)
    with pytest.raises(ValueError, match=r"epsilon\(3\) must be"):
        mcrl.control(house, epsilon=lambda n: epsilon if n == 3 else 0.5)
    with pytest.raises(ValueError, match="epsilon must be"):
        mcrl.exact.optimal(house, epsilon)
    with pytest.raises(ValueError, match="epsilon must be"):
        mcrl.epsilon_greedy({"s": {"a": 0}}, epsilon)


def test_weighting(house, best_route):
    with pytest.raises(ValueError, match="'weighted' or 'ordinary', not 'plain'"):
        mcrl.predict_off_policy(house, best_route, best_route, weighting="plain")


@pytest.mark.parametrize(
    ("episodes", "message"),
    [
        (5, "list of episodes"),
        ([("s", "a", 1)], "episode 1 must be a list"),
        ([[("s", "a", 1)], [("s", 1)]], "episode 2 must be a list"),
        ([[(["s"], "a", 1)]], "hashable"),
        ([[("s", "a", nan)]], "reward of action 'a' in state 's'"),
    ],
)
def test_written_episodes(episodes, message):
    with pytest.raises(ValueError, match=message):
        mcrl.average(episodes)


@pytest.mark.parametrize("Q", [[[1, 2]], {"s": 1}, {"s": {}}, {"s": {"a": nan}}])
def test_action_values(Q):
    with pytest.raises(ValueError, match=r"^Q.* must be"):
        mcrl.greedy(Q)
