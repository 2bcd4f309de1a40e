"""Read a map as people type it: rows of marks, the top row first."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mcrl.worlds.layout import Cell

MOST_CELLS = 250_000
START, FREE, WALL = "S", ".", "#"

PLAIN = str.maketrans({"\ufeff": None, "−": "-", "–": "-"})  # a BOM, and typeset minus signs
NUMBER = re.compile(r"[+-]?([0-9]+([.,][0-9]+)?|[.,][0-9]+)([eE][+-]?[0-9]+)?")
THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
CHARACTER = re.compile(r"[+-][0-9]|.")  # a sign is no cell of its own

PROBLEMS = {
    "empty": "the map is empty; write its rows, such as 'S . {goal}'",
    "large": "the map has {found} cells and the limit is {most}",
    "ragged": "the row's length is {found} and should be {expected}, like the others",
    "mark": "unknown mark {mark!r:.40}; use {letters}",
    "mark_or_number": "unknown mark {mark!r:.40}; use {letters} or a number",
    "ambiguous": "{mark!r} could mean {whole} or {decimal}; write one of those",
    "no_start": "the map has no start; mark a cell with S",
    # Racetracks only.
    "no_finish": "the track has no finish line; mark its cells with F",
    "no_way": "the car cannot reach the finish line, since it only drives up and to the right",
    "long_track": "the track has {found} cells of road and the limit is {most}",
    "long_start": "the start line has {found} cells and the limit is {most}",
}


class MapError(ValueError):
    """A map that cannot be read. `kind` is a key of PROBLEMS, and `facts` fill in its message.

    `row` counts from 1 at the top and `column` in cells from 1 at the left. Both are None
    where no one cell is to blame.
    """

    def __init__(
        self, kind: str, row: int | None = None, column: int | None = None, **facts: Any
    ) -> None:
        super().__init__(kind)
        self.kind, self.row, self.column, self.facts = kind, row, column, facts

    def __str__(self) -> str:
        place = f"row {self.row}, column {self.column} of the map: " if self.row else ""
        return place + PROBLEMS[self.kind].format(**self.facts)


@dataclass(frozen=True)
class Map:
    width: int
    height: int
    marks: dict[Cell, str | float]  # column by column from the left, each from the bottom

    def where(self, mark: str) -> list[Cell]:
        return [cell for cell, found in self.marks.items() if found == mark]


def read_map(text: str | Sequence[str], letters: str, *, numbers: bool = False) -> Map:
    """A map with a start, whose cells are S, ".", "#", one of `letters` or, if allowed, a number.

    Cells are separated by spaces or tabs. A map with none is read a character a cell.
    """
    known = [START, FREE, WALL, *letters]
    rows = _split(text)
    if not rows:
        raise MapError("empty", goal=letters[0])
    if (found := sum(map(len, rows))) > MOST_CELLS:
        raise MapError("large", found=found, most=MOST_CELLS)
    marks = [
        [_read_mark(mark, known, numbers, row, column) for column, mark in enumerate(cells, 1)]
        for row, cells in enumerate(rows, 1)
    ]
    width, height = _width(rows), len(rows)
    board = Map(
        width, height, {(x, y): marks[-1 - y][x] for x in range(width) for y in range(height)}
    )
    if not board.where(START):
        raise MapError("no_start")
    return board


def _split(text: Any) -> list[list[str]]:
    if isinstance(text, list | tuple) and all(isinstance(row, str) for row in text):
        text = "\n".join(text)
    if not isinstance(text, str):
        raise ValueError(f"a map is a string, or a list with a string a row, not {text!r:.80}")
    rows = [cells for line in text.translate(PLAIN).splitlines() if (cells := line.split())]
    spaced = any(len(cells) > 1 for cells in rows)
    if spaced or all(len(word) == 1 or NUMBER.fullmatch(word) for word, *_ in rows):
        return rows  # the second case is a map of one column
    return [CHARACTER.findall(word) for (word,) in rows]


def _read_mark(mark: str, known: list[str], numbers: bool, row: int, column: int) -> str | float:
    if mark.upper() in known:
        return mark.upper()
    if numbers and NUMBER.fullmatch(mark):
        value = float(mark.replace(",", "."))
        if THOUSANDS_OR_DECIMALS.fullmatch(mark):
            readings = {"whole": mark.replace(",", ""), "decimal": f"{value:g}"}
            raise MapError("ambiguous", row, column, mark=mark, **readings)
        if math.isfinite(value):
            return value
    kind = "mark_or_number" if numbers else "mark"
    raise MapError(kind, row, column, mark=mark, letters=" ".join(known))


def _width(rows: list[list[str]]) -> int:
    """The length of most rows, so that the odd one is blamed even when it comes first."""
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    for row, cells in enumerate(rows, 1):
        if len(cells) != width:
            column = min(len(cells), width) + 1
            raise MapError("ragged", row, column, found=len(cells), expected=width)
    return width
