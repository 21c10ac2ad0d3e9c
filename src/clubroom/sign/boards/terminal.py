"""A line of a terminal as a board."""

import shutil
from contextlib import suppress
from typing import TextIO

from rich.cells import set_cell_size

from clubroom.sign.boards.frames import frames
from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.alphabet import Alphabet

_NARROWEST = 2
_WIDEST = 40


class TerminalBoard:
    """A board that scrolls within one line of a terminal, using only carriage returns (S6)."""

    def __init__(self, stream: TextIO, pace: Pace) -> None:
        self._stream = stream
        self._pace = pace
        self.is_real = stream.isatty()  # Nobody sees what goes to a file.
        self._width = _WIDEST
        self._alphabet = Alphabet(self._can_encode)

    def show(self, text: str) -> None:
        columns = shutil.get_terminal_size().columns - 1  # Writing in the last one may wrap.
        self._width = max(_NARROWEST, min(_WIDEST, columns))
        for frame in frames(self._alphabet.render(text), self._width):
            try:
                self._draw(frame)
            except OSError as error:
                if not self.is_real:
                    raise
                cause = f"Can't write to the terminal: {error.strerror}."
                raise BoardError(cause, "Check that it is still open.") from error
            self._pace.wait_for(1)

    def close(self) -> None:
        with suppress(OSError):
            self._draw("")

    def _can_encode(self, character: str) -> bool:
        return bool(character.encode(self._stream.encoding, errors="ignore"))

    def _draw(self, frame: str) -> None:
        self._stream.write(f"{set_cell_size(frame, self._width)}\r")
        self._stream.flush()
