"""What the use cases need of the stored chips and reads."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Protocol

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.chips.assignments import ChipAssignment
from clubroom.race.model.chips.chip_timer import JudgedRead
from clubroom.race.model.chips.inputs import InputSummary, ReaderInput, UnknownChip
from clubroom.race.model.chips.read_parser import DamagedLine
from clubroom.race.model.chips.reads import RawRead
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner


class ChipRepository(Repository, Protocol):
    """The repository of chips' assignments, and of inputs with their reads and damaged lines."""

    def assignments(self) -> list[ChipAssignment]: ...

    def has_list(self) -> bool:
        """Whether any chip came from an imported list."""

    def assignment_of(self, chip: str) -> ChipAssignment | None: ...

    def chips_of(self, number: RaceNumber) -> Sequence[ChipAssignment]:
        """Read a number's chips. One that is only the number itself has not been stored."""

    def inputs(self) -> list[ReaderInput]: ...

    def summary_of(self, reader_input: ReaderInput) -> InputSummary: ...

    def reads_in(self, reader_input: ReaderInput) -> set[RawRead]: ...

    def has_read(self, reader_input: ReaderInput, read: RawRead) -> bool: ...

    def add_reads(
        self,
        reader_input: ReaderInput,
        reads: Collection[RawRead],
        progress: Progress = ignore_progress,
    ) -> None:
        """Store those of the reads that the input lacks."""

    def damaged_lines(self, reader_input: ReaderInput) -> list[DamagedLine]: ...

    def replace_damaged_lines(
        self, reader_input: ReaderInput, lines: Sequence[DamagedLine]
    ) -> None: ...

    def judged_reads(self, runner: Runner) -> list[JudgedRead]:
        """Read every read of one runner's chips, each with its verdict."""

    def unknown_chips(self, read_by: ReaderInput | None = None) -> list[UnknownChip]:
        """List the chips that one input or any has read, and that belong to no entered runner."""

    def gun_times(self) -> dict[str, datetime]:
        """Read each gun's local time, by its start's key."""
