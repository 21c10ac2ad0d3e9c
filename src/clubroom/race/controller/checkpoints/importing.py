"""The part of an import of times that takes in the splits."""

from collections import defaultdict
from collections.abc import Collection

from clubroom.common.domain.text import some_of
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.lines import note_overwritten
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.checkpoints import split_field_name
from clubroom.race.model.checkpoints.checkpoint import checkpoint_key
from clubroom.race.model.checkpoints.splits import Split
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.record import OverwrittenField
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime


class SplitImport:
    """The splits in one file of times, which are taken out of its lines and then recorded (R2).

    A blank cell erases nothing. A cell that only repeats the split that counts, even rounded up as
    results give it, changes nothing.
    """

    def __init__(self, work: UnitOfWork, report: ImportReport) -> None:
        self._work = work
        self._report = report
        self._new_splits: list[tuple[Runner, Split]] = []
        self._changed_lines: set[int] = set()
        self._lines_with_earlier_splits: set[int] = set()
        self._strays_by_name: dict[str, list[Runner]] = defaultdict(list)

    @property
    def changed_lines(self) -> Collection[int]:
        """The lines that add or change a split."""
        return self._changed_lines

    @property
    def lines_with_earlier_splits(self) -> Collection[int]:
        """The lines whose runners had a split before this import."""
        return self._lines_with_earlier_splits

    def take_from(self, lines: ParsedLines) -> None:
        """Remove the splits from the lines, and compare them with those on record."""
        all_names = {
            split_field_name(name): name for name in self._work.settings.race().checkpoint_names
        }
        names = {
            field: name for field, name in all_names.items() if field in self._report.fields_in_file
        }
        if not names:
            return
        runners = {runner.number: runner for runner in self._work.entries.runners()}
        for line, given in lines.items():
            times = {name: given.pop(field) for field, name in names.items() if field in given}
            if "number" in given and (runner := runners.get(given["number"])):
                if runner.splits:
                    self._lines_with_earlier_splits.add(line)
                for name, time in times.items():
                    self._take(line, runner, name, _counted_from(given.get("start_time"), time))
        for name, strays in self._strays_by_name.items():
            who = f"{some_of(strays)}, whose event does not pass it"
            self._report.notices.append(f"Splits at {name} were left out for {who}.")

    def record(self) -> None:
        """Store the splits that are new or changed."""
        self._work.splits.record(self._new_splits)

    def _take(self, line: int, runner: Runner, name: str, time: RaceTime) -> None:
        checkpoint = runner.event.checkpoint_with_key(checkpoint_key(name))
        if checkpoint is None:
            self._strays_by_name[name].append(runner)
            return
        before = runner.split_at(checkpoint)
        if before and time.milliseconds in (before.time.milliseconds, before.time.official):
            return
        if before and before.source is TimeSource.TYPED:
            edit = OverwrittenField(f"split at {checkpoint}", before.time, time)
            note_overwritten(self._report, line, runner, [edit])
        self._new_splits.append((runner, Split(checkpoint, time, TimeSource.IMPORTED)))
        self._changed_lines.add(line)


def _counted_from(start: RaceTime | None, time: RaceTime) -> RaceTime:
    """Count a split that is a time of day from its line's own start, if the file gives starts."""
    if start and time > start:
        return RaceTime(time.milliseconds - start.milliseconds)
    return time
