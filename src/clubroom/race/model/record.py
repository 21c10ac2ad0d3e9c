"""What the things on record have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from clubroom.common.domain.entity import Entity

Details = TypeVar("Details", bound=Any)  # A named tuple of what a form asks for.


class OverwrittenField(NamedTuple):
    """Something typed at the desk that a file has replaced."""

    field: str
    typed: object
    imported: object


@dataclass(frozen=True, slots=True)
class ImportableRecord(Entity, Generic[Details]):
    """Details that can be both typed and imported. `typed` names those last set by hand."""

    details: Details
    typed: frozenset[str] = frozenset()

    def corrected(self, details: Details) -> Self:
        return replace(
            self, details=details, typed=self.typed | self.fields_that_differ(details._asdict())
        )

    def marked_as_typed(self) -> Self:
        """This record, known to have been filled in by hand."""
        filled = (name for name, value in self.details._asdict().items() if value)
        return replace(self, typed=frozenset(filled))

    def fields_that_differ(self, given: Mapping[str, Any]) -> frozenset[str]:
        details = self.details
        return frozenset(name for name, value in given.items() if getattr(details, name) != value)

    def updated_from_file(self, given: Mapping[str, Any]) -> tuple[Self, list[OverwrittenField]]:
        """With the details that a file gives, and no others, changed. Itself if none differs."""
        changed = self.fields_that_differ(given)
        if not changed:
            return self, []
        overwritten = [
            OverwrittenField(name, getattr(self.details, name), given[name])
            for name in sorted(changed & self.typed)
        ]
        details = self.details._replace(**given)
        return replace(self, details=details, typed=self.typed - changed), overwritten
