"""Exploring starts, and where it cuts its episodes."""

import pytest
from pytest import approx

import mcrl


@pytest.fixture(params=["table", "simulator"])
def wrap(request, simulator):
    return simulator if request.param == "simulator" else lambda world: world


def test_every_pair_starts_its_share_of_episodes(house, events):
    episodes = events("episode", mcrl.exploring_starts, house, 1_000)
    starts = [seen["episode"][0][:2] for seen in episodes]
    assert len(set(starts)) == 5
    for pair in set(starts):
        assert starts.count(pair) == approx(200, abs=5 * (1_000 * 0.2 * 0.8) ** 0.5)


def test_every_seed_finds_the_best_route(house, best_route):
    for seed in range(100):
        result = mcrl.exploring_starts(house, 1_000, seed)
        assert result.greedy == {room: (move,) for room, move in best_route.items()}


def test_cut_loops_leave_the_house_near_the_truth(house, wrap):
    truth = mcrl.exact.optimal(house).to_numpy("Q")
    runs = [mcrl.exploring_starts(wrap(house), 5_000, s, checkpoints=[500]) for s in range(5)]
    assert any(run.cut for run in runs)
    for run in runs:  # a cut costs some 50, shared among some 1 000 returns
        assert run.to_numpy() == approx(truth, abs=0.06 * run.cut + 0.05, nan_ok=True)
        assert run.cut == run.history[500].cut  # loops are a thing of the first episodes


def test_a_slow_ending_is_not_taken_for_a_loop(wrap):
    table = {"s": {"wait": [(0.998, "s", -1), (0.002, "end", -1)]}}
    result = mcrl.exploring_starts(wrap(mcrl.TableWorld(table, "s", {"end"})), 1_000)
    assert result.Q["s"]["wait"] == approx(-500, abs=5 * 500 / 1_000**0.5)


def test_the_bias_of_early_cuts_fades(wrap):
    table = {
        "early": {"wait": [(0.99, "early", 0), (0.01, "late", 0)]},
        "late": {"collect": [(1, "late", 1)]},
    }
    result = mcrl.exploring_starts(wrap(mcrl.TableWorld(table, "early", gamma=0.9)), 1_000)
    # Only the first four cuts come before the horizon outlasts the discount.
    assert result.Q["late"]["collect"] == approx(10, abs=4 * 10 / result.N["late"]["collect"])
    assert result.cut == 1_000


def test_a_loop_that_pays_nothing_does_not_stretch_the_horizon(wrap):
    table = {"s": {"loop": [(1, "s", 0)]}, "t": {"leave": [(1, "end", 1)]}}
    result = mcrl.exploring_starts(wrap(mcrl.TableWorld(table, "t", {"end"})), 1_000)
    assert (max(result.lengths), result.V) == (50, {"s": 0, "t": 1})


def test_the_callers_horizon_is_exact(wrap):
    world = wrap(mcrl.TableWorld({"s": {"loop": [(1, "s", -1)]}}, "s"))
    result = mcrl.exploring_starts(world, 30, horizon=7)
    assert (result.Q, result.cut) == ({"s": {"loop": -7}}, 30)


def test_the_default_horizon_grows_with_the_world():
    table = {i: {"on": [(1, i + 1, -1)]} for i in range(300)}
    result = mcrl.exploring_starts(mcrl.TableWorld(table, 0, {300}), 50)
    assert result.cut == 0
    assert all(row["on"] == i - 300 for i, row in result.Q.items())
