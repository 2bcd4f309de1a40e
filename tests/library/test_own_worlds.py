"""A user's own tables and classes, with whatever values they hold."""

import copy

import numpy as np
import pytest

import mcrl


class Countdown:
    gamma = np.float32(0.5)
    states = range(3)

    def actions(self, state):
        return ["tick"]

    def reset(self, rng):
        return 2

    def step(self, state, action, rng):
        return state - 1, np.int64(4), state == 0


def values(result):
    return result.to_numpy().ravel().tolist()


def test_a_class_that_follows_the_protocol(learner):
    assert values(learner(Countdown(), episodes=50)) == [4, 6, 7]


def test_a_subclass_keeps_its_own_step(learner):
    class Generous(mcrl.TableWorld):
        def step(self, state, action, rng):
            after, reward, ended = super().step(state, action, rng)
            return after, reward + 10, ended

    assert values(learner(Generous({0: {0: [(1, 1, 1)]}}, 0, {1}), episodes=3)) == [11]


@pytest.mark.parametrize("falsy", [0, False, (), None, ""])
@pytest.mark.parametrize("as_table", [True, False])
def test_falsy_states_and_actions(learner, simulator, falsy, as_table):
    table = {falsy: {falsy: [(1, "next", 1)]}, "next": {falsy: [(1, "end", 2)]}}
    ending_there = {"s": {falsy: [(1, falsy, 5)]}}
    for world, expected in [
        (mcrl.TableWorld(table, falsy, {"end"}), [3, 2]),
        (mcrl.TableWorld(ending_there, "s", {falsy}), [5]),
    ]:
        assert values(learner(world if as_table else simulator(world), episodes=40)) == expected
        assert values(mcrl.exact.evaluate(world, dict.fromkeys(world.states, falsy))) == expected


def test_numpy_scalars_everywhere(learner):
    zero, one, third = np.int64(0), np.int8(1), np.float32(1 / 3)
    table = {zero: {one: [(third, one, np.float32(2))] * 3}}
    world = mcrl.TableWorld(table, 0, np.array([1]), np.float64(0.5))
    counts = {"episodes": np.int64(4), "seed": np.uint8(1), "horizon": np.int32(9)}
    result = learner(world, checkpoints=np.arange(1, 3), **counts)
    assert (values(result), list(result.history)) == ([2], [1, 2])
    assert mcrl.predict(world, {0: np.int64(1)}, 1, alpha=np.float32(0.5)).V == {0: 1}


def test_the_callers_table_and_policies_are_left_alone():
    table = {"s": {"a": [[0.3333333, "s", 1], [0.6666666, "end", 0], [0, "s", 9]]}}
    table["s"]["b"] = [[1, "end", 2]]
    policy, Q = {"s": {"a": 0.4999999, "b": 0.5}}, {"s": {"a": 1, "b": 2}}
    start, terminal, episodes = {"s": 1}, ["end"], [[["s", "a", 1]]]
    given = table, policy, Q, start, terminal, episodes
    before = copy.deepcopy(given)
    world = mcrl.TableWorld(table, start, terminal)
    for function in (mcrl.predict, mcrl.predict_actions, mcrl.control_off_policy):
        function(world, policy, 5)
    mcrl.predict_off_policy(world, policy, policy, 5)
    mcrl.exploring_starts(world, 5)
    mcrl.exact.evaluate(world, policy).policy["s"].clear()
    mcrl.epsilon_greedy(Q, 0.1)
    mcrl.average(episodes)
    assert given == before


def test_a_world_keeps_its_own_copy_of_the_table():
    table = {"s": {"go": [(1, "end", 1)]}}
    world = mcrl.TableWorld(table, "s", {"end"})
    table["s"]["go"][0] = (1, "end", 99)
    assert mcrl.predict(world, {"s": "go"}, 1).V == {"s": 1}


