"""The kinds of display board, and the addresses by which the shopkeeper names one."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.sign.model.display.alphabet import ALPHA_EXTRAS, Alphabet
from clubroom.sign.model.display.look import Abilities, Colour

# The forms of address, as the help and the Settings page list them.
BOARD_FORMS = (
    "screen, terminal, dummy, browser://HOST:PORT, lcdproc://HOST:PORT or alpha://SERIAL-PORT"
)
# In characters a second. LCDd usually redraws this often, and a client can't ask whether it does.
FASTEST_LCD = 8
# Two hosts on which to listen for browsers.
THIS_COMPUTER = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"

_NETWORK_ADDRESS = re.compile(
    r"(?P<kind>lcdproc|browser)://"
    r"(?:\[(?P<ipv6>[0-9a-fA-F:.]+)\]|(?P<host>[\w.-]{1,253}))(?::(?P<port>[0-9]{1,5}))?/?"
)
_ALPHA_ADDRESS = re.compile(r"alpha://(?P<serial_port>[^?:]+)(?:\?(?P<options>.*))?")
_SERIAL_OPTION = re.compile(
    r"baud=(?P<baud>[1-9][0-9]{2,5})|format=(?P<framing>[78][NEO][12])", re.IGNORECASE
)
_USUAL_LCDPROC_PORT = 13666
USUAL_BROWSER_PORT = 8765
_TCP_PORTS = range(1, 65536)


class BoardKind(StrEnum):
    """A kind of display that Clubroom can drive. Its value is how its address begins."""

    DUMMY = "dummy"
    TERMINAL = "terminal"
    SCREEN = "screen"
    LCDPROC = "lcdproc"
    ALPHA = "alpha"
    BROWSER = "browser"

    @property
    def alphabet(self) -> Alphabet:
        """The characters that a board of this kind can show, as far as is known without one."""
        if self is BoardKind.LCDPROC:  # Latin-1, but for its invisible spaces and hyphens.
            return Alphabet(lambda character: character <= "ÿ" and character.isprintable())
        if self is BoardKind.ALPHA:  # Its tilde is half a space.
            return Alphabet(lambda character: character < "~" or character in ALPHA_EXTRAS)
        return Alphabet(lambda _: True)

    @property
    def abilities(self) -> Abilities:
        """What a board of this kind can do beyond scrolling in one colour."""
        match self:
            case BoardKind.SCREEN | BoardKind.BROWSER:  # Their letters shrink to about half.
                return Abilities(tuple(Colour), longest_still=28)
            case BoardKind.TERMINAL:
                return Abilities(tuple(Colour), longest_still=40)
            case BoardKind.LCDPROC:
                return Abilities(longest_still=40, narrowest=16)
            case BoardKind.ALPHA:  # A BetaBrite has 80 columns of lamps, and a letter takes 6.
                return Abilities((Colour.AMBER, Colour.RED, Colour.GREEN), longest_still=13)
        return Abilities()

    @property
    def needs_terminal(self) -> bool:
        """Whether a board of this kind can be seen only if it is started from a terminal."""
        return self is BoardKind.DUMMY or self is BoardKind.TERMINAL


class BoardAddress(NamedTuple):
    """Which board to use, and how to reach it. `text` is the address as it was typed.

    For LCDproc, `place` is a host, with its `port`, and for a browser they are where to listen.
    For an Alpha sign it is a serial port, with its `baud` and its `framing`: the data bits,
    parity and stop bits.
    """

    text: str
    kind: BoardKind
    place: str = ""
    port: int = _USUAL_LCDPROC_PORT
    baud: int = 9600
    framing: str = "8N1"

    def __str__(self) -> str:
        return self.text

    def page_urls(self, own_addresses: Sequence[str]) -> list[str]:
        """List where a browser finds this board, given the computer's addresses on its networks."""
        hosts = [self.place]
        if self.place == EVERY_NETWORK:
            hosts = list(own_addresses) or [THIS_COMPUTER]
        bracketed = [f"[{host}]" if ":" in host else host for host in hosts]
        return [f"http://{host}:{self.port}" for host in bracketed]


def read_board(text: str) -> BoardAddress:
    """Read a board's address, in any of the `BOARD_FORMS`."""
    if text in (BoardKind.DUMMY, BoardKind.TERMINAL, BoardKind.SCREEN):
        return BoardAddress(text, BoardKind(text))
    address = _network_address(text) or _alpha_address(text)
    if address is None:
        raise ClubroomError(
            f"{quoted(text)} is not a board.",
            f"Name {BOARD_FORMS}. A port may have ?baud=9600&format=8N1.",
        )
    return address


def _network_address(text: str) -> BoardAddress | None:
    found = _NETWORK_ADDRESS.fullmatch(text)
    if not found:
        return None
    kind = BoardKind(found["kind"])
    usual_port = USUAL_BROWSER_PORT if kind is BoardKind.BROWSER else _USUAL_LCDPROC_PORT
    port = int(found["port"] or usual_port)
    if port not in _TCP_PORTS:
        return None
    return BoardAddress(text, kind, found["ipv6"] or found["host"], port)


def _alpha_address(text: str) -> BoardAddress | None:
    found = _ALPHA_ADDRESS.fullmatch(text)
    if not found or not text.isprintable():
        return None
    address = BoardAddress(text, BoardKind.ALPHA, found["serial_port"])
    options = found["options"] or ""
    for option_text in filter(None, options.split("&")):
        option = _SERIAL_OPTION.fullmatch(option_text)
        if not option:
            return None
        if option["baud"]:
            address = address._replace(baud=int(option["baud"]))
        else:
            address = address._replace(framing=option["framing"].upper())
    return address
