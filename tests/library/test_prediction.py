"""Estimates against the known values, and their error bars."""

from math import inf

import pytest

import mcrl

HOUSE_V = {"kitchen": -9, "hallway": -8, "study": -5}
HOUSE_Q = {
    "kitchen": {"hallway": -9},
    "hallway": {"kitchen": -10, "study": -6},
    "study": {"hallway": -9, "charger": -1},
}


def test_state_values_of_the_house(house):
    result = mcrl.predict(house, mcrl.uniform(house))
    for room, variance in {"kitchen": 48, "hallway": 48, "study": 40}.items():
        stderr = (variance / 10_000) ** 0.5
        assert result.V[room] == pytest.approx(HOUSE_V[room], abs=5 * stderr)
        assert result.stderr[room] == pytest.approx(stderr, rel=0.1)


def test_action_values_of_the_house(house):
    result = mcrl.predict_actions(house, mcrl.uniform(house))
    for room, row in HOUSE_Q.items():
        for move, value in row.items():
            assert abs(result.Q[room][move] - value) <= 5 * result.stderr[room][move] < 0.6


@pytest.mark.parametrize("options", [{"visit": "every"}, {"alpha": 0.05}])
def test_other_averages_converge_too(house, assert_mean, options):
    policy = mcrl.uniform(house)
    runs = [mcrl.predict(house, policy, 500, seed, **options) for seed in range(30)]
    assert_mean([run.V["kitchen"] for run in runs], -9)


def test_every_visit_is_biased_after_one_trip(house, assert_mean):
    trips = mcrl.sample(house, mcrl.uniform(house), 3_000)
    runs = [mcrl.average([trip], visit="every") for trip in trips]
    for room, mean in {"kitchen": -19 / 3, "hallway": -5, "study": -3}.items():
        assert_mean([run.V[room] for run in runs], mean)


def test_95_percent_intervals_cover_95_percent_of_the_time():
    world = mcrl.cookie_grid(2, 2)
    policy, runs = mcrl.uniform(world), 1_500
    truth = mcrl.exact.evaluate(world, policy).V["A1"]
    results = (mcrl.predict(world, policy, 100, seed) for seed in range(runs))
    covered = sum(abs(r.V["A1"] - truth) <= 1.96 * r.stderr["A1"] for r in results)
    assert covered / runs == pytest.approx(0.95, abs=4 * (0.95 * 0.05 / runs) ** 0.5)


@pytest.mark.parametrize("predict", [mcrl.predict, mcrl.predict_actions])
@pytest.mark.parametrize("options", [{"visit": "every"}, {"alpha": 0.1}, {"horizon": 2}])
def test_no_stderr_where_the_formula_does_not_hold(house, predict, options):
    assert predict(house, mcrl.uniform(house), 50, **options).stderr is None


def test_what_was_never_visited_has_no_value(house, best_route):
    world = mcrl.TableWorld(house.table, "hallway", house.terminal)
    assert mcrl.predict(world, best_route, 3, initial=5).V == {"hallway": -2, "study": -1}
    assert mcrl.predict_actions(world, best_route, 3).Q == {
        "hallway": {"study": -2},
        "study": {"charger": -1},
    }


def test_predict_averages_the_episodes_that_sample_gives():
    world = mcrl.cookie_grid()
    policy = mcrl.uniform(world)
    written = mcrl.average(mcrl.sample(world, policy, 50, seed=3), world.gamma)
    assert mcrl.predict(world, policy, 50, seed=3).V == written.V


@pytest.mark.parametrize("as_table", [True, False])
def test_returns_that_happened_to_be_alike_give_no_bound(simulator, as_table):
    table = {"a": {0: [(1, "b", 0)]}, "b": {0: [(1 - 1e-9, "end", 0), (1e-9, "end", 1e9)]}}
    world = mcrl.TableWorld(table, "a", {"end"})
    world = world if as_table else simulator(world)
    result = mcrl.predict(world, mcrl.uniform(world), 50)
    assert result.stderr == {"a": inf, "b": inf}
    assert "all alike" in str(result)
    assert mcrl.predict_actions(world, mcrl.uniform(world), 50).stderr["a"] == {0: inf}


def test_returns_that_cannot_vary_have_no_error():
    world = mcrl.cookie_grid(slip=0.2, gamma=1)  # many ways, all worth 1
    assert set(mcrl.predict(world, mcrl.uniform(world), 50).stderr.values()) == {0}
    assert mcrl.predict_actions(world, mcrl.uniform(world), 50).stderr["A1"]["up"] == 0
