"""Asking for a hint or for the coach."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.qt.background import CancelledError, run_in_background
from clubroom.common.qt.dialogs import confirm, fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.views import advice_wording, wording
from clubroom.yahtzee.views.window.advice.advice_dialogs import SOLVING, show_hints

_COACH = (
    "After a move that is that much worse than the best one, the coach says what was better. "
    "Try 2 to learn the game, or 10 for blunders only."
)
_ASSISTED = "Help marks {}'s result as assisted, which keeps it out of the high scores."


def prepare(parent: QWidget, controller: GameController) -> bool:
    """Returns False if it was cancelled."""
    try:
        run_in_background(parent, SOLVING, controller.solve)
    except CancelledError:
        return False
    return True


class Tutoring:
    """`do` runs a use case, and shows what came of it."""

    def __init__(
        self, page: QWidget, controller: GameController, do: Callable[[Callable[[], None]], None]
    ) -> None:
        self._page = page
        self._controller = controller
        self._do = do
        self.remark = Paragraph(role="strong", ink="accent")

    def show_remark(self) -> None:
        said = self._controller.remark
        self.remark.setText(advice_wording.remark(said, advice_wording.in_words) if said else "")
        self.remark.setVisible(bool(said))

    def hint(self) -> None:
        game = self._controller.game
        warning = _ASSISTED.format(wording.name(game.player))
        is_agreed = game.player.is_assisted or confirm(
            self._page, "Take a hint?", warning, "Show the hint", "Play on"
        )
        if is_agreed and prepare(self._page, self._controller):
            self._do(lambda: show_hints(self._page, self._controller.hint()))

    def choose_coach(self) -> None:
        dialog, name = QDialog(self._page.window()), wording.name(self._controller.game.player)
        choices: dict[str, float | None] = {"Off": None} | {
            str(each): each for each in (0.5, 1, 2, 5, 10)
        }
        points = OptionButtons("Points", choices)
        points.choose(self._controller.coach_tolerance)
        points.submitted.connect(dialog.accept)
        contents = column(
            Paragraph(f"How many points may {name} lose before the coach speaks?", "strong"),
            points,
            Paragraph(_COACH),
            Paragraph(_ASSISTED.format(name), ink="muted"),
        )
        buttons = row(
            None, Button("Cancel", dialog.reject), Button("Save", dialog.accept, "primary")
        )
        is_saved = fit_and_run(dialog, "Coach", group(contents), buttons, 28, points.focus_chosen)
        if is_saved and (points.value is None or prepare(self._page, self._controller)):
            self._do(partial(self._controller.set_coach, points.value))
