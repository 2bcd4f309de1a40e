"""The look that all charts share."""

import re
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FixedLocator, LogLocator, MaxNLocator, NullLocator

from mcrl.view import numbers

SIZE = (400, 280)  # small, so that the labels can be read on a phone

# Sentinels, each replaced by the CSS variable of its name.
INK, MUTED, RULE, PAPER = "#010101", "#020202", "#030303", "#040404"
GREEN, VIOLET, AMBER, HEAT = "#050505", "#060606", "#070707", "#080808"
INKS = {
    "ink": INK,
    "muted": MUTED,
    "rule": RULE,
    "paper": PAPER,
    "green": GREEN,
    "violet": VIOLET,
    "amber": AMBER,
    "heat": HEAT,
}

SETTINGS: dict[Any, Any] = {
    "svg.fonttype": "none",
    "font.size": 12.5,
    "font.family": "DejaVu Sans",  # matplotlib's own, so that every machine measures alike
    "text.color": INK,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "lines.linewidth": 2,
    "lines.markersize": 4.5,
}

WORD = re.compile(r"§([\w-]+)§")


def word(key: str) -> str:
    """Stands for the text charts.KEY until the language is known."""
    return f"§{key}§"


def panel(
    figure: Figure,
    title: str,
    x_label: str = "",
    box: tuple[float, float, float, float] = (0.13, 0.16, 0.82, 0.73),
) -> Axes:
    """Axes with what they measure written level, above them. Layout is by hand, as labels vary."""
    axes = figure.add_axes(box)
    axes.annotate(word(title), (0, 1), (-48, 12), "axes fraction", "offset points", color=MUTED)
    if x_label:
        axes.annotate(
            word(x_label),
            (1, 0),
            (0, -38),
            "axes fraction",
            "offset points",
            color=MUTED,
            ha="right",
        )
    return axes


def ticks(axes: Axes, x: Sequence[float] = (), log: str = "") -> None:
    """Round ticks that follow the data, unless `x` lists them. `log` names axes, such as "xy"."""
    for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
        if name in log:
            axes.set(**{f"{name}scale": "log"})
            axis.set_minor_locator(NullLocator())
            axis.set_major_locator(LogLocator(subs=(1,) if name == "x" else (1, 2, 5)))
        else:
            axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 2.5, 5, 10]))
        axis.set_major_formatter(lambda value, _: numbers.number(value))
    if x:
        axes.xaxis.set_major_locator(FixedLocator(x))


def exact_line(axes: Axes, x: Any, y: Any, color: str = INK) -> None:
    axes.plot(x, y, color=color, linewidth=1.2, linestyle=(0, (4, 3)))


def note(
    axes: Axes, words: str, at: tuple[Any, Any], by: tuple[float, float], color: str = INK
) -> None:
    """A label `by` points from a place in the data, on the side that it was moved to."""
    side = "left" if by[0] > 0 else "right" if by[0] < 0 else "center"
    axes.annotate(words, at, by, textcoords="offset points", color=color, ha=side, va="baseline")
