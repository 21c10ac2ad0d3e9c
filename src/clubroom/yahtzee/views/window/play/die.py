"""The drawing of one die."""

from types import MappingProxyType

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from clubroom.common.qt.drawing import fill_circle, fill_rounded, square
from clubroom.common.qt.look.colours import INK_ON_BRIGHT, mix

# The radius of a die's corners, as a part of its side.
CORNER = 0.2

# Where pips go, in steps across and down from the middle.
_MIDDLE = ((0, 0),)
_DIAGONAL = ((-1, -1), (1, 1))
_CORNERS = (*_DIAGONAL, (-1, 1), (1, -1))
_SIDES = ((-1, 0), (1, 0))
_PIPS_BY_FACE = MappingProxyType(
    {
        1: _MIDDLE,
        2: _DIAGONAL,
        3: _DIAGONAL + _MIDDLE,
        4: _CORNERS,
        5: _CORNERS + _MIDDLE,
        6: _CORNERS + _SIDES,
    }
)


def draw_die(painter: QPainter, side: float, face: int, colour: str) -> None:
    """Draw a die with its shadow, centred on the painter's origin."""
    body = square(QPointF(), side)
    shadow = body.translated(0, side * 0.05)
    fill_rounded(painter, shadow, side * CORNER, mix(colour, "#000000", 0.3))
    fill_rounded(painter, body, side * CORNER, colour)
    for across, down in _PIPS_BY_FACE[face]:
        fill_circle(painter, QPointF(across, down) * side * 0.26, side * 0.088, INK_ON_BRIGHT)
