"""Monte Carlo prediction and control, in the symbols of the lesson.

S, A, R   a state, the action taken in it, the reward that followed
G         a return: the discounted sum of the rewards still to come
V, Q      the estimated value of a state, and of an action in a state
N         how many returns an estimate has averaged
W, C      an importance weight, and the sum of the weights so far
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mcrl import exact
from mcrl.grading import grade
from mcrl.learning.control import control, exploring_starts
from mcrl.learning.exploring import by_visits
from mcrl.learning.off_policy import predict_off_policy
from mcrl.learning.off_policy_control import control_off_policy
from mcrl.learning.prediction import average, predict, predict_actions
from mcrl.policies import epsilon_greedy, greedy, uniform
from mcrl.results import ActionValues, Control, OffPolicyValues, Solution, StateValues
from mcrl.sampling.sampler import sample
from mcrl.worlds.blackjack import blackjack
from mcrl.worlds.cookie_grid import cookie_grid
from mcrl.worlds.grid import grid
from mcrl.worlds.gym import from_gymnasium
from mcrl.worlds.house import house
from mcrl.worlds.protocol import World
from mcrl.worlds.racetrack import racetrack
from mcrl.worlds.table import TableWorld

__all__ = [
    "ActionValues",
    "Control",
    "OffPolicyValues",
    "Solution",
    "StateValues",
    "TableWorld",
    "World",
    "average",
    "blackjack",
    "by_visits",
    "control",
    "control_off_policy",
    "cookie_grid",
    "epsilon_greedy",
    "exact",
    "exploring_starts",
    "from_gymnasium",
    "grade",
    "greedy",
    "grid",
    "house",
    "predict",
    "predict_actions",
    "predict_off_policy",
    "racetrack",
    "sample",
    "uniform",
    "view",
]

if TYPE_CHECKING:
    from mcrl import view
else:

    def __getattr__(name):
        """`mcrl.view` is loaded when it is first used, so that importing mcrl stays quick."""
        if name != "view":
            raise AttributeError(f"module 'mcrl' has no attribute {name!r}")
        return import_module("mcrl.view")
