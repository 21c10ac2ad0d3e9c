"""The columns of the lists of runners."""

from collections.abc import Sequence
from operator import attrgetter

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.waves import StartTimes


def _entered(name: str, heading: str, share: int = 0) -> Column[Placing]:
    return text_column(name, heading, f"runner.details.{name}", share)


def _time_or_reason(placing: Placing) -> object:
    outcome = placing.runner.outcome
    return outcome.time or (outcome.reason and outcome.reason.code)


def _class(placing: Placing) -> str:
    return str(placing.runner.details.race_class)


def _category(placing: Placing) -> str | None:
    entry = placing.runner.details
    chair = "Wheelchair" if entry.race_class == "wheelchair" else None
    return " ".join(filter(None, (chair, entry.sex, placing.band))) or None


def _charity(placing: Placing) -> str | None:
    charity = placing.runner.details.charity
    return charity.name if charity else None


def _miles(placing: Placing) -> str | None:
    miles = placing.runner.outcome.miles
    return None if miles is None else str(miles)


def _times_before_reasons(placing: Placing) -> object:
    outcome = placing.runner.outcome
    return (
        (bool(outcome.reason), outcome.reason or outcome.time) if _time_or_reason(placing) else None
    )


_BY_NUMBER = attrgetter("runner.details.number")
# A runner's label is as in R2, R3 and R7.
RUNNER_COLUMNS: Sequence[Column[Placing]] = (
    number_column("number", "No.", "runner.details.number"),
    Column("label", "Runner", attrgetter("runner.label"), share=1, order=_BY_NUMBER),
    _entered("name", "Name", 2),
    _entered("sex", "Sex"),
    number_column("age", "Age"),
    text_column("status", "Status", "runner.status"),
    number_column("time", "Time", "runner.outcome.time"),
    text_column("reason", "Reason", "runner.outcome.reason"),
    number_column("chip_time", "Chip time", "runner.outcome.chip_time"),
    Column("miles", "Miles", _miles, is_number=True),
    Column("class", "Class", _class),
    _entered("club", "Club", 2),
    _entered("country", "Country"),
    _entered("wave", "Wave"),
    number_column("ranking", "Ranking", "runner.details.ranking"),
    Column("charity", "Charity", _charity, share=1),
    _entered("costume", "Costume"),
    _entered("birth_date", "Date of birth"),
    _entered("email", "Email"),
    _entered("phone", "Phone"),
    _entered("emergency_contact", "Emergency contact"),
    _entered("emergency_phone", "Emergency phone"),
)
ALL_RUNNER_COLUMNS: Sequence[Column[Placing]] = (
    *RUNNER_COLUMNS,
    Column("result", "Time", _time_or_reason, is_number=True, order=_times_before_reasons),
    Column("category", "Category", _category),
    text_column("band", "Band"),
    number_column("place", "Place"),
    number_column("sex_place", "By sex"),
    number_column("band_place", "In band"),
)
BRIEF_RUNNER_COLUMNS = pick_columns(ALL_RUNNER_COLUMNS, "label name sex age status result")

CHECK_IN_COLUMNS: Sequence[Column[Placing]] = (
    *pick_columns(ALL_RUNNER_COLUMNS, "number name result"),
    text_column("checked_in", "Here", "runner.is_checked_in"),
)


def start_list_columns(starts: StartTimes) -> list[Column[Placing]]:
    wave: Column[Placing] = Column(
        "wave", "Wave", lambda e: starts.wave_of(e.runner.details) or None
    )
    return [*pick_columns(ALL_RUNNER_COLUMNS, "number name club category"), wave]
