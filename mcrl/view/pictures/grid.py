"""A grid, with a value on each cell or on each move. The smaller its cells, the less is written."""

from collections.abc import Mapping
from functools import cache

from mcrl.view import numbers
from mcrl.view.pictures import svg
from mcrl.view.pictures.base import Picture
from mcrl.view.pictures.sprites import COOKIE, FLAG, HOLE, ROBOT
from mcrl.view.pictures.subject import Subject
from mcrl.view.pictures.svg import Point
from mcrl.view.recording import END
from mcrl.view.scenes import Scene
from mcrl.vocabulary import Action, State
from mcrl.worlds.grid import cell_name
from mcrl.worlds.layout import Cell, Layout
from mcrl.worlds.table import TableWorld

FULL = 116  # the side of a cell where there is room; the measures below are for one of these
WIDTH, HEIGHT = 400, 348  # for all the cells
LEAST_SIZE = (368, 130)  # or a small grid would be blown up
MARGIN = 18  # for the names of rows and columns
# The least side of a cell that holds four numbers, a number and its exact value, and a number.
FOUR_NUMBERS, TWO_NUMBERS, ONE_NUMBER = 84, 66, 42


def side_of(layout: Layout) -> int:
    return min(FULL, WIDTH // layout.width, HEIGHT // layout.height)


@cache
def towards(way: Cell, *points: Point) -> str:
    """The outline of points given as (sideways, forwards), turned to face `way`."""
    dx, dy = way
    turned = [(ahead * dx + side * dy, side * dx - ahead * dy) for side, ahead in points]
    return f"M{svg.coordinates(turned)}z"


def head(way: Cell, tip: float, length: float, width: float) -> str:
    return towards(way, (0, tip), (-width, tip - length), (width, tip - length))


@cache
def wedge(way: Cell, half: float, inset: float = 0) -> str:
    """The quarter of a cell that belongs to a move."""
    corner = half - inset * (1 + 2**0.5)
    return towards(way, (0, inset * 2**0.5), (-corner, half - inset), (corner, half - inset))


class Grid(Picture):
    """The board, and what stands on it."""

    def __init__(self, subject: Subject, layout: Layout) -> None:
        super().__init__(subject)
        self.layout, self.side = layout, side_of(layout)
        self.half, self.scale = self.side / 2, self.side / FULL
        self.square = svg.square((0, 0), self.half)
        self.lettered = all(state == cell_name(*cell) for state, cell in layout.cells.items())
        width, height = (
            MARGIN + layout.width * self.side + 2,
            MARGIN + layout.height * self.side + 2,
        )
        self.size = max(width, LEAST_SIZE[0]), max(height, LEAST_SIZE[1])
        self.corner = (self.size[0] - width) / 2 + MARGIN, (self.size[1] - height) / 2 + 2

    def centre(self, cell: Cell) -> Point:
        left, top = self.corner
        return left + (cell[0] + 0.5) * self.side, top + (
            self.layout.height - cell[1] - 0.5
        ) * self.side

    def origins(self) -> Mapping[State, Point]:
        cells = self.layout.cells
        return {S: self.centre(cells[S]) for S in self.subject.actions if self._is_free(S)}

    def backdrop(self) -> str:
        layout, (left, top) = self.layout, self.corner
        width, height = layout.width * self.side, layout.height * self.side
        rows = (f"M{left:g} {top + i * self.side:g}h{width}" for i in range(1, layout.height))
        columns = (f"M{left + i * self.side:g} {top:g}v{height}" for i in range(1, layout.width))
        parts = [
            svg.box((left + width / 2, top + height / 2), width, height, "cell"),
            svg.path("".join([*rows, *columns]), "rule" if self.side >= ONE_NUMBER else "diagonal"),
        ]
        for css, cells in (("block", layout.walls), ("cliff", layout.cliffs)):
            if cells:
                squares = (svg.square(self.centre(cell), self.half) for cell in sorted(cells))
                parts.append(svg.path("".join(squares), css))
        parts += [self._axes() if self.lettered else "", self._cliff_sign()]
        parts += [self._end(state, pay) for state, pay in layout.ends.items()]
        return "".join(parts)

    def foreground(self) -> str:
        """States that are not named by row and column say their names, and starts say so."""
        labels, half = [], self.half
        inset = 13 if self.subject.pairs and self.side >= FOUR_NUMBERS else 2
        for state, cell in self.layout.cells.items():
            x, y = self.centre(cell)
            if self.side >= ONE_NUMBER and not self.lettered:
                name = self.names.state(state)
                labels.append(svg.label(name, (x - half + inset, y - half + 10), "small start"))
            if self.subject.still and state in self.layout.starts:
                labels.append(svg.label("S", (x + half - 2, y - half + 10), "small end room"))
        return "".join(labels)

    def cross(self, state: State, scene: Scene) -> str:
        size = max(3, 7 * self.scale)
        at = self.half - size - max(2, 9 * self.scale)
        return svg.cross((at, -at), size) if self.is_wrong(state, scene) else ""

    def slip(self, scene: Scene) -> str:
        """The way that the agent went, when the chosen move was another."""
        if not (scene.slipped and scene.chosen):
            return ""
        (x, y), (dx, dy) = self.centre(self.layout.cells[scene.chosen[0]]), scene.slipped
        near, far = max(0, self.half - 26), self.half + 5
        return svg.arrow((x + dx * near, y - dy * near), (x + dx * far, y - dy * far), "taken")

    def stand(self, state: State, offset: Point) -> Point | None:
        """At that offset from the centre of its cell, or beside what stands on an end."""
        if state not in self.layout.cells:
            return None
        x, y = self.centre(self.layout.cells[state])
        dx, dy = (-0.27 * self.side, -0.19 * self.side) if state in self.layout.ends else offset
        return x + dx, y + dy

    def _is_free(self, state: State) -> bool:
        return state in self.layout.cells and state not in self.layout.ends

    def _axes(self) -> str:
        (left, top), labels = self.corner, []
        every = 1 + 14 // self.side
        for x in range(0, self.layout.width, every):
            at = self.centre((x, 0))[0], top + self.layout.height * self.side + 15
            labels.append(svg.label(cell_name(x, 0)[:-1], at, "axis"))
        for y in range(0, self.layout.height, every):
            labels.append(svg.label(str(y + 1), (left - 10, self.centre((0, y))[1] + 4), "axis"))
        return "".join(labels)

    def _cliff_sign(self) -> str:
        if not (cliffs := self.layout.cliffs):
            return ""
        middle = sorted(cliffs)[len(cliffs) // 2]
        x, y = self.centre(middle)
        return svg.label(numbers.signed(cliffs[middle]), (x, y + 5), "prize on-dark")

    def _end(self, state: State, pay: float) -> str:
        x, y = self.centre(self.layout.cells[state])
        sprite, words = self._sprite(pay), numbers.signed(pay)
        if self.side >= TWO_NUMBERS:
            x += 0 if self.subject.still else 10 * self.scale
            drawn = svg.scaled(sprite, self.scale) + svg.label(
                words, (0, 14 + 27 * self.scale), "prize"
            )
            return svg.moved(drawn, (x, y + 2 - 20 * (1 - self.scale)))
        if self.side < ONE_NUMBER / 2 or (not pay and sprite is HOLE):
            return svg.moved(svg.scaled(sprite, self.side / 58), (x, y))
        drawn = svg.scaled(sprite, self.side / 84) + svg.label(
            words, (0, 0.62 * self.side), "prize small"
        )
        return svg.moved(drawn, (x, y - 0.18 * self.side))

    def _sprite(self, pay: float) -> str:
        """A cookie pays, a flag is the best way out of a costly walk, and the rest are holes."""
        if pay > 0:
            return COOKIE
        world, ends, step = self.subject.world, self.layout.ends, pay
        if isinstance(world, TableWorld):
            outcomes = (o for row in world.table.values() for each in row.values() for o in each)
            step = max((R for _, after, R in outcomes if after not in ends), default=pay)
        return FLAG if pay == max(ends.values()) and pay >= step else HOLE


class Cells(Grid):
    """At most one number a cell, its V or the best of its Q, and above it the greedy moves."""

    def __init__(self, subject: Subject, layout: Layout) -> None:
        super().__init__(subject, layout)
        self.numbered, self.roomy = self.side >= ONE_NUMBER, self.side >= TWO_NUMBERS
        self.robot = svg.scaled(ROBOT, max(self.scale, min(0.55, self.side / 46), 0.35))
        if subject.pairs or not self.roomy:
            self.spot = self.side, self.side
        large = self.side >= FOUR_NUMBERS
        self.font = "value large" if large else "value" if self.side > 55 else "value tight"
        # How far below the centre the robot or the arrows, the number and the exact value stand.
        self.top = -round(17 if self.side == FULL else 0.2 * self.side) if self.numbered else 0
        self.baseline = round(self.side * (0.2 if self.roomy else 0.32))
        self.outline = svg.square((0, 0), self.half - (3.5 if self.roomy else 2))
        self.exact_baseline = self.baseline + (15 if large else 12)

    def draw(self, state: State, scene: Scene) -> str:
        value = self.value(state, scene.values)
        parts = [self.subject.shades.paint(self.square, value or 0)]
        if mark := self.mark(self.keys(state), scene):
            parts.append(svg.path(self.outline, mark if self.roomy else f"{mark} thin"))
        if leaders := self.leaders(state, scene):
            parts.append(self._arrows(tuple(leaders)))
        if scene.chosen and scene.chosen[0] == state:
            parts.append(self._choice(self.layout.moves[scene.chosen[1]]))
        if self.numbered and value is not None:
            parts.append(svg.label(numbers.brief(value), (0, self.baseline), self.font))
        if self.roomy and (exact := self.value(state, self.subject.exact)) is not None:
            parts.append(svg.label(numbers.brief(exact), (0, self.exact_baseline), "exact"))
        return "".join(parts) + self.cross(state, scene)

    def _arrows(self, leaders: tuple[Action, ...]) -> str:
        reach = min(16, 0.2 * self.side) if self.numbered else 0.36 * self.side
        return _arrows(tuple(self.layout.moves[A] for A in leaders), reach, self.top)

    def _choice(self, chosen: Cell) -> str:
        """The chosen move at the cell's edge and, where there is room, the others that it had."""
        size = max(8, 14 * self.scale)
        if not self.roomy:
            return svg.path(head(chosen, self.half + 4, size, 0.85 * size), "chosen")
        others = (way for way in self.layout.moves.values() if way != chosen)
        faint = "".join(
            head(way, self.half - 0.43 * size, 0.57 * size, 0.43 * size) for way in others
        )
        return svg.path(faint, "pointer") + svg.path(
            head(chosen, self.half - 3, size, 0.85 * size), "chosen"
        )

    def note(self, scene: Scene) -> str:
        if scene.focus is END:
            return self.slip(scene)
        x, y = self.centre(self.layout.cells[self.state_of(scene.focus)])
        if self.numbered:  # level with the arrows, where no cell has a number
            return self.focus_tag(scene, (x, y + self.top - 4), 13 * (self.side == FULL))
        return self.focus_tag(scene, (x, y + (self.half + 11) * (1 if y < self.half + 22 else -1)))

    def place(self, state: State) -> Point | None:
        return self.stand(state, (0, self.top))


@cache
def _arrows(ways: tuple[Cell, ...], reach: float, y: float) -> str:
    """An arrow for one move, and for tied ones a thinner arrow each, from a common centre."""
    if len(ways) == 1:
        half = [(0, 0.9), (0.55, 0.05), (0.14, 0.05), (0.14, -0.8)]
    else:
        half = [(0, 1.05), (0.34, 0.5), (0.07, 0.5), (0.07, -0.07)]
    points = [*half, *((-side, ahead) for side, ahead in half[:0:-1])]
    sized = [(side * reach, ahead * reach) for side, ahead in points]
    outline = "".join(towards(way, *sized) for way in ways)
    return svg.path(outline, "pointer lead", transform=f"translate(0 {y:g})")


class Moves(Grid):
    """Action values: four triangles a cell, and a pointer to the greedy one."""

    settings = ("heat", "shade")
    BASELINES: Mapping[Cell, Point] = {
        (0, 1): (0, -36),
        (1, 0): (36, 5),
        (0, -1): (0, 39),
        (-1, 0): (-36, 5),
    }

    def __init__(self, subject: Subject, layout: Layout) -> None:
        super().__init__(subject, layout)
        self.robot = svg.scaled(ROBOT, 0.72 * self.scale)

    def backdrop(self) -> str:
        half, side = self.half, self.side
        crosses = (
            f"M{x - half:g} {y - half:g}l{side} {side}m0-{side}l-{side} {side}"
            for x, y in self.origins().values()
        )
        return super().backdrop() + svg.path("".join(crosses), "diagonal")

    def draw(self, state: State, scene: Scene) -> str:
        """A smaller cell is a full one, scaled down."""
        parts, leaders, exact = [], self.leaders(state, scene), self.subject.exact
        for A, way in self.layout.moves.items():
            pair, (x, y) = (state, A), self.BASELINES[way]
            ink = " on-yellow" * (pair == scene.chosen)
            if ink:
                parts.append(svg.path(wedge(way, FULL / 2, 1), "chosen"))
            elif mark := self.mark([pair], scene):
                parts.append(svg.path(wedge(way, FULL / 2, 2), mark))
            best = " best" * (A in leaders)
            parts.append(svg.path(head(way, 18, 10, 6), "pointer" + best))
            if pair in scene.values:
                shown = numbers.brief(scene.values[pair])
                css = "value" + " tight" * (len(shown) > 4) + best + ink
                parts.append(svg.label(shown, (x, y), css))
            if exact:
                parts.append(svg.label(numbers.brief(exact[pair]), (x, y + 12), "exact" + ink))
        drawn = svg.scaled("".join(parts), self.scale)
        return self._heat(state, scene) + drawn + self.cross(state, scene)

    def _heat(self, state: State, scene: Scene) -> str:
        """Both ways of shading, for the reader to choose."""
        paint = self.subject.shades.paint
        known = ((way, scene.values.get((state, A))) for A, way in self.layout.moves.items())
        wedges = [paint(wedge(way, self.half), q, "by-move") for way, q in known if q]
        return "".join(wedges) + paint(self.square, self.value(state, scene.values) or 0, "by-cell")

    def note(self, scene: Scene) -> str:
        """The tag fits between the values, but not between those and the exact ones."""
        if scene.focus is END:
            return self.slip(scene)
        (x, y), (dx, dy) = (
            self.centre(self.layout.cells[scene.focus[0]]),
            self.layout.moves[scene.focus[1]],
        )
        at = x + 18 * dx * self.scale, y + (17 if dy < 0 else -20) * self.scale
        # Across the cell's side, where its corner and its neighbour's are empty.
        side = dx or (1 if x < self.size[0] / 2 else -1)
        if not 0 < x + side * self.side < self.size[0]:
            side = -side
        free = x + side * self.half, y + (37 if dy < 0 else -37) * self.scale
        return self.focus_tag(scene, at, aside=(free[0] - at[0], free[1] - at[1]))

    def place(self, state: State) -> Point | None:
        return self.stand(state, (36 * self.scale, -35 * self.scale))
