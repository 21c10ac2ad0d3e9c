"""The page on which a game is played."""

from functools import partial
from time import monotonic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.confetti import Confetti
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.held_keys import held_key_guard
from clubroom.common.qt.layout import GAP, TIGHT, column, row, scrolling
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, PageStack, WarningLabel
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.settings import RememberedSettings
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.feats import latest_feat
from clubroom.yahtzee.model.steps import CorrectRoll, Keep, Move, Score, Undo
from clubroom.yahtzee.views import record_wording, wording
from clubroom.yahtzee.views.window.actions import GameActions
from clubroom.yahtzee.views.window.advice.coaching import CoachingView
from clubroom.yahtzee.views.window.play.celebration import CheerBanner
from clubroom.yahtzee.views.window.play.computer_turns import ComputerTurns
from clubroom.yahtzee.views.window.play.dice_tray import DiceTray
from clubroom.yahtzee.views.window.play.live_chances import LiveChances
from clubroom.yahtzee.views.window.play.live_sheet import LiveSheet
from clubroom.yahtzee.views.window.play.ranking_panel import RankingPanel
from clubroom.yahtzee.views.window.play.real_dice import DIGIT_KEYS, RealDicePad
from clubroom.yahtzee.views.window.play.records import RecordsView
from clubroom.yahtzee.views.window.play.sheet_footer import SheetFooter
from clubroom.yahtzee.views.window.play.turn_panel import TurnPanel
from clubroom.yahtzee.views.window.use_cases import UseCase

# Nobody takes over the keyboard this quickly, so a Space that comes sooner is the last player's.
SECONDS_TO_CHANGE_PLAYERS = 0.7


