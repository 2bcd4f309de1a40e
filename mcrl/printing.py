"""Show rows of values as a table, in a terminal or a notebook."""

from collections.abc import Sequence
from html import escape
from textwrap import wrap
from typing import TypeAlias

MOST_ROWS = 60

Printed: TypeAlias = tuple[Sequence[str], Sequence[Sequence[object]]]  # the header and the rows


class Tabular:
    """Something that prints as a table."""

    def _table(self) -> Printed:
        raise NotImplementedError

    def _headline(self) -> str:
        """What the reader must know before trusting the table."""
        return ""

    def _notes(self) -> list[str]:
        return []

    def __repr__(self) -> str:
        lines = self._cells()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligns = ["<" if name in ("state", "action") else ">" for name in lines[0]]
        text = [
            "  ".join(
                f"{cell:{align}{width}}"
                for cell, align, width in zip(line, aligns, widths, strict=True)
            ).rstrip()
            for line in lines
        ]
        return "\n".join([*wrap(self._headline(), 79), *text, *self._notes()])

    def _repr_html_(self) -> str:
        head, *body = self._cells()
        headline = f"<p><strong>{escape(words)}</strong></p>" if (words := self._headline()) else ""
        notes = "".join(f"<p>{escape(note)}</p>" for note in self._notes())
        rows = "".join(_html_row("td", line) for line in body)
        table = f"<table><thead>{_html_row('th', head)}</thead><tbody>{rows}</tbody></table>"
        return headline + table + notes

    def _cells(self) -> list[list[str]]:
        header, rows = self._table()
        if len(rows) > MOST_ROWS:
            gap = [f"… {len(rows) - MOST_ROWS} more", *[""] * (len(header) - 1)]
            rows = [*rows[: MOST_ROWS // 2], gap, *rows[-MOST_ROWS // 2 :]]
        return [list(header), *([_cell(value) for value in row] for row in rows)]


def _cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    # Fixed decimals would print a small value as 0.
    return f"{value:.1e}" if 0 < abs(value) < 0.001 else f"{value:z.3f}"


def _html_row(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"
