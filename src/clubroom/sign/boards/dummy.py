"""The board for tests."""

from typing import TextIO

from clubroom.common.cli.console import terminal_safe
from clubroom.sign.model.board import BoardKind


class DummyBoard:
    """A board for tests, which prints each text on a line of its own without waiting (S8)."""

    is_real = False

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def show(self, text: str) -> None:
        line = terminal_safe(BoardKind.DUMMY.alphabet.render(text), self._stream.encoding)
        print(line, file=self._stream, flush=True)

    def close(self) -> None:
        pass
