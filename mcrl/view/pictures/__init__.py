"""Worlds as SVG. Which picture a world gets depends on its layout, or else on its states."""

from collections.abc import Mapping, Sequence

from mcrl.view.pictures.base import Picture
from mcrl.view.pictures.blackjack import Blackjack, is_blackjack
from mcrl.view.pictures.cells import Cells
from mcrl.view.pictures.graph import Graph
from mcrl.view.pictures.grid import FOUR_NUMBERS, side_of
from mcrl.view.pictures.moves import Moves
from mcrl.view.pictures.subject import Subject
from mcrl.vocabulary import Action, State
from mcrl.worlds.layout import Layout

MOST_SIDE = 40  # cells along a grid
MOST_NODES = 40  # states in a graph


def check_size(layout: Layout | None, actions: Mapping[State, Sequence[Action]]) -> None:
    if layout:
        if max(layout.width, layout.height) > MOST_SIDE:
            raise ValueError(
                f"a grid of {layout.width} × {layout.height} cells is too large to draw: the "
                f"limit is {MOST_SIDE} a side. Print the result, or plot it with view.curve"
            )
    elif len(actions) > MOST_NODES and not is_blackjack(actions):
        raise ValueError(
            f"a world of {len(actions)} states is too large to draw: unless it is a grid, the "
            f"limit is {MOST_NODES}. Print the result, or plot it with view.curve"
        )


def picture_of(subject: Subject) -> Picture:
    layout = subject.layout
    check_size(layout, subject.actions)
    if layout:
        by_move = subject.pairs and side_of(layout) >= FOUR_NUMBERS
        return (Moves if by_move else Cells)(subject, layout)
    return Blackjack(subject) if is_blackjack(subject.actions) else Graph(subject)
