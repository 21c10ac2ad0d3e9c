"""Small helpers for text that people read."""

import re
import unicodedata
from collections.abc import Sequence

# These characters reorder whatever follows them on the line.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_CONTROL_CATEGORIES = ("Cc", "Cs")  # Unicode's control codes, and halves of a character.
# Unicode gives these no plain letter, though people type one for them.
_PLAIN_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\N{LATIN SMALL LETTER DOTLESS I}": "i",
        "’": "'",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)
_NUMBER = re.compile("0*([0-9]+)")
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT_RUN = f"{_RIGHT_TO_LEFT}(?:[^A-Za-z·\n]*{_RIGHT_TO_LEFT})?"
_RUN_BETWEEN_MARKS = "\N{LEFT-TO-RIGHT MARK}\\g<0>\N{LEFT-TO-RIGHT MARK}"


def is_control(character: str) -> bool:
    """Whether a character would command a terminal, or can't be written at all."""
    category = unicodedata.category(character)
    return category in _CONTROL_CATEGORIES or character in _DIRECTION_OVERRIDES


def printable(text: str) -> str:
    """Spell out every control character, so that the text is safe in a terminal."""
    if text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def shortened(text: str, limit: int = 40) -> str:
    """Cut a text to at most `limit` characters, of which the last is then an ellipsis."""
    if len(text) <= limit:
        return text
    return text[: limit - 1] + "…"


def quoted(text: str) -> str:
    """Make someone's input fit to repeat in a message: short, printable and in quotation marks."""
    return f"“{printable(shortened(text))}”"


def counted(count: int, singular: str, plural: str = "") -> str:
    """Write a count with its noun: `1 win`, `2 wins`. Give `plural` if adding an s won't do."""
    if count == 1:
        return f"{count} {singular}"
    noun = plural or f"{singular}s"
    return f"{count:,} {noun}"


def listed(items: Sequence[object], conjunction: str = "and") -> str:
    """Write one or more items as a phrase: `1`, `1 and 2`, `1, 2 and 3`."""
    *others, last = map(str, items)
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"


def some_of(items: Sequence[object], most: int = 5) -> str:
    """Write the first few of some items as a phrase: `1, 2 and 40 more`."""
    if len(items) <= most:
        return listed(items)
    return listed([*items[:most], f"{len(items) - most:,} more"])


def plain_ascii(text: str) -> str:
    """Spell a text in the nearest ASCII, for a terminal that has nothing else."""
    from anyascii import anyascii  # Few terminals need it.

    return anyascii(text.replace("·", "|"))


def searchable(text: str) -> str:
    """Return the form in which texts are compared when case, accents and spacing don't matter."""
    line = printable(" ".join(text.split()))
    if line.isascii():
        return line.lower()
    return _unaccented(line).casefold().translate(_PLAIN_LETTERS)


def natural_order(text: str) -> str:
    """Return the key that sorts texts as people do: Andreas4 before Andreas10, in any case."""
    return _NUMBER.sub(_with_length_first, searchable(text))


def lower_case_line(text: str, limit: int) -> str:
    """Put a text in lower case with single spaces, for a parser.

    One that is longer than `limit` comes back empty, so that the parser refuses it at once.
    """
    line = " ".join(text.split())
    return line.lower() if len(line) <= limit else ""


def left_to_right(text: str) -> str:
    """Keep a line in English order, even if it holds a name in Hebrew or Arabic.

    Such a name would reorder the words and figures around it, so it is put between invisible marks.
    """
    if text.isascii():
        return text
    return re.sub(_RIGHT_TO_LEFT_RUN, _RUN_BETWEEN_MARKS, text)


def _with_length_first(number: re.Match[str]) -> str:
    digits = number[1]
    return f"{len(digits):04}{digits}"


def _printable_character(character: str) -> str:
    if is_control(character):
        return character.encode("unicode_escape").decode()
    return character


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
