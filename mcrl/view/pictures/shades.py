"""Value as colour: green above 0 and violet below, deeper the further from it."""

from collections.abc import Iterable
from dataclasses import dataclass

from mcrl.view import numbers
from mcrl.view.pictures import svg
from mcrl.view.pictures.svg import Point

OUTLIERS = 0.1  # so many of the worst values may be off the scale, lest they bleach the rest
KEY_STEPS, KEY_STEP = 4, 12


@dataclass(frozen=True)
class Shades:
    lowest: float  # the values that get the deepest colours; 0 where none has that sign
    highest: float

    @classmethod
    def spanning(cls, final: Iterable[float], passing: Iterable[float] = ()) -> "Shades":
        """Values on the way to the `final` ones can be far worse, and do not set the violet."""
        final, passing = list(final), list(passing)
        below = sorted(v for v in final if v < 0) or sorted(v for v in passing if v < 0)
        lowest = below[int(OUTLIERS * len(below))] if below else 0
        highest = max([0, *final, *passing])
        return cls(min(lowest, -highest) if lowest else 0, highest)

    def paint(self, outline: str, value: float, css: str = "") -> str:
        """`outline` is the `d` of a path."""
        end = self.lowest if value < 0 else self.highest
        depth = round(min(1, value / end), 2) if end else 0
        if not depth:
            return ""
        colour = "heat cold" if value < 0 else "heat"
        return f'<path class="{colour}{css and " "}{css}" d="{outline}" fill-opacity="{depth:g}"/>'

    def key(self, centre: Point) -> str:
        """The scale, as a row of swatches between its two ends."""
        steps = range(-KEY_STEPS * bool(self.lowest), KEY_STEPS * bool(self.highest) + 1)
        left, y = centre[0] - KEY_STEP * len(steps) / 2, centre[1]
        parts = []
        for i, step in enumerate(steps):
            value = (self.lowest if step < 0 else self.highest) * abs(step) / KEY_STEPS
            parts.append(
                self.paint(svg.square((left + KEY_STEP * (i + 0.5), y), KEY_STEP / 2), value)
            )
        right = left + KEY_STEP * len(steps)
        low, high = (
            numbers.trimmed(end, 0 if abs(end) > 99 else 2) for end in (self.lowest, self.highest)
        )
        parts.append(svg.box(centre, right - left, KEY_STEP, "rule"))
        parts.append(svg.label(low, (left - 5, y + 4), "axis end"))
        parts.append(svg.label(high, (right + 5, y + 4), "axis start"))
        return "".join(parts)
