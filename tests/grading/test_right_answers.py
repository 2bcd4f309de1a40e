"""Every right answer is accepted."""

from random import Random

import pytest

import mcrl
from figures_src.snippets.programming import solutions, starters
from mcrl.grading.catalogue import TASKS
from mcrl.grading.editor import function_name
from tests.grading import right_answers

STYLES = [
    (task, name)
    for task in TASKS
    for name in vars(right_answers)
    if name.startswith(f"{function_name(task)}_")
]


def test_every_task_is_answered_in_several_styles():
    assert all([task for task, _ in STYLES].count(task) >= 2 for task in TASKS)


@pytest.mark.parametrize(("task", "name"), STYLES)
def test_any_style_is_right(task, name):
    verdict = mcrl.grade(task, getattr(right_answers, name))
    assert (verdict.ok, verdict.mistake) == (True, None), verdict


@pytest.mark.parametrize("task", TASKS)
def test_a_solution_is_right_and_its_starter_is_not(task):
    assert mcrl.grade(task, getattr(solutions, function_name(task)))
    assert not mcrl.grade(task, getattr(starters, function_name(task)))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("control", [solutions.control, right_answers.control_coin_then_first_tie])
def test_control_is_right_whatever_it_draws(control, seed):
    draws = Random(seed)
    verdict = mcrl.grade("control", lambda world, n, epsilon, _: control(world, n, epsilon, draws))
    assert verdict.ok, verdict


@pytest.mark.parametrize("seed", range(5))
def test_control_may_seed_its_own_draws(seed):
    assert mcrl.grade("control", lambda *given: solutions.control(*given[:3], Random(seed)))


def test_taking_the_first_tie_is_right_but_earns_advice():
    assert "Tied actions" in str(
        mcrl.grade("epsilon-greedy", right_answers.epsilon_greedy_first_tie)
    )
    assert "Tied actions" not in str(mcrl.grade("epsilon-greedy", solutions.epsilon_greedy))
