"""The number line: what is still possible, the guesses so far, and at the end the halving."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.qt.animation import Animation
from clubroom.common.qt.drawing import (
    SEMIBOLD,
    DrawnWidget,
    clamp,
    fill_circle,
    fill_rounded,
    pen,
    square,
    write,
)
from clubroom.common.qt.look.theme import Theme
from clubroom.guess.model.game import Game, Guess, Outcome
from clubroom.guess.model.numbers import Interval
from clubroom.guess.model.search import Search
from clubroom.guess.views import wording
from clubroom.guess.views.window.verdict_styles import style_of

# A range of more numbers than this is magnified once what is possible grows too thin to see.
_MOST_UNMAGNIFIED = 120
# The computer's last guesses are close together, and a contradiction must show two neighbours.
_MOST_UNMAGNIFIED_IN_SEARCH = 16
# The magnified view is so many times as wide as what is possible.
_MAGNIFIED_WIDTHS = 8
_CLOSING_IN_MS = 450
# The tops of the two rows of flags, in ems from the top of the widget.
_UPPER_FLAG_ROW = 0.1
_LOWER_FLAG_ROW = 1.7
_PIXELS_BETWEEN_LABELS = 2


@dataclass(frozen=True)
class Span:
    """A stretch of the number line, whose ends may lie between numbers while it is animated."""

    left: float
    right: float

    @classmethod
    def of(cls, numbers: Interval) -> "Span":
        """Make the span of some numbers. Each owns the half unit on either side of it."""
        return cls(numbers.bottom - 0.5, numbers.top + 0.5)

    def towards(self, other: "Span", progress: float) -> "Span":
        """Move part of the way to another span: none of it at 0, and all of it at 1."""
        return Span(
            self.left + (other.left - self.left) * progress,
            self.right + (other.right - self.right) * progress,
        )


class _Flag(NamedTuple):
    """A label on a pole above the track."""

    box: QRectF
    text: str
    fill: str
    text_colour: str


class _Pointer(NamedTuple):
    """A number that is singled out with a flag of its own."""

    number: int
    text: str


class _Marks(NamedTuple):
    """All that is drawn. `lit` is None once the number is found, or when none is possible."""

    view: Interval
    lit: Interval | None
    guesses: Sequence[Guess]
    pointer: _Pointer | None = None
    halving: Sequence[Guess] = ()


def numbers_in_view(game: Game | Search, fewest: int = _MOST_UNMAGNIFIED) -> Interval:
    """Choose what the line shows: the whole range, or in a long one the part still in play."""
    possible = game.possible
    size = max(fewest, possible.size * _MAGNIFIED_WIDTHS)
    if size >= game.range.size:
        return game.range
    bottom = min(max(possible.middle - size // 2, game.range.bottom), game.range.top - size + 1)
    return Interval(bottom, bottom + size - 1)


class NumberLine(DrawnWidget):
    """The drawing of a game's range as a track, on which the numbers still possible are lit.

    Each guess stands on the track as a flag. After the game, hops under the track show how halving
    would have gone. Labels take their room in order of importance, and any that would overlap an
    earlier one is left out. Sizes are in ems, so that the drawing zooms.
    """

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 7.6)
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("Number line")
        self._marks: _Marks | None = None
        self._closing_in = Animation(self, theme)
        # The part in view and the lit part each move from their old span to their new one.
        self._old_view = self._view = Span(0, 1)
        self._old_lit = self._lit = Span(0, 1)
        self._claimed: list[QRectF] = []

    def show_game(self, game: Game) -> None:
        """Show a game in which the player guesses, and after it the secret and the halving."""
        if game.outcome is Outcome.WON:
            marks = _Marks(game.range, None, game.guesses, halving=game.halving())
        elif game.outcome is Outcome.LOST:
            secret = _Pointer(game.reveal(), f"It was {wording.number(game.reveal())}")
            marks = _Marks(game.range, game.possible, game.guesses, secret, game.halving())
        else:
            marks = _Marks(numbers_in_view(game), game.possible, game.guesses)
        self._close_in(marks, game.possible)

    def show_search(self, search: Search, is_asking: bool) -> None:
        """Show the computer's search, and its next guess if it is asking one."""
        view = numbers_in_view(search, _MOST_UNMAGNIFIED_IN_SEARCH)
        if search.found is not None:
            marks = _Marks(search.range, None, search.guesses)
        elif search.next_guess is None:
            marks = _Marks(view, None, search.guesses)
        else:
            guess = _Pointer(search.next_guess, f"{wording.number(search.next_guess)}?")
            pointer = guess if is_asking else None
            marks = _Marks(view, search.possible, search.guesses, pointer)
        self._close_in(marks, search.possible)

    def _close_in(self, marks: _Marks, possible: Interval) -> None:
        """Move to what is possible now. A new game is shown at once."""
        view = Span.of(marks.view)
        lit = Span.of(possible)
        is_under_way = self._marks is not None and bool(marks.guesses)
        self._old_view = self._view if is_under_way else view
        self._old_lit = self._lit if is_under_way else lit
        self._marks = marks
        self._view = view
        self._lit = lit
        self.setAccessibleDescription(f"Still possible: {possible if possible.size else 'none'}")
        self._closing_in.play(_CLOSING_IN_MS)

    def draw(self, painter: QPainter) -> None:
        marks = self._marks
        if not marks:
            return
        self._claimed = []
        self._draw_track(painter, is_lit=marks.lit is not None)
        if marks.pointer:
            self._draw_pointer(painter, marks.pointer)
        if marks.halving:
            self._draw_halving(painter, marks.halving)
        elif marks.lit:
            self._label_possible(painter, marks.lit)
        self._draw_guesses(painter, marks)
        for end in (marks.view.bottom, marks.view.top):
            self._label_below(painter, end, wording.number(end), self._theme.colours.muted)

    def _draw_pointer(self, painter: QPainter, pointer: _Pointer) -> None:
        colours = self._theme.colours
        box = self._label_box(pointer.number, pointer.text, self._theme.em * _UPPER_FLAG_ROW)
        self._claim(box)
        self._draw_pole(painter, pointer.number, box, colours.accent)
        self._draw_flag(painter, _Flag(box, pointer.text, colours.accent, colours.surface))

    def _label_possible(self, painter: QPainter, possible: Interval) -> None:
        """Label each end of what is possible, or both with one label where two would touch."""
        colour = self._theme.colours.accent
        bottom_text = wording.number(possible.bottom)
        top_text = wording.number(possible.top)
        left = self._label_box(possible.bottom, bottom_text, top=0)
        right = self._label_box(possible.top, top_text, top=0)
        if left.right() + _PIXELS_BETWEEN_LABELS >= right.left():
            self._label_below(painter, possible.middle, str(possible), colour)
        else:
            self._label_below(painter, possible.bottom, bottom_text, colour)
            self._label_below(painter, possible.top, top_text, colour)

    def _draw_track(self, painter: QPainter, is_lit: bool) -> None:
        em = self._theme.em
        colours = self._theme.colours
        track = QRectF(em * 0.5, self._track_y - em * 0.25, self.width() - em, em * 0.5)
        fill_rounded(painter, track, em * 0.25, colours.border)
        if not is_lit:
            return
        span = self._old_lit.towards(self._lit, self._closing_in.progress)
        left = max(track.left(), self._x(span.left))
        right = min(track.right(), self._x(span.right))
        width = max(right - left, em * 0.4)
        lit = QRectF((left + right - width) / 2, self._track_y - em * 0.45, width, em * 0.9)
        fill_rounded(painter, lit, min(width / 2, em * 0.45), colours.accent)

    def _draw_guesses(self, painter: QPainter, marks: _Marks) -> None:
        """Mark each guess, newest first, so that in a crowd the older ones go without a flag."""
        colours = self._theme.colours
        flags = []
        for guess in reversed(marks.guesses):
            if guess.number not in marks.view:
                continue
            colour = getattr(colours, style_of(guess).ink)
            text = wording.number(guess.number)
            if box := self._claim_flag_box(guess.number, text):
                self._draw_pole(painter, guess.number, box, colour)
                if guess is marks.guesses[-1]:
                    flags.append(_Flag(box, text, fill=colour, text_colour=colours.surface))
                else:
                    flags.append(_Flag(box, text, fill=colours.tint(colour), text_colour=colour))
            foot = QPointF(self._x(guess.number), self._track_y)
            fill_circle(painter, foot, self._theme.em * 0.27, colour)
        for flag in flags:  # Last, so that no pole crosses one.
            self._draw_flag(painter, flag)

    def _claim_flag_box(self, number: int, text: str) -> QRectF | None:
        """Take room for a flag in the lower row, or else the upper, if either has any."""
        for flag_row in (_LOWER_FLAG_ROW, _UPPER_FLAG_ROW):
            box = self._label_box(number, text, self._theme.em * flag_row)
            if self._claim(box):
                return box
        return None

    def _draw_pole(self, painter: QPainter, number: int, flag_box: QRectF, colour: str) -> None:
        x = self._x(number)
        painter.setPen(pen(colour, self._theme.em * 0.1))
        painter.drawLine(QLineF(x, flag_box.bottom(), x, self._track_y))

    def _draw_flag(self, painter: QPainter, flag: _Flag) -> None:
        fill_rounded(painter, flag.box, self._theme.em * 0.45, flag.fill)
        write(painter, flag.box, flag.text, self._label_font, flag.text_colour)

    def _draw_halving(self, painter: QPainter, steps: Sequence[Guess]) -> None:
        """Draw hops under the track, from each of halving's guesses to its next."""
        em = self._theme.em
        colour = self._theme.colours.accent
        top = self._track_y + em * 0.75
        stops = [self._x(step.number) for step in steps]
        hops = QPainterPath(QPointF(stops[0], top))
        for start, end in pairwise(stops):
            depth = top + clamp(abs(end - start) * 0.4, em * 0.5, em * 3.2)
            hops.cubicTo(start, depth, end, depth, end, top)
        painter.strokePath(hops, pen(colour, em * 0.1))
        for x in stops:
            fill_circle(painter, QPointF(x, top), em * 0.16, colour)
            self._claim(square(QPointF(x, top), 1))

    def _label_below(self, painter: QPainter, number: int, text: str, colour: str) -> None:
        box = self._label_box(number, text, self._track_y + self._theme.em * 0.65)
        if self._claim(box):
            write(painter, box, text, self._label_font, colour)

    def _label_box(self, number: int, text: str, top: float) -> QRectF:
        """Find the room that a label needs, centred on its number but within the widget."""
        em = self._theme.em
        width = QFontMetricsF(self._label_font).horizontalAdvance(text) + em * 0.9
        left = clamp(self._x(number) - width / 2, 0, self.width() - width)
        return QRectF(left, top, width, em * 1.5)

    def _claim(self, box: QRectF) -> bool:
        """Take room for a label, and return True, unless another label already has it."""
        if any(box.intersects(other) for other in self._claimed):
            return False
        self._claimed.append(box.adjusted(-_PIXELS_BETWEEN_LABELS, 0, _PIXELS_BETWEEN_LABELS, 0))
        return True

    @property
    def _label_font(self) -> QFont:
        return self._theme.font(0.95, SEMIBOLD)

    @property
    def _track_y(self) -> float:
        return self._theme.em * 4.2

    def _x(self, number: float) -> float:
        """Find how far across the widget a number is, at this moment of the animation."""
        view = self._old_view.towards(self._view, self._closing_in.progress)
        em = self._theme.em
        return em / 2 + (number - view.left) / (view.right - view.left) * (self.width() - em)
