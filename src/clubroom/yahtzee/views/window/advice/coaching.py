"""Hints and the coach, as the game page offers them."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.yahtzee.controller.coaching import Hint
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.views import advice_wording, wording
from clubroom.yahtzee.views.window.advice.hint_card import HintCard
from clubroom.yahtzee.views.window.advice.solving import solve_unless_cancelled
from clubroom.yahtzee.views.window.use_cases import RunUseCase

_TOLERANCES = (0.5, 1, 2, 5, 10)
_ABOUT_THE_COACH = (
    "After a move that is that much worse than the best one, the coach says what was better. "
    "Try 2 to learn the game, or 10 for blunders only."
)


class CoachingView(QObject):
    """The part of the game page that offers hints and the coach.

    The page puts the `hint_card` and the `remark` beside the dice, and marks `hint` on the table.
    """

    # The hint card has appeared with a question, which changes nothing in the game.
    asked = Signal()

    def __init__(self, page: QWidget, controller: GameController, run_use_case: RunUseCase) -> None:
        super().__init__(page)
        self._page = page
        self._controller = controller
        self._run_use_case = run_use_case
        self.remark = Paragraph(role="strong", ink="accent")
        self.hint_card = HintCard(self.offer_hint)
        self._hint: Hint | None = None
        # The turn as it stood when the card appeared.
        self._turn_on_card: Turn | None = None

    @property
    def hint(self) -> Hint | None:
        """The best move for the dice on the table, if a hint has been taken for them."""
        return self._hint

    def refresh(self) -> None:
        """Put away a hint that play has overtaken, and show the coach's latest remark, if any."""
        if self._turn_on_card != self._controller.game.turn:
            self._hint = None
            self.hint_card.hide()
        remark = self._controller.remark
        text = advice_wording.remark(remark, advice_wording.move_in_words) if remark else ""
        self.remark.setText(text)
        self.remark.setVisible(remark is not None)

    def offer_hint(self) -> None:
        """Show the best move. If that would mark the player as assisted, they must ask twice."""
        game = self._controller.game
        self._turn_on_card = game.turn
        if not game.player.is_assisted and not self.hint_card.is_asking:
            self.hint_card.ask_first(_assistance_warning(game.player))
            self.asked.emit()
        elif solve_unless_cancelled(self._page, self._controller):
            self._run_use_case(self._take_hint)

    def offer_coach(self) -> None:
        """Ask how many points the player to move may lose unremarked, and set the coach so."""
        choices: dict[str, float | None] = {"Off": None}
        choices |= {str(points): points for points in _TOLERANCES}
        tolerance = OptionButtons("Points", choices)
        tolerance.choose(self._controller.coach_tolerance)
        if not self._run_coach_dialog(tolerance):
            return
        points = tolerance.value  # Read now, since the dialog's widgets are about to be deleted.
        if points is not None and not solve_unless_cancelled(self._page, self._controller):
            return
        self._run_use_case(partial(self._controller.set_coach, points))

    def _take_hint(self) -> None:
        hints = self._controller.hint()
        self._hint = hints[0]
        self.hint_card.show_hints(hints)

    def _run_coach_dialog(self, tolerance: OptionButtons[float | None]) -> bool:
        """Show the choice of a tolerance in a dialog, and return whether the user saved it."""
        player = self._controller.game.player
        dialog = QDialog(self._page.window())
        tolerance.submitted.connect(dialog.accept)
        question = f"How many points may {wording.short_name(player)} lose before the coach speaks?"
        contents = column(
            Paragraph(question, "strong"),
            tolerance,
            Paragraph(_ABOUT_THE_COACH),
            Paragraph(_assistance_warning(player), ink="muted"),
        )
        buttons = row(
            None, Button("Cancel", dialog.reject), Button("Save", dialog.accept, "primary")
        )
        return fit_and_run(dialog, "Coach", group(contents), buttons, 28, tolerance.focus_chosen)


def _assistance_warning(player: Player) -> str:
    name = wording.short_name(player)
    return f"Help marks {name}'s result as assisted, which keeps it out of the high scores."
