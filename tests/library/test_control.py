"""On-policy control, and what it shares with exploring starts."""

import pytest
from pytest import approx

import mcrl

TWO_ARMS = mcrl.TableWorld({"s": {"good": [(1, "end", 1)], "bad": [(1, "end", -1)]}}, "s", {"end"})


def test_a_state_left_by_two_actions_updates_both_pairs(events):
    table = {"s": {"stay": [(1, "s", 1)], "leave": [(1, "end", 1)]}}
    world, long_episodes = mcrl.TableWorld(table, "s", {"end"}), 0
    for seed in range(60):
        [reported] = events("episode", mcrl.control, world, 1, seed=seed)
        if (steps := len(reported["episode"])) > 2:
            long_episodes += 1
            result = mcrl.control(world, 1, seed=seed)
            assert result.Q == {"s": {"stay": steps, "leave": 1}}
            assert result.N == {"s": {"stay": 1, "leave": 1}}
    assert long_episodes


@pytest.mark.parametrize("first", ["up", "left"])
def test_the_order_of_actions_does_not_change_the_first_episode(events, assert_mean, first):
    grid = mcrl.cookie_grid()
    table = {cell: {first: row[first], **row} for cell, row in grid.table.items()}
    world = mcrl.TableWorld(table, grid.start, grid.terminal, grid.gamma)
    runs = [events("episode", mcrl.control, world, 1, seed=seed) for seed in range(500)]
    assert_mean([len(run[0]["episode"]) for run in runs], 27)


def test_exploration_may_pick_the_greedy_action_too():
    tries = mcrl.control(TWO_ARMS, 10_000, epsilon=0.2).N["s"]["bad"]
    assert tries == approx(1_000, abs=5 * (10_000 * 0.1 * 0.9) ** 0.5)


def test_control_nears_the_best_soft_policy(house):
    runs = [mcrl.control(house, 3_000, epsilon=0.2, seed=seed) for seed in range(9)]
    median = sorted(runs, key=lambda run: run.Q["kitchen"]["hallway"])[4]
    assert median.Q["kitchen"]["hallway"] == approx(-281 / 81, abs=0.1)  # stderr is 0.02
    assert median.policy["kitchen"] == {"hallway": 1}
    assert median.policy["hallway"] == approx({"kitchen": 0.1, "study": 0.9})


def test_a_schedule_gets_the_episode_number_and_is_obeyed(events):
    asked = []

    def epsilon(n):
        asked.append(n)
        return 1 if n <= 50 else 0

    moves = [seen["A"] for seen in events("update", mcrl.control, TWO_ARMS, 100, epsilon)]
    assert asked == list(range(1, 101))
    assert moves[:50].count("bad") > 5
    assert set(moves[50:]) == {"good"}
    assert mcrl.control(TWO_ARMS, 100, epsilon).policy == {"s": {"good": 1, "bad": 0}}


def test_an_optimistic_initial_value_makes_greedy_explore():
    result = mcrl.control(TWO_ARMS, 2, epsilon=0, alpha=0.5, initial=9)
    assert result.Q == {"s": {"good": 5, "bad": 4}}


def test_untried_actions_have_no_value():
    result = mcrl.control(TWO_ARMS, 1)
    [tried] = result.Q["s"]
    assert result.greedy == {"s": (tried,)}


def test_values_returns_and_lengths(events):
    grid = mcrl.cookie_grid()
    for control in (mcrl.control, mcrl.exploring_starts, mcrl.control_off_policy):
        result = control(grid, episodes=30, checkpoints=[10])
        played = [seen["episode"] for seen in events("episode", control, grid, episodes=30)]
        assert result.lengths == [len(episode) for episode in played]
        assert result.returns == approx([0.9 ** (len(e) - 1) * (not e.cut) for e in played])
        assert result.V == {S: max(row.values()) for S, row in result.Q.items()}
        assert result.history[10].returns == result.returns[:10]
        assert result.history[10].lengths[-2:] == result.lengths[8:10]
        assert result.to_numpy().shape == result.to_numpy("N").shape == (8, 4)


def test_epsilon_by_visits_counts_each_states_own_episodes():
    arms = TWO_ARMS.table["s"]
    world = mcrl.TableWorld({"often": arms, "rare": arms}, {"often": 0.9, "rare": 0.1}, {"end"})
    result = mcrl.control(world, 5_000, mcrl.by_visits(lambda n: 1 if n <= 300 else 0))
    for state in world.states:  # 300 tosses of a coin, wherever they fall in the run
        assert result.N[state]["bad"] == approx(150, abs=5 * 75**0.5)
        assert result.policy[state] == {"good": 1, "bad": 0}


@pytest.mark.parametrize(
    ("epsilon", "seed", "Q"),
    [(0.1, 288, 0.5887404000000002), (0.3, 288, 0.65911859229514), (0.3, 14, 0.6486465841417717)],
)
def test_the_runs_behind_saved_links_are_those_of_the_first_release(epsilon, seed, Q):
    assert mcrl.control(mcrl.cookie_grid(), 1_000, epsilon, seed).Q["A1"]["up"] == Q
