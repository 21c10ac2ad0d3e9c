"""Reading what was typed into a form, a command's options or a spreadsheet's cells."""

import re
import string
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.common.domain.money import Money
from clubroom.common.domain.names import LONGEST_NAME
from clubroom.common.domain.text import is_control, quoted, searchable

Value = TypeVar("Value")
# The text in each of a form's fields, by the field's name.
FormData = Mapping[str, str]

MARKS_FOR_NOTHING = frozenset(("-", "–", "—", "?", "n/a", "#n/a"))

# Such as 7, #7, 1,000, or the 7.0 that a spreadsheet makes of 7.
_WHOLE_NUMBER = re.compile(
    r"[#+]?(?P<digits>[0-9]{1,3}(?:[, ][0-9]{3}){1,3}|[0-9]{1,12})(?:[.,]00?)?"
)
# For `str.translate`, to drop the characters that come along unseen with pasted text.
_INVISIBLES = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad\u202a\u202b\u202c\u202d\u202e"))
_PUNCTUATION = string.punctuation + " "
_YES = ("yes", "y", "true", "t", "1", "1.0", "x", "✓", "✔", "on")
_NO = ("no", "n", "false", "f", "0", "0.0", "off")


def read_text(text: str, limit: int = LONGEST_NAME) -> str | None:
    """Read free text as one line with single spaces. Return None if nothing in it can be seen."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLES))
    line = " ".join(text.split())
    if len(line) > limit:
        raise ClubroomError(f"{quoted(line)} is too long.", f"Keep to {limit:,} characters.")
    if not line.isprintable() and any(map(is_control, line)):
        raise ClubroomError(
            f"{quoted(line)} holds a character that can't be shown.", "Type it again."
        )
    return line or None


def read_name(text: str) -> str | None:
    """Read a name as `read_text` does, but refuse one that is only punctuation."""
    name = read_text(text)
    if name and not name.strip(_PUNCTUATION):
        raise ClubroomError(f"{quoted(name)} is not a name.", "Correct it.")
    return name


def stands_for_a_blank(text: str) -> bool:
    """Whether a cell holds only a mark, such as a dash, that people write in place of nothing."""
    return text.lower() in MARKS_FOR_NOTHING or text == "NULL"


class FormField(NamedTuple):
    """One thing to ask for, whether in a form, as a command's option or in a spreadsheet's cell.

    `read` turns text that is not blank into the field's value, or refuses with a ClubroomError.
    """

    name: str
    label: str
    read: Callable[[str], Any] = read_text
    is_required: bool = False

    def value_of(self, text: str) -> Any:
        """Read what was typed into this field. A blank gives None, or is refused if required."""
        text = text.strip()
        value = self.read(text) if text else None
        if value is None and self.is_required:
            # The label is quoted, since it may be a plural or no noun at all, as "Days" or "To".
            raise ClubroomError(f"“{self.label}” is missing.", "Fill it in.")
        return value


def read_form(fields: Sequence[FormField], typed: FormData, **usual: object) -> dict[str, Any]:
    """Read each field's value, by its name, or raise one FormError that has every problem.

    A blank field has its `usual` value, or else is left out.
    """
    values = dict(usual)
    problems = {}
    for field in fields:
        try:
            value = field.value_of(typed.get(field.name, ""))
        except ClubroomError as error:
            problems[field.name] = error
            continue
        if value is not None:
            values[field.name] = value
    if problems:
        raise FormError(problems)
    return values


def form_data_of(subject: object, fields: Sequence[FormField]) -> dict[str, str]:
    """Fill a form from an object's attributes, so that saving it untouched changes nothing."""
    return {field.name: form_text(getattr(subject, field.name)) for field in fields}


def form_text(value: object) -> str:
    """Write a value as a form holds it, in a spelling that its field reads back."""
    match value:
        case None | False:
            return ""
        case True:
            return "yes"
        case date():
            return f"{value:%d/%m/%Y}"
        case Money():
            return str(value.pounds)
    if type(value) is tuple:  # A named tuple is one value, with a spelling of its own.
        return "; ".join(map(str, value))
    return str(value)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Make a field's reader for whole numbers from `least` to `most`."""

    def read(text: str) -> int:
        found = _WHOLE_NUMBER.fullmatch(" ".join(text.split()))
        if found:
            number = int(found["digits"].replace(",", "").replace(" ", ""))
            if least <= number <= most:
                return number
        raise ClubroomError(
            f"{quoted(text)} is not a whole number from {least:,} to {most:,}.", "Give one."
        )

    return read


def one_of(
    what: str, advice: str, meanings: Mapping[Value, Sequence[str]]
) -> Callable[[str], Value]:
    """Make a field's reader for a choice, where `meanings` gives each value's spellings.

    Case, accents and punctuation don't matter. Other text is refused as not `what`, with `advice`.
    """
    by_spelling = {}
    for value, spellings in meanings.items():
        for spelling in spellings:
            by_spelling[_comparable(spelling)] = value

    def read(text: str) -> Value:
        try:
            return by_spelling[_comparable(text)]
        except KeyError:
            raise ClubroomError(f"{quoted(text)} is not {what}.", advice) from None

    return read


def _comparable(spelling: str) -> str:
    return re.sub("[-_ ./']", "", searchable(spelling))


read_yes_or_no = one_of("yes or no", "Write one of those.", {True: _YES, False: _NO})
