"""The player's JavaScript and CSS, as text."""

import re
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
IMPORT = re.compile(r'^import \{[^}]*\} from "(.*)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)


def joined(module: Path, last_line: str = "") -> str:
    """A module and all that it imports as one plain script: browsers refuse modules on file://.

    They share one scope, in which `last_line` runs too.
    """
    sources: dict[Path, str] = {}

    def add(file: Path) -> None:
        source = file.read_text("utf-8")
        for imported in IMPORT.findall(source):
            add(file.parent / imported)
        sources.setdefault(file, EXPORT.sub("", IMPORT.sub("", source)))

    add(module)
    return f'(() => {{\n"use strict";\n{"".join(sources.values())}{last_line}\n}})();\n'


@cache
def read(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")


@cache
def script() -> str:
    """It defines `mcrl.Player`."""
    return joined(FOLDER / "player.js", "globalThis.mcrl = { ...globalThis.mcrl, Player };")


def style() -> str:
    """It needs the palette and the pictures' styles beside it."""
    return read("player.css")