class GamePage(QWidget):
    """The page for one game, with the dice beside the sheets.

    Every change to the game goes through `_run_use_case`, which then shows the game afresh and
    emits `changed`. If a step could not be saved the page is stalled: nothing happens by itself
    until the user goes on.
    """

    changed = Signal()

    def __init__(
        self,
        theme: Theme,
        controller: GameController,
        settings: RememberedSettings,
        stored_games: StoredGames,
        actions: GameActions,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._actions = actions
        self._is_stalled = False
        self._scored_at = 0.0
        self._tray = DiceTray(theme)
        self._sheet = LiveSheet(theme, controller.game)
        # With large text only the sheet scrolls, and the dice stay in view.
        self._sheet_area = scrolling(self._sheet)
        self._footer = SheetFooter(theme)
        self._records = RecordsView(controller, stored_games)
        self._turn_panel = TurnPanel(self._tray, settings, self._roll)
        self._ranking_panel = RankingPanel(
            theme, actions.rematch, actions.review, self._records.at_end
        )
        self._panels = PageStack()
        self._problem = WarningLabel()
        self._computer_turns = ComputerTurns(self, controller, settings, self._run_use_case)
        self._chances = LiveChances(self, controller, settings)
        self.coaching = CoachingView(self, controller, self._run_use_case)
        self._real_dice_pad = RealDicePad(controller, self._run_use_case, actions.correct)
        self._lay_out()
        self._confetti = Confetti(theme, over=self)
        self._banner = CheerBanner(theme, self._panels, self._confetti)

        self._tray.picked.connect(self._toggle_die)
        self._real_dice_pad.typed.connect(self._tray.expect_in_order)
        self._sheet.chosen.connect(self._score)
        self._sheet.wants_in_view.connect(self._sheet_area.ensureVisible)
        self._sheet.explained.connect(self._footer.explain)
        self.coaching.asked.connect(self._show_game)
        self._chances.progressed.connect(self._show_any_wait)
        self._chances.became_ready.connect(self._use_chances)
        self._turn_panel.pace_chosen.connect(self._take_focus)
        self._computer_turns.intends.connect(self._show_computers_choice)

    @property
    def controller(self) -> GameController:
        return self._controller

    def undo(self) -> None:
        """Take back the last box, asking first if that would mark the player as assisted."""
        if self._agrees_to_undo():
            self._run_use_case(self._controller.undo)
        self._take_focus()

    def correct_roll(self) -> None:
        """Ask again for the latest roll of real dice."""
        self._real_dice_pad.start_correction()
        self._take_focus()

    def refresh_chances(self) -> None:
        """Show or hide the chances of winning, as the settings now say."""
        self._sheet.show_chances(self._chances.for_the_sheet())
        self._ranking_panel.show_course(self._chances.for_the_graph())

    def showEvent(self, _: QShowEvent) -> None:
        self._chances.start_preparing()
        self._show_game()
        self._start_automatic_step()
        self._take_focus()

    def hideEvent(self, _: QHideEvent) -> None:
        self._chances.stop_preparing()
        self._computer_turns.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if held_key_guard(self).is_repeat(event) or self._controller.game.is_over:
            event.ignore()
        elif self._real_dice_pad.is_asking:
            self._real_dice_pad.take_key(event)
        elif event.text() in DIGIT_KEYS:
            self._toggle_die(int(event.text()) - 1)
        elif event.key() == Qt.Key.Key_Space:
            if not self._is_changing_players():
                self._roll()
        else:
            event.ignore()

    def _lay_out(self) -> None:
        beside_the_sheet = column(
            (self._panels, 1),
            self._records.at_start,
            self._real_dice_pad,
            self.coaching.hint_card,
            self.coaching.remark,
            self._problem,
            self._actions.buttons_in_a_game(),
            spacing=TIGHT + 2,
        )
        dice_card = Card(beside_the_sheet, GAP)
        sheet_card = Card(column((self._sheet_area, 1), self._footer, spacing=TIGHT // 2), GAP)
        sheet_share = 3 + len(self._controller.game.players)
        self.setLayout(row((dice_card, 4), (sheet_card, sheet_share)))

    def _agrees_to_undo(self) -> bool:
        game = self._controller.game
        if not game.undo_would_assist:
            return True
        warning = wording.undo_warning(game)
        return confirm(self, "Take the box back?", warning, "Take it back", "Leave it")

    def _toggle_die(self, place: int) -> None:
        game = self._controller.game
        if game.player.is_person and game.turn.rerolls_left and not game.turn.dice_to_roll:
            self._tray.toggle(place)
            self._turn_panel.show_game(game, self._is_stalled)
            self._take_focus()

    def _roll(self) -> None:
        """Answer Space or the Roll button, which in a stalled computer's turn mean Go on."""
        game = self._controller.game
        self._take_focus()
        if not game.player.is_person:
            if self._is_stalled:
                self._show_outcome(problem=None)
                self._start_automatic_step()
        elif self._real_dice_pad.is_asking:
            return
        elif game.turn.dice_to_roll:
            self._run_use_case(self._controller.roll)
        elif not self._tray.is_unseen:  # One Space too many must not spend a roll.
            self._run_use_case(partial(self._controller.play, Keep(self._tray.held)))

    def _score(self, box: Box) -> None:
        game = self._controller.game
        if game.is_over:
            return
        if game.player.is_person and game.turn.wastes(box):
            question = f"{box} would take a zero, and another box would score."
            if not confirm(self, "Score a zero?", question, "Score zero", "Choose again"):
                return
        self._run_use_case(partial(self._controller.play, Score(box)))
        self._scored_at = monotonic()

    def _is_changing_players(self) -> bool:
        """Whether someone has only just scored, and a roll would end their chance to undo."""
        game = self._controller.game
        is_anothers_roll = game.undoable is not None and game.undoable.player != game.player
        is_soon = monotonic() - self._scored_at < SECONDS_TO_CHANGE_PLAYERS
        return is_anothers_roll and is_soon and game.player.is_person

    def _run_use_case(self, use_case: UseCase) -> None:
        """Ask something of the controller, and show what came of it."""
        before = self._controller.game
        problem = None
        try:
            use_case()
        except IllegalMoveError as error:  # Nothing has changed, and play can go on.
            self._problem.warn(str(error))
            return
        except ClubroomError as error:
            problem = str(error)
        self._show_outcome(problem)
        game = self._controller.game
        if game is not before and not problem:
            self._celebrate()
        if game.is_over != before.is_over:
            self._take_focus()
        self._start_automatic_step()

    def _show_outcome(self, problem: str | None) -> None:
        """Show the game, with the problem that stalls it if there is one."""
        self._problem.warn(problem)
        self._is_stalled = problem is not None
        self._show_game()

    def _celebrate(self) -> None:
        """Celebrate whatever the latest step brought. Only people get confetti."""
        game = self._controller.game
        if isinstance(game.log[-1], Undo | CorrectRoll):
            self._banner.withdraw()
        feat = latest_feat(game)
        if feat:
            cheer = record_wording.feat_cheer(feat)
            self._banner.celebrate(cheer, feat.player.is_person, self._tray.milliseconds_to_settle)
        if not game.is_over:
            return
        if self._records.personal_bests:
            cheer = record_wording.personal_best_cheer(self._records.personal_bests[0])
            self._banner.celebrate(cheer, with_confetti=True)
        if any(winner.is_person for winner in game.winners()):
            self._confetti.burst()

    def _show_game(self) -> None:
        game = self._controller.game
        self._sheet.show_game(game, self._chances.for_the_sheet())
        self._tray.show_turn(game.turn)
        self._turn_panel.show_game(game, self._is_stalled)
        self._show_any_wait()
        self._turn_panel.show_coach(is_on=self._controller.coach_tolerance is not None)
        self._real_dice_pad.refresh()
        self._footer.show_saved(not self._is_stalled)
        self._records.refresh()
        self.coaching.refresh()
        self._mark_hint()
        has_hint_card = not self.coaching.hint_card.isHidden()
        self._turn_panel.make_room(self._controller.awaits_real_dice, for_hint=has_hint_card)
        if has_hint_card:
            self._records.at_start.hide()
        if game.is_over:
            self._ranking_panel.show_game(game)
            self._ranking_panel.show_course(self._chances.for_the_graph())
            self._panels.turn_to(self._ranking_panel)
        else:
            self._panels.turn_to(self._turn_panel)
        self.changed.emit()

    def _show_any_wait(self) -> None:
        if self._controller.computer_awaits_chances:
            self._turn_panel.show_computer_preparing(self._chances.fraction_done)

    def _use_chances(self) -> None:
        """Take up the chances as soon as they are ready, and let a waiting champion move."""
        if self._controller.game.player.way_of_playing.plays_to_win:
            self._show_game()
            self._start_automatic_step()
        else:
            self.refresh_chances()

    def _mark_hint(self) -> None:
        """Mark a hint's dice and its box on the table, or take the last one's marks away."""
        hint = self.coaching.hint
        move = hint.advice.move if hint else None
        self._tray.mark_hint(move.dice if isinstance(move, Keep) else Dice())
        if isinstance(move, Score):
            self._sheet.mark_hint(hinted=move.box)
        elif hint and hint.play_to_win:
            self._sheet.mark_hint(aimed_at=hint.play_to_win.hope)
        elif hint and hint.aims:
            self._sheet.mark_hint(aimed_at=hint.aims[0].box)

    def _start_automatic_step(self) -> None:
        """Set off whatever follows by itself: a computer's step, or a person's automatic roll."""
        game = self._controller.game
        self._computer_turns.stop()
        if self._is_stalled or game.is_over or self._real_dice_pad.is_asking:
            return
        self._computer_turns.schedule_next_step()
        if game.player.is_person and game.turn.dice_to_roll and self._actions.auto_roll.isChecked():
            self._run_use_case(self._controller.roll)

    def _show_computers_choice(self, move: Move) -> None:
        if isinstance(move, Keep):
            self._tray.hold(move.dice)
        else:
            self._sheet.point_at(move.box)

    def _take_focus(self) -> None:
        # Never on Rematch, where one more Space from habit would sweep the ranking away.
        self._sheet.setFocus()
