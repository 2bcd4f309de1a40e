"""Returns and visits, on episodes written by hand."""

import statistics

import pytest
from pytest import approx

import mcrl


def trip(*rooms):
    return [(room, to, -1) for room, to in zip(rooms, [*rooms[1:], "charger"], strict=True)]


TRIPS = [
    trip("kitchen", "hallway", "study"),
    trip("kitchen", "hallway", "kitchen", "hallway", "study", "hallway", "study"),
]


def test_two_trips_first_visit():
    result = mcrl.average(TRIPS)
    assert result.V == {"kitchen": -5, "hallway": -4, "study": -2}
    assert result.N == {"kitchen": 2, "hallway": 2, "study": 2}


def test_two_trips_every_visit():
    result = mcrl.average(TRIPS, visit="every")
    assert result.V == approx({"kitchen": -5, "hallway": -3.5, "study": -5 / 3})
    assert result.N == {"kitchen": 3, "hallway": 4, "study": 3}


@pytest.mark.parametrize(("visit", "value"), [("first", 3), ("every", 2)])
def test_first_visit_is_not_last_visit(visit, value):
    assert mcrl.average([[("s", "a", 1)] * 3], visit=visit).V == {"s": value}


@pytest.mark.parametrize(("gamma", "returns"), [(0.5, [3, 4, 4]), (0, [1, 2, 4]), (1, [7, 6, 4])])
def test_the_first_reward_is_not_discounted(gamma, returns):
    episode = [("a", 0, 1), ("b", 0, 2), ("c", 0, 4)]
    assert list(mcrl.average([episode], gamma).V.values()) == returns


def test_constant_alpha_moves_from_the_initial_value():
    episodes = [[("s", 0, 4)], [("s", 0, 1)]]
    assert mcrl.average(episodes, alpha=0.5, initial=10).V == {"s": 4}  # 10 → 7 → 4


def test_a_plain_average_forgets_the_initial_value():
    assert mcrl.average(TRIPS, initial=10) == mcrl.average(TRIPS)


def test_stderr_survives_a_large_offset():
    returns = [1e9 + x for x in (1, 2, 4, 8, 9)]
    result = mcrl.average([("s", 0, G)] for G in returns)
    assert result.stderr["s"] == approx(statistics.stdev(returns) / 5**0.5, rel=1e-6)


def test_one_return_has_no_stderr():
    assert mcrl.average(TRIPS[:1]).stderr == {}


def test_sampled_episodes_bring_their_discount():
    grid = mcrl.cookie_grid()
    episodes = list(mcrl.sample(grid, mcrl.uniform(grid), 1_000))
    result = mcrl.average(episodes)
    assert result.V["A1"] == approx(0.203876, abs=5 * result.stderr["A1"])
    assert mcrl.average(episodes, 1).V["A1"] == mcrl.average(map(list, episodes)).V["A1"] == 1
    with pytest.raises(ValueError, match=r"episode 2 has gamma=1, and those before it 0\.9"):
        mcrl.average([episodes[0], list(episodes[1])])


def test_sampled_episodes_bring_their_cuts(house):
    result = mcrl.average(mcrl.sample(house, mcrl.uniform(house), 2_000, horizon=5))
    assert result.stderr is None
    # One trip in four takes three moves, and three in sixteen take five.
    assert result.cut == approx(2_000 * 9 / 16, abs=5 * (2_000 * 9 / 16 * 7 / 16) ** 0.5)
