"""An import that has been made, and the later work that can stand in the way of undoing it."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from typing import NamedTuple

from clubroom.common.domain.text import counted, printable


class RecordKind(Enum):
    """A kind of record that an import can add or change, as its singular and its plural."""

    RUNNER = "runner", "runners"
    RESULT = "time or status", "times or statuses"
    SPLIT = "split", "splits"
    CHIP = "chip", "chips"
    READ = "read", "reads"
    READER_INPUT = "reader’s file", "readers’ files"
    PLEDGE = "pledge", "pledges"
    VOLUNTEER = "volunteer", "volunteers"
    CHARITY = "charity", "charities"
    VOLUNTEER_TYPE = "volunteer type", "volunteer types"
    KEPT_COLUMN = "kept column", "kept columns"

    def counted(self, count: int) -> str:
        """Write a count of such records, as in "2 charities"."""
        singular, plural = self.value
        return counted(count, singular, plural)


class PastImport(NamedTuple):
    """An import that can be undone, with counts of its records that are still there (R1).

    `revision` is the race's as of the import, and tells it from every other. `kind` is what was
    imported, such as "runners".
    """

    revision: int
    kind: str
    file_name: str
    added: Mapping[RecordKind, int]
    changed: Mapping[RecordKind, int]

    def __str__(self) -> str:
        return f"the import of {self.kind} from “{printable(self.file_name)}”"


class LaterWork(StrEnum):
    """Something that has happened to a record since an import, and that an undo would spoil."""

    EDIT = "has been edited"
    CHECK_IN = "has been checked in"
    RESULT = "has been given a time or a status"
    SPLIT = "has been given a split"
    READS = "has gained reads or been given another offset"
    CROSSING = "has crossed the finish line"
    SPONSOR = "has gained a sponsor"
    PRIZE = "has been given a prize"
    SHIFT = "has been put on a shift"
    SIGN_IN = "has signed in for a shift"
    CLAIM = "has been claimed for Gift Aid"
    HANDOVER = "has been handed money that the import recorded"
    USE = "has been put to use"
    OLD_NUMBER_TAKEN = "has an old number that has gone to someone else"
    OLD_NUMBER_TIMED = "has an old number that has crossed the finish line"
    OLD_LINK_REMOVED = "had a charity, an event or a role that has been removed"


class Obstacle(NamedTuple):
    """One reason why an import can't be undone. `other` names any second record concerned."""

    record: str
    later_work: LaterWork
    other: str = ""

    def __str__(self) -> str:
        if self.other:
            return f"{self.record} {self.later_work}: {self.other}."
        return f"{self.record} {self.later_work}."
