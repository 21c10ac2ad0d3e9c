"""The columns of an entry list that the desk has no field for, such as a shirt size."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted, searchable

_MEDICAL_WORDS = re.compile(
    r"medic|allerg|condition|health|disabilit|asthma|inhaler|epi-?pen|diabet|epilep"
)
_TERMS_AND_CONDITIONS = re.compile(r"terms\W*(?:and)?\W*conditions|conditions of entry")


@dataclass(frozen=True, slots=True)
class ExtraColumn(Entity):
    """A column that the organiser has chosen to keep for every runner (R1).

    A medical one shows beside the emergency contact, and is on no other printed list.
    """

    heading: str
    is_medical: bool = False

    def __str__(self) -> str:
        return quoted(self.heading)

    def check_printable(self) -> None:
        """Refuse to put a medical column on sheets that other runners can see."""
        if self.is_medical:
            cause = f"{self} is medical, and other runners can see these sheets."
            raise ClubroomError(cause, "Leave it out.")

    def value_in(self, details: Iterable["ExtraDetail"]) -> str | None:
        """Pick this column's value out of one runner's details, if they have one."""
        for heading, value in details:
            if heading == self.heading:
                return value
        return None


class ExtraDetail(NamedTuple):
    """What one runner has in the kept column with this heading."""

    heading: str
    value: str


def looks_medical(heading: str) -> bool:
    """Whether a heading speaks of health, so that its column is safer kept as medical."""
    words = _TERMS_AND_CONDITIONS.sub("", searchable(heading))
    return bool(_MEDICAL_WORDS.search(words))


def find_column(heading: str, columns: Iterable[ExtraColumn]) -> ExtraColumn | None:
    """Find the kept column that has a heading, whatever its case, accents and spacing."""
    for column in columns:
        if searchable(column.heading) == searchable(heading):
            return column
    return None


def column_headed(heading: str, columns: Sequence[ExtraColumn]) -> ExtraColumn:
    """Find a kept column as `find_column` does, or refuse."""
    if column := find_column(heading, columns):
        return column
    remedy = "Add it to the kept columns first."
    if columns:
        remedy = f"Choose {listed(columns, 'or')}, or add it to the kept columns."
    raise ClubroomError(f"No column {quoted(heading)} is kept.", remedy)


def with_changes(
    details: Iterable[ExtraDetail], changes: Iterable[ExtraDetail]
) -> tuple[ExtraDetail, ...]:
    """Apply changes to a runner's details. An empty value erases, and what is not named stays."""
    values = dict(details) | dict(changes)
    return tuple(ExtraDetail(heading, value) for heading, value in values.items() if value)


def medical_notes(details: Sequence[ExtraDetail], columns: Iterable[ExtraColumn]) -> str | None:
    """Put a runner's medical notes in one line. Among several medical columns, each is named."""
    medical = [column for column in columns if column.is_medical]
    if len(medical) == 1:
        return medical[0].value_in(details)
    notes = [
        f"{column.heading}: {value}" for column in medical if (value := column.value_in(details))
    ]
    return "; ".join(notes) or None
