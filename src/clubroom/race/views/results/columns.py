"""The columns of the lists of results and certificates."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event, PlacedBy
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import Certificate
from clubroom.race.model.results.other_time import other_time
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.times import LONGEST_TIME, RaceTime
from clubroom.race.views.checkpoints.columns import PACE_COLUMN, split_columns
from clubroom.race.views.entries.columns import ALL_RUNNER_COLUMNS
from clubroom.race.views.results.wording import percentage, reason_in_words


def _official_time_or_reason(placing: Placing) -> object:
    reason = placing.runner.outcome.reason
    return placing.runner.official_time or (reason.code if reason else None)


def _times_before_reasons(placing: Placing) -> int | None:
    """Make a sort key that puts every time before every reason. With neither, it is None."""
    if time := placing.runner.official_time:
        return time.milliseconds
    reason = placing.runner.outcome.reason
    return LONGEST_TIME + list(NonFinishReason).index(reason) if reason else None


def _other_time_alone(placing: Placing) -> RaceTime | None:
    other = other_time(placing.runner)
    return other.time if other else None


@lru_cache(maxsize=32_768)  # In a long list, many finishers share each time and each split.
def _written(time: RaceTime | None) -> str | None:
    return str(time) if time else None


def _splits_by_name(placing: Placing) -> dict[str, str | None]:
    return {split.checkpoint.name: _written(split.time) for split in placing.runner.splits}


def _holder_number(certificate: Certificate) -> RaceNumber | None:
    holder = certificate.holder
    return holder.number if isinstance(holder, Runner) else None


def _holder_event(certificate: Certificate) -> str | None:
    holder = certificate.holder
    return holder.event.name if isinstance(holder, Runner) else None


# These are published, so they hold no contact details, birth dates or kept columns.
RESULT_COLUMNS: Sequence[Column[Placing]] = (
    *pick_columns(
        ALL_RUNNER_COLUMNS, "place number label name sex age band class club country status"
    ),
    Column("time", "Time", lambda each: _written(each.runner.outcome.time), is_number=True),
    *pick_columns(ALL_RUNNER_COLUMNS, "chip_time sex_place band_place event category"),
    number_column("age_grade", "Age grade"),
    *pick_columns(ALL_RUNNER_COLUMNS, "reason"),
    Column("official_time", "Official time", lambda each: _written(each.runner.official_time)),
)
# Splits are an object, for which a cell has no room.
JSON_RESULT_COLUMNS: Sequence[Column[Placing]] = (
    *RESULT_COLUMNS,
    Column("splits", "Splits", _splits_by_name),
)

_OFFICIAL_TIME = Column(
    "result", "Time", _official_time_or_reason, is_number=True, order=_times_before_reasons
)
_AGE_GRADE: Column[Placing] = Column(
    "age_grade",
    "Age grade",
    lambda placing: percentage(placing.age_grade),
    is_number=True,
    order=attrgetter("age_grade"),
)
NON_FINISHER_COLUMNS: Sequence[Column[Placing]] = (
    *pick_columns(ALL_RUNNER_COLUMNS, "number name club category"),
    Column("reason", "Reason", lambda placing: reason_in_words(placing.runner)),
)


def brief_result_columns(events: Sequence[Event]) -> list[Column[Placing]]:
    """Make the few columns that fit a window, a terminal or a sheet of paper, for some events.

    The time is the official one, and beside it is whichever other these events have.
    """
    event_or_club = "event" if len(events) > 1 else "club"  # There is no room for both.
    return [
        *pick_columns(ALL_RUNNER_COLUMNS, f"place number name {event_or_club} category"),
        _OFFICIAL_TIME,
        _other_time_column({event.placed_by for event in events}),
        number_column("sex_place", "By sex"),
        number_column("band_place", "In band"),
        _AGE_GRADE,
    ]


def exported_result_columns(race: Race) -> list[Column[Placing]]:
    """Make the columns of CSV and XLSX, with any checkpoints' splits and the pace last."""
    return [*RESULT_COLUMNS, *split_columns(race.events), *_pace_column(race)]


def json_result_columns(race: Race) -> list[Column[Placing]]:
    """Make the members of JSON, which has the pace too if the race has checkpoints."""
    return [*JSON_RESULT_COLUMNS, *_pace_column(race)]


def _pace_column(race: Race) -> list[Column[Placing]]:
    return [PACE_COLUMN] if race.checkpoint_names else []


def split_result_columns(events: Sequence[Event]) -> list[Column[Placing]]:
    """Make the columns of a table of some events' splits."""
    names = "place number name event" if len(events) > 1 else "place number name"
    return [
        *pick_columns(ALL_RUNNER_COLUMNS, names),
        *split_columns(events),
        _OFFICIAL_TIME,
        PACE_COLUMN,
    ]


def _other_time_column(placed_by: set[PlacedBy]) -> Column[Placing]:
    if len(placed_by) > 1:  # Then each cell must say which kind of time it holds.
        return Column(
            "other_time",
            "Other time",
            lambda placing: other_time(placing.runner),
            is_number=True,
            order=_other_time_alone,
        )
    if PlacedBy.CHIP_TIME in placed_by:
        return Column("gun_time", "Gun time", _other_time_alone, is_number=True)
    return Column("chip_time", "Chip time", _other_time_alone, is_number=True)


CERTIFICATE_COLUMNS: Sequence[Column[Certificate]] = (
    Column("number", "No.", _holder_number, is_number=True),
    text_column("name", "Name", share=1),
    text_column("kind", "As"),
)


def certificate_columns(race: Race) -> Sequence[Column[Certificate]]:
    """Make the columns of a list of certificates, with the event if there are several."""
    if race.has_several_events:
        return (*CERTIFICATE_COLUMNS, Column("event", "Event", _holder_event))
    return CERTIFICATE_COLUMNS
