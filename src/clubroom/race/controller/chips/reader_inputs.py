"""Importing chip readers' files, correcting them, and seeing what came of their reads."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import counted, some_of
from clubroom.race.controller.chips.following import ReadFollowing
from clubroom.race.controller.chips.ports import ReaderFiles
from clubroom.race.controller.chips.storing import store_reads
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.chips.chip_survey import ChipSurvey
from clubroom.race.model.chips.chip_timer import JudgedRead
from clubroom.race.model.chips.inputs import (
    InputSummary,
    ReaderInput,
    UnknownChip,
    offset_in_words,
    point_named,
    points_of,
)
from clubroom.race.model.chips.read_parser import DamagedLine, parse_reads
from clubroom.race.model.chips.reader_time import DAY, dated_spans, day_of
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.results.notices import Notice


class ReadsReport(NamedTuple):
    """How the import of a reader's file went. `notices` say all that was guessed or is missing."""

    input: ReaderInput
    layout: str
    added: int
    known_already: int
    damaged: Sequence[DamagedLine]
    unknown_chips: Sequence[UnknownChip]
    notices: Sequence[str]

    @property
    def summary(self) -> str:
        """The counts, as a sentence."""
        return (
            f"{counted(self.added, 'read')} added at {self.input.point}, "
            f"{self.known_already:,} there already, "
            f"{counted(len(self.unknown_chips), 'unknown chip')}, "
            f"{counted(len(self.damaged), 'damaged line')}."
        )


class InputLine(NamedTuple):
    """A damaged line, with the input that it is in."""

    input: ReaderInput
    line: DamagedLine


class ReaderInputs:
    """The use cases that bring in readers' files, and show and correct what they gave (R2)."""

    def __init__(self, store: RaceStore, files: ReaderFiles, following: ReadFollowing) -> None:
        self._store = store
        self._files = files
        self._following = following

    def points(self) -> list[str]:
        """List where a reader can be: the start, the checkpoints and the finish."""
        with self._store.reading() as work:
            return points_of(work.settings.race())

    def import_file(
        self, file: str, point: str, offset: int | None = 0, progress: Progress = ignore_progress
    ) -> ReadsReport:
        """Store a file's reads at a point, as an import that can be undone.

        `offset` is in milliseconds, and None keeps any that the file's reads have already.
        Neither damaged lines nor unknown chips stop anything.
        """
        with self._store.reading() as work:
            race = work.settings.race()
        wanted = ReaderInput(point_named(point, race), self._files.name_of(file), offset or 0)
        parsed = parse_reads(self._files.lines_of(file), race.date)
        # Exact repeats are one read. A dict keeps the file's order, which is quicker to go through.
        reads = dict.fromkeys(parsed.reads).keys()
        with self._store.changing() as work:
            with work.import_history.recording("reads", wanted.file_name):
                stored = store_reads(
                    work, wanted, reads, parsed.damaged, progress, is_resuming=offset is None
                )
            unknown = work.chips.unknown_chips(read_by=stored.input)
            guns = work.chips.gun_times()

        times = [time for _, time in reads]
        first, last = min(times), max(times)
        spans = dated_spans(first, last, lambda: times)
        summary = InputSummary(stored.input, len(reads), len(parsed.damaged), first, last, spans)
        start_day = min(guns.values()).date() if guns else race.date
        survey = ChipSurvey(race, guns, [summary], unknown)
        notices = [*parsed.notices, *_notes_on_days(times, start_day)]
        if stored.before and offset is not None and stored.before.offset != offset:
            was, now = offset_in_words(stored.before.offset), offset_in_words(offset)
            notices.append(f"These reads had an offset of {was}, and now have {now}.")
        notices += map(str, survey.notices())
        known = len(reads) - stored.added
        return ReadsReport(
            stored.input, parsed.layout, stored.added, known, parsed.damaged, unknown, notices
        )

    def are_there_any(self) -> bool:
        """Whether the race has any input, and so is timed by chips."""
        with self._store.reading() as work:
            return bool(work.chips.inputs())

    def survey(self) -> ChipSurvey | None:
        """Gather the inputs, the unknown chips and their notices at once, if there is any input."""
        with self._store.reading() as work:
            return survey_of_reads(work)

    def summaries(self) -> list[InputSummary]:
        """List the inputs in the order in which they were added, each with its counts."""
        with self._store.reading() as work:
            return list(map(work.chips.summary_of, work.chips.inputs()))

    def find(self, serial: int) -> ReaderInput:
        """Find an input by the number that it is listed under, or refuse."""
        with self._store.reading() as work:
            for reader_input in work.chips.inputs():
                if reader_input.serial == serial:
                    return reader_input
        raise ClubroomError(f"There is no input {serial}.", "See them with “reads list”.")

    def set_offset(self, seen: ReaderInput, offset: int) -> ReaderInput:
        """Change the milliseconds that are added to all of an input's reads."""
        with self._store.changing() as work:
            changed = work.chips.save(replace(_current_version_of(work, seen), offset=offset))
        self._following.note_offset(changed)
        return changed

    def remove(self, seen: ReaderInput) -> None:
        """Remove an input with all its reads. If this computer follows its file, that stops."""
        with self._store.reading() as work:
            _current_version_of(work, seen)
        self._following.stop_feeding(seen)
        with self._store.changing() as work:
            work.chips.remove(_current_version_of(work, seen))

    def reads_of(self, number: RaceNumber) -> list[JudgedRead]:
        """List every read of a runner's chips in order of time, with why it counted or did not."""
        with self._store.reading() as work:
            return work.chips.judged_reads(runner_wearing(work, number))

    def unknown_chips(self) -> list[UnknownChip]:
        """List the chips that were read, and that belong to no entered runner."""
        with self._store.reading() as work:
            return work.chips.unknown_chips()

    def damaged_lines(self) -> list[InputLine]:
        with self._store.reading() as work:
            return [
                InputLine(reader_input, line)
                for reader_input in work.chips.inputs()
                for line in work.chips.damaged_lines(reader_input)
            ]

    def notices(self) -> list[Notice]:
        """List whatever is amiss with the reads, such as a missing start or a wrong date."""
        survey = self.survey()
        return survey.notices() if survey else []


