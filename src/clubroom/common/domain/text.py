"""Small helpers for text that people read."""

import re
import unicodedata
from collections.abc import Sequence

# They reorder whatever follows them on the line.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode gives these no plain letter, though people type one for them.
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øłđðħ\N{LATIN SMALL LETTER DOTLESS I}’", "olddhi'", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT_RUN = f"{_RIGHT_TO_LEFT}(?:[^A-Za-z·\n]*{_RIGHT_TO_LEFT})?"


def is_control(character: str) -> bool:
    """Whether a character would command a terminal, or can't be written at all."""
    return unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_OVERRIDES


def printable(text: str) -> str:
    """The text with every control character spelled out, so that it is safe in a terminal."""
    if text.isprintable():
        return text
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)


def shortened(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted(text: str) -> str:
    """Someone's input, fit to be repeated in a message."""
    return f"“{printable(shortened(text))}”"


def counted(count: int, singular: str, plural: str = "") -> str:
    """`1 win`, `2 wins`."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def listed(items: Sequence[object], conjunction: str = "and") -> str:
    """`1`, `1 and 2`, `1, 2 and 3`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def plain_ascii(text: str) -> str:
    """The nearest ASCII, for a terminal that has nothing else."""
    from anyascii import anyascii  # Few terminals need it.

    return anyascii(text.replace("·", "|"))


def searchable(text: str) -> str:
    """The form in which texts are compared when case, accents and spacing don't matter."""
    line = printable(" ".join(text.split()))
    return (
        line.lower() if line.isascii() else _unaccented(line).casefold().translate(_PLAIN_LETTERS)
    )


def lower_case_line(text: str, limit: int) -> str:
    """In lower case with single spaces, for a parser. A text that is too long leaves nothing."""
    line = " ".join(text.split())
    return line.lower() if len(line) <= limit else ""


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(each for each in letters if not unicodedata.combining(each))


def left_to_right(text: str) -> str:
    """Fence in any Hebrew or Arabic, which would turn the English and the figures around it."""
    return text if text.isascii() else re.sub(_RIGHT_TO_LEFT_RUN, "\u200e\\g<0>\u200e", text)
