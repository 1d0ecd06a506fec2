"""Cuts campref's fonts from Tektur: one width, fewer weights and letters, and a printed Cyrillic д.

Usage: python3 cut.py FOLDER, where FOLDER is "files" in the npm package @fontsource-variable/tektur 5.3.0.
It needs fontTools and Brotli. The ranges here are those in css/fonts.css.
"""

import copy
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

AXES = {"wdth": 92, "wght": (500, 500, 800)}
RANGES = {
    "latin": "20-7E,A0,AB,B7,BB,D7,2013-2014,2018-201E,2026,2212",
    "latin-accents": "C0-D6,D8-F6,F8-FF",
    "latin-ext": "104-107,10C-111,118-11B,139-13A,13D-13E,141-144,147-148,150-151,154-155,158-15B,160-161,164-165,16E-171,179-17E",
    "cyrillic": "401,404,406-407,40E,410-44F,451,454,456-457,45E,490-491,2116",
}
CAP_HEIGHT, X_HEIGHT = 700, 560


def redraw_small_de(font):
    """Tektur's д looks like a Latin g. This one is its Д, lowered to the height of the small letters."""
    capital, small = "uni0414", "uni0434"
    glyph = copy.deepcopy(font["glyf"][capital])
    for i, (x, y) in enumerate(glyph.coordinates):
        glyph.coordinates[i] = (x, y - (CAP_HEIGHT - X_HEIGHT) if y > CAP_HEIGHT / 2 else y)
    font["glyf"][small] = glyph
    font["hmtx"][small] = font["hmtx"][capital]
    font["gvar"].variations[small] = copy.deepcopy(font["gvar"].variations[capital])
    del font["HVAR"]  # gvar has the widths too


for name, letters in RANGES.items():
    source = name.removesuffix("-accents")
    font = TTFont(Path(sys.argv[1], f"tektur-{source}-wdth-normal.woff2"), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    cutter.populate(unicodes=subset.parse_unicodes(letters))
    cutter.subset(font)
    if name == "cyrillic":
        redraw_small_de(font)
    instantiateVariableFont(font, AXES).save(Path(__file__).with_name(f"tektur-{name}.woff2"))
