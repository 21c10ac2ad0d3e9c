"""The Game menu, whose actions the pages show as buttons too."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLayout

from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import ActionButton
from clubroom.yahtzee.controller.game import GameController


class Actions(NamedTuple):
    new: QAction
    rematch: QAction
    undo: QAction
    hint: QAction
    coach: QAction
    correct: QAction
    review: QAction
    rules: QAction
    past_games: QAction
    print_sheet: QAction
    auto_roll: QAction

    def buttons_in_a_game(self) -> QLayout:
        named = {"Hint": self.hint, "Undo": self.undo, "Rules": self.rules, "Leave": self.new}
        buttons = [ActionButton(*each) for each in named.items()]
        for button in buttons:  # After a click, Space should still roll.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return row(*buttons, spacing=TIGHT)

    def enable_for(self, table: GameController | None) -> None:
        """For the game that is in view, if one is."""
        game = table and table.game
        is_over = bool(game and game.is_over)
        is_persons_turn = bool(game and game.player.is_person and not is_over)
        self.undo.setEnabled(bool(game and game.undoable))
        self.rematch.setEnabled(is_over)
        self.review.setEnabled(is_over)
        self.coach.setEnabled(is_persons_turn)
        self.hint.setEnabled(bool(is_persons_turn and game and not game.turn.dice_to_roll))
        self.correct.setEnabled(bool(table and table.can_correct))
