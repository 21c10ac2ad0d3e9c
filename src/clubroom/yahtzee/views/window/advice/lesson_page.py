"""The review's first page: a player's costliest moves, to try again."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.qt.drawing import DrawnWidget
from clubroom.common.qt.layout import (
    GAP,
    TIGHT,
    clear,
    column,
    row,
    scroll_to,
    tab_in_reading_order,
)
from clubroom.common.qt.look.colours import BrightColour
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Card, Label, Paragraph
from clubroom.yahtzee.controller.lessons import Exercise
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.model.steps import Keep
from clubroom.yahtzee.views import advice_wording, lesson_wording, wording
from clubroom.yahtzee.views.window.advice.exercise_view import ExerciseView
from clubroom.yahtzee.views.window.play.die import draw_die

_SMALL_DIE = "#E9E5DA"
_SLOT_EMS = 2.2


class LessonPage(QWidget):
    """A card for each exercise, over the one that is being tried, which is at first the first."""

    def __init__(
        self, theme: Theme, review: Review, exercises: Sequence[Exercise], on_winning: str
    ) -> None:
        """`on_winning` is a remark on a move at which the win was at stake, or else no text."""
        super().__init__()
        self._theme = theme
        self._exercises = exercises
        self._cards = [
            _mistake_card(theme, exercise.mistake, partial(self._try_again, index))
            for index, exercise in enumerate(exercises)
        ]
        self._table = column()
        invitation = Paragraph(lesson_wording.invitation(review, len(exercises)), "heading")
        cards = row(*((card, 1) for card in self._cards))
        remarks = [Paragraph(on_winning, ink="cool")] if on_winning else []
        self.setLayout(column(*remarks, invitation, cards, (self._table, 1)))
        if exercises:
            self._set_out(0)

    def _try_again(self, index: int) -> None:
        view = self._set_out(index)
        # The scrolling waits until the layout has made room for the view.
        QTimer.singleShot(0, view, partial(scroll_to, view))

    def _set_out(self, index: int) -> ExerciseView:
        """Put an exercise on the table afresh."""
        for card in self._cards:
            card.set_prominent(card is self._cards[index])
        view = ExerciseView(self._theme, self._exercises[index])
        clear(self._table)
        self._table.addWidget(view)
        view.show()
        tab_in_reading_order(self)
        return view


def _mistake_card(theme: Theme, mistake: Mistake, try_again: Callable[[], None]) -> Card:
    heading = Label(lesson_wording.cost(mistake), "strong")
    button = Button("Try again", try_again, "quiet")
    button.setAccessibleName(f"Try again: {heading.text()}")
    played = Paragraph(f"Played: {advice_wording.move_in_words(mistake.played)}", ink="muted")
    held = mistake.played.dice if isinstance(mistake.played, Keep) else Dice()
    dice = _SmallDice(theme, mistake.turn.dice, held)
    top = row((heading, 1), button, spacing=0)
    return Card(column(top, dice, played, None, spacing=TIGHT // 2), GAP)


class _SmallDice(DrawnWidget):
    """A picture of a roll, in which the dice that were held are yellow, as on the table."""

    def __init__(self, theme: Theme, dice: Dice, held: Dice) -> None:
        super().__init__(theme, 0, _SLOT_EMS)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("Roll")
        self.setAccessibleDescription(wording.faces(dice))
        self._dice = dice
        self._held = held

    def draw(self, painter: QPainter) -> None:
        slot = min(self.height(), self.width() / len(self._dice))
        painter.translate(slot / 2, self.height() / 2)
        for place, face in enumerate(self._dice):
            is_held = self._dice[:place].count(face) < self._held.count(face)
            draw_die(painter, slot * 0.85, face, BrightColour.YELLOW if is_held else _SMALL_DIE)
            painter.translate(slot, 0)
