"""The frames agree with the watched run, and that with an unwatched one."""

from itertools import pairwise

import pytest

import mcrl
from figures_src.experiments.recording import by_pair
from figures_src.storyboards import storyboard

GRID, HOUSE = mcrl.cookie_grid(), mcrl.house()
STEPPERS = ["prediction", "control", "house", "exploring-starts", "off-policy"]


def unwatched(name, options, **run):
    if name == "prediction":
        method = {"first": {}, "every": {"visit": "every"}, "alpha": {"alpha": 0.1}}
        return mcrl.predict(
            GRID, mcrl.uniform(GRID), seed=options["seed"], **method[options["method"]], **run
        )
    if name == "control":
        return mcrl.control(GRID, horizon=None if options["epsilon"] else 50, **options, **run)
    if name == "exploring-starts":
        return mcrl.exploring_starts(HOUSE, horizon=8, **options, **run)
    direct = mcrl.exact.optimal(HOUSE).policy
    return mcrl.predict_off_policy(HOUSE, direct, mcrl.uniform(HOUSE), **options, **run)


@pytest.mark.parametrize("name", ["prediction", "control", "exploring-starts", "off-policy"])
def test_each_episodes_last_frame_holds_what_an_unwatched_run_knows_then(name):
    for variant in storyboard(name).variants:
        last_frames = {frame.episode: frame for frame in variant.frames[1:]}
        run = unwatched(name, variant.options, episodes=max(last_frames), checkpoints=last_frames)
        for episode, frame in last_frames.items():
            known = run.history[episode]
            assert frame.values == (known.V if name == "prediction" else by_pair(known.Q))
        assert repr(run) == repr(variant.recording.result)


def test_the_house_ends_on_the_tables_numbers():
    tallies = storyboard("house").frames()[-1].tallies
    assert [tallies["first", room].average for room in HOUSE.states] == [-5, -4, -2]
    every = [tallies["every", room].average for room in HOUSE.states]
    assert every == pytest.approx([-5, -3.5, -5 / 3])
    assert sorted(tallies["every", "hallway"].returns) == [-6, -4, -2, -2]


@pytest.mark.parametrize("name", STEPPERS)
def test_values_change_only_on_their_line_and_so_does_the_policy(name):
    for variant in storyboard(name).variants:
        lines = [entry.strip().partition(":")[0] for entry in variant.code]
        for before, frame in pairwise(variant.frames):
            assert frame.line in lines
            if frame.episode <= 2:
                assert frame.values == before.values or frame.line in ("update", "first")
                assert frame.greedy == before.greedy or frame.line == "improve"


def test_the_first_episode_goes_a_line_at_a_time():
    lines = " ".join(frame.line for frame in storyboard("control").frames() if frame.episode == 1)
    assert lines.startswith("start choose move choose move")
    assert "move reset return check update improve return check" in lines


def test_the_three_methods_see_the_same_episodes():
    episodes = {
        variant.key: [record.steps for record in variant.recording.episodes]
        for variant in storyboard("prediction").variants
    }
    assert episodes["first-101"] == episodes["every-101"] == episodes["alpha-101"]
    assert episodes["first-101"] != episodes["first-131"]
