"""The columns of each list."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from clubroom.common.columns import Column, figure, pick, words
from clubroom.race.model.account import Account
from clubroom.race.model.certificate import Certificate, spelled_hours
from clubroom.race.model.charity import Handover
from clubroom.race.model.gift_aid import Donation
from clubroom.race.model.results import Placing
from clubroom.race.model.rota import Duty, Rota
from clubroom.race.model.runner import Runner
from clubroom.race.model.sponsorship import Payment, Pledge, SponsorshipForm
from clubroom.race.model.volunteer import Shift, Volunteer, VolunteerType


def _entered(name: str, heading: str, share: int = 0) -> Column[Placing]:
    return words(name, heading, f"runner.details.{name}", share)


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
RUNNER: Sequence[Column[Placing]] = (
    figure("number", "No.", "runner.details.number"),
    Column("label", "Runner", attrgetter("runner.label"), share=1, order=_BY_NUMBER),
    _entered("name", "Name", 2),
    _entered("sex", "Sex"),
    figure("age", "Age"),
    words("status", "Status", "runner.status"),
    figure("time", "Time", "runner.outcome.time"),
    words("reason", "Reason", "runner.outcome.reason"),
    figure("chip_time", "Chip time", "runner.outcome.chip_time"),
    Column("miles", "Miles", _miles, is_number=True),
    Column("class", "Class", _class),
    _entered("club", "Club", 2),
    _entered("country", "Country"),
    _entered("wave", "Wave"),
    figure("ranking", "Ranking", "runner.details.ranking"),
    Column("charity", "Charity", _charity, share=1),
    _entered("costume", "Costume"),
    _entered("birth_date", "Date of birth"),
    _entered("email", "Email"),
    _entered("phone", "Phone"),
    _entered("emergency_contact", "Emergency contact"),
    _entered("emergency_phone", "Emergency phone"),
)
ABOUT_RUNNERS: Sequence[Column[Placing]] = (
    *RUNNER,
    Column("result", "Time", _time_or_reason, is_number=True, order=_times_before_reasons),
    Column("category", "Category", _category),
    words("band", "Band"),
    figure("place", "Place"),
    figure("sex_place", "By sex"),
    figure("band_place", "In band"),
)
RUNNER_IN_BRIEF = pick(ABOUT_RUNNERS, "label name sex age status result")
# Fit to publish: no contact details, and no birth dates.
RESULT = pick(
    ABOUT_RUNNERS,
    "place number label name sex age band class club country status time chip_time sex_place "
    "band_place",
)
RESULT_IN_BRIEF = pick(
    ABOUT_RUNNERS, "place number name club category result chip_time sex_place band_place"
)


def _rate(pledge: Pledge) -> object:
    return pledge.details.amount if pledge.details.per_mile else None


PLEDGE: Sequence[Column[Pledge]] = (
    words("name", "Sponsor", "details.sponsor", 2),
    Column("per_mile", "Per mile", _rate, is_number=True),
    figure("amount", "Amount", "due"),
    figure("paid", "Paid"),
    figure("owed", "Owed"),
    words("date_paid", "Date paid", "last_paid"),
    words("gift_aid", "Gift Aid", "details.gift_aid"),
    words("address", "Home address", "details.address", 3),
    words("postcode", "Postcode", "details.postcode"),
)
PLEDGE_IN_BRIEF = pick(PLEDGE, "name per_mile amount paid owed gift_aid")
PAYMENT: Sequence[Column[Payment]] = (
    words("date", "Date paid"),
    figure("amount", "Amount"),
    Column("to", "Paid to", lambda each: "The charity" if each.is_direct else "The club", share=1),
)
FORM: Sequence[Column[SponsorshipForm]] = (
    figure("number", "No.", "runner.number"),
    words("name", "Runner", "runner.name", 1),
    figure("count", "Sponsors"),
    figure("total", "Pledged"),
    figure("collected", "Collected"),
    figure("owed", "Still owed"),
)
ACCOUNT: Sequence[Column[Account]] = (
    words("name", "Charity", share=1),
    figure("pledged", "Pledged"),
    figure("owed", "Still owed"),
    figure("collected", "Collected"),
    figure("given_directly", "Given directly"),
    figure("handed_over", "Handed over"),
    figure("held", "Club holds"),
)
HANDOVER: Sequence[Column[Handover]] = (
    words("date", "Date"),
    words("note", "Note", share=1),
    figure("amount", "Amount"),
)
DONATION: Sequence[Column[Donation]] = (
    words("title", "Title"),
    words("first_name", "First name"),
    words("last_name", "Last name"),
    words("house_name_or_number", "House name or number", "house"),
    words("postcode", "Postcode"),
    words("date", "Date"),
    figure("amount", "Amount"),
)
INCOMPLETE_DONATION: Sequence[Column[Donation]] = (
    words("sponsor", "Sponsor", "pledge.details.sponsor", 1),
    figure("runner", "Runner", "pledge.runner.number"),
    *pick(DONATION, "date amount"),
    Column("missing", "Missing", lambda each: ", ".join(each.missing), share=2),
)


def _names(things: Sequence[Volunteer] | Sequence[VolunteerType]) -> str | None:
    return "; ".join(each.name for each in things) or None


SHIFT: Sequence[Column[Shift]] = (
    Column("day", "Day", lambda shift: shift.start.date()),
    Column("start", "Start", lambda shift: f"{shift.start:%H:%M}"),
    Column("end", "End", lambda shift: f"{shift.end:%H:%M}"),
    words("place", "Place", share=1),
    words("type", "Type", "type.name", 1),
    figure("needed", "Needed"),
    Column("filled", "Filled", lambda shift: len(shift.crew), is_number=True),
    Column("crew", "Crew", lambda shift: _names(shift.crew), share=2),
)
DUTY: Sequence[Column[Duty]] = (
    words("place", "Place", "shift.place", 1),
    words("name", "Volunteer", "volunteer.name", 1),
    words("type", "Type", "shift.type.name", 1),
    words("hours", "Hours", "shift.hours"),
    words("phone", "Phone", "volunteer.details.phone"),
)
CONTACT: Sequence[Column[Volunteer]] = (
    words("name", "Name", share=1),
    words("email", "Email", "details.email", 1),
    words("phone", "Phone", "details.phone"),
    Column("roles", "Roles", lambda each: _names(each.roles), share=1),
)
CERTIFICATE: Sequence[Column[Certificate]] = (
    Column(
        "number",
        "No.",
        lambda each: each.holder.number if isinstance(each.holder, Runner) else None,
        is_number=True,
    ),
    words("name", "Name", share=1),
    words("kind", "As"),
)


def volunteer_columns(rota: Callable[[], Rota]) -> list[Column[Volunteer]]:
    return [
        *CONTACT,
        Column("shifts", "Shifts", lambda each: len(rota().schedule_of(each)), is_number=True),
        Column(
            "hours",
            "Hours",
            lambda each: spelled_hours(rota().time_given_by(each)) or None,
            order=lambda each: rota().time_given_by(each),
        ),
    ]


def type_columns(rota: Callable[[], Rota]) -> list[Column[VolunteerType]]:
    def total(attribute: str) -> Any:
        return lambda kind: sum(getattr(each, attribute) for each in rota().shifts_of_type(kind))

    return [
        words("name", "Type", share=1),
        Column("shifts", "Shifts", lambda kind: len(rota().shifts_of_type(kind)), is_number=True),
        Column("needed", "Needed", total("needed"), is_number=True),
        Column("short", "Short", total("shortfall"), is_number=True),
    ]
