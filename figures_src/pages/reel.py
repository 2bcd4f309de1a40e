"""One variant of a stepper in one language: all its frames as markup, ready for the player."""

from collections.abc import Callable, Mapping
from functools import cache
from html import escape
from typing import Any

from figures_src.drawing import svg
from figures_src.drawing.grid import Cells, Moves
from figures_src.drawing.house import Doors
from figures_src.drawing.picture import Picture
from figures_src.drawing.strip import strip_table
from figures_src.drawing.tallies import Tallies
from figures_src.drawing.trace import error_trace
from figures_src.pages import maths
from figures_src.storyboards import storyboard
from figures_src.storyboards.frames import Frame, Variant
from figures_src.text import Text, numbers
from mcrl.view import reel

PICTURES: Mapping[str, Callable[[Text], Picture]] = {
    "cells": Cells,
    "moves": Moves,
    "doors": Doors,
    "tallies": Tallies,
}


def reel_of(name: str, variant: Variant, language: str) -> reel.Reel:
    board, text = storyboard(name), Text(language)
    picture, name = PICTURES[board.picture](text), board.texts or name
    constant = {
        "exact": picture.exact(variant.recording.exact),
        "exact-text": _exact_text(variant, text),
    }
    weighted = any(frame.line == "weight" for frame in variant.frames)
    trace = cache(lambda errors: error_trace(errors, variant.frames[-1].errors, text))
    frames = [
        reel.Frame(
            text.html(f"steppers.{name}.captions.{frame.caption}", **frame.says),
            {
                **constant,
                **picture.layers(frame),
                "strip": strip_table(frame.strip, text, weighted),
                "trace": trace(frame.errors),
                "values": _values_text(frame, variant, text),
            },
            line=frame.line,
            episode=frame.episode,
            agent=picture.place(frame.agent),
            sound=frame.sound,
        )
        for frame in variant.frames
    ]
    settings: list[reel.Setting] = ["exact"]
    settings += ["heat"] if board.picture in ("cells", "moves") else []
    settings += ["shade"] if board.picture == "moves" else []
    canvas = _canvas(picture, text(f"steppers.{name}.picture"))
    code = [_line(name, entry, text) for entry in variant.code]
    return reel.Reel(text(f"steppers.{name}.title"), language, canvas, frames, code, settings)


def key_steps(name: str) -> list[int]:
    board = storyboard(name)
    return list(map(board.step_of, board.key_captions))


def _canvas(picture: Picture, description: str) -> str:
    parts = [picture.backdrop()]
    for name, (x, y) in picture.origins().items():
        parts.append(svg.element("g", data_slot=name, transform=f"translate({x:g} {y:g})"))
    parts.insert(-1, svg.element("g", "exact", data_slot="exact"))
    parts.append(svg.element("g", "agent", picture.robot))
    return svg.canvas(picture.size, "".join(parts), description)


def _line(name: str, entry: str, text: Text) -> reel.Line:
    line, _, key = entry.strip().partition(":")
    words = maths.typeset_line(text.raw(f"steppers.{name}.code.{key or line}"))
    return reel.Line(line, words, len(entry) - len(entry.lstrip()))


def _named(key: Any, text: Text) -> str:
    return f"Q({', '.join(map(text.name, key))})" if type(key) is tuple else f"V({text.name(key)})"


def _values_text(frame: Frame, variant: Variant, text: Text) -> str:
    """What the picture shows, for those who do not see it."""
    said = [
        f"{method}-visit {_named(room, text)} = {numbers.short(tally.average)}"
        f" ({numbers.listed(tally.returns)})"
        for (method, room), tally in sorted(frame.tallies.items())
    ] or [
        f"{_named(key, text)} = {numbers.number(frame.values[key], 2)}"
        + (" (greedy)" if type(key) is tuple and key[1] in frame.greedy[key[0]] else "")
        for key in variant.recording.exact
        if key in frame.values
    ]
    values = "; ".join(said) + "." if said else text("player.no-values")
    return escape(f"{text('player.agent', S=frame.agent)} {values}")


def _exact_text(variant: Variant, text: Text) -> str:
    exact = variant.recording.exact.items()
    said = "; ".join(f"{_named(key, text)} = {numbers.number(value, 2)}" for key, value in exact)
    return escape(f"{text('player.exact-are')}: {said}.")
