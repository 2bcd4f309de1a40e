"""Break a copy of the project, and see the page follow or the build stop."""

import re

import pytest

from tests.support.project import build, copy_project, edit
from tests.support.serving import serving


@pytest.fixture
def lesson(tmp_path):
    return copy_project(tmp_path / "project", only_lesson=True)


def refusal(project):
    done = build(project)
    assert done.returncode != 0
    assert "Traceback" not in done.stdout
    return done.stdout


def edit_both(project, old, new):
    for page in (project / "docs").glob("index.*.md"):
        edit(page, old, new)


def test_a_reward_that_falsifies_the_prose_stops_the_build_with_the_claim(lesson):
    edit(lesson / "mcrl/worlds/house.py", "MOVE_REWARD = -1", "MOVE_REWARD = -2")
    assert 'claim "a return in the house is minus the moves left"' in refusal(lesson)


def test_a_false_claim_in_a_parallel_experiment_names_itself_and_its_page(tmp_path):
    project = copy_project(tmp_path / "project")
    edit(project / "figures_src/experiments/blackjack_policy.py", "optimum < 0", "optimum > 0")
    assert re.search(
        'blackjack.es.md, line .*the claim "even the best policy loses"', refusal(project)
    )


def test_a_missing_translation_stops_the_build(lesson):
    (lesson / "docs/index.en.md").unlink()
    assert "index.en.md: this translation is missing" in refusal(lesson)


def test_an_unknown_name_stops_the_build(lesson):
    edit_both(lesson, "house.true.V.study", "house.true.V.attic")
    assert re.search(r"index.es.md, line \d+: .*attic", refusal(lesson))


def test_bad_tex_stops_the_build(lesson):
    edit(lesson / "docs/index.es.md", r"\sqrt n", r"\sqrt{n")
    assert "index.es.md: bad TeX" in refusal(lesson)


def test_serve_follows_edits_to_mcrl_and_reruns_nothing_for_prose(lesson):
    with serving(lesson) as server:
        assert "Alcanzarla vale +1" in server.page()

        edit(lesson / "mcrl/worlds/cookie_grid.py", "COOKIE_REWARD = 1", "COOKIE_REWARD = 10")
        server.wait_for("Alcanzarla vale +10")
        assert "8.1 si tarda tres" in server.page()

        runs = server.log.count("Running experiment")
        assert runs > 0
        edit(lesson / "docs/index.es.md", "Imagina un robot", "Piensa en un robot nuevo")
        server.wait_for("Piensa en un robot nuevo")
        edit(lesson / "figures_src/text/player.es.yml", "next: Siguiente", "next: Adelante")
        server.wait_for(">Adelante</button>")
        assert server.log.count("Running experiment") == runs
