"""The side of the game page while a turn is being played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from clubroom.common.domain.text import counted
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, ElidedLabel, Label, Paragraph
from clubroom.yahtzee.controller.settings import Pace, RememberedSettings
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.window.play.dice_tray import DiceTray


class RollButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A roll can't be taken back, so a double click must not spend two."""


class PaceButton(QPushButton):
    """A menu of how fast the computers play."""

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
        self.setText(f"Pace: {self._settings.current.pace.name.lower()} ▾")


class TurnPanel(QWidget):
    """Whose turn it is, the dice, the rolls left, and what to do next."""

    pace_chosen = Signal()

    def __init__(
        self, theme: Theme, tray: DiceTray, settings: RememberedSettings, roll: Callable[[], None]
    ) -> None:
        super().__init__()
        self._tray = tray
        self._title = ElidedLabel(role="title")
        self._progress = ElidedLabel(ink="muted")
        self._roll = RollButton("Roll", roll, "primary")
        self._roll.setToolTip("Space")
        self._rerolls = Paragraph(role="heading", centred=True)
        self._advice = Paragraph(ink="muted", centred=True)
        self._news = ElidedLabel(role="strong")
        self._coach = Label("Coach on", "caption")
        self._pace = PaceButton(settings)
        self._pace.chosen.connect(self.pace_chosen)
        self.setLayout(
            column(
                row((column(self._title, self._progress, spacing=0), 1), self._pace, spacing=0),
                (tray, 1),
                self._roll,
                column(self._rerolls, self._advice, spacing=0),
                row((self._news, 1), self._coach),
                spacing=TIGHT + 2,
            )
        )

    def show_game(self, game: Game, is_stalled: bool) -> None:
        """A computer whose move could not be saved is stalled, and waits to be told to go on."""
        turn, is_person = game.turn, game.player.is_person
        self._title.setText(f"{wording.name(game.player)}'s turn")
        self._progress.setText(wording.progress(game))
        self._rerolls.setText(wording.rerolls(turn))
        self._advice.setText(_advice(game))
        self._news.setText(wording.entry(game.filled_boxes[-1]) if game.filled_boxes else "")
        self._pace.setVisible(not all(player.is_person for player in game.players))
        to_roll = turn.dice_to_roll or len(turn.dice) - len(self._tray.held)
        can_roll = bool(to_roll and (turn.dice_to_roll or turn.rerolls_left))
        text = f"Roll {counted(to_roll, 'die', 'dice')}" if can_roll and is_person else "Roll"
        self._roll.setText("Go on" if is_stalled and not is_person else text)
        self._roll.setEnabled(can_roll if is_person else is_stalled)

    def show_coach(self, is_on: bool) -> None:
        self._coach.setVisible(is_on)

    def set_waiting_for_dice(self, is_waiting: bool) -> None:
        self._roll.setVisible(not is_waiting)
        self._advice.setVisible(not is_waiting)


def _advice(game: Game) -> str:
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
