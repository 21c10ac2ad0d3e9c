"""What runners, pledges and volunteers have in common: details that are typed or imported."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.text import searchable

Details = TypeVar("Details", bound=Any)  # A named tuple of what a form asks for.

# Those of a record's details that a line of a file gives, by field. A blank cell has no key.
GivenDetails = Mapping[str, Any]


class OverwrittenField(NamedTuple):
    """A detail that was typed at the desk and that a file has replaced, with both values."""

    field: str
    typed: object
    imported: object


class PartialText(str):
    """A text that a file spreads over several cells, of which one was blank.

    An example is a first name whose surname was left out, or an address without its town.
    """

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class ImportableRecord(Entity, Generic[Details]):
    """An entity whose details can be both typed at the desk and imported from a file.

    `typed` names the fields that were last set by hand, so that an import can tell the user when
    it overwrites one.
    """

    details: Details
    typed: frozenset[str] = frozenset()

    def corrected(self, details: Details) -> Self:
        """Return this record with details that were edited by hand."""
        edited = self.fields_that_differ(details._asdict())
        return replace(self, details=details, typed=self.typed | edited)

    def marked_as_typed(self) -> Self:
        """Return this record with every detail that is filled in marked as set by hand."""
        filled = (name for name, value in self.details._asdict().items() if value)
        return replace(self, typed=frozenset(filled))

    def fields_that_differ(self, given: GivenDetails) -> frozenset[str]:
        """Name the given fields in which this record has another value."""
        details = self.details
        return frozenset(name for name, value in given.items() if getattr(details, name) != value)

    def without_known_parts(self, given: GivenDetails) -> GivenDetails:
        """Leave out each `PartialText` that is only a part of what this record holds already.

        A blank cell erases nothing, so "Ann" with a blank surname does not replace "Ann Lee".
        """
        return {
            name: value
            for name, value in given.items()
            if type(value) is not PartialText or not self._holds_part(name, value)
        }

    def updated_from_file(self, given: GivenDetails) -> tuple[Self, list[OverwrittenField]]:
        """Return this record with the given details, and the typed ones that they overwrote.

        Other details stay as they are. If none differs, the record returned is this very one.
        """
        changed = self.fields_that_differ(given)
        if not changed:
            return self, []
        overwritten = [
            OverwrittenField(name, getattr(self.details, name), given[name])
            for name in sorted(changed & self.typed)
        ]
        details = self.details._replace(**given)
        return replace(self, details=details, typed=self.typed - changed), overwritten

    def _holds_part(self, field: str, part: str) -> bool:
        known = getattr(self.details, field) or ""
        return searchable(part) in searchable(known)
