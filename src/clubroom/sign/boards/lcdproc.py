"""A character display that is served by LCDproc's LCDd."""

import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from clubroom.common.domain.text import quoted
from clubroom.sign.boards.failures import cause_of
from clubroom.sign.boards.frames import frames
from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.board import FASTEST_LCD, BoardAddress
from clubroom.sign.model.display.look import PLAIN, Look

_SECONDS_TO_ANSWER = 5
# LCDd accepts a frame that comes sooner than this, and then never draws the one before.
_SECONDS_BETWEEN_REDRAWS = 1 / FASTEST_LCD
_LONGEST_REPLY = 8192
_GREETING = re.compile(
    rb"connect LCDproc .* wid (?P<width>[1-9][0-9]{0,2}) hgt (?P<height>[1-9][0-9]{0,2})\b"
)
# One option to a command, since LCDd answers once for each option.
_SETUP = (
    "client_set -name Clubroom",
    "screen_add sign",
    "screen_set sign -priority foreground",
    "screen_set sign -heartbeat off",
    "screen_set sign -duration 2000000",  # Over two days, or it would take turns in mid-message.
    "widget_add sign text string",
)


class _DisplayTakenError(Exception):
    """LCDd is running, but is showing another client's screen."""


class LcdprocBoard:
    """A board that is a character display behind LCDproc's server, LCDd (S6).

    It sends every frame itself, since LCDd's own scroller would start in mid-message.
    """

    is_real = True

    def __init__(self, address: BoardAddress, pace: Pace) -> None:
        self._address = address
        self._pace = pace
        self._connection: _LcddConnection | None = None

    def show(self, text: str) -> None:
        self.show_styled(text, PLAIN)

    def show_styled(self, text: str, look: Look) -> None:
        rendered = self._address.kind.alphabet.render(text)
        with self._connected() as connection:
            connection.allow_backlight(is_allowed=True)
            connection.wait_until_visible()
            for frame in frames(rendered, connection.width, stands_still=look.stands_still):
                connection.draw(frame)
                if not connection.is_visible:
                    raise _DisplayTakenError
                self._pace.wait_for(1, at_least=_SECONDS_BETWEEN_REDRAWS)

    def darken(self) -> None:
        """Keep a blank and unlit screen in front, since LCDd would otherwise show its own."""
        with self._connected() as connection:
            connection.draw(" ")
            connection.allow_backlight(is_allowed=False)

    def close(self) -> None:
        """Disconnect, upon which LCDd drops our screen."""
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def _connected(self) -> Iterator["_LcddConnection"]:
        """Give the connection, made afresh if need be, and turn its failure into a `BoardError`."""
        try:
            if self._connection is None:
                self._connection = _LcddConnection(self._address)
            yield self._connection
        except _DisplayTakenError as error:
            self.close()
            raise BoardError(
                f"Can't show on {self._address}: another screen has taken the display.",
                "Stop the other board or program that is using it.",
            ) from error
        except (OSError, UnicodeError) as error:
            self.close()
            raise BoardError(
                f"Can't show on {self._address}: {cause_of(error)}.",
                "Check that LCDd is running there.",
            ) from error


class _LcddConnection:
    """A connection to LCDd, with one screen that holds one line of text.

    Every failure is an `OSError`. The screen `is_visible` unless another has the display.
    """

    def __init__(self, address: BoardAddress) -> None:
        self.is_visible = False
        self._socket = socket.create_connection((address.place, address.port), _SECONDS_TO_ANSWER)
        self._replies: BinaryIO = self._socket.makefile("rb")
        try:
            self._send("hello")
            greeting = _GREETING.match(self._read())
            if not greeting:
                raise ConnectionError("what answers there is not LCDd")
            self.width = int(greeting["width"])
            self._middle_line = (int(greeting["height"]) + 1) // 2
            for command in _SETUP:
                self._command(command)
        except OSError:
            self.close()
            raise

    def draw(self, frame: str) -> None:
        """Put a text on the display's middle line."""
        escaped = frame.replace("\\", "\\\\").replace('"', '\\"')
        self._command(f'widget_set sign text 1 {self._middle_line} "{escaped}"')

    def allow_backlight(self, *, is_allowed: bool) -> None:
        """Leave the backlight to LCDd's own settings, or else turn it off."""
        self._command(f"screen_set sign -backlight {'open' if is_allowed else 'off'}")

    def wait_until_visible(self) -> None:
        try:
            while not self.is_visible:
                self._read()
        except TimeoutError:
            raise _DisplayTakenError from None

    def close(self) -> None:
        self._replies.close()
        self._socket.close()

    def _command(self, line: str) -> None:
        """Send a command, and wait until LCDd has accepted it."""
        self._send(line)
        while (reply := self._read()) != b"success":
            if reply.startswith(b"huh?"):
                raise ConnectionError(f"it answered {quoted(reply.decode('latin-1'))}")

    def _send(self, line: str) -> None:
        self._socket.sendall(f"{line}\n".encode("latin-1"))  # In one write, or half may be lost.

    def _read(self) -> bytes:
        """Read one line, noting any news of our screen's visibility, which comes unasked."""
        line = self._replies.readline(_LONGEST_REPLY)
        if not line:
            raise ConnectionError("it has hung up")
        if line.startswith((b"listen ", b"ignore ")):
            self.is_visible = line.startswith(b"listen ")
        return line.strip()
