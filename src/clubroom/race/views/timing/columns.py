"""The columns of race day's lists: arrivals, who is on the course, conflicts, the log and waves."""

from collections.abc import Callable, Sequence

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.missing_changes import MissingChange
from clubroom.race.controller.timing.recorder import Arrival
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.finish_line import LogEntry
from clubroom.race.model.timing.outcome import RESULT_SOURCES, TimeSource
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.model.timing.wave_summary import WaveSummary
from clubroom.race.views.entries.columns import ALL_RUNNER_COLUMNS, event_column
from clubroom.race.views.entries.extra_columns import medical_column
from clubroom.race.views.timing.wording import start_title

_MICROSECONDS_PER_TENTH = 100_000


def _arrival_number(arrival: Arrival) -> str | None:
    bib = arrival.pair.bib
    return bib.text if bib else None


def _arrival_name(arrival: Arrival) -> str | None:
    return arrival.entry.name if arrival.entry else None


def _arrival_event(arrival: Arrival) -> str | None:
    return arrival.entry.event.name if arrival.entry else None


ARRIVAL_COLUMNS: Sequence[Column[Arrival]] = (
    number_column("row", "Row", "place"),
    number_column("time", "Time"),
    Column("number", "No.", _arrival_number, is_number=True),
    Column("name", "Name", _arrival_name, share=1),
    text_column("flag", "Flag"),
)

ARRIVAL_EVENT_COLUMN = Column("event", "Event", _arrival_event)

ON_THE_COURSE_COLUMNS = pick_columns(
    ALL_RUNNER_COLUMNS, "number name category phone emergency_contact emergency_phone"
)


def on_the_course_columns(
    race: Race, kept: Sequence[ExtraColumn], whereabouts: Sequence[Column[Placing]] = ()
) -> list[Column[Placing]]:
    """Make the columns of who is still out, with any medical notes beside whom to ring.

    Any `whereabouts` take the category's place, as there is no room for both.
    """
    number, name, category, *contacts = ON_THE_COURSE_COLUMNS
    middle = whereabouts or [category]
    return [number, name, *event_column(race), *middle, *contacts, *medical_column(kept)]


def on_the_course_script_columns(race: Race, kept: Sequence[ExtraColumn]) -> list[Column[Placing]]:
    """Make the same for CSV and JSON, where the columns that every race has keep their places."""
    return [*ON_THE_COURSE_COLUMNS, *event_column(race), *medical_column(kept)]


def _source_column(source: TimeSource) -> Column[ReportedTimes]:
    """Make the column of the time, or the reason for having none, that one source reports."""

    def time_or_reason(reported: ReportedTimes) -> object:
        for outcome in reported.outcomes:
            if outcome.source is source:
                return outcome.time or str(outcome)
        return None

    def as_text(reported: ReportedTimes) -> str:
        """Make a sort key of text, since a time and a reason can't be compared."""
        return str(time_or_reason(reported))

    return Column(source.value, source.capitalize(), time_or_reason, is_number=True, order=as_text)


def _source_that_counts(reported: ReportedTimes) -> str | None:
    source = reported.runner.outcome.source
    return str(source) if source else None


CONFLICT_COLUMNS: Sequence[Column[ReportedTimes]] = (
    number_column("number", "No.", "runner.number"),
    text_column("name", "Name", "runner.name", share=1),
    *(_source_column(source) for source in RESULT_SOURCES if source is not TimeSource.CHIP),
    Column("counts", "Counts", _source_that_counts),
    _source_column(TimeSource.CHIP),
)


def log_columns(line_session: FinishLineSession) -> list[Column[LogEntry]]:
    """Make the columns of a finish line's log of changes."""

    def when(logged: LogEntry) -> str:
        return line_session.clock.time_of_day(logged.change.moment).isoformat(" ", "seconds")

    def state(logged: LogEntry) -> str | None:
        if line_session.line.is_reversed(logged.change):
            return "Undone"
        if not logged.is_applied:
            return "Not done"
        return None

    return [
        number_column("change", "No.", "serial"),
        Column("when", "When", when),
        text_column("desk", "Desk", "change.desk"),
        text_column("what", "What", "change.words", share=1),
        Column("state", "State", state),
    ]


def missing_change_columns(session: FinishLineSession) -> list[Column[MissingChange]]:
    """Make the columns of the list of changes that the race lacks."""

    def when(missing: MissingChange) -> str:
        return session.clock.time_of_day(missing.change.moment).isoformat(" ", "seconds")

    return [
        Column("when", "When", when),
        text_column("desk", "Desk", "change.desk"),
        text_column("what", "What", "change.words", share=1),
        text_column("why", "Why", "reason", share=1),
    ]


def wave_columns(get_line_session: Callable[[], FinishLineSession]) -> list[Column[WaveSummary]]:
    """Make the columns of the list of waves.

    The finish line has the starts. It is fetched only when a row is shown, so that a command can
    declare its columns before a race is open.
    """

    def rules(wave: WaveSummary) -> str | None:
        return "; ".join(map(str, wave.rules)) or None

    def started(wave: WaveSummary) -> str | None:
        line_session = get_line_session()
        gun = line_session.line.guns.get(wave.start.key)
        if not gun:
            shared = line_session.starts.gun_of(wave.start) if wave.start.event else None
            return f"({line_session.clock.time_of_day(shared.moment):%H:%M:%S})" if shared else None
        time = line_session.clock.time_of_day(gun.moment)
        return f"{time:%H:%M:%S}.{time.microsecond // _MICROSECONDS_PER_TENTH}"

    return [
        Column("name", "Start", lambda wave: start_title(wave.start), share=1),
        Column("rule", "Rule", rules, share=1),
        number_column("runners", "Runners"),
        Column("started", "Started", started),
    ]
