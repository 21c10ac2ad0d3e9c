"""An Alpha or BetaBrite LED sign on a serial port."""

import errno
import os
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import serial

from clubroom.sign.boards.failures import cause_of
from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.board import BoardAddress
from clubroom.sign.model.display.alphabet import ALPHA_EXTRAS
from clubroom.sign.model.display.look import PLAIN, Colour, Look

# To any type of sign at any address: write text file A, on the middle line.
_OPENING = b"\0\0\0\0\0\x01Z00\x02AA\x1b "
# Then comes one of these modes, and any colour.
_ROTATE = b"a"
_HOLD = b"b"
_COLOUR_CODES = {Colour.RED: b"\x1c1", Colour.GREEN: b"\x1c2", Colour.AMBER: b"\x1c3"}
_END = b"\x04"
# A character beyond ASCII is sent as this prefix and then its code.
_EXTRA_PREFIX = 0x08
# An extra character takes two bytes, and a piece must fit the 256 that a file commonly has.
_LONGEST_PIECE = 120
_CHARACTERS_ACROSS = 15
_SECONDS_BETWEEN_PACKETS = 0.25
_SECONDS_TO_WRITE = 10
_BLANK = " "


class AlphaBoard:
    """A board that is an Alpha or BetaBrite LED sign on a serial port (S6).

    The sign scrolls by itself and answers nothing, so a showing is timed, not seen.
    A long text goes in pieces, since making room for it would erase the sign's memory.
    """

    is_real = True

    def __init__(self, address: BoardAddress, pace: Pace) -> None:
        self._address = address
        self._pace = pace
        self._port: serial.Serial | None = None
        self._is_dark = False

    def show(self, text: str) -> None:
        self.show_styled(text, PLAIN)

    def show_styled(self, text: str, look: Look) -> None:
        rendered = self._address.kind.alphabet.render(text)
        look = self._address.kind.abilities.possible(look, rendered)
        pieces = textwrap.wrap(rendered, _LONGEST_PIECE, break_on_hyphens=False) or [_BLANK]
        self._is_dark = False
        with self._connected() as port:
            for piece in pieces:
                port.write(_packet(piece, look))
                characters = len(piece) + _CHARACTERS_ACROSS
                self._pace.wait_for(characters, at_least=_SECONDS_BETWEEN_PACKETS)
                _check_plugged_in(port)

    def darken(self) -> None:
        """Blank the sign, which may still have a text from before a power cut."""
        with self._connected() as port:
            if not self._is_dark:
                port.write(_packet(_BLANK, PLAIN))
                self._is_dark = True
            _check_plugged_in(port)

    def close(self) -> None:
        """Blank the sign, which would otherwise show its last message for ever."""
        if self._port:
            with suppress(OSError):
                self._port.write(_packet(_BLANK, PLAIN))
        self._release()

    @contextmanager
    def _connected(self) -> Iterator[serial.Serial]:
        """Give the port, opened afresh if need be, and turn its failure into a `BoardError`."""
        try:
            if self._port is None:
                self._port = self._open()
                self._is_dark = False
            yield self._port
        except (OSError, ValueError) as error:
            self._release()
            raise BoardError(
                f"Can't show on {self._address}: {cause_of(error)}.",
                "Check the cable and the port's name, and that you may use the port.",
            ) from error

    def _open(self) -> serial.Serial:
        data_bits, parity, stop_bits = tuple(self._address.framing)
        try:
            return serial.Serial(
                self._address.place,
                baudrate=self._address.baud,
                bytesize=int(data_bits),
                parity=parity,
                stopbits=int(stop_bits),
                timeout=0,
                write_timeout=_SECONDS_TO_WRITE,
                exclusive=True,  # Two boards would cut each other's texts short, and count them.
            )
        except OSError as error:
            if error.errno == errno.EWOULDBLOCK:
                raise BoardError(
                    f"Another board or program is using {self._address}.", "Stop that one."
                ) from error
            if error.errno:  # pySerial's own words repeat the port's name twice.
                raise OSError(os.strerror(error.errno)) from error
            raise
        except ValueError:
            raise
        except Exception as error:  # It is `termios.error`, which Windows can't import.
            raise OSError(f"the port refuses {self._address.framing}") from error

    def _release(self) -> None:
        if self._port:
            with suppress(OSError):
                self._port.close()
        self._port = None


def _check_plugged_in(port: serial.Serial) -> None:
    """Read whatever is waiting, which fails if the port has gone."""
    port.read(port.in_waiting)


def _packet(text: str, look: Look) -> bytes:
    """Make the packet that shows a text. The sign must have all its characters, and its colour."""
    mode = _HOLD if look.stands_still else _ROTATE
    colour = _COLOUR_CODES[look.colour] if look.colour else b""
    return _OPENING + mode + colour + b"".join(map(_character_code, text)) + _END


def _character_code(character: str) -> bytes:
    if character in ALPHA_EXTRAS:
        return bytes([_EXTRA_PREFIX, ALPHA_EXTRAS[character]])
    return character.encode()
