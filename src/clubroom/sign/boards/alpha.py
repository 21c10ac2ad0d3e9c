"""An Alpha or BetaBrite LED sign on a serial port."""

import textwrap
from contextlib import suppress

import serial

from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.board import ALPHA_EXTRAS, BoardAddress

# To any type of sign at any address: write text file A, to rotate on the middle line.
_OPENING = b"\0\0\0\0\0\x01Z00\x02AA\x1b a"
_END = b"\x04"
_EXTRA = 0x08
# An extra character takes two bytes, and a piece must fit the 256 that a file commonly has.
_LONGEST_PIECE = 120
_CHARACTERS_ACROSS = 15
_SECONDS_BETWEEN_PACKETS = 0.25


class AlphaBoard:
    """The sign scrolls by itself and answers nothing, so a showing is timed, not seen (S6).

    A long text goes in pieces, since making room for it would erase the sign's memory.
    """

    is_real = True

    def __init__(self, address: BoardAddress, pace: Pace) -> None:
        self._address = address
        self._pace = pace
        self._port: serial.Serial | None = None

    def show(self, text: str) -> None:
        rendered = self._address.kind.alphabet.render(text)
        try:
            self._port = port = self._port or self._open()
            for piece in textwrap.wrap(rendered, _LONGEST_PIECE, break_on_hyphens=False) or [" "]:
                port.write(packet(piece))
                self._pace.wait_for(len(piece) + _CHARACTERS_ACROSS, _SECONDS_BETWEEN_PACKETS)
                port.read(port.in_waiting)  # Which fails if it has been unplugged meanwhile.
        except (OSError, ValueError) as error:
            self._release()
            raise BoardError(
                f"Can't show on {self._address}: {getattr(error, 'strerror', None) or error}.",
                "Check the cable and the port's name, and that you may use the port.",
            ) from error

    def close(self) -> None:
        """Left alone, the sign would show its last message for ever."""
        if self._port:
            with suppress(OSError):
                self._port.write(packet(" "))
        self._release()

    def _open(self) -> serial.Serial:
        bits, parity, stop_bits = tuple(self._address.framing)
        settings = self._address.baud, int(bits), parity, int(stop_bits)
        try:
            return serial.Serial(self._address.place, *settings, timeout=0, write_timeout=10)
        except (OSError, ValueError):
            raise
        except Exception as error:  # The terminal driver has an error of its own.
            raise OSError(f"the port refuses {self._address.framing}") from error

    def _release(self) -> None:
        if self._port:
            with suppress(OSError):
                self._port.close()
        self._port = None


def packet(text: str) -> bytes:
    """For text that is all in the sign's alphabet."""
    codes = (
        bytes([_EXTRA, 0x20 + ALPHA_EXTRAS.index(each)]) if each in ALPHA_EXTRAS else each.encode()
        for each in text
    )
    return _OPENING + b"".join(codes) + _END
