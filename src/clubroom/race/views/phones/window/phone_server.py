"""Running the phones' server from the window."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from clubroom.common import network
from clubroom.common.cli.processes import clubroom_command, pipe_encoding
from clubroom.common.domain.catalogue import RACE
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.command_process import CommandProcess
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.timing.ports import ServerNote
from clubroom.race.views.phones.wording import RESULTS_ARE_STALE

_MILLISECONDS_BETWEEN_TRIES = 5000
# Long enough for a server that has outlived its window to see its stop file, and free the port.
_MILLISECONDS_TO_TAKE_OVER = 1500
_OUT_OF_REACH = "Phones can't reach this computer, and keep what they record."


class PhoneServer(QObject):
    """The `clubroom race serve` process that the window starts, watches and stops.

    Once phones have been on, they stay on until they are turned off: a server that ends, or can't
    start again, is tried every few seconds. `changed` is emitted whenever a property may differ.
    """

    changed = Signal()

    def __init__(self, parent: QObject, session: RaceSession) -> None:
        super().__init__(parent)
        self._session = session
        self._switch = session.desk.phone_switch
        self._host = ""
        self._port = 0
        self._is_on = False
        self._has_served = False
        self._trouble = ""
        command = clubroom_command(
            RACE.name, "--db", session.desk.location, "serve", "--phones-only"
        )
        self._process = CommandProcess(self, command, pipe_encoding())
        if password := session.desk.password:
            self._process.set_variable("PGPASSWORD", password)
        self._process.changed.connect(self._follow_process)
        self._next_try = QTimer(self, singleShot=True)
        self._next_try.timeout.connect(self._start)
        address_checks = QTimer(self, interval=_MILLISECONDS_BETWEEN_TRIES)
        address_checks.timeout.connect(self._check_address)
        address_checks.start()

    @property
    def is_on(self) -> bool:
        """Whether phones have been turned on, though the server may be starting or in trouble."""
        return self._is_on

    @property
    def is_serving(self) -> bool:
        """Whether the server is listening, which it shows by printing its address."""
        return self._process.is_running and self._process.has_printed

    @property
    def trouble(self) -> str:
        """Why phones are not being served although that was asked for, or else nothing."""
        said = self._process.notice
        if not self._trouble and self.is_serving and said.startswith(RESULTS_ARE_STALE):
            return said
        return self._trouble

    @property
    def url(self) -> str:
        """The address at which phones reach this computer, with no slash at its end."""
        return f"http://{self._host}:{self._port}"

    def turn_on(self, host: str, port: int) -> None:
        """Start serving at one of this computer's addresses."""
        self._switch.note_on(host, port, self._process.stop_file)
        self._host, self._port = host, port
        self._is_on = True
        self._has_served = False
        self._trouble = ""
        self._start()

    def resume(self, serving: ServerNote) -> None:
        """Serve again where phones were left on, in place of any server that is still there."""
        with suppress(OSError):  # If that server goes on, this one will say that the port is taken.
            Path(serving.stop_file).touch()
        with suppress(ClubroomError):  # A full disk must not keep phones off.
            self._switch.note_on(serving.host, serving.port, self._process.stop_file)
        self._host, self._port = serving.host, serving.port
        self._is_on = True
        self._has_served = True
        self._next_try.start(_MILLISECONDS_TO_TAKE_OVER)
        self.changed.emit()

    def turn_off(self) -> None:
        """Stop serving, and stay off when the race is next opened."""
        self._stop()
        self._switch.note_off()

    def close(self) -> None:
        """Stop because the race is being closed. In mid-race, phones come back when it reopens."""
        if self._is_on and not self._session.is_in_mid_race:
            with suppress(ClubroomError):  # There is no window left to say it in.
                self._switch.note_off()
        self._stop()

    def _stop(self) -> None:
        self._is_on = False
        self._trouble = ""
        self._next_try.stop()
        self._process.stop()

    def _start(self) -> None:
        if self._host in network.addresses():
            self._process.start("--host", self._host, "--port", str(self._port))
        else:
            self._note_failure(self._lost_address())
        self.changed.emit()

    def _check_address(self) -> None:
        """Notice that the Wi-Fi has gone or come back, which the server itself can't tell."""
        if self.is_serving:
            has_address = self._host in network.addresses()
            trouble = "" if has_address else f"{_OUT_OF_REACH} {self._lost_address()}"
            if trouble != self._trouble:
                self._trouble = trouble
                self.changed.emit()

    def _lost_address(self) -> str:
        return (
            f"This computer no longer has the address {self._host}. Join the same Wi-Fi again, "
            "or turn phones off and on, and show the new codes."
        )

    def _follow_process(self) -> None:
        if self.is_serving:
            self._has_served = True
            self._trouble = ""
        elif self._is_on and not self._process.is_running:
            self._note_ending()
        self.changed.emit()

    def _note_ending(self) -> None:
        stop_file = Path(self._process.stop_file)
        if stop_file.exists():  # Only another window's `resume` makes it while phones are on.
            stop_file.unlink()
            self._is_on = False
            self._trouble = "Another window of this race has taken over the phones."
        elif self._process.has_printed:
            self._note_failure("The server has stopped, and is being started again.")
        else:
            said = self._process.notice.removeprefix("Error: ")
            self._note_failure(said or "The server ended without saying why.")

    def _note_failure(self, cause: str) -> None:
        """Try again soon if phones have been served, and otherwise go back to being off."""
        if self._has_served:
            self._trouble = f"{_OUT_OF_REACH} {cause}"
            self._next_try.start(_MILLISECONDS_BETWEEN_TRIES)
            return
        self._is_on = False
        self._trouble = f"Phones could not be turned on. {cause}"
        with suppress(ClubroomError):  # The failure to start matters more.
            self._switch.note_off()
