"""The tasks, by name."""

from functools import partial

from mcrl.grading import cases, control, mistakes, right
from mcrl.grading.answers import as_dict, as_list
from mcrl.grading.task import EpsilonGreedyTask, OffPolicyTask, Task
from mcrl.learning.prediction import Visit


def _state_values(visit: Visit) -> Task:
    return Task(
        parameters=("episodes", "gamma"),
        cases=cases.of_episodes,
        read=as_dict,
        right=partial(right.state_values, visit=visit),
        known=partial(mistakes.of_state_values, visit),
        section="prediction-algorithm",
    )


TASKS = {
    "returns": Task(
        parameters=("rewards", "gamma"),
        cases=cases.of_rewards,
        read=as_list,
        right=right.returns,
        known=mistakes.of_returns,
        section="averaging-returns",
    ),
    "first-visit": _state_values("first"),
    "every-visit": _state_values("every"),
    "action-values": Task(
        parameters=("episodes", "gamma"),
        cases=cases.of_episodes,
        read=as_dict,
        right=right.action_values,
        known=mistakes.of_action_values,
        section="action-values",
    ),
    "epsilon-greedy": EpsilonGreedyTask(
        parameters=("values", "epsilon"),
        cases=cases.of_values,
        read=as_list,
        right=right.epsilon_greedy,
        known=mistakes.of_epsilon_greedy,
        section="control-without-exploring-starts",
        rates=cases.EPSILONS,
    ),
    "off-policy": OffPolicyTask(
        parameters=("episodes", "gamma", "target", "behavior"),
        cases=cases.of_two_policies,
        read=as_dict,
        right=right.off_policy,
        known=mistakes.of_off_policy,
        section="algorithm",
    ),
    "control": control.ControlTask(
        parameters=("world.gamma", "episodes", "epsilon"),
        cases=control.runs,
        read=as_dict,
        right=right.action_values,
        known=mistakes.of_action_values,
        section="control-algorithm",
    ),
}
