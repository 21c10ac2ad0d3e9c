"""The page on which a game is played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.confetti import Confetti
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, TIGHT, column, row, scrolling
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, PageStack, WarningLabel
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.settings import RememberedSettings
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.window.actions import Actions
from clubroom.yahtzee.views.window.advice.coaching import Tutoring
from clubroom.yahtzee.views.window.play.computer_turns import ComputerTurns
from clubroom.yahtzee.views.window.play.dice_tray import DiceTray
from clubroom.yahtzee.views.window.play.ranking_panel import RankingPanel
from clubroom.yahtzee.views.window.play.real_dice import RealDicePad
from clubroom.yahtzee.views.window.play.turn_panel import TurnPanel
from clubroom.yahtzee.views.window.sheet_view import LiveSheet


class GamePage(QWidget):
    """The dice beside the sheets, for one game."""

    changed = Signal()

    def __init__(
        self,
        theme: Theme,
        controller: GameController,
        settings: RememberedSettings,
        actions: Actions,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._actions = actions
        self._is_stalled = False
        self._tray = DiceTray(theme)
        self._sheet = LiveSheet(theme, controller.game)
        # With large text only the sheet scrolls, and the dice stay in view.
        self._sheet_area = scrolling(self._sheet)
        self._turn = TurnPanel(theme, self._tray, settings, self._roll)
        self._ranking = RankingPanel(theme, actions.rematch, actions.review)
        self._panels = PageStack()
        self._problem = WarningLabel()
        self._computers = ComputerTurns(self, settings, self._do)
        self.tutoring = Tutoring(self, controller, self._do)
        self._pad = RealDicePad(controller, self._do, actions.correct)
        buttons = actions.buttons_in_a_game()
        notes = (self._pad, self.tutoring.remark, self._problem)
        side = Card(column((self._panels, 1), *notes, buttons, spacing=TIGHT + 2), GAP)
        share = 3 + len(controller.game.players)
        self.setLayout(row((side, 4), (Card(column(self._sheet_area), GAP), share)))
        self._confetti = Confetti(theme, over=self)
        self._tray.picked.connect(self._toggle)
        self._sheet.chosen.connect(self._score)
        self._sheet.wants_in_view.connect(self._sheet_area.ensureVisible)
        self._turn.pace_chosen.connect(self._take_focus)
        self._computers.intends.connect(self._show_intention)

    @property
    def controller(self) -> GameController:
        return self._controller

    def undo(self) -> None:
        game = self._controller.game
        if not game.undo_would_assist or confirm(
            self, "Take the box back?", wording.undo_warning(game), "Take it back", "Leave it"
        ):
            self._do(self._controller.undo)
        self._take_focus()

    def correct_roll(self) -> None:
        self._pad.start_correction()
        self._take_focus()

    def showEvent(self, _: QShowEvent) -> None:
        self._go_on()
        self._take_focus()

    def hideEvent(self, _: QHideEvent) -> None:
        self._computers.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or self._controller.game.is_over:
            event.ignore()
        elif self._pad.take_key(event):
            event.accept()
        elif event.text() in tuple("123456"):
            self._toggle(int(event.text()) - 1)
        elif event.key() == Qt.Key.Key_Space:
            self._roll()
        else:
            event.ignore()

    def _toggle(self, place: int) -> None:
        game = self._controller.game
        if game.player.is_person and game.turn.rerolls_left and not game.turn.dice_to_roll:
            self._tray.toggle(place)
            self._turn.show_game(game, self._is_stalled)
            self._take_focus()

    def _roll(self) -> None:
        game = self._controller.game
        self._take_focus()
        if not game.player.is_person:
            if self._is_stalled:
                self._do(lambda: None)
        elif self._pad.is_asking:
            return
        elif game.turn.dice_to_roll:
            self._do(self._controller.roll)
        elif not self._tray.is_unseen:  # One Space too many must not spend a roll.
            self._do(partial(self._controller.play, Keep(self._tray.held)))

    def _score(self, box: Box) -> None:
        game = self._controller.game
        if game.player.is_person and game.turn.wastes(box):
            question = f"{box} would take a zero, and another box would score."
            if not confirm(self, "Score a zero?", question, "Score zero", "Choose again"):
                return
        if not game.is_over:
            self._do(partial(self._controller.play, Score(box)))

    def _do(self, use_case: Callable[[], None]) -> None:
        """Ask something of the controller, and show what came of it."""
        was_over = self._controller.game.is_over
        try:
            use_case()
        except IllegalMoveError as error:
            self._problem.warn(str(error))
            return
        except ClubroomError as error:
            self._problem.warn(str(error))
            self._is_stalled = True
        else:
            self._problem.warn(None)
            self._is_stalled = False
        self._go_on()
        game = self._controller.game
        if game.is_over != was_over:
            self._take_focus()
            if game.is_over and any(e.place == 1 and e.player.is_person for e in game.ranking()):
                self._confetti.burst()

    def _go_on(self) -> None:
        """Show the game, and set off whatever follows by itself."""
        game = self._controller.game
        self._sheet.show_game(game)
        self._tray.show_turn(game.turn)
        self._turn.show_game(game, self._is_stalled)
        self._turn.show_coach(self._controller.coach_tolerance is not None)
        self._turn.set_waiting_for_dice(self._controller.awaits_real_dice)
        self._pad.refresh()
        self.tutoring.show_remark()
        if game.is_over:
            self._ranking.show_game(game)
        self._panels.turn_to(self._ranking if game.is_over else self._turn)
        self.changed.emit()
        self._computers.stop()
        if self._is_stalled or game.is_over or self._pad.is_asking:
            return
        self._computers.follow(self._controller)
        if game.player.is_person and game.turn.dice_to_roll and self._actions.auto_roll.isChecked():
            self._do(self._controller.roll)

    def _show_intention(self, move: Move) -> None:
        if isinstance(move, Keep):
            self._tray.hold(move.dice)
        else:
            self._sheet.point_at(move.box)

    def _take_focus(self) -> None:
        # Never on Rematch, where one more Space from habit would sweep the ranking away.
        self._sheet.setFocus()
