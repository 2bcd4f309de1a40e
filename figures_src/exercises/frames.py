"""The exercises of "Predict the next frame"."""

from typing import ClassVar

from figures_src.exercises.problem import Problem
from figures_src.experiments import Facts
from figures_src.storyboards import storyboard


class NextFrame(Problem):
    stepper: ClassVar[str]
    caption: ClassVar[str]
    nth: ClassVar[int] = 1

    def __init__(self) -> None:
        board = storyboard(self.stepper)
        step = board.step_of(self.caption, self.nth)
        self.shown = step - 1
        self.says = Facts(**board.frames()[step].says)


class NextReturn(NextFrame):
    stepper, caption, nth = "prediction", "return", 4

    @property
    def answer(self) -> float:
        return float(self.says.G)

    def slips(self) -> dict[str, float]:
        return {"undiscounted": self.says.later + self.says.R}


class NextAverage(NextFrame):
    stepper, caption = "prediction", "update"

    @property
    def answer(self) -> float:
        return float(self.says.new)

    def slips(self) -> dict[str, float]:
        return {"return-alone": self.says.G}


class Punishment(NextFrame):
    stepper, caption = "exploring-starts", "punish"

    @property
    def answer(self) -> float:
        return float(self.says.new)

    def slips(self) -> dict[str, float]:
        return {"one-step-short": self.says.later}


class ForeignMove(NextFrame):
    stepper, caption, nth = "off-policy", "update-first", 3

    @property
    def answer(self) -> float:
        return float(self.says.W)

    def slips(self) -> dict[str, float]:
        return {"own-ratio": 0}
