"""Running the board from the window."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from clubroom.common.cli.processes import pipe_encoding
from clubroom.common.qt.command_process import CommandProcess


class BoardProcess(CommandProcess):
    """The `clubroom sign run` process that the window starts and stops.

    The board has a process of its own, so that no dialog at the counter can make it stutter.
    While `is_choice_unsaved`, the Settings page has another board in its form than the one that
    would start.
    """

    def __init__(self, parent: QObject, command: Sequence[str]) -> None:
        super().__init__(parent, command, pipe_encoding())
        self.is_choice_unsaved = False

    @property
    def warning(self) -> str:
        """What is wrong with the board now, or why it ended unasked, or else nothing."""
        # Imported here, since the window opens sooner without the model.
        from clubroom.sign.controller.board_runner import RECOVERY_NOTICES

        if self.is_running:
            return "" if self.notice in RECOVERY_NOTICES else self.notice
        if not self.has_failed:
            return ""
        if self.notice.startswith("Error: "):
            return self.notice.removeprefix("Error: ")
        return "The board has stopped unexpectedly. Start it again."

    def another(self, parent: QObject) -> "BoardProcess":
        """Make a second process for the same books, which has not been started."""
        return BoardProcess(parent, self._command)
