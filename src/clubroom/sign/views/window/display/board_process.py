"""Running the board from the window."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QProcess, Signal

_MILLISECONDS_TO_STOP = 3000


class BoardProcess(QObject):
    """The `clubroom sign run` process that the window starts and stops.

    The board has a process of its own, so that no dialog at the counter can make it stutter.
    `changed` is emitted when it starts, stops or gives a notice. While `is_choice_unsaved`, the
    Settings page has another board in its form than the one that would start.
    """

    changed = Signal()

    def __init__(self, parent: QObject, command: Sequence[str]) -> None:
        super().__init__(parent)
        self.is_choice_unsaved = False
        self._notice = ""
        self._command = command
        self._process = QProcess(self)
        self._process.setStandardOutputFile(QProcess.nullDevice())
        self._process.setReadChannel(QProcess.ProcessChannel.StandardError)
        self._process.readyReadStandardError.connect(self._read_notices)
        self._process.stateChanged.connect(self.changed)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    @property
    def notice(self) -> str:
        """The last line that the process wrote, such as that the board is unplugged."""
        return self._notice

    def another(self, parent: QObject) -> "BoardProcess":
        """Make a second process for the same books, which has not been started."""
        return BoardProcess(parent, self._command)

    def start(self, *options: str) -> None:
        """Run the command, with these further options."""
        self._notice = ""
        program, *arguments = self._command
        self._process.start(program, [*arguments, *options])

    def stop(self) -> None:
        """Ask the process to end, so that it saves its counts, and kill it if it does not."""
        self._process.terminate()
        if not self._process.waitForFinished(_MILLISECONDS_TO_STOP):
            self._process.kill()
            self._process.waitForFinished()
        self._notice = ""
        self.changed.emit()

    def _read_notices(self) -> None:
        while self._process.canReadLine():
            self._notice = bytes(self._process.readLine().data()).decode(errors="replace").strip()
        self.changed.emit()
