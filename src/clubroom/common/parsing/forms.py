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
FormData = Mapping[str, str]

_WHOLE = re.compile(r"[#+]?([0-9]{1,3}(?:[, ][0-9]{3}){1,3}|[0-9]{1,12})(?:[.,]00?)?")
_INVISIBLES = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad\u202a\u202b\u202c\u202d\u202e"))
_YES = ("yes", "y", "true", "t", "1", "1.0", "x", "✓", "✔", "on")
_NO = ("no", "n", "false", "f", "0", "0.0", "off")


def read_text(text: str, limit: int = LONGEST_NAME) -> str | None:
    """One tidy line, or None if there is nothing to see."""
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
    if (name := read_text(text)) and not name.strip(string.punctuation + " "):
        raise ClubroomError(f"{quoted(name)} is not a name.", "Correct it.")
    return name


class FormField(NamedTuple):
    """One thing to be asked for. `read` gets text that is not blank, and may refuse it."""

    name: str
    label: str
    read: Callable[[str], Any] = read_text
    is_required: bool = False

    def value_of(self, text: str) -> Any:
        """None stands for a blank."""
        text = text.strip()
        value = self.read(text) if text else None
        if value is None and self.is_required:
            what = self.label if self.label.isupper() else self.label.lower()
            raise ClubroomError(f"The {what} is missing.", "Fill it in.")
        return value


def read_form(fields: Sequence[FormField], typed: FormData, **usual: object) -> dict[str, Any]:
    """A blank field has its `usual` value, or is left out. Every problem is reported at once."""
    values, problems = dict(usual), {}
    for field in fields:
        try:
            if (value := field.value_of(typed.get(field.name, ""))) is not None:
                values[field.name] = value
        except ClubroomError as error:
            problems[field.name] = error
    if problems:
        raise FormError(problems)
    return values


def form_data_of(subject: object, fields: Sequence[FormField]) -> dict[str, str]:
    """Its attributes as a form would hold them. Saving that form untouched changes nothing."""
    return {field.name: form_text(getattr(subject, field.name)) for field in fields}


def form_text(value: object) -> str:
    match value:
        case None | False:
            return ""
        case True:
            return "yes"
        case date():
            return f"{value:%d/%m/%Y}"
        case Money():
            return str(value.pounds)
    return "; ".join(map(str, value)) if type(value) is tuple else str(value)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        found = _WHOLE.fullmatch(" ".join(text.split()))
        if found and least <= (number := int(re.sub("[, ]", "", found[1]))) <= most:
            return number
        raise ClubroomError(
            f"{quoted(text)} is not a whole number from {least:,} to {most:,}.", "Give one."
        )

    return read


def one_of(
    what: str, advice: str, meanings: Mapping[Value, Sequence[str]]
) -> Callable[[str], Value]:
    """Reads any of each meaning's spellings, whatever the case, accents and punctuation."""

    def bare(text: str) -> str:
        return re.sub("[-_ ./']", "", searchable(text))

    by_spelling = {bare(each): value for value, spellings in meanings.items() for each in spellings}

    def read(text: str) -> Value:
        try:
            return by_spelling[bare(text)]
        except KeyError:
            raise ClubroomError(f"{quoted(text)} is not {what}.", advice) from None

    return read


read_yes_or_no = one_of("yes or no", "Write one of those.", {True: _YES, False: _NO})
