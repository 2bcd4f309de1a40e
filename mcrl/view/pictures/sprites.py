"""The small drawings, each centred on (0, 0)."""

from mcrl.view.pictures.svg import box, element, path


def _dots(centres: list[tuple[float, float]], radius: float, css: str) -> str:
    r = radius
    rounds = (f"M{x - r:g} {y:g}a{r} {r} 0 1 0 0-.01z" for x, y in centres)
    return path("".join(rounds), css)


ROBOT = element(
    "g",
    "robot",
    path("M0-13v-5M-9 8h-4v4M9 8h4v4", "limbs")
    + _dots([(0, -19.5)], 2.4, "shell")
    + _dots([(-5.5, 16), (5.5, 16)], 3.2, "wheels")
    + box((0, 10), 17, 10, "shell", 3)
    + box((0, -4.5), 27, 18, "shell", 7)
    + box((0, -4.5), 20, 11, "face", 5)
    + _dots([(-4.5, -4.5), (4.5, -4.5)], 2.1, "eyes"),
)

COOKIE = path(
    "M6-21.2A22 22 0 1 0 21.5-4.7a7 7 0 0 1-8-7a7 7 0 0 1-7.5-9.5z",
    "dough",
) + _dots([(-9, -9), (2, -3), (-12, 5), (-1, 12), (11, 7)], 2.7, "chips")

HOLE = element("ellipse", "rim", rx=24, ry=16) + element("ellipse", "pit", cy=2.5, rx=20, ry=12)

FLAG = path("M-12 21v-42M-19 21h14", "pole") + path("M-12-20h28l-7 9 7 9h-28z", "pennant")
