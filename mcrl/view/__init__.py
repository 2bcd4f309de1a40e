"""Steppers and pictures of any world.

    world → learner ─watch→ recording → scenes → pictures and words → reel → player

`recording` keeps a few episodes of a run, `director` picks the moments, `filming` draws and words
them, and `player` shows the reel.
"""

from mcrl.view.curves import curve
from mcrl.view.steppers import stepper
from mcrl.view.stills import picture

__all__ = ["curve", "picture", "stepper"]
