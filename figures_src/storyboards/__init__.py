"""The site's steppers. A module here with a function `storyboard` is a stepper of that name."""

from functools import cache
from importlib import import_module

from figures_src.storyboards.boards import Storyboard


@cache
def storyboard(name: str) -> Storyboard:
    board: Storyboard = import_module(f"{__name__}.{name.replace('-', '_')}").storyboard()
    return board
