"""Setting text on paper, where lengths are in tenths of a point."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from clubroom.common.qt.look.typeface import SANS, typeface

POINT = 10
_ASCII = frozenset(map(chr, range(128)))


class PrintFont:
    """One face at one size, which measures the same on any device."""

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
        self.line_height = points * POINT * 1.3
        self.baseline = points * POINT
        # A line is measured to see that it fits, and then again to place it.
        self.width_of = lru_cache(maxsize=16)(QFontMetricsF(self.font).horizontalAdvance)

    def wrapped(self, text: str, width: float) -> list[str]:
        if self.width_of(text) <= width:
            return [text]
        layout = QTextLayout(text, self.font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        lines, units = [], text.encode("utf-16-le")  # Qt counts in those.
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
            lines.append(units[start:end].decode("utf-16-le").rstrip())
        layout.endLayout()
        return lines


class GlyphChecker:
    """Knows which characters some installed font has. Qt would print a box, and say nothing."""

    def __init__(self) -> None:
        self._known: dict[str, bool] = {}

    def unprintable(self, texts: Iterable[str]) -> list[str]:
        return [each for each in dict.fromkeys(texts) if self.without_boxes(each) != each]

    def without_boxes(self, text: str) -> str:
        if text.isascii() or all(map(self._has, set(text) - _ASCII)):
            return text
        return "".join(each if self._has(each) else "?" for each in text)

    def _has(self, character: str) -> bool:
        if character not in self._known:
            is_unseen = unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
            self._known[character] = is_unseen or _can_print(character)
        return self._known[character]


def _can_print(text: str) -> bool:
    layout = QTextLayout(text, typeface(12))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(run.rawFont().familyName() and all(run.glyphIndexes()) for run in layout.glyphRuns())