@pytest.mark.parametrize(
    ("part", "value", "message"),
    [
        ("gamma", 2, "gamma"),
        ("states", lambda: [0], "list of states"),
        ("states", [[0], [1]], "hashable"),
        ("states", [0, 1, 2, 2], "repeats 2"),
        ("states", [1, 2], r"reached 0; add it to world\.states"),
        ("actions", ["tick"], "actions must be a function"),
        ("actions", lambda state: 4, r"must list the actions, not 4.*range\(n\)"),
        ("step", lambda state, action: (0, 1, True), r"step must be.*\(state, action, rng\)"),
        ("reset", lambda: 0, r"reset must be.*\(rng\)"),
        ("step", lambda *_: (0, False, -1), "`ended` True or False"),
        ("step", lambda *_: (0, True, 1), "`ended` True or False"),
        ("step", lambda *_: (0, 0, 0.0), "`ended` True or False"),
        ("step", lambda *_: (0, 1e308, True), "overflow"),
        ("actions", lambda state: [], "has no action"),
        ("actions", lambda state: ["tick", "tick"], "repeats 'tick'"),
        ("reset", lambda rng: (2, {}), "not hashable"),
        ("step", lambda *_: (0, 1, True, False, {}), r"\(next_state, reward, ended\)"),
        ("step", lambda *_: None, r"\(next_state, reward, ended\)"),
        ("step", lambda *_: (0, float("nan"), True), "reward of action 'tick' in state 2"),
    ],
)
def test_a_class_that_breaks_the_protocol(part, value, message):
    world = Countdown()
    setattr(world, part, value)
    with pytest.raises(ValueError, match=message):
        mcrl.control(world)


def test_a_simulators_policy_needs_only_the_states_that_occur():
    world = Countdown()
    world.states = range(9)
    needed = dict.fromkeys(range(3), "tick")
    assert mcrl.predict(world, needed, 1).V == {0: 4, 1: 6, 2: 7}
    with pytest.raises(ValueError, match="policy misses state 1"):
        mcrl.predict(world, {2: "tick"})
    with pytest.raises(ValueError, match="target policy misses state 1"):
        mcrl.predict_off_policy(world, {2: "tick"}, needed)


@pytest.mark.parametrize("result", [(0, True, True), (0, 1, 1), (0, 1.0, np.bool_(True))])
def test_a_reward_may_be_a_truth_value_and_the_end_a_number(result):
    world = Countdown()
    world.step = lambda *_: result
    assert mcrl.predict(world, mcrl.uniform(world), 1).V == {2: 1}


def test_a_new_start_holds_for_every_learner(house, simulator, best_route):
    house.start = {"study": 1}
    for world in (house, simulator(house)):
        assert mcrl.predict(world, best_route, 5).V == {"study": -1}
        assert mcrl.control(world, 50).N["study"]["charger"] == 50
        assert min(mcrl.control(world, 50).lengths) == 1
    with pytest.raises(ValueError, match="did you mean 'study'"):
        house.start = "studdy"
    with pytest.raises(ValueError, match="gamma"):
        house.gamma = 2


@pytest.mark.parametrize(
    "edit",
    [
        lambda world: world.start.update(study=1),
        lambda world: world.table.pop("study"),
        lambda world: world.table["study"].clear(),
        lambda world: world.table["study"]["charger"].append((1, "study", 0)),
        lambda world: setattr(world, "table", {}),
        lambda world: setattr(world, "terminal", {"study"}),
    ],
)
def test_a_world_cannot_be_edited_behind_the_learners_backs(house, edit):
    for world in (house, copy.deepcopy(house)):
        with pytest.raises((TypeError, AttributeError)):
            edit(world)


def test_the_solver_refuses_a_table_that_does_not_tell_all(house):
    class Generous(mcrl.TableWorld):
        def step(self, state, action, rng):
            return "charger", 10, True

    class Named(mcrl.TableWorld):
        name = "mine"

    parts = house.table, house.start, house.terminal
    assert mcrl.exact.optimal(Named(*parts)).V["kitchen"] == -3
    house.step = lambda state, action, rng: ("charger", 10, True)
    for world in (Generous(*parts), house):
        assert mcrl.predict(world, mcrl.uniform(world), 1).V == {"kitchen": 10}
        with pytest.raises(ValueError, match="step"):
            mcrl.exact.optimal(world)


def test_a_copy_of_a_table_can_be_edited(house):
    table = copy.deepcopy(house.table)
    table["kitchen"]["hallway"][0] = (1, "hallway", -5)
    edited = mcrl.TableWorld(table, house.start, house.terminal)
    assert [mcrl.exact.optimal(world).V["kitchen"] for world in (house, edited)] == [-3, -7]
