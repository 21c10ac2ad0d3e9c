"""The columns of each list."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from clubroom.common.columns import Column, Item
from clubroom.race.model.account import Account
from clubroom.race.model.certificate import Certificate, spelled_hours
from clubroom.race.model.charity import Handover
from clubroom.race.model.gift_aid import Donation
from clubroom.race.model.results import Placing
from clubroom.race.model.rota import Duty, Rota
from clubroom.race.model.runner import Runner
from clubroom.race.model.sponsorship import Payment, Pledge, SponsorshipForm
from clubroom.race.model.volunteer import Shift, Volunteer, VolunteerType


def pick(columns: Sequence[Column[Item]], names: str) -> list[Column[Item]]:
    by_name = {each.name: each for each in columns}
    return [by_name[name] for name in names.split()]


def _text(name: str, heading: str, path: str = "", share: int = 0) -> Column[Any]:
    return Column(name, heading, attrgetter(path or name), share=share)


def _figure(name: str, heading: str, path: str = "") -> Column[Any]:
    return Column(name, heading, attrgetter(path or name), is_number=True)


def _entered(name: str, heading: str, share: int = 0) -> Column[Placing]:
    return _text(name, heading, f"runner.details.{name}", share)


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
    _figure("number", "No.", "runner.details.number"),
    Column("label", "Runner", attrgetter("runner.label"), share=1, order=_BY_NUMBER),
    _entered("name", "Name", 2),
    _entered("sex", "Sex"),
    _figure("age", "Age"),
    _text("status", "Status", "runner.status"),
    _figure("time", "Time", "runner.outcome.time"),
    _text("reason", "Reason", "runner.outcome.reason"),
    _figure("chip_time", "Chip time", "runner.outcome.chip_time"),
    Column("miles", "Miles", _miles, is_number=True),
    Column("class", "Class", _class),
    _entered("club", "Club", 2),
    _entered("country", "Country"),
    _entered("wave", "Wave"),
    _figure("ranking", "Ranking", "runner.details.ranking"),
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
    _text("band", "Band"),
    _figure("place", "Place"),
    _figure("sex_place", "By sex"),
    _figure("band_place", "In band"),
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
    _text("name", "Sponsor", "details.sponsor", 2),
    Column("per_mile", "Per mile", _rate, is_number=True),
    _figure("amount", "Amount", "due"),
    _figure("paid", "Paid"),
    _figure("owed", "Owed"),
    _text("date_paid", "Date paid", "last_paid"),
    _text("gift_aid", "Gift Aid", "details.gift_aid"),
    _text("address", "Home address", "details.address", 3),
    _text("postcode", "Postcode", "details.postcode"),
)
PLEDGE_IN_BRIEF = pick(PLEDGE, "name per_mile amount paid owed gift_aid")
PAYMENT: Sequence[Column[Payment]] = (
    _text("date", "Date paid"),
    _figure("amount", "Amount"),
    Column("to", "Paid to", lambda each: "The charity" if each.is_direct else "The club", share=1),
)
FORM: Sequence[Column[SponsorshipForm]] = (
    _figure("number", "No.", "runner.number"),
    _text("name", "Runner", "runner.name", 1),
    _figure("count", "Sponsors"),
    _figure("total", "Pledged"),
    _figure("collected", "Collected"),
    _figure("owed", "Still owed"),
)
ACCOUNT: Sequence[Column[Account]] = (
    _text("name", "Charity", share=1),
    _figure("pledged", "Pledged"),
    _figure("owed", "Still owed"),
    _figure("collected", "Collected"),
    _figure("given_directly", "Given directly"),
    _figure("handed_over", "Handed over"),
    _figure("held", "Club holds"),
)
HANDOVER: Sequence[Column[Handover]] = (
    _text("date", "Date"),
    _text("note", "Note", share=1),
    _figure("amount", "Amount"),
)
DONATION: Sequence[Column[Donation]] = (
    _text("title", "Title"),
    _text("first_name", "First name"),
    _text("last_name", "Last name"),
    _text("house_name_or_number", "House name or number", "house"),
    _text("postcode", "Postcode"),
    _text("date", "Date"),
    _figure("amount", "Amount"),
)
INCOMPLETE_DONATION: Sequence[Column[Donation]] = (
    _text("sponsor", "Sponsor", "pledge.details.sponsor", 1),
    _figure("runner", "Runner", "pledge.runner.number"),
    *pick(DONATION, "date amount"),
    Column("missing", "Missing", lambda each: ", ".join(each.missing), share=2),
)


def _names(things: Sequence[Volunteer] | Sequence[VolunteerType]) -> str | None:
    return "; ".join(each.name for each in things) or None


SHIFT: Sequence[Column[Shift]] = (
    Column("day", "Day", lambda shift: shift.start.date()),
    Column("start", "Start", lambda shift: f"{shift.start:%H:%M}"),
    Column("end", "End", lambda shift: f"{shift.end:%H:%M}"),
    _text("place", "Place", share=1),
    _text("type", "Type", "type.name", 1),
    _figure("needed", "Needed"),
    Column("filled", "Filled", lambda shift: len(shift.crew), is_number=True),
    Column("crew", "Crew", lambda shift: _names(shift.crew), share=2),
)
DUTY: Sequence[Column[Duty]] = (
    _text("place", "Place", "shift.place", 1),
    _text("name", "Volunteer", "volunteer.name", 1),
    _text("type", "Type", "shift.type.name", 1),
    _text("hours", "Hours", "shift.hours"),
    _text("phone", "Phone", "volunteer.details.phone"),
)
CONTACT: Sequence[Column[Volunteer]] = (
    _text("name", "Name", share=1),
    _text("email", "Email", "details.email", 1),
    _text("phone", "Phone", "details.phone"),
    Column("roles", "Roles", lambda each: _names(each.roles), share=1),
)
CERTIFICATE: Sequence[Column[Certificate]] = (
    Column(
        "number",
        "No.",
        lambda each: each.holder.number if isinstance(each.holder, Runner) else None,
        is_number=True,
    ),
    _text("name", "Name", share=1),
    _text("kind", "As"),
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
        _text("name", "Type", share=1),
        Column("shifts", "Shifts", lambda kind: len(rota().shifts_of_type(kind)), is_number=True),
        Column("needed", "Needed", total("needed"), is_number=True),
        Column("short", "Short", total("shortfall"), is_number=True),
    ]
