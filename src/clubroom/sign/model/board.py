"""Which board, and what it can show."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import is_control, quoted

# An Alpha sign's further characters, in the order of their codes.
ALPHA_EXTRAS = bytes(range(0x80, 0xA9)).decode("cp437")

_LCDPROC = re.compile(r"lcdproc://(?:\[([0-9a-fA-F:.]+)\]|([\w.-]{1,253}))(?::([0-9]{1,5}))?/?")
_ALPHA = re.compile(r"alpha://([^?:]+)(?:\?(.*))?")
_SERIAL_SETTING = re.compile(r"baud=([1-9][0-9]{2,5})|format=([78][NEO][12])", re.IGNORECASE)
BOARD_FORMS = "screen, terminal, dummy, lcdproc://HOST:PORT or alpha://SERIAL-PORT"


class Alphabet:
    """The characters of one board. No alphabet has any that could command it (S6)."""

    def __init__(self, has: Callable[[str], bool]) -> None:
        self._has: Callable[[str], bool] = lambda each: not is_control(each) and has(each)

    def missing(self, text: str) -> list[str]:
        return [each for each in dict.fromkeys(text) if not self._has(each)]

    def render(self, text: str) -> str:
        return text.translate({ord(each): self.stand_in(each) for each in self.missing(text)})

    def stand_in(self, character: str) -> str:
        from anyascii import anyascii  # Few texts need it.

        if is_control(character) or character.isspace():
            return " "
        spelled = anyascii(character)
        spelled = (spelled.strip(":").replace("_", " ") if len(spelled) > 2 else spelled).replace(
            "~", "-"
        )
        is_unseen = not character.isprintable() or "\ufe00" <= character <= "\ufe0f"
        return "".join(filter(self._has, spelled)) or ("" if is_unseen else "?")


class BoardKind(StrEnum):
    DUMMY = "dummy"
    TERMINAL = "terminal"
    SCREEN = "screen"
    LCDPROC = "lcdproc"
    ALPHA = "alpha"

    @property
    def alphabet(self) -> Alphabet:
        if self is BoardKind.LCDPROC:  # Latin-1, but for its unseen spaces and hyphens.
            return Alphabet(lambda each: each <= "ÿ" and each.isprintable())
        if self is BoardKind.ALPHA:  # Its tilde is half a space.
            return Alphabet(lambda each: each < "~" or each in ALPHA_EXTRAS)
        return Alphabet(lambda _: True)


class BoardAddress(NamedTuple):
    """`place` is a host or a serial port."""

    text: str
    kind: BoardKind
    place: str = ""
    port: int = 13666
    baud: int = 9600
    framing: str = "8N1"

    def __str__(self) -> str:
        return self.text


def read_board(text: str) -> BoardAddress:
    if text in (BoardKind.DUMMY, BoardKind.TERMINAL, BoardKind.SCREEN):
        return BoardAddress(text, BoardKind(text))
    if (found := _LCDPROC.fullmatch(text)) and 0 < (port := int(found[3] or 13666)) < 65536:
        return BoardAddress(text, BoardKind.LCDPROC, found[1] or found[2], port)
    if text.isprintable() and (found := _ALPHA.fullmatch(text)):
        address = BoardAddress(text, BoardKind.ALPHA, found[1])
        settings = [_SERIAL_SETTING.fullmatch(each) for each in (found[2] or "").split("&") if each]
        for each in filter(None, settings):
            address = address._replace(
                baud=int(each[1] or address.baud), framing=(each[2] or address.framing).upper()
            )
        if all(settings):
            return address
    raise ClubroomError(
        f"{quoted(text)} is not a board.",
        f"Name {BOARD_FORMS}. A port may have ?baud=9600&format=8N1.",
    )
