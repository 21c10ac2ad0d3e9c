"""A character display that is served by LCDproc's LCDd."""

import re
import socket
from typing import BinaryIO

from clubroom.common.domain.text import quoted
from clubroom.sign.boards.frames import frames
from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.board import BoardAddress

_SECONDS_TO_ANSWER = 5
_GREETING = re.compile(rb"connect LCDproc .* wid ([1-9][0-9]{0,2}) hgt ([1-9][0-9]{0,2})\b")
# One option to a command, since LCDd answers once for each.
_SETUP = (
    "client_set -name Clubroom",
    "screen_add sign",
    "screen_set sign -priority foreground",
    "screen_set sign -heartbeat off",
    "screen_set sign -duration 2000000",  # Over two days, or it would take turns in mid-message.
    "widget_add sign text string",
)


class LcdprocBoard:
    """Moves a string itself, since LCDd's own scroller would start in mid-message (S6)."""

    is_real = True

    def __init__(self, address: BoardAddress, pace: Pace) -> None:
        self._address = address
        self._pace = pace
        self._link: _Link | None = None

    def show(self, text: str) -> None:
        try:
            self._link = link = self._link or _Link(self._address)
            link.wait_until_visible()
            for frame in frames(self._address.kind.alphabet.render(text), link.width):
                escaped = frame.replace("\\", "\\\\").replace('"', '\\"')
                link.command(f'widget_set sign text 1 {(link.height + 1) // 2} "{escaped}"')
                if not link.is_visible:
                    raise ConnectionError("another screen has taken the display")
                self._pace.wait_for(1)
        except (OSError, UnicodeError) as error:
            self.close()
            raise BoardError(
                f"Can't show on {self._address}: {getattr(error, 'strerror', None) or error}.",
                "Check that LCDd is running there.",
            ) from error

    def close(self) -> None:
        """LCDd drops a client's screen with its connection."""
        if self._link:
            self._link.close()
        self._link = None


class _Link:
    def __init__(self, address: BoardAddress) -> None:
        self.is_visible = False
        self._socket = socket.create_connection((address.place, address.port), _SECONDS_TO_ANSWER)
        self._replies: BinaryIO = self._socket.makefile("rb")
        try:
            self._send("hello")
            if not (greeting := _GREETING.match(self._read())):
                raise ConnectionError("what answers there is not LCDd")
            self.width, self.height = int(greeting[1]), int(greeting[2])
            for command in _SETUP:
                self.command(command)
        except OSError:
            self.close()
            raise

    def command(self, line: str) -> None:
        self._send(line)
        while (reply := self._read()) != b"success":
            if reply.startswith(b"huh?"):
                raise ConnectionError(f"it answered {quoted(reply.decode('latin-1'))}")

    def wait_until_visible(self) -> None:
        try:
            while not self.is_visible:
                self._read()
        except TimeoutError:
            raise ConnectionError("another screen has taken the display") from None

    def close(self) -> None:
        self._replies.close()
        self._socket.close()

    def _send(self, line: str) -> None:
        self._socket.sendall(f"{line}\n".encode("latin-1"))  # In one write, or half may be lost.

    def _read(self) -> bytes:
        """News of whether our screen is visible comes unasked, among the replies."""
        if not (line := self._replies.readline(8192)):
            raise ConnectionError("it has hung up")
        if line.startswith((b"listen ", b"ignore ")):
            self.is_visible = line.startswith(b"listen ")
        return line.strip()
