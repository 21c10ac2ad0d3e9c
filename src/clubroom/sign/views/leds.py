"""A strip of lamps across which a text scrolls."""

import unicodedata

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.drawing import SEMIBOLD
from clubroom.common.qt.look.typeface import typeface
from clubroom.common.qt.paper.lettering import GlyphChecker
from clubroom.sign.model.board import Alphabet
from clubroom.sign.model.settings import Colour

BLACK = "#07080A"
ROWS = 25

_LIGHTS = {
    Colour.AMBER: "#FFB020",
    Colour.RED: "#FF5040",
    Colour.GREEN: "#50F070",
    Colour.BLUE: "#60B0FF",
    Colour.WHITE: "#FFFFFF",
}
_TYPE_SIZE, _BASELINE = 20, 19
_COLUMNS_TO_A_CHARACTER = 9


def screen_alphabet() -> Alphabet:
    """Whatever the installed fonts have."""
    glyphs = GlyphChecker()
    return Alphabet(lambda each: glyphs.without_boxes(each) == each)


class LedStrip(QWidget):
    """Its height sets the size of a lamp, and its width how many there are across (S6)."""

    def __init__(self) -> None:
        super().__init__()
        self._font = typeface(_TYPE_SIZE, SEMIBOLD)
        self._text = ""
        self._length = 0.0
        self._travelled = 0.0
        self._light = QColor(_LIGHTS[Colour.AMBER])

    @property
    def has_passed(self) -> bool:
        """Whether the last character has left."""
        return self._travelled >= self._columns + self._length

    def begin(self, text: str, colour: Colour, is_in_view: bool = False) -> None:
        """Just off the right edge, unless its start is to be in view at once."""
        self._text, self._light = text, QColor(_LIGHTS[colour])
        self._length = QFontMetricsF(self._font).horizontalAdvance(text)
        self._travelled = max(self._columns - 4, 0) if is_in_view else 0
        self.setAccessibleDescription(text)
        self.update()

    def advance(self, characters: float) -> None:
        before = int(self._travelled)
        self._travelled += characters * _COLUMNS_TO_A_CHARACTER
        if int(self._travelled) != before:
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        pitch, columns = self._pitch, self._columns
        box = QRect(0, 0, columns * pitch, ROWS * pitch)
        box.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(BLACK))
            painter.drawImage(box, self._lamps(columns))
            painter.drawTiledPixmap(box, _bezel(pitch, self.devicePixelRatio()))

    @property
    def _pitch(self) -> int:
        return max(2, self.height() // ROWS)

    @property
    def _columns(self) -> int:
        return max(1, self.width() // self._pitch)

    def _lamps(self, columns: int) -> QImage:
        """A pixel for each."""
        image = QImage(columns, ROWS, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(self._light.darker(900))
        # Right-to-left text begins at its right, so it has to come from the other side.
        left = columns - int(self._travelled)
        if _is_right_to_left(self._text):
            left = int(self._travelled) - round(self._length)
        with QPainter(image) as painter:
            painter.setFont(self._font)
            painter.setPen(self._light)
            painter.drawText(QPointF(left, _BASELINE), self._text)
        return image


def _is_right_to_left(text: str) -> bool:
    directions = (unicodedata.bidirectional(each) for each in text)
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), False)


def _bezel(pitch: int, ratio: float) -> QPixmap:
    """Black, with a round hole for one lamp."""
    tile = QPixmap(round(pitch * ratio), round(pitch * ratio))
    tile.setDevicePixelRatio(tile.width() / pitch)
    tile.fill(Qt.GlobalColor.transparent)
    gap = pitch * 0.14
    with QPainter(tile) as painter:
        painter.setOpacity(1 if pitch > 5 else 0.45)  # Tiny holes would leave the text dim.
        painter.fillRect(tile.rect(), QColor(BLACK))
        painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BLACK))
        painter.drawEllipse(QRectF(0, 0, pitch - gap, pitch - gap))
    return tile
