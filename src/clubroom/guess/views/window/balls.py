"""Numbered balls: a row of them to greet the player, and the one that hides the secret."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter, QShowEvent

from clubroom.common.qt.drawing import (
    BOLD,
    Animation,
    DrawnWidget,
    clamp,
    fill_circle,
    pen,
    square,
    write,
)
from clubroom.common.qt.look.colours import INK_ON_BRIGHT, BrightColour, mix
from clubroom.common.qt.look.theme import Theme
from clubroom.guess.model.game import Game, Outcome
from clubroom.guess.views import wording
from clubroom.guess.views.window.signs import sign_of

_MOST_SEGMENTS = 31
# The balls say nothing that the words do not, so with less room than this many ems they give way.
_LEAST_HEIGHT = 2.5


class WelcomeBalls(DrawnWidget):
    """Hop once, in turn, to greet the player (G1)."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 0)
        self._hop = Animation(self, theme, QEasingCurve.Type.Linear)

    def showEvent(self, _: QShowEvent) -> None:
        self._hop.play(1100)

    def draw(self, painter: QPainter) -> None:
        if self.height() < _LEAST_HEIGHT * self._theme.em:
            return
        unit = min(self.height() / 3.2, self.width() / 9.5, self._theme.em * 3.6)
        floor = self.height() / 2 + unit * 1.4
        balls = (
            ("7", BrightColour.BLUE, -3.5, 0.58),
            ("23", BrightColour.GREEN, -2.05, 0.74),
            ("?", BrightColour.VIOLET, 0, 1.15),
            ("58", BrightColour.YELLOW, 2.05, 0.74),
            ("96", BrightColour.PINK, 3.5, 0.58),
        )
        for index, (text, colour, across, size) in enumerate(balls):
            hop = math.sin(math.pi * clamp(self._hop.progress * 2 - index * 0.25)) * unit * 0.6
            centre = QPointF(self.width() / 2 + across * unit, floor - size * unit - hop)
            draw_ball(painter, self._theme, centre, size * unit, text, colour)


class SecretBall(DrawnWidget):
    """Shows "?" until the game ends. The ring round it drains as guesses are used (G10)."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 5, 0)
        self._game: Game | None = None
        self._pop = Animation(self, theme, QEasingCurve.Type.OutBack)

    def show_game(self, game: Game) -> None:
        self._game = game
        self._pop.play(350)

    def draw(self, painter: QPainter) -> None:
        if not (game := self._game) or self.height() < _LEAST_HEIGHT * self._theme.em:
            return
        radius = min(self.height() / 2, self._theme.em * 6.5)
        centre = QRectF(self.rect()).center()
        colour = sign_of(game.guesses[-1]).paint if game.guesses else BrightColour.VIOLET
        if game.outcome is Outcome.LOST:
            colour = BrightColour.PINK
        self._draw_ring(painter, game, square(centre, radius * 1.86), colour)
        text = wording.number(game.reveal()) if game.outcome else "?"
        size = radius * (0.6 + 0.16 * self._pop.progress)
        draw_ball(painter, self._theme, centre, size, text, colour)

    def _draw_ring(self, painter: QPainter, game: Game, box: QRectF, colour: str) -> None:
        width, spent = box.width() * 0.05, self._theme.colours.border
        if game.allowance > _MOST_SEGMENTS:
            arcs = [(spent, 0.0, 360.0), (colour, 0.0, 360 * game.guesses_left / game.allowance)]
        else:
            step, gap = 360 / game.allowance, 9
            arcs = [
                (colour if each < game.guesses_left else spent, each * step + gap / 2, step - gap)
                for each in range(game.allowance)
            ]
        for ink, start, sweep in arcs:  # Qt counts sixteenths of a degree, anticlockwise from east.
            painter.setPen(pen(ink, width))
            painter.drawArc(box, round((90 - start) * 16), round(-sweep * 16))


def draw_ball(
    painter: QPainter, theme: Theme, centre: QPointF, radius: float, text: str, colour: str
) -> None:
    fill_circle(painter, centre, radius, colour)
    painter.setPen(pen(mix(colour, "#FFFFFF", 0.65), radius * 0.08))
    painter.drawArc(square(centre, radius * 1.66), 110 * 16, 45 * 16)
    font = theme.font(radius * (1.25 if text == "?" else 0.9) / theme.em, BOLD)
    write(painter, square(centre, radius * 1.55), text, font, INK_ON_BRIGHT)
