"""Measuring and wrapping text for paper, and finding characters that can't be printed."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from clubroom.common.qt.look.typeface import SANS, typeface

# One point, in the unit of all lengths on paper.
POINT = 10

_LINE_SPACING = 1.3
_BYTES_PER_UTF16_UNIT = 2
_ASCII = frozenset(map(chr, range(128)))


class PrintFont:
    """A font for paper, at one size, which measures the same on any device.

    `font` is Qt's font, and `width_of` measures a text in it. `baseline` is how far below the top
    of a line its letters stand.
    """

    def __init__(
        self,
        points: float,
        weight: QFont.Weight = QFont.Weight.Normal,
        family: str = SANS,
        italic: bool = False,
    ) -> None:
        self.font = typeface(points * POINT, weight, family)
        self.font.setItalic(italic)
        self.font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self.font.setFeature(QFont.Tag("liga"), 0)  # Or a PDF can't be searched for "finish".
        self.line_height = points * POINT * _LINE_SPACING
        self.baseline = points * POINT
        # A line is measured to see that it fits, and then again to place it.
        self.width_of = lru_cache(maxsize=16)(QFontMetricsF(self.font).horizontalAdvance)

    def wrapped(self, text: str, width: float) -> list[str]:
        """Break text into lines that fit a width, between words where that is possible."""
        if self.width_of(text) <= width:
            return [text]
        layout = QTextLayout(text, self.font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        lines = []
        utf16 = text.encode("utf-16-le")  # Qt counts UTF-16 units, and Python whole characters.
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = line.textStart() * _BYTES_PER_UTF16_UNIT
            end = start + line.textLength() * _BYTES_PER_UTF16_UNIT
            lines.append(utf16[start:end].decode("utf-16-le").rstrip())
        layout.endLayout()
        return lines


class GlyphChecker:
    """A finder of the characters that no installed font has, which remembers its answers.

    Qt would print such a character as a box, and say nothing.
    """

    def __init__(self) -> None:
        self._is_printable_by_character: dict[str, bool] = {}

    def unprintable(self, texts: Iterable[str]) -> list[str]:
        """List the texts that can't be printed in full, each once."""
        return [text for text in dict.fromkeys(texts) if self.without_boxes(text) != text]

    def without_boxes(self, text: str) -> str:
        """Return the text with a question mark for each character that can't be printed."""
        if text.isascii() or all(map(self._is_printable, set(text) - _ASCII)):
            return text
        return "".join(character if self._is_printable(character) else "?" for character in text)

    def _is_printable(self, character: str) -> bool:
        known = self._is_printable_by_character
        if character not in known:
            known[character] = _is_invisible(character) or _has_glyph(character)
        return known[character]


def _is_invisible(character: str) -> bool:
    """Say whether a character only affects its neighbours, as a joiner does, and needs no glyph."""
    is_format_control = unicodedata.category(character) == "Cf"
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_format_control or is_variation_selector


def _has_glyph(character: str) -> bool:
    layout = QTextLayout(character, typeface(pixels=12))  # Any size would do.
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    # A missing glyph has the index 0, or else comes from a font that has no name.
    return all(run.rawFont().familyName() and all(run.glyphIndexes()) for run in layout.glyphRuns())
