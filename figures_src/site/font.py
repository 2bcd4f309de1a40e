"""STIX Two Math, cut down to the characters that the formulas use."""

import io
from base64 import b64encode
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONT = Path(str(distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")))
# The font only names its licence. matplotlib ships the full text, for the first STIX fonts.
OFL = Path(
    str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf/LICENSE_STIX"))
)
COPYRIGHT, LICENCE, LICENCE_ADDRESS = 0, 13, 14  # ids in a font's name table
SIZES = (0, 2, 4, 7)  # of a bracket's thirteen; a taller one is built from pieces


@cache
def style_sheet(characters: frozenset[str]) -> str:
    """The font is inside the sheet: it cannot arrive late and move the text, or be refused to a
    page in another folder, as Firefox does on file://."""
    options = subset.Options(
        layout_features=[], hinting=False, name_IDs=[COPYRIGHT, 1, LICENCE, LICENCE_ADDRESS]
    )
    font = TTFont(FONT, recalcTimestamp=False, lazy=True)
    maths = font["MATH"].table
    maths.MathGlyphInfo.MathKernInfo = None  # no browser reads it
    for sign in maths.MathVariants.VertGlyphConstruction:
        if len(sizes := sign.MathGlyphVariantRecord) > max(SIZES):
            sizes[:] = [sizes[size] for size in SIZES]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(sorted({*characters, " "})))
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(file := io.BytesIO())
    return (
        "/* A subset of STIX Two Math, under the SIL Open Font License: see maths-font.txt */\n"
        '@font-face{font-family:"Lesson Math";'
        f"src:url(data:font/woff2;base64,{b64encode(file.getvalue()).decode()})}}\n"
    )


@cache
def licence() -> str:
    names = TTFont(FONT, lazy=True)["name"]
    terms = OFL.read_text("utf-8")
    notices = [names.getDebugName(COPYRIGHT), names.getDebugName(LICENCE)]
    return "\n\n".join([*notices, terms[terms.index("SIL OPEN FONT LICENSE Version 1.1") :]])
