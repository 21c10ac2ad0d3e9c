"""Running the board from the window."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QProcess, Signal

_MILLISECONDS_TO_STOP = 3000


class BoardProcess(QObject):
    """The board is a process of its own, so that no dialog at the counter can make it stutter."""

    changed = Signal()

    def __init__(self, parent: QObject, command: Sequence[str]) -> None:
        super().__init__(parent)
        self._notice = ""
        self._process = QProcess(self)
        self._process.setProgram(command[0])
        self._process.setArguments(command[1:])
        self._process.setStandardOutputFile(QProcess.nullDevice())
        self._process.setReadChannel(QProcess.ProcessChannel.StandardError)
        self._process.readyReadStandardError.connect(self._listen)
        self._process.stateChanged.connect(self.changed)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    @property
    def notice(self) -> str:
        """The last thing that it said."""
        return self._notice

    def start(self) -> None:
        self._notice = ""
        self._process.start()

    def stop(self) -> None:
        self._process.terminate()
        if not self._process.waitForFinished(_MILLISECONDS_TO_STOP):
            self._process.kill()
            self._process.waitForFinished()
        self._notice = ""
        self.changed.emit()

    def _listen(self) -> None:
        while self._process.canReadLine():
            self._notice = bytes(self._process.readLine().data()).decode(errors="replace").strip()
        self.changed.emit()
