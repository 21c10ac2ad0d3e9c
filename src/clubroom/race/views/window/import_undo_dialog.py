"""The Race menu's way of undoing the latest import."""

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.dialogs import confirm, tell
from clubroom.race.controller.import_undo import ImportUndo
from clubroom.race.views.import_undo_wording import undo_account, undo_question

_TITLE = "Undo the latest import"


def ask_to_undo_import(window: QWidget, import_undo: ImportUndo) -> None:
    """Say what would be taken back, and undo it if the user agrees. Or say why it can't be (R1)."""
    try:
        latest = run_in_background(window, "Checking…", lambda _: import_undo.survey())
        if confirm(window, _TITLE, undo_question(latest), "Undo it", "Keep it"):
            undone = run_in_background(window, "Undoing…", lambda _: import_undo.undo(latest))
            tell(window, "Undone", undo_account(undone, import_undo.latest()))
    except ClubroomError as error:
        tell(window, _TITLE, str(error))
