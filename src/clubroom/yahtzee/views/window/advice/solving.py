"""The wait, with a progress bar and Cancel, while a rule set is solved."""

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.cancellation import CancelledError
from clubroom.common.qt.background import run_in_background
from clubroom.yahtzee.controller.game import GameController

SOLVING = "Working out the best play…"


def solve_unless_cancelled(parent: QWidget, controller: GameController) -> bool:
    """Get the expert ready for a game's rules. Return False if the user cancels."""
    try:
        run_in_background(parent, SOLVING, controller.solve)
    except CancelledError:
        return False
    return True
