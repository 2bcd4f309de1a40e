"""A grid with the agent at the bottom left and a cookie at the top right."""

from collections.abc import Iterable

from mcrl import checks
from mcrl.worlds.grid import cell_name, grid
from mcrl.worlds.maps import FREE, MOST_CELLS, START, WALL
from mcrl.worlds.table import TableWorld

COOKIE_REWARD = 1
MOVE_REWARD = 0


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
    marks = {"A1": START, cell_name(width - 1, height - 1): str(COOKIE_REWARD)}
    names = [[cell_name(x, y) for x in range(width)] for y in range(height)]
    free = [name for row in names for name in row if name not in marks]
    marks |= dict.fromkeys(_read_walls(walls, free), WALL)
    rows = [" ".join(marks.get(name, FREE) for name in row) for row in reversed(names)]
    return grid(rows, step=MOVE_REWARD, slip=slip, gamma=gamma)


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
