"""The table on which one mistake is tried again."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from clubroom.common.domain.text import counted
from clubroom.common.qt.layout import TIGHT, column, row, scroll_to
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.yahtzee.controller.lessons import Exercise
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.views import lesson_wording, wording
from clubroom.yahtzee.views.window.play.dice_tray import DiceTray

_BOXES_PER_ROW = 3


class ExerciseView(QWidget):
    """A mistake's dice to hold and its open boxes to score in, over the verdict on each try."""

    def __init__(self, theme: Theme, exercise: Exercise) -> None:
        super().__init__()
        self._exercise = exercise
        self._turn = exercise.mistake.turn
        self._tray = DiceTray(theme)
        self._tray.set_least_size(17, 6.5)
        self._tray.show_turn(self._turn)
        self._tray.picked.connect(self._toggle_die)
        for place in range(len(self._turn.dice)):
            QShortcut(QKeySequence(str(place + 1)), self, partial(self._toggle_die, place))
        self._roll = Button("", self._try_holding)
        self._boxes = {
            box: Button(f"{box}  +{points}", partial(self._try, Score(box)), "key")
            for box, points in self._turn.possible_scores().items()
        }
        task = "Hold dice and roll, or pick a box." if self._turn.rerolls_left else "Pick a box."
        self._verdict = Paragraph(task, "heading", "muted")
        self._verdict.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._lay_out()
        if not self._turn.rerolls_left:
            self._roll.hide()
        self._show_roll_button()

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(TIGHT // 2)
        for index, (box, button) in enumerate(self._boxes.items()):
            button.setToolTip(wording.box_rule(box))
            grid.addWidget(button, *divmod(index, _BOXES_PER_ROW))
        for place in range(_BOXES_PER_ROW):
            grid.setColumnStretch(place, 1)
        position = Paragraph(lesson_wording.position(self._exercise.mistake), "strong")
        dice = column((self._tray, 1), self._roll, spacing=TIGHT)
        boxes = column(position, grid, None, spacing=TIGHT)
        answer = Button("Show the best move", self._show_answer, "quiet")
        verdict = row((self._verdict, 1), column(answer, None))
        self.setLayout(column((row((dice, 4), (boxes, 5)), 1), verdict))

    def _toggle_die(self, place: int) -> None:
        if self._turn.rerolls_left:
            self._tray.toggle(place)
            self._show_roll_button()
            self._roll.setFocus()  # So that Space rolls, as it does in a game.

    def _show_roll_button(self) -> None:
        count = len(self._turn.dice) - len(self._tray.held)
        self._roll.setText(f"Roll {counted(count, 'die', 'dice')}" if count else "Roll")
        self._roll.setEnabled(count > 0)

    def _try_holding(self) -> None:
        self._try(Keep(self._tray.held))

    def _try(self, move: Move) -> None:
        attempt = self._exercise.attempt(move)
        ink = "good" if attempt.is_best else "caution"
        text = lesson_wording.verdict(attempt)
        play = self._exercise.play_to_win
        if play and (attempt.is_best or move == play.for_the_win.move):
            text += f" {lesson_wording.for_the_win(play)}"
        self._say(text, ink)

    def _show_answer(self) -> None:
        best = self._exercise.answer()
        move = best.advice.move
        self._tray.hold(Dice())
        self._show_roll_button()
        if isinstance(move, Keep):
            self._tray.mark_hint(move.dice)
        else:
            self._boxes[move.box].setFocus()
        text = lesson_wording.answer(best)
        if self._exercise.play_to_win:
            text += f" {lesson_wording.for_the_win(self._exercise.play_to_win)}"
        self._say(text, "cool")

    def _say(self, text: str, ink: str) -> None:
        self._verdict.show_text(text, ink)
        # With large text it may be out of view. The scrolling waits until the text has wrapped.
        QTimer.singleShot(0, self, partial(scroll_to, self._verdict))
