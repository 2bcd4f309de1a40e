"""A grid with the agent at the bottom left and a cookie at the top right."""

from collections.abc import Iterable
from string import ascii_uppercase

from mcrl import checks
from mcrl.vocabulary import Outcome
from mcrl.worlds.table import TableWorld

MOVES = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}
COOKIE_REWARD = 1
MOVE_REWARD = 0
MOST_CELLS = 250_000


def cell_name(column: int, row: int) -> str:
    """As in a spreadsheet: (0, 0) is A1, and after column Z comes AA."""
    letters = ""
    while column >= 0:
        letters = ascii_uppercase[column % 26] + letters
        column = column // 26 - 1
    return f"{letters}{row + 1}"


def cookie_grid(
    width: int = 3,
    height: int = 3,
    *,
    walls: Iterable[str] = (),
    slip: float = 0,
    gamma: float = 0.9,
) -> TableWorld:
    """A grid of cells "A1"… and moves "up", "right", "down", "left". The cookie is worth +1.

    A move into the edge or into one of the cells in `walls` leaves the agent where it is.
    With probability `slip`, the agent goes to one side or the other of where it meant to.
    """
    width, height = checks.whole(width, "width"), checks.whole(height, "height")
    if not 2 <= width * height <= MOST_CELLS:
        raise ValueError(f"a grid has from 2 to {MOST_CELLS} cells, not {width} × {height}")
    slip = checks.fraction(slip, "slip")
    names = {(x, y): cell_name(x, y) for x in range(width) for y in range(height)}
    start, cookie = names[0, 0], names[width - 1, height - 1]
    blocked = _read_walls(walls, [name for name in names.values() if name not in (start, cookie)])
    cells = {place: name for place, name in names.items() if name not in blocked}

    def outcomes(x: int, y: int, dx: int, dy: int) -> list[Outcome]:
        ways = [(1 - slip, dx, dy), (slip / 2, dy, dx), (slip / 2, -dy, -dx)]
        ends = [(p, cells.get((x + i, y + j), cells[x, y])) for p, i, j in ways if p]
        return [(p, end, COOKIE_REWARD if end == cookie else MOVE_REWARD) for p, end in ends]

    table = {
        name: {move: outcomes(*place, *offset) for move, offset in MOVES.items()}
        for place, name in cells.items()
        if name != cookie
    }
    return TableWorld(table, start=start, terminal={cookie}, gamma=gamma)


def _read_walls(walls: Iterable[str], free: list[str]) -> set[str]:
    if isinstance(walls, str) or not isinstance(walls, Iterable):
        raise ValueError(f"walls must be a list of cells: write walls=['B2'], not {walls!r}")
    walls, allowed = list(walls), set(free)
    for wall in walls:
        if not checks.is_in(wall, allowed):
            raise ValueError(
                f"wall {wall!r} must be a cell of the grid other than the start and the cookie; "
                + checks.suggestion(wall, free)
            )
    return set(walls)
