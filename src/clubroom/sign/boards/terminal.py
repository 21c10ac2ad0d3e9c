"""A line of a terminal as a board."""

import shutil
from contextlib import suppress
from typing import TextIO

from rich.cells import set_cell_size

from clubroom.sign.boards.frames import frames
from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.board import Alphabet

_WIDEST = 40


class TerminalBoard:
    """Scrolls within one line, with no control character but the carriage return (S6)."""

    def __init__(self, stream: TextIO, pace: Pace) -> None:
        self._stream = stream
        self._pace = pace
        self.is_real = stream.isatty()  # Nobody sees what goes to a file.
        self._width = _WIDEST
        self._alphabet = Alphabet(lambda each: bool(each.encode(stream.encoding, "ignore")))

    def show(self, text: str) -> None:
        self._width = max(2, min(_WIDEST, shutil.get_terminal_size().columns - 1))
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

    def _draw(self, frame: str) -> None:
        self._stream.write(f"{set_cell_size(frame, self._width)}\r")
        self._stream.flush()
