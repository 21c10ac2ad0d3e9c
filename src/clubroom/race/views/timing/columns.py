"""The columns of the finish line's lists, the waves and the conflicts."""

from collections.abc import Callable, Sequence

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.marshalling import WaveSummary
from clubroom.race.controller.timing.recorder import Arrival
from clubroom.race.model.timing.finish_line import LogEntry
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.model.timing.waves import wave_key
from clubroom.race.views.entries.columns import ALL_RUNNER_COLUMNS
from clubroom.race.views.timing.wording import MAIN_START

ARRIVAL_COLUMNS: Sequence[Column[Arrival]] = (
    number_column("row", "Row", "place"),
    Column("time", "Time", lambda each: each.time, is_number=True),
    Column("number", "No.", lambda each: each.pair.bib and each.pair.bib.text, is_number=True),
    Column("name", "Name", lambda each: each.entry and each.entry.name, share=1),
    text_column("flag", "Flag"),
)
ON_THE_COURSE_COLUMNS = pick_columns(
    ALL_RUNNER_COLUMNS, "number name category phone emergency_contact emergency_phone"
)


def _said_by(source: TimeSource) -> Column[ReportedTimes]:
    def said(accounts: ReportedTimes) -> object:
        outcome = next((each for each in accounts.outcomes if each.source is source), None)
        return outcome and (outcome.time or str(outcome))

    return Column(
        source.value, source.capitalize(), said, is_number=True, order=lambda a: str(said(a))
    )


CONFLICT_COLUMNS: Sequence[Column[ReportedTimes]] = (
    number_column("number", "No.", "runner.number"),
    text_column("name", "Name", "runner.name", 1),
    *map(_said_by, TimeSource),
    Column("counts", "Counts", lambda each: str(each.runner.outcome.source or "") or None),
)


def log_columns(finish: FinishLineSession) -> list[Column[LogEntry]]:
    def when(logged: LogEntry) -> str:
        return finish.clock.time_of_day(logged.change.moment).isoformat(" ", "seconds")

    def state(logged: LogEntry) -> str | None:
        is_undone = finish.line.is_reversed(logged.change)
        return "Undone" if is_undone else None if logged.is_applied else "Not done"

    return [
        number_column("change", "No.", "serial"),
        Column("when", "When", when),
        text_column("desk", "Desk", "change.desk"),
        text_column("what", "What", "change.words", 1),
        Column("state", "State", state),
    ]


def wave_columns(finish: Callable[[], FinishLineSession]) -> list[Column[WaveSummary]]:
    def started(start: WaveSummary) -> str | None:
        gun = finish().line.guns.get(wave_key(start.name))
        return f"{finish().clock.time_of_day(gun.moment):%H:%M:%S.%f}"[:-5] if gun else None

    return [
        Column("name", "Wave", lambda each: each.name or MAIN_START, share=1),
        Column("rule", "Rule", lambda each: "; ".join(map(str, each.rules)) or None, share=1),
        number_column("runners", "Runners"),
        Column("started", "Started", started),
    ]
