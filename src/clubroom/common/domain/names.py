"""People's names: the rules that hold for any name, and the name of a player in the games."""

import unicodedata
from collections.abc import Sequence
from typing import Protocol

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import is_control

LONGEST_NAME = 200
# The words that belong to the surname after them, as in "van der Berg".
SURNAME_PARTICLES = frozenset(
    [
        "al",
        "bin",
        "da",
        "das",
        "de",
        "del",
        "della",
        "den",
        "der",
        "di",
        "dos",
        "du",
        "el",
        "la",
        "le",
        "van",
        "von",
    ]
)
_BYTE_ORDER_MARK = "\ufeff"
_INVISIBLE_CATEGORIES = ("Cf", "Zs")  # Unicode's formatting characters, and its spaces.


class InvalidNameError(ClubroomError):
    """A refusal of a player's name that is empty, too long or can't be shown."""


class PlayerName:
    """A player's name, which is safe to show, and equal to itself in any case or spacing (G2)."""

    __slots__ = ("_key", "_spelling")

    def __init__(self, text: str) -> None:
        spelling = " ".join(text.replace(_BYTE_ORDER_MARK, "").split())
        if all(unicodedata.category(letter) in _INVISIBLE_CATEGORIES for letter in spelling):
            raise InvalidNameError("The name is empty.", "Type a first name.")
        if len(spelling) > LONGEST_NAME:
            raise InvalidNameError("That name is too long.", f"Keep to {LONGEST_NAME} characters.")
        if any(map(is_control, spelling)):
            raise InvalidNameError(
                "That name holds a character that can't be shown.", "Type it again."
            )
        self._spelling = spelling
        self._key = unicodedata.normalize("NFD", spelling).casefold()

    @property
    def key(self) -> str:
        """The form by which names are compared, which is the same for all spellings of one."""
        return self._key

    def __str__(self) -> str:
        return self._spelling

    def __repr__(self) -> str:
        return f"PlayerName({self._spelling!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlayerName) and self._key == other._key

    def __lt__(self, other: "PlayerName") -> bool:
        return self._key < other._key

    def __hash__(self) -> int:
        return hash(self._key)


class PlayerNames(Protocol):
    """The names of those who have played any of the games, which all of the games offer.

    It is only a convenience, so neither operation fails.
    """

    def latest_first(self) -> list[PlayerName]:
        """List the names, beginning with whoever played last."""

    def remember(self, names: Sequence[PlayerName]) -> None:
        """Put these people, who are about to play, at the head of the list in this order."""
