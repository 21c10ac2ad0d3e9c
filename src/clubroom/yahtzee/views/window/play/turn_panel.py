"""The side of the game page while a turn is being played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from clubroom.common.domain.text import counted
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.widgets import Button, ElidedLabel, Label, Paragraph
from clubroom.yahtzee.controller.settings import Pace, RememberedSettings
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.window.play.dice_tray import DiceTray


class RollButton(Button):
    """The button that rolls the dice, on which a double click counts as one click."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click, since a roll can't be taken back."""


class PaceButton(QPushButton):
    """A button with a menu of how fast the computers play."""

    chosen = Signal()

    def __init__(self, settings: RememberedSettings) -> None:
        super().__init__()
        self._settings = settings
        self.setProperty("role", "quiet")
        self.setAccessibleName("Computers' pace")
        self.setToolTip("How fast the computers play")
        menu = QMenu(self)
        for pace in Pace:
            menu.addAction(pace.name.capitalize(), partial(self._choose, pace))
        self.setMenu(menu)
        self._show_pace()

    def _choose(self, pace: Pace) -> None:
        self._settings.set_pace(pace)
        self._show_pace()
        self.chosen.emit()

    def _show_pace(self) -> None:
        self.setText(f"Pace: {self._settings.current.pace.name.lower()} ▼")


class TurnPanel(QWidget):
    """A panel that shows whose turn it is, the dice, the rolls left, and what to do next."""

    pace_chosen = Signal()

    def __init__(
        self, tray: DiceTray, settings: RememberedSettings, roll: Callable[[], None]
    ) -> None:
        super().__init__()
        self._tray = tray
        self._title = ElidedLabel(role="title")
        self._progress = ElidedLabel(ink="muted")
        self._roll_button = RollButton("Roll", roll, "primary")
        self._roll_button.setToolTip("Space")
        self._rerolls = Paragraph(role="heading", centred=True)
        self._instruction = Paragraph(ink="muted", centred=True)
        self._last_box = ElidedLabel(role="strong")
        self._coach = Label("Coach on", "caption")
        self._last_line = group(row((self._last_box, 1), self._coach))
        self._pace = PaceButton(settings)
        self._pace.chosen.connect(self.pace_chosen)
        self.setLayout(
            column(
                row((column(self._title, self._progress, spacing=0), 1), self._pace, spacing=0),
                (tray, 1),
                self._roll_button,
                column(self._rerolls, self._instruction, spacing=0),
                self._last_line,
                spacing=TIGHT + 2,
            )
        )

    def show_game(self, game: Game, is_stalled: bool) -> None:
        """Show the turn in progress. A computer whose move could not be saved `is_stalled`."""
        self._title.setText(f"{wording.short_name(game.player)}'s turn")
        self._progress.setText(wording.progress(game))
        self._rerolls.setText(wording.rerolls_and_stake(game))
        self._instruction.setText(_instruction(game))
        last_box = wording.filled_box(game.filled_boxes[-1]) if game.filled_boxes else ""
        self._last_box.setText(last_box)
        self._pace.setVisible(not all(player.is_person for player in game.players))
        if game.player.is_person:
            count = self._dice_in_next_roll(game.turn)
            self._roll_button.setText(f"Roll {counted(count, 'die', 'dice')}" if count else "Roll")
            self._roll_button.setEnabled(count > 0)
        else:
            self._roll_button.setText("Go on" if is_stalled else "Roll")
            self._roll_button.setEnabled(is_stalled)

    def show_computer_preparing(self, fraction_done: float) -> None:
        self._instruction.setText(
            f"The champion is learning these rules: {fraction_done:.0%}. This happens once."
        )

    def show_coach(self, is_on: bool) -> None:
        self._coach.setVisible(is_on)

    def make_room(self, for_real_dice: bool, for_hint: bool) -> None:
        """Hide the parts whose place is taken by the keypad for real dice, or by a hint."""
        self._roll_button.setVisible(not for_real_dice)
        self._instruction.setVisible(not for_real_dice and not for_hint)
        self._last_line.setVisible(not for_hint)

    def _dice_in_next_roll(self, turn: Turn) -> int:
        if turn.dice_to_roll:
            return turn.dice_to_roll
        if turn.rerolls_left:
            return len(turn.dice) - len(self._tray.held)
        return 0


def _instruction(game: Game) -> str:
    turn = game.turn
    if not game.player.is_person:
        return "The computer is playing."
    if turn.dice_to_roll:
        return "Press Space to roll."
    if joker := wording.joker(turn):
        return joker
    if turn.rerolls_left:
        return f"Hold dice (click or 1–{len(turn.dice)}), or pick a box."
    return "Pick a box (click, or ↑ ↓ and Enter)."
