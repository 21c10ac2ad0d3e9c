"""A strip of lamps across which a text scrolls."""

import unicodedata

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.drawing import SEMIBOLD
from clubroom.common.qt.look.typeface import typeface
from clubroom.common.qt.paper.lettering import GlyphChecker
from clubroom.sign.model.display.alphabet import Alphabet
from clubroom.sign.model.display.look import Colour

BLACK = "#07080A"
ROWS = 25  # Of lamps.
SMALLEST_PITCH = 2  # In pixels.

_LIGHTS = {
    Colour.AMBER: "#FFB020",
    Colour.RED: "#FF5040",
    Colour.GREEN: "#50F070",
    Colour.BLUE: "#60B0FF",
    Colour.WHITE: "#FFFFFF",
}
# These are in lamps. The text is drawn at one pixel to a lamp, and then enlarged.
_TYPE_SIZE = 20
_BASELINE = 19
_COLUMNS_TO_A_CHARACTER = 9
_LEFT_MARGIN = 4

_UNLIT_DARKNESS = 900  # As Qt counts it, so a ninth as bright.
_GAP_BETWEEN_LAMPS = 0.14  # As a part of the pitch.
# Holes this small would leave the text dim, so the mask around them lets some light through.
_LARGEST_TINY_PITCH = 5
_TINY_MASK_OPACITY = 0.45


def screen_alphabet() -> Alphabet:
    """Make the alphabet of a board on a screen, which is whatever the installed fonts have."""
    glyphs = GlyphChecker()
    return Alphabet(lambda character: glyphs.without_boxes(character) == character)


class LedStrip(QWidget):
    """A widget that draws a text as a grid of lamps, and moves it along when told to (S6).

    Its height sets the pitch, which is the pixels from one lamp to the next. Its width then sets
    how many lamps there are across.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # So nothing behind is redrawn.
        self._font = typeface(_TYPE_SIZE, SEMIBOLD)
        self._text = ""
        self._text_columns = 0.0
        self._stands_still = False
        self._columns_travelled = 0.0
        self._light = QColor(_LIGHTS[Colour.AMBER])

    @property
    def has_passed(self) -> bool:
        """Whether the last character has left the strip."""
        return self._columns_travelled >= self._columns + self._text_columns

    def begin(
        self, text: str, colour: Colour, *, is_in_view: bool = False, stands_still: bool = False
    ) -> None:
        """Put a new text just off the edge, or if it `is_in_view`, with its start showing.

        One that `stands_still` is in the middle, until it would otherwise have passed.
        """
        self._text = text
        self._stands_still = stands_still
        self._light = QColor(_LIGHTS[colour])
        self._text_columns = QFontMetricsF(self._font).horizontalAdvance(text)
        self._columns_travelled = max(self._columns - _LEFT_MARGIN, 0) if is_in_view else 0
        self.setAccessibleDescription(text)
        self.update()

    def advance(self, characters: float) -> None:
        """Move the text along by the width of that many average characters."""
        before = int(self._columns_travelled)
        self._columns_travelled += characters * _COLUMNS_TO_A_CHARACTER
        if int(self._columns_travelled) != before and not self._stands_still:
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        pitch = self._pitch_to_fit() if self._stands_still else self._pitch
        image = self._lamp_image(max(1, self.width() // pitch), ROWS * self._pitch // pitch)
        box = QRect(0, 0, image.width() * pitch, image.height() * pitch)
        box.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(BLACK))
            painter.drawImage(box, image)
            painter.drawTiledPixmap(box, _lamp_mask(pitch, self.devicePixelRatio()))

    @property
    def _pitch(self) -> int:
        return max(SMALLEST_PITCH, self.height() // ROWS)

    @property
    def _columns(self) -> int:
        return max(1, self.width() // self._pitch)

    def _pitch_to_fit(self) -> int:
        """Find a pitch, no larger than the usual one, at which the whole text is in view."""
        widest = int(self.width() / (self._text_columns + 2 * _LEFT_MARGIN))
        return max(1, min(self._pitch, widest))

    def _lamp_image(self, columns: int, rows: int) -> QImage:
        """Draw the strip with one pixel for each lamp."""
        image = QImage(columns, rows, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(self._light.darker(_UNLIT_DARKNESS))
        travelled = int(self._columns_travelled)
        if self._stands_still:
            left = (columns - round(self._text_columns)) // 2
        elif _is_right_to_left(self._text):
            # Such text begins at its right, so it has to come from the other side.
            left = travelled - round(self._text_columns)
        else:
            left = columns - travelled
        with QPainter(image) as painter:
            painter.setFont(self._font)
            painter.setPen(self._light)
            painter.drawText(QPointF(left, _BASELINE + (rows - ROWS) // 2), self._text)
        return image


def _is_right_to_left(text: str) -> bool:
    """Whether the first character that has a direction is from a script such as Hebrew."""
    for character in text:
        direction = unicodedata.bidirectional(character)
        if direction == "L":
            return False
        if direction in ("R", "AL"):
            return True
    return False


def _lamp_mask(pitch: int, pixel_ratio: float) -> QPixmap:
    """Make a black tile with a round hole, through which one lamp shows."""
    side = round(pitch * pixel_ratio)
    tile = QPixmap(side, side)
    tile.setDevicePixelRatio(tile.width() / pitch)
    tile.fill(Qt.GlobalColor.transparent)
    diameter = pitch - pitch * _GAP_BETWEEN_LAMPS
    with QPainter(tile) as painter:
        painter.setOpacity(1 if pitch > _LARGEST_TINY_PITCH else _TINY_MASK_OPACITY)
        painter.fillRect(tile.rect(), QColor(BLACK))
        painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BLACK))
        painter.drawEllipse(QRectF(0, 0, diameter, diameter))
    return tile
