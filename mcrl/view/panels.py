"""What stands around a stepper's picture: the strip, the error's trace and the legend."""

import math
from collections.abc import Sequence
from html import escape

from mcrl.view import numbers
from mcrl.view.methods import Method
from mcrl.view.names import Names
from mcrl.view.pictures import svg
from mcrl.view.pictures.base import Picture
from mcrl.view.pictures.shades import KEY_WIDTH
from mcrl.view.scenes import COLUMNS, Scene, Strip
from mcrl.view.words import Words

TRACE = (300, 62)
LEFT, RIGHT, TOP, BOTTOM = 6, 294, 20, 48
SWATCH = "M2 2h12v12H2z"


def strip_table(strip: Strip | None, names: Names, weighted: bool) -> str:
    """Under each S(t) stand the reward for leaving it and the return from it."""
    rows: dict[str, list[str]] = {name: [] for name in ("tSRGCW" if weighted else "tSRG")}
    first, total = (strip.first, strip.length + 1) if strip else (0, 0)
    for t in range(first, first + COLUMNS):
        cells = _column(strip, t, names) if strip and t < total else {}
        now = strip and t == strip.t
        for name, row in rows.items():
            css = (' class="now target"' if name == "G" else ' class="now"') if now else ""
            row.append(f"<td{css}>{cells.get(name, '')}")
    before, after = "…" * (first > 0), "…" * (first + COLUMNS < total)
    return "".join(
        f"<tr><th scope=row>{name}<td>{before * (name == 'S')}"
        f"{''.join(row)}<td>{after * (name == 'S')}"
        for name, row in rows.items()
    )


def _column(strip: Strip, t: int, names: Names) -> dict[str, str]:
    if t == strip.length:
        cut = names.words.html("pictures.cut") * strip.cut
        return {"t": str(t), "S": escape(names.state(strip.last)), "R": cut}
    S, A, R = strip.steps[t - strip.first]
    cells = {"t": str(t), "S": escape(names.state(S)) + names.arrows.get(A, ""), "R": _fitted(R)}
    for name, known in (("G", strip.returns), ("C", strip.totals), ("W", strip.weights)):
        if t in known:
            cells[name] = _fitted(known[t])
    return cells


def _fitted(value: float) -> str:
    shown = numbers.precise(value)
    return shown if len(shown) <= 7 else numbers.brief(value)


def error_trace(
    so_far: Sequence[tuple[int, float]], whole: Sequence[tuple[int, float]], words: Words
) -> str:
    """Episodes on a logarithmic axis. The axes come from the `whole` run, so they stay still."""
    last, worst = max(2, whole[-1][0]), max(error for _, error in whole) or 1
    points = [
        (LEFT + (RIGHT - LEFT) * math.log(n, last), BOTTOM - (BOTTOM - TOP) * error / worst)
        for n, error in so_far
    ]
    title = words("pictures.error", error=so_far[-1][1]) if so_far else words("pictures.no-error")
    parts = [
        svg.label(title, (0, 12), "start"),
        svg.path(f"M{LEFT} {BOTTOM}H{RIGHT}", "rule"),
        svg.label("1", (LEFT, 60), "axis"),
        svg.label(words("pictures.episode", n=last), (RIGHT, 60), "axis end"),
    ]
    if points:
        x, y = points[-1]
        parts.append(svg.path(f"M{svg.coordinates(points)}", "curve"))
        parts.append(svg.element("circle", "curve-end", cx=x, cy=y, r=3))
    return svg.canvas(TRACE, "".join(parts), f"{words('pictures.trace')}. {title}")


def legend(picture: Picture, method: Method, scenes: Sequence[Scene], exact: str) -> str:
    """The marks that these scenes use. `exact` says what the exact values are, if there are any."""
    shades, words = picture.subject.shades, picture.words

    def item(mark: str, name: str) -> str:
        return f"<span>{mark}{words.html(f'pictures.legend.{name}')}</span>"

    def swatch(inner: str, width: int = 16) -> str:
        return f'<svg class="drawing" viewBox="0 0 {width} 16" aria-hidden="true">{inner}</svg>'

    items = []
    if "heat" in picture.settings and (shades.lowest or shades.highest):
        (low, high), ramp = shades.ends(), shades.ramp((KEY_WIDTH / 2 + 1, 8))
        shaded = "Q" if picture.listing else "best-Q" if method.pairs else "V"
        name = words.html(f"pictures.legend.{shaded}")
        items.append(f"<span>{name}: {low} {swatch(ramp, KEY_WIDTH + 2)}{high}</span>")
    if "greedy" in picture.explains and any(picture.leaders(S, scenes[-1]) for S in picture.slots):
        pointer = swatch(svg.path("M4 3l9 5-9 5z", "pointer lead"))
        items.append(item(pointer, "greedy" if method.improves else "policy"))
    if "chosen" in picture.explains and any(scene.chosen for scene in scenes):
        items.append(item(swatch(svg.path(SWATCH, "chosen")), "chosen"))
    if any(scene.slipped for scene in scenes):
        items.append(item(swatch(svg.arrow((2, 8), (14, 8), "taken")), "slipped"))
    items += [item(swatch(svg.path(SWATCH, f"{mark} thin")), mark) for mark in ("trail", "updated")]
    if any(scene.skipped for scene in scenes):
        items.append(item(swatch(svg.box((8, 8), 15, 9, "bolt", 4.5)), "skipped"))
    items += [item("<var>R</var>", "reward"), item('<var class="target">G</var>', "target")]
    if method.weighs:
        items.append(item("<var>C</var>", "count" if method.ordinary else "total"))
        items.append(item("<var>W</var>", "weight"))
    if exact:
        items.append(f'<span class="exact"><i>{escape(exact)}</i></span>')
    return f'<span class="marks-key">{" ".join(items)}</span>'
