"""Worlds and runs of many kinds, for the tests of mcrl.view."""

from enum import Enum
from functools import cache
from random import Random

import gymnasium

import mcrl
from mcrl import view
from mcrl.worlds.layout import layout_of

TRAP = """
    .  .  .  +1
    .  #  .  -1
    S  .  .  .
"""
Mood = Enum("Mood", "CALM WILD")
HOSTILE = '<img src=x onerror="alert(1)">'
ODD_NAMES = [
    HOSTILE,
    "[[a]] {b} $c$ &amp;",
    (1, ("x", 2.5)),
    1,
    "1",
    Mood.CALM,
    None,
    "",
    "a\x00\nb",
]


class Dice:
    """A simulator: keep the face, or pay to roll again."""

    gamma = 1
    states = (1, 2, 3, 4, 5, 6)
    start, layout = 3, "a cube"  # its own, which mean nothing to mcrl

    def actions(self, face):
        return ("keep", "roll")

    def reset(self, rng):
        return 1 + int(6 * rng.random())

    def step(self, face, action, rng):
        return (face, face, True) if action == "keep" else (self.reset(rng), -1, False)


def chain(names, step=-1, gamma=1):
    """Each state leads on, or back to the first."""
    table = {
        state: {HOSTILE: [(1, after, step)], ("back", 0): [(0.5, names[0], step), (0.5, after, 0)]}
        for state, after in zip(names, [*names[1:], "</svg>"], strict=True)
    }
    return mcrl.TableWorld(table, names[0], {"</svg>"}, gamma)


def random_grid(seed, width, height, **rules):
    """Walls and ends anywhere but along the bottom and the right, which lead to the cookie."""
    rng = Random(seed)
    rows = [rng.choices([".", "#", "X", "0.5"], [24, 5, 1, 0.3], k=width) for _ in range(height)]
    rows[-1] = ["S", *"." * (width - 1)]
    for row in rows[:-1]:
        row[-1] = "."
    rows[0][-1] = "G"
    return mcrl.grid("\n".join(map(" ".join, rows)), **rules)


def gym_table(name, gamma, **options):
    return mcrl.TableWorld.from_gymnasium(gymnasium.make(name, **options), gamma)


WORLDS = {
    "trap": lambda: mcrl.grid(TRAP, step=-0.04, slip=0.2, gamma=1),
    "row": lambda: mcrl.grid("X . . S . . G"),
    "maze": lambda: random_grid(3, 7, 6, step=-1, gamma=0.95),
    "large": lambda: random_grid(5, 12, 12, slip=0.1, gamma=0.97),
    "lake": lambda: gym_table("FrozenLake-v1", 0.99),
    "cliff": lambda: gym_table("CliffWalking-v1", 0.9),
    "house": mcrl.house,
    "dice": Dice,
    "odd": lambda: chain(ODD_NAMES),
    "blackjack": mcrl.blackjack,
}
LEARNERS = [
    "predict",
    "predict_actions",
    "exploring_starts",
    "control",
    "predict_off_policy",
    "control_off_policy",
    "average",
]


def call(learner, world, seed=0, episodes=30):
    """The learner's arguments for a short run."""
    uniform, run = mcrl.uniform(world), {"episodes": episodes, "seed": seed}
    if layout_of(world) and world.layout.cliffs:
        run["horizon"] = 300  # chance alone takes thousands of moves to get past it
    if learner == "average":
        return [list(mcrl.sample(world, uniform, **run)), world.gamma], {}
    leaning = mcrl.epsilon_greedy(
        {S: {A: i for i, A in enumerate(row)} for S, row in uniform.items()}, 0.5 * (seed % 2)
    )
    policies = {
        "predict": [uniform],
        "predict_actions": [uniform],
        "predict_off_policy": [leaning, uniform],
        "control_off_policy": [uniform],
    }
    return [world, *policies.get(learner, [])], run


def seed_of(learner, name):
    """Seeds vary from run to run, and with them the language."""
    return LEARNERS.index(learner) + list(WORLDS).index(name)


@cache
def steps_of(learner, name):
    world, seed = WORLDS[name](), seed_of(learner, name)
    args, kwargs = call(learner, world, seed)
    scenery = {"world": world} if learner == "average" else {}
    language = ("en", "es")[seed % 2]
    return view.stepper(getattr(mcrl, learner), *args, language=language, **kwargs, **scenery)


def read(number):
    return float(number.replace("−", "-").replace("\u202f", ""))
