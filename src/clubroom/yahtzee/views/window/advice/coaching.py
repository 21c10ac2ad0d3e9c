"""Hints and the coach, as the game page offers them."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.qt.dialogs import confirm, fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.views import advice_wording, wording
from clubroom.yahtzee.views.window.advice.hint_dialog import show_hints
from clubroom.yahtzee.views.window.advice.solving import solve_unless_cancelled
from clubroom.yahtzee.views.window.use_cases import RunUseCase

_TOLERANCES = (0.5, 1, 2, 5, 10)
_ABOUT_THE_COACH = (
    "After a move that is that much worse than the best one, the coach says what was better. "
    "Try 2 to learn the game, or 10 for blunders only."
)


class CoachingView:
    """The part of the game page that offers hints and the coach.

    The page puts the `remark` widget beside the dice.
    """

    def __init__(self, page: QWidget, controller: GameController, run_use_case: RunUseCase) -> None:
        self._page = page
        self._controller = controller
        self._run_use_case = run_use_case
        self.remark = Paragraph(role="strong", ink="accent")

    def show_remark(self) -> None:
        """Show the coach's remark on the latest move, or hide the last one if there is none."""
        remark = self._controller.remark
        text = advice_wording.remark(remark, advice_wording.move_in_words) if remark else ""
        self.remark.setText(text)
        self.remark.setVisible(remark is not None)

    def offer_hint(self) -> None:
        """Show the best moves, asking first if that would mark the player as assisted."""
        player = self._controller.game.player
        if not player.is_assisted:
            warning = _assistance_warning(player)
            if not confirm(self._page, "Take a hint?", warning, "Show the hint", "Play on"):
                return
        if solve_unless_cancelled(self._page, self._controller):
            self._run_use_case(lambda: show_hints(self._page, self._controller.hint()))

    def offer_coach(self) -> None:
        """Ask how many points the player to move may lose unremarked, and set the coach so."""
        choices: dict[str, float | None] = {"Off": None}
        choices |= {str(points): points for points in _TOLERANCES}
        tolerance = OptionButtons("Points", choices)
        tolerance.choose(self._controller.coach_tolerance)
        if not self._run_coach_dialog(tolerance):
            return
        if tolerance.value is not None and not solve_unless_cancelled(self._page, self._controller):
            return
        self._run_use_case(partial(self._controller.set_coach, tolerance.value))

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
