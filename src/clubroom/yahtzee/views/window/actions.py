"""The actions of the Game menu, some of which the pages show as buttons too."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QLayout

from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import ActionButton

if TYPE_CHECKING:
    from clubroom.yahtzee.controller.game import GameController


class _HintButton(ActionButton):
    """The Hint button, on which a double click counts as one click."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click, which would agree to being marked as assisted."""


class GameActions(NamedTuple):
    """The actions of the Game menu."""

    new: QAction
    new_with_real_dice: QAction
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
    show_chances: QAction

    def menu(self) -> list[QAction | None]:
        """List the actions in the menu's order, with None between the groups."""
        starting = [self.new, self.new_with_real_dice, self.rematch]
        playing = [self.undo, self.correct, self.hint, self.coach, self.rules]
        afterwards = [self.review, self.past_games, self.print_sheet]
        preferences = [self.auto_roll, self.show_chances]
        return [*starting, None, *playing, None, *afterwards, None, *preferences]

    def buttons_in_a_game(self) -> QLayout:
        """Make the row of buttons that goes under the dice."""
        buttons = [
            _HintButton("Hint", self.hint),
            ActionButton("Undo", self.undo),
            ActionButton("Rules", self.rules),
            ActionButton("Leave", self.new),
        ]
        for button in buttons:  # After a click, Space should still roll.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return row(*buttons, spacing=TIGHT)

    def enable_for(self, controller: "GameController | None") -> None:
        """Enable the actions that suit the game in view. With none, disable all that need one."""
        self.correct.setVisible(controller is not None and controller.has_real_dice)
        if controller is None:
            need_game = (self.undo, self.rematch, self.review, self.coach, self.hint, self.correct)
            for action in need_game:
                action.setEnabled(False)
            return
        game = controller.game
        is_persons_turn = game.player.is_person and not game.is_over
        self.undo.setEnabled(game.undoable is not None)
        self.rematch.setEnabled(game.is_over)
        self.review.setEnabled(game.is_over)
        self.coach.setEnabled(is_persons_turn)
        self.hint.setEnabled(is_persons_turn and not game.turn.dice_to_roll)
        self.correct.setEnabled(controller.can_correct)
