"""Running a long-lived Clubroom command from a window."""

from collections.abc import Sequence

from PySide6.QtCore import QDir, QFile, QObject, QProcess, QProcessEnvironment, QUuid, Signal

_MILLISECONDS_TO_STOP = 3000


class CommandProcess(QObject):
    """A command that runs until it is stopped, in a process that a window starts and stops.

    The command must take `--stop-file`, and end when that file appears. `changed` is emitted when
    it starts, stops or writes a line.
    """

    changed = Signal()

    def __init__(self, parent: QObject, command: Sequence[str], encoding: str) -> None:
        """`encoding` is that of what the command writes."""
        super().__init__(parent)
        self._encoding = encoding
        self._notice = ""
        self._has_printed = False
        self._was_stopped = False
        self._command = command
        unique = QUuid.createUuid().toString(QUuid.StringFormat.Id128)
        self._stop_file = QFile(QDir.temp().filePath(f"clubroom-stop-{unique}"))
        self._process = QProcess(self)
        self._process.setReadChannel(QProcess.ProcessChannel.StandardError)
        self._process.readyReadStandardError.connect(self._read_notices)
        self._process.readyReadStandardOutput.connect(self._discard_output)
        self._process.stateChanged.connect(self.changed)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    @property
    def has_failed(self) -> bool:
        """Whether the command has ended with an error or been killed, other than by `stop`."""
        if self.is_running or self._was_stopped:
            return False
        was_killed = self._process.exitStatus() == QProcess.ExitStatus.CrashExit
        return was_killed or self._process.exitCode() != 0

    @property
    def has_printed(self) -> bool:
        """Whether the command has written to its standard output since it was started."""
        return self._has_printed

    @property
    def notice(self) -> str:
        """The last line that the command wrote to its standard error, such as why it ended."""
        return self._notice

    @property
    def stop_file(self) -> str:
        """The path of the file whose appearing ends the command."""
        return self._stop_file.fileName()

    def set_variable(self, name: str, value: str) -> None:
        """Give the command an environment variable, which unlike an option can hold a secret."""
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(name, value)
        self._process.setProcessEnvironment(environment)

    def start(self, *options: str) -> None:
        """Run the command, with these further options."""
        self._notice = ""
        self._has_printed = False
        self._was_stopped = False
        program, *arguments = self._command
        self._process.start(program, [*arguments, *options, "--stop-file", self.stop_file])

    def stop(self) -> None:
        """Ask the command to finish its work and end. Kill it if it does not."""
        self._was_stopped = True
        # On Windows, `terminate` only closes a process's windows, and most commands have none.
        self._stop_file.open(QFile.OpenModeFlag.WriteOnly)
        self._stop_file.close()
        self._process.terminate()
        if not self._process.waitForFinished(_MILLISECONDS_TO_STOP):
            self._process.kill()
            self._process.waitForFinished()
        self._stop_file.remove()
        self._notice = ""
        self.changed.emit()

    def _discard_output(self) -> None:
        self._process.readAllStandardOutput()
        if not self._has_printed:
            self._has_printed = True
            self.changed.emit()

    def _read_notices(self) -> None:
        while self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            self._notice = line.decode(self._encoding, errors="replace").strip()
        self.changed.emit()