def survey_of_reads(work: UnitOfWork) -> ChipSurvey | None:
    """Gather what the notices on a race's reads need, if it has any input."""
    inputs = list(map(work.chips.summary_of, work.chips.inputs()))
    if not inputs:
        return None
    race = work.settings.race()
    return ChipSurvey(race, work.chips.gun_times(), inputs, work.chips.unknown_chips())


def _current_version_of(work: UnitOfWork, seen: ReaderInput) -> ReaderInput:
    """Read an input again, and refuse if it has changed by anything but gaining reads."""
    for current in work.chips.inputs():
        if replace(seen, stamp=current.stamp) == current and current.is_same(seen):
            return current
    raise ClubroomError(
        f"The reads of {seen} have been changed or removed elsewhere meanwhile.",
        "Look again, and then make your change.",
    )


def _notes_on_days(times: Sequence[int], start_day: date) -> list[str]:
    """Say how many reads have no date, and how many have another than the start's."""
    by_ordinal = Counter([time // DAY for time in times])
    counts = Counter({day_of(ordinal * DAY): reads for ordinal, reads in by_ordinal.items()})
    notes = []
    if dateless := counts.pop(None, 0):
        have = counted(dateless, "read has no date, and is", "reads have no date, and are")
        notes.append(f"{have} taken to be from the day of the start, or the night after.")
    counts.pop(start_day, None)
    if counts:
        days = some_of([date_in_words(day) for day in sorted(filter(None, counts))])
        are = counted(counts.total(), "read is", "reads are")
        notes.append(f"{are} dated {days}, and not {date_in_words(start_day)}.")
    return notes
