"""What sets one kind of import apart from the others."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.forms import FormField, read_text
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import Notation

Lines = dict[int, dict[str, Any]]

# The usual headings of each field, likeliest first.
NUMBER_HEADINGS = (
    "bib, bib number, bib no, bib num, race number, race no, runner number, runner no, "
    "start number, startnummer, dossard, number, no, num, nr, #"
)
NAME_HEADINGS = {
    "first_name": "first name, forename, given name, first, christian name, forenames, first names",
    "last_name": "last name, surname, family name, last, second name",
}
EMAIL_HEADINGS = "email, email address, mail, contact email"
PHONE_HEADINGS = (
    "phone, phone number, phone no, mobile, mobile number, mobile phone, mobile no, telephone, "
    "telephone number, tel, cell, cell phone, contact number"
)
NAME_PARTS = (FormField("first_name", "First name"), FormField("last_name", "Last name"))


class ImportChoices(NamedTuple):
    """What the user has settled. `columns` pairs a position with a field, or with "" for none."""

    columns: tuple[tuple[int, str], ...] = ()
    sheet: str | None = None
    encoding: str | None = None
    dates: str | None = None
    time_unit: str | None = None
    decimal: str | None = None
    match: str | None = None
    namesakes: str | None = None


class ImportType(ABC):
    """Says which columns there can be, and what to do with the lines once they are read."""

    name: str
    choices: tuple[str, ...] = ()
    date_field: str | None = None
    money_fields: tuple[str, ...] = ()

    @abstractmethod
    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]: ...

    @abstractmethod
    def headings(self) -> Mapping[str, str]:
        """The usual headings of each field, with commas between them."""

    @abstractmethod
    def lacking(self, mapped: Collection[str]) -> list[str]:
        """The fields that must still be given a column."""

    @abstractmethod
    def apply(
        self,
        work: UnitOfWork,
        lines: Lines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        """Lines that are refused already are here too, with whatever of them could be read."""


class Fragment(str):
    """What is left of a text that comes in several cells, when one of them is blank."""

    __slots__ = ()


def without_fragments(given: Mapping[str, Any], known: object) -> dict[str, Any]:
    """A blank cell erases nothing, so a fragment of what is known changes nothing."""
    return {
        name: value
        for name, value in given.items()
        if not (
            type(value) is Fragment and searchable(value) in searchable(getattr(known, name) or "")
        )
    }


def lacks_name(mapped: Collection[str], field: str = "name") -> list[str]:
    return [] if field in mapped or {"first_name", "last_name"} <= set(mapped) else [field]


def join_names(lines: Lines, report: ImportReport, field: str = "name") -> None:
    """Leave each line with one whole name, whether it came in one column or in several."""
    for line, given in lines.items():
        first, last = given.pop("first_name", None), given.pop("last_name", None)
        if first or last:
            whole = given.get(field)
            if whole and first and last and field != "name":  # Those two are the runner's.
                continue
            if whole and not (first and last):  # "Name" beside "Surname" is a first name.
                first, last = first or whole, last or whole
                is_whole = whole.startswith(first) and whole.endswith(last)
                if is_whole:
                    continue
            given[field] = f"{first} {last}" if first and last else Fragment(first or last)
            try:
                read_text(given[field])
            except ClubroomError as error:
                report.refuse(line, error)
        elif field not in given and not report.is_refused(line):
            report.refuse(line, ClubroomError("The name is missing.", "Fill it in."))


def refuse_repeated_numbers(lines: Lines, report: ImportReport) -> None:
    first_lines: dict[object, int] = {}
    for line, given in lines.items():
        if (number := given.get("number")) and (
            first := first_lines.setdefault(number, line)
        ) != line:
            cause = f"Number {number} is on line {first} too."
            report.refuse(line, ClubroomError(cause, "Change one, or remove it."))


def sound(lines: Lines, report: ImportReport) -> Lines:
    return {line: given for line, given in lines.items() if not report.is_refused(line)}
