"""Text that wraps and shrinks to stay within its place on a page."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from clubroom.common.qt.paper.document import Page
from clubroom.common.qt.paper.lettering import GlyphChecker, PrintFont

# Text that does not fit is tried at this many sizes, each this fraction of the one before.
_SIZES_TO_TRY = 24
_SHRINK_FACTOR = 0.92


class TextStyle(NamedTuple):
    """The look of one piece of printed text. `points` is its size before any shrinking."""

    family: str
    colour: str
    points: float
    weight: QFont.Weight = QFont.Weight.Normal
    is_italic: bool = False


class TextBox:
    """A place on a page for text, which wraps and shrinks to stay within it.

    The text is centred from top to bottom, and starts at the left unless it `is_centred` across.
    """

    def __init__(
        self, box: QRectF, style: TextStyle, glyphs: GlyphChecker, is_centred: bool = False
    ) -> None:
        self._box = box
        self._style = style
        self._glyphs = glyphs
        self._is_centred = is_centred
        self._colour = QColor(style.colour)
        self._sizes = [style.points * _SHRINK_FACTOR**step for step in range(_SIZES_TO_TRY)]
        self._fonts_by_size: dict[float, PrintFont] = {}

    def lay_out(self, text: str) -> Page:
        """Fit the text into the box, and return a function that draws it there."""
        font, lines = self._fit(self._glyphs.without_boxes(text))
        centre = self._box.center()
        first_baseline = centre.y() - len(lines) * font.line_height / 2 + font.baseline
        placed_lines = []
        for index, line in enumerate(lines):
            left = centre.x() - font.width_of(line) / 2 if self._is_centred else self._box.left()
            placed_lines.append((QPointF(left, first_baseline + index * font.line_height), line))

        def draw(painter: QPainter) -> None:
            painter.setFont(font.font)
            painter.setPen(self._colour)
            for start, line in placed_lines:
                painter.drawText(start, line)

        return draw

    def _fit(self, text: str) -> tuple[PrintFont, list[str]]:
        """Find the largest font in which the text fits, or else the smallest, and its lines."""
        style = self._style
        for size in self._sizes:
            if size not in self._fonts_by_size:
                font = PrintFont(size, style.weight, style.family, style.is_italic)
                self._fonts_by_size[size] = font
            font = self._fonts_by_size[size]
            lines = font.wrapped(text, self._box.width())
            if len(lines) * font.line_height <= self._box.height():
                break
        return font, lines
