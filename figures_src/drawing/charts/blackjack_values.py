"""The value of a fixed policy: two estimates beside the exact answer."""

from collections.abc import Mapping

from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from figures_src.drawing.charts.hands import Paint, boards
from figures_src.drawing.charts.style import HEAT, MUTED, VIOLET, note, word
from figures_src.experiments import blackjack_values
from mcrl.view import numbers
from mcrl.vocabulary import State
from mcrl.worlds.blackjack import REWARDS

STAKE = max(map(abs, REWARDS.values()))  # the value with the strongest colour


def shade(value: float) -> tuple[str, float]:
    return (HEAT, value / STAKE) if value > 0 else (VIOLET, -0.6 * value / STAKE)


def shades(V: Mapping[State, float]) -> Paint:
    return lambda state: shade(V.get(state, 0))


def scale(figure: Figure) -> None:
    axes = figure.add_axes((0.12, 0.008, 0.26, 0.032))
    values = [STAKE * step / 4 for step in range(-4, 5)]
    axes.pcolormesh([[to_rgba(*shade(value)) for value in values]], linewidth=0)
    axes.set_axis_off()
    note(axes, numbers.signed(values[0]), (0, 0), (-4, 1), MUTED)
    note(axes, numbers.signed(values[-1]), (len(values), 0), (4, 1), MUTED)


def draw(figure: Figure) -> None:
    found = blackjack_values.run()
    runs = [(numbers.number(run.hands), shades(run.V), run.off) for run in (found.few, found.many)]
    boards(figure, [*runs, (word("exact"), shades(found.exact), [])])
    scale(figure)
