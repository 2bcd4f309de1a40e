"""Whether the actions in a run of control were drawn ε-greedily."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from mcrl.grading import answers, right
from mcrl.grading.mistakes import Form
from mcrl.learning.prediction import average
from mcrl.vocabulary import Action, ActionTable, Episode, State
from mcrl.worlds.protocol import World

SURPRISE = 20  # luck alone goes past this about once in e^20, or 500 million, times


class Option(NamedTuple):
    """An action that is not known to be the best of its state."""

    state: State
    action: Action
    tried: bool  # if not, the value that it started with may make it greedy


def epsilon_greedy_shares(actions: int, epsilon: float) -> tuple[float, float]:
    greedy, other, *_ = right.epsilon_greedy([1] + [0] * (actions - 1), epsilon)
    return greedy, other


class Choices:
    """How often each option was there to be taken, and how often it was taken."""

    def __init__(self, world: World, run: Sequence[Episode]) -> None:
        self.world = world
        self.chances: Counter[Option] = Counter()
        self.taken: Counter[Option] = Counter()

        # Replay the run, to have the Q that each of its episodes was played with.
        Q: ActionTable = {S: {} for S in self.world.states}

        def watch(line: str, values: dict[str, Any]) -> None:
            if line == "episode":
                for (S, A), _, _ in values["episode"]:
                    self._count_step(S, A, Q[S])
            elif line == "update":
                S, A = values["S"]
                Q[S][A] = values["V"]

        average(right.by_pairs(run), self.world.gamma, watch=watch)

    def at_odds_with(
        self, epsilon: float, shares: Form = epsilon_greedy_shares
    ) -> dict[str, object] | None:
        """The counts that luck explains least, unless it explains them all."""
        expected = {
            option: chances * shares(len(self.world.actions(option.state)), epsilon)[1]
            for option, chances in self.chances.items()
        }
        surprises = {
            option: _surprise(self.taken[option], expected[option])
            for option in expected
            if option.tried or self.taken[option] < expected[option]
        }
        odd = [option for option in surprises if surprises[option] > SURPRISE]
        if not odd:
            return None
        worst = max(odd, key=surprises.__getitem__)
        return {
            "state": worst.state,
            "action": worst.action,
            "chances": self.chances[worst],
            "taken": self.taken[worst],
            "expected": round(expected[worst]),
        }

    def _count_step(self, S: State, A: Action, values: dict[Action, float]) -> None:
        if not values:
            return
        top = max(values.values())
        for action in self.world.actions(S):
            if action not in values or not answers.close(values[action], top):
                option = Option(S, action, tried=action in values)
                self.chances[option] += 1
                self.taken[option] += action == A


def _surprise(count: int, expected: float) -> float:
    """The exponent in Freedman's bound on the chance of straying this far."""
    gap = abs(count - expected)
    return gap**2 / (2 * expected + 2 * gap / 3) if gap else 0
