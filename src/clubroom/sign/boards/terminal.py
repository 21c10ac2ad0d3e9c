"""A line of a terminal as a board."""

import shutil
from contextlib import suppress
from typing import TextIO

from rich.cells import set_cell_size
from rich.console import Console

from clubroom.common.windows_desktop import is_terminal
from clubroom.sign.boards.frames import frames
from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.display.alphabet import Alphabet
from clubroom.sign.model.display.look import PLAIN, Colour, Look

_NARROWEST = 2
_WIDEST = 40
# The escape codes of the colours that every colour terminal has.
_COLOUR_CODES = {
    Colour.RED: "\x1b[31m",
    Colour.GREEN: "\x1b[32m",
    Colour.AMBER: "\x1b[33m",
    Colour.BLUE: "\x1b[34m",
    Colour.WHITE: "\x1b[37m",
}
_END_OF_COLOUR = "\x1b[0m"


class TerminalBoard:
    """A board that scrolls within one line of a terminal, by carriage returns (S6)."""

    def __init__(self, stream: TextIO, pace: Pace) -> None:
        self._stream = stream
        self._pace = pace
        self.is_real = is_terminal(stream)  # Nobody sees what goes to a file.
        console = Console(file=stream)  # It knows of NO_COLOR, and of terminals that have none.
        self._has_colour = bool(console.color_system) and not (
            console.no_color or console.legacy_windows
        )
        self._width = _WIDEST
        self._alphabet = Alphabet(self._can_encode)

    def show(self, text: str) -> None:
        self.show_styled(text, PLAIN)

    def show_styled(self, text: str, look: Look) -> None:
        columns = shutil.get_terminal_size().columns - 1  # Writing in the last one may wrap.
        self._width = max(_NARROWEST, min(_WIDEST, columns))
        rendered = self._alphabet.render(text)
        for frame in frames(rendered, self._width, stands_still=look.stands_still):
            try:
                self._draw(frame, look.colour)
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

    def _draw(self, frame: str, colour: Colour | None = None) -> None:
        line = set_cell_size(frame, self._width)
        if colour and self._has_colour:
            line = _COLOUR_CODES[colour] + line + _END_OF_COLOUR
        self._stream.write(f"{line}\r")
        self._stream.flush()
