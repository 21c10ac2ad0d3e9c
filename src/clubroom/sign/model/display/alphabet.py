"""The characters that a board can show, and what it shows in place of the others."""

from collections.abc import Callable
from types import MappingProxyType

from clubroom.common.domain.text import is_control

# The code of each character beyond ASCII that an Alpha sign has. The first 41 are in the order of
# the IBM PC's. Others are left out, since readings of the maker's table differ on them.
ALPHA_EXTRAS = MappingProxyType(
    {
        **dict(zip(bytes(range(0x80, 0xA9)).decode("cp437"), range(0x20, 0x49), strict=True)),
        "°": 0x49,
        "¡": 0x4A,
        "θ": 0x4C,
        "Θ": 0x4D,
        "ć": 0x4E,
        "Ć": 0x4F,
        "ß": 0x57,
        "Á": 0x5A,
        "Ê": 0x5E,
        "Í": 0x5F,
        "Õ": 0x60,
        "õ": 0x61,
    }
)


class Alphabet:
    """The characters that one board can show. None of them could command the board (S6)."""

    def __init__(self, can_show: Callable[[str], bool]) -> None:
        self._can_show = can_show

    def missing(self, text: str) -> list[str]:
        """List the characters of a text that the board lacks, once each."""
        return [character for character in dict.fromkeys(text) if not self._has(character)]

    def render(self, text: str) -> str:
        """Return a text as the board will show it, with a stand-in for each missing character."""
        return text.translate(
            {ord(character): self.stand_in(character) for character in self.missing(text)}
        )

    def stand_in(self, character: str) -> str:
        """Choose what to show in place of a missing character, such as EUR for €."""
        if is_control(character) or character.isspace():
            return " "
        spelling = "".join(filter(self._has, _in_ascii(character)))
        if spelling:
            return spelling
        return "" if _is_invisible(character) else "?"

    def _has(self, character: str) -> bool:
        return not is_control(character) and self._can_show(character)


def _in_ascii(character: str) -> str:
    from anyascii import anyascii  # Few texts need it.

    spelling = anyascii(character)
    if len(spelling) > 2:  # An emoji comes as its name, such as :thumbs_up:.
        spelling = spelling.strip(":").replace("_", " ")
    return spelling.replace("~", "-")  # An Alpha sign has no tilde.


def _is_invisible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_variation_selector or not character.isprintable()
