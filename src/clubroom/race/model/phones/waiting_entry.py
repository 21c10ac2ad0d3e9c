"""An entry that a runner has made on their own phone, and that is not yet approved."""

from dataclasses import dataclass
from datetime import datetime

from clubroom.common.domain.entity import Entity
from clubroom.race.model.entries.runner import Entry

MOST_ENTRIES_WAITING = 200
# What a runner may say of themselves. A number, a wave or a ranking is the desk's to give.
FIELDS_ASKED = (
    "name",
    "sex",
    "birth_date",
    "club",
    "email",
    "phone",
    "emergency_contact",
    "emergency_phone",
)


@dataclass(frozen=True, slots=True)
class WaitingEntry(Entity):
    """An entry from a phone, which has no number and is in no list until it is approved (R1)."""

    entry: Entry
    received: datetime

    def __str__(self) -> str:
        return self.entry.name
