"""Numbered balls: a row of them to greet the player, and the one that hides the secret."""

import math
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter, QShowEvent

from clubroom.common.qt.animation import Animation
from clubroom.common.qt.drawing import BOLD, DrawnWidget, clamp, fill_circle, pen, square, write
from clubroom.common.qt.look.colours import INK_ON_BRIGHT, BrightColour, mix
from clubroom.common.qt.look.theme import Theme
from clubroom.guess.model.game import Game, Outcome
from clubroom.guess.model.search import Search
from clubroom.guess.views import wording
from clubroom.guess.views.window.verdict_styles import style_of

# The ring has a segment for each guess, up to this many. With more it is one unbroken arc.
_MOST_SEGMENTS = 31
_DEGREES_BETWEEN_SEGMENTS = 9
_QT_UNITS_PER_DEGREE = 16
_HOP_MS = 1100
_BOUNCE_MS = 350
# The balls say nothing that the words do not, so with less room than this many ems they give way.
_LEAST_HEIGHT = 2.5


class _Ball(NamedTuple):
    """One of the welcoming balls. Its distance from the middle and its radius are relative."""

    text: str
    colour: BrightColour
    offset: float
    radius: float


_WELCOME_BALLS = (
    _Ball("7", BrightColour.BLUE, offset=-3.5, radius=0.58),
    _Ball("23", BrightColour.GREEN, offset=-2.05, radius=0.74),
    _Ball("?", BrightColour.VIOLET, offset=0, radius=1.15),
    _Ball("58", BrightColour.YELLOW, offset=2.05, radius=0.74),
    _Ball("96", BrightColour.PINK, offset=3.5, radius=0.58),
)


class WelcomeBalls(DrawnWidget):
    """A row of numbered balls that hop once, in turn, to greet the player (G1)."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 0)
        self._hop = Animation(self, theme, QEasingCurve.Type.Linear)

    def showEvent(self, _: QShowEvent) -> None:
        self._hop.play(_HOP_MS)

    def draw(self, painter: QPainter) -> None:
        if self.height() < _LEAST_HEIGHT * self._theme.em:
            return
        unit = min(self.height() / 3.2, self.width() / 9.5, self._theme.em * 3.6)
        floor = self.height() / 2 + unit * 1.4
        for index, ball in enumerate(_WELCOME_BALLS):
            # A hop takes half the animation, and starts when the one before is a quarter done.
            progress = clamp(self._hop.progress * 2 - index * 0.25)
            lift = math.sin(math.pi * progress) * unit * 0.6
            radius = ball.radius * unit
            centre = QPointF(self.width() / 2 + ball.offset * unit, floor - radius - lift)
            _draw_ball(painter, self._theme, centre, radius, ball.text, ball.colour)


class _Face(NamedTuple):
    """What the secret's ball shows, and how many of the allowed guesses its ring has left."""

    text: str
    colour: BrightColour
    allowance: int
    guesses_left: int


class SecretBall(DrawnWidget):
    """The large ball that shows "?" until the game ends, and then the secret.

    The ring round it drains as guesses are used (G10).
    """

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 5, 0)
        self._face: _Face | None = None
        self._bounce = Animation(self, theme, QEasingCurve.Type.OutBack)

    def show_game(self, game: Game) -> None:
        """Show the game as it stands, with a small bounce."""
        text = wording.number(game.reveal()) if game.outcome else "?"
        self._face = _Face(text, _colour_of(game), game.allowance, game.guesses_left)
        self._bounce.play(_BOUNCE_MS)

    def show_search(self, search: Search, is_asking: bool, used: int, allowed: int) -> None:
        """Show the computer's guess if it is asking one, and the guesses that it has in hand."""
        text, colour = "?", BrightColour.VIOLET
        if search.contradiction:
            text, colour = "!", BrightColour.YELLOW
        elif search.found is not None:
            text, colour = wording.number(search.found), BrightColour.GREEN
        elif is_asking:
            text = wording.number(search.possible.middle)
        self._face = _Face(text, colour, allowed, allowed - used)
        self._bounce.play(_BOUNCE_MS)

    def draw(self, painter: QPainter) -> None:
        face = self._face
        if not face or self.height() < _LEAST_HEIGHT * self._theme.em:
            return
        radius = min(self.height() / 2, self._theme.em * 6.5)
        centre = QRectF(self.rect()).center()
        self._draw_ring(painter, face, square(centre, radius * 1.86))
        ball_radius = radius * (0.6 + 0.16 * self._bounce.progress)
        _draw_ball(painter, self._theme, centre, ball_radius, face.text, face.colour)

    def _draw_ring(self, painter: QPainter, face: _Face, box: QRectF) -> None:
        spent_colour = self._theme.colours.border
        if face.allowance > _MOST_SEGMENTS:
            _draw_arc(painter, box, spent_colour, 0, 360)
            _draw_arc(painter, box, face.colour, 0, 360 * face.guesses_left / face.allowance)
            return
        step = 360 / face.allowance
        for segment in range(face.allowance):
            segment_colour = face.colour if segment < face.guesses_left else spent_colour
            start = segment * step + _DEGREES_BETWEEN_SEGMENTS / 2
            _draw_arc(painter, box, segment_colour, start, step - _DEGREES_BETWEEN_SEGMENTS)


def _colour_of(game: Game) -> BrightColour:
    if game.outcome is Outcome.LOST:
        return BrightColour.PINK
    if game.guesses:
        return style_of(game.guesses[-1]).ball_colour
    return BrightColour.VIOLET


def _draw_arc(painter: QPainter, box: QRectF, colour: str, start: float, sweep: float) -> None:
    """Draw part of the ring. The angles are in degrees, clockwise from the top."""
    painter.setPen(pen(colour, box.width() * 0.05))
    # Qt counts anticlockwise from east.
    qt_start = round((90 - start) * _QT_UNITS_PER_DEGREE)
    painter.drawArc(box, qt_start, round(-sweep * _QT_UNITS_PER_DEGREE))


def _draw_ball(
    painter: QPainter, theme: Theme, centre: QPointF, radius: float, text: str, colour: str
) -> None:
    fill_circle(painter, centre, radius, colour)
    shine = mix(colour, "#FFFFFF", 0.65)
    painter.setPen(pen(shine, radius * 0.08))
    painter.drawArc(
        square(centre, radius * 1.66), 110 * _QT_UNITS_PER_DEGREE, 45 * _QT_UNITS_PER_DEGREE
    )
    text_scale = 1.25 if text == "?" else 0.9
    font = theme.font(radius * text_scale / theme.em, BOLD)
    write(painter, square(centre, radius * 1.55), text, font, INK_ON_BRIGHT)
