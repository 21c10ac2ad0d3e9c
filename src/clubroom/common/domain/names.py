"""Players' names, which every game treats alike."""

import unicodedata

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import is_control

LONGEST_NAME = 200


class InvalidNameError(ClubroomError):
    pass


class PlayerName:
    """A name that is safe to show, and equal to itself in any case or spacing (G2)."""

    __slots__ = ("_key", "_spelling")

    def __init__(self, text: str) -> None:
        spelling = " ".join(text.replace("\ufeff", "").split())
        if all(unicodedata.category(each) in ("Cf", "Zs") for each in spelling):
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
        """The same for all spellings of one name."""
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
