"""Running the board from the window."""

from collections.abc import Sequence

from PySide6.QtCore import QDir, QFile, QObject, QProcess, QUuid, Signal

from clubroom.common.cli.processes import pipe_encoding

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
        unique = QUuid.createUuid().toString(QUuid.StringFormat.Id128)
        self._stop_file = QFile(QDir.temp().filePath(f"clubroom-stop-{unique}"))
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
        self._process.start(
            program, [*arguments, *options, "--stop-file", self._stop_file.fileName()]
        )

    def stop(self) -> None:
        """Ask the process to clear the board, save its counts and end. Kill it if it does not."""
        # On Windows, `terminate` only closes a process's windows, and most boards have none.
        self._stop_file.open(QFile.OpenModeFlag.WriteOnly)
        self._stop_file.close()
        self._process.terminate()
        if not self._process.waitForFinished(_MILLISECONDS_TO_STOP):
            self._process.kill()
            self._process.waitForFinished()
        self._stop_file.remove()
        self._notice = ""
        self.changed.emit()

    def _read_notices(self) -> None:
        while self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            # What Python writes to a pipe is in this encoding, which on Windows is seldom UTF-8.
            self._notice = line.decode(pipe_encoding(), errors="replace").strip()
        self.changed.emit()
