"""The number line: what is still possible, the guesses so far, and at the end the halving."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.qt.drawing import (
    SEMIBOLD,
    Animation,
    DrawnWidget,
    clamp,
    fill_circle,
    fill_rounded,
    pen,
    square,
    write,
)
from clubroom.common.qt.look.theme import Theme
from clubroom.guess.model.game import Game, Outcome
from clubroom.guess.model.numbers import Interval
from clubroom.guess.views import wording
from clubroom.guess.views.window.signs import sign_of

# A range of more numbers than this is magnified once what is possible grows too thin to see.
_MOST_UNMAGNIFIED = 120
_MAGNIFIED_WIDTHS = 8


@dataclass(frozen=True)
class Span:
    """Part of the line. Each number owns the half unit on either side of it."""

    left: float
    right: float

    @classmethod
    def of(cls, numbers: Interval) -> "Span":
        return cls(numbers.bottom - 0.5, numbers.top + 0.5)

    def towards(self, other: "Span", progress: float) -> "Span":
        return Span(
            self.left + (other.left - self.left) * progress,
            self.right + (other.right - self.right) * progress,
        )


def numbers_in_view(game: Game) -> Interval:
    """The whole range, or in a long one the part around what is still possible."""
    possible = game.possible
    size = max(_MOST_UNMAGNIFIED, possible.size * _MAGNIFIED_WIDTHS)
    if game.outcome or size >= game.range.size:
        return game.range
    bottom = min(max(possible.middle - size // 2, game.range.bottom), game.range.top - size + 1)
    return Interval(bottom, bottom + size - 1)


class NumberLine(DrawnWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 7.6)
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("Number line")
        self._game: Game | None = None
        self._closing_in = Animation(self, theme)
        self._view = self._old_view = self._band = self._old_band = Span(0, 1)
        self._labels: list[QRectF] = []

    def show_game(self, game: Game) -> None:
        view, band = Span.of(numbers_in_view(game)), Span.of(game.possible)
        is_same_game = game is self._game
        self._old_view, self._old_band = (self._view, self._band) if is_same_game else (view, band)
        self._game, self._view, self._band = game, view, band
        self.setAccessibleDescription(f"Still possible: {game.possible}")
        self._closing_in.play(450)

    def draw(self, painter: QPainter) -> None:
        if not (game := self._game):
            return
        self._labels = []
        self._draw_track(painter, game)
        if game.outcome is Outcome.LOST:
            self._mark_secret(painter, game.reveal())
        if game.outcome:
            self._draw_halving(painter, game)
        else:
            self._label_possible(painter, game.possible)
        self._draw_guesses(painter, game)
        view = numbers_in_view(game)
        for end in (view.bottom, view.top):
            self._label_below(painter, end, wording.number(end), self._theme.colours.muted)

    def _mark_secret(self, painter: QPainter, secret: int) -> None:
        em, colours, text = self._theme.em, self._theme.colours, f"It was {wording.number(secret)}"
        self._claim(flag := self._label_box(secret, text, em * 0.1))
        painter.setPen(pen(colours.accent, em * 0.1))
        painter.drawLine(QLineF(self._x(secret), flag.bottom(), self._x(secret), self._level))
        fill_rounded(painter, flag, em * 0.45, colours.accent)
        write(painter, flag, text, self._theme.font(0.95, SEMIBOLD), colours.surface)

    def _label_possible(self, painter: QPainter, possible: Interval) -> None:
        """A label at each end, or one for both where two would touch."""
        labels = [(end, wording.number(end)) for end in (possible.bottom, possible.top)]
        left, right = (self._label_box(*label, top=0) for label in labels)
        if left.right() + 2 >= right.left():
            labels = [(possible.middle, str(possible))]
        for number, text in labels:
            self._label_below(painter, number, text, self._theme.colours.accent)

    def _draw_track(self, painter: QPainter, game: Game) -> None:
        em, colours = self._theme.em, self._theme.colours
        track = QRectF(em * 0.5, self._level - em * 0.25, self.width() - em, em * 0.5)
        fill_rounded(painter, track, em * 0.25, colours.border)
        if game.outcome is Outcome.WON:
            return
        band = self._old_band.towards(self._band, self._closing_in.progress)
        left, right = max(track.left(), self._x(band.left)), min(track.right(), self._x(band.right))
        width = max(right - left, em * 0.4)
        lit = QRectF((left + right - width) / 2, self._level - em * 0.45, width, em * 0.9)
        fill_rounded(painter, lit, min(width / 2, em * 0.45), colours.accent)

    def _draw_guesses(self, painter: QPainter, game: Game) -> None:
        """Newest first, so that in a crowd it is the older ones that go without a flag."""
        em, colours, view = self._theme.em, self._theme.colours, numbers_in_view(game)
        flags: list[tuple[QRectF, str, str, str]] = []
        for guess in (each for each in reversed(game.guesses) if each.number in view):
            colour, x = getattr(colours, sign_of(guess).ink), self._x(guess.number)
            text = wording.number(guess.number)
            places = (self._label_box(guess.number, text, em * tier) for tier in (1.7, 0.1))
            if place := next(filter(self._claim, places), None):
                painter.setPen(pen(colour, em * 0.1))
                painter.drawLine(QLineF(x, place.bottom(), x, self._level))
                is_latest = guess is game.guesses[-1]
                ground, ink = (
                    (colour, colours.surface) if is_latest else (colours.tint(colour), colour)
                )
                flags.append((place, text, ground, ink))
            fill_circle(painter, QPointF(x, self._level), em * 0.27, colour)
        for flag, text, ground, ink in flags:  # Last, so that no pole crosses one.
            fill_rounded(painter, flag, em * 0.45, ground)
            write(painter, flag, text, self._theme.font(0.95, SEMIBOLD), ink)

    def _draw_halving(self, painter: QPainter, game: Game) -> None:
        """Hops under the line, from each of halving's guesses to its next."""
        em, colour = self._theme.em, self._theme.colours.accent
        top = self._level + em * 0.75
        stops = [self._x(step.number) for step in game.halving()]
        hops = QPainterPath(QPointF(stops[0], top))
        for start, end in pairwise(stops):
            depth = top + clamp(abs(end - start) * 0.4, em * 0.5, em * 3.2)
            hops.cubicTo(start, depth, end, depth, end, top)
        painter.strokePath(hops, pen(colour, em * 0.1))
        for x in stops:
            fill_circle(painter, QPointF(x, top), em * 0.16, colour)
            self._claim(square(QPointF(x, top), 1))

    def _label_below(self, painter: QPainter, number: int, text: str, colour: str) -> None:
        box = self._label_box(number, text, self._level + self._theme.em * 0.65)
        if self._claim(box):
            write(painter, box, text, self._theme.font(0.95, SEMIBOLD), colour)

    def _label_box(self, number: int, text: str, top: float) -> QRectF:
        em = self._theme.em
        width = QFontMetricsF(self._theme.font(0.95, SEMIBOLD)).horizontalAdvance(text) + em * 0.9
        left = clamp(self._x(number) - width / 2, 0, self.width() - width)
        return QRectF(left, top, width, em * 1.5)

    def _claim(self, box: QRectF) -> bool:
        """Take room for a label, unless another already has it."""
        if any(box.intersects(other) for other in self._labels):
            return False
        self._labels.append(box.adjusted(-2, 0, 2, 0))
        return True

    @property
    def _level(self) -> float:
        return self._theme.em * 4.2

    def _x(self, number: float) -> float:
        view = self._old_view.towards(self._view, self._closing_in.progress)
        em = self._theme.em
        return em / 2 + (number - view.left) / (view.right - view.left) * (self.width() - em)
