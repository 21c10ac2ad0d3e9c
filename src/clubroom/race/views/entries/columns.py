"""The columns of the lists of runners, in the window, the terminal, exports and on paper."""

from collections.abc import Sequence
from operator import attrgetter

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.waves import StartTimes


def _entry_column(name: str, heading: str, share: int = 0) -> Column[Placing]:
    """Make a column for the attribute of a runner's entry that has this name."""
    return text_column(name, heading, f"runner.details.{name}", share)


def _time_or_reason(placing: Placing) -> object:
    outcome = placing.runner.outcome
    if outcome.time:
        return placing.runner.official_time
    return outcome.reason.code if outcome.reason else None


def _times_before_reasons(placing: Placing) -> object:
    """Make a sort key that puts every time before every reason. With neither, it is None."""
    outcome = placing.runner.outcome
    if outcome.reason:
        return (1, outcome.reason)
    if outcome.time:
        return (0, placing.runner.official_time)
    return None


def _race_class(placing: Placing) -> str:
    return str(placing.runner.details.race_class)


def _charity(placing: Placing) -> str | None:
    charity = placing.runner.details.charity
    return charity.name if charity else None


def _miles(placing: Placing) -> str | None:
    miles = placing.runner.drop_out_miles
    return None if miles is None else str(miles)


_BY_NUMBER = attrgetter("runner.details.number")

# Everything about a runner, each fact in a column of its own. The label is as in R2, R3 and R7.
RUNNER_COLUMNS: Sequence[Column[Placing]] = (
    number_column("number", "No.", "runner.details.number"),
    Column("label", "Runner", attrgetter("runner.label"), share=1, order=_BY_NUMBER),
    _entry_column("name", "Name", share=2),
    _entry_column("sex", "Sex"),
    number_column("age", "Age"),
    text_column("status", "Status", "runner.status"),
    number_column("time", "Time", "runner.outcome.time"),
    text_column("reason", "Reason", "runner.outcome.reason"),
    number_column("chip_time", "Chip time", "runner.outcome.chip_time"),
    Column("miles", "Miles", _miles, is_number=True),
    Column("class", "Class", _race_class),
    _entry_column("club", "Club", share=2),
    _entry_column("country", "Country"),
    _entry_column("wave", "Wave"),
    number_column("ranking", "Ranking", "runner.details.ranking"),
    Column("charity", "Charity", _charity, share=1),
    _entry_column("costume", "Costume"),
    _entry_column("birth_date", "Date of birth"),
    _entry_column("email", "Email"),
    _entry_column("phone", "Phone"),
    _entry_column("emergency_contact", "Emergency contact"),
    _entry_column("emergency_phone", "Emergency phone"),
    text_column("event", "Event", "runner.details.event.name"),
    text_column("category", "Category", "category_name"),
)

# What shorter lists pick from: the facts above, columns that combine them, and the places.
ALL_RUNNER_COLUMNS: Sequence[Column[Placing]] = (
    *RUNNER_COLUMNS,
    Column("result", "Time", _time_or_reason, is_number=True, order=_times_before_reasons),
    text_column("band", "Band"),
    number_column("place", "Place"),
    number_column("sex_place", "By sex"),
    number_column("band_place", "In band"),
)


def event_column(race: Race) -> list[Column[Placing]]:
    """List the event's column if the race has several events, and else nothing."""
    return pick_columns(ALL_RUNNER_COLUMNS, "event") if race.has_several_events else []


def wave_column(starts: StartTimes) -> Column[Placing]:
    """Make the column of the wave that a runner's entry or a rule gives."""

    def wave(placing: Placing) -> str | None:
        return starts.wave_of(placing.runner.details) or None

    return Column("wave", "Wave", wave)


def check_in_columns(has_several_events: bool) -> list[Column[Placing]]:
    """Make the columns of the list in which runners are checked in."""
    number, name, event, result = pick_columns(ALL_RUNNER_COLUMNS, "number name event result")
    here = text_column("checked_in", "Here", "runner.is_checked_in")
    if has_several_events:  # In a narrow window, the time is what can best be scrolled to.
        return [number, name, event._replace(share=1), here, result]
    return [number, name, result, here]


def start_list_columns(race: Race, starts: StartTimes) -> list[Column[Placing]]:
    """Make the start list's columns. It is published, so it holds nothing private."""
    return [
        *pick_columns(ALL_RUNNER_COLUMNS, "number name club category"),
        wave_column(starts),
        *event_column(race),
    ]
