"""What each form asks for. Imports read their cells through the same fields."""

import re
from datetime import date, time
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from clubroom.common.dates import read_date
from clubroom.common.errors import ClubroomError
from clubroom.common.forms import (
    FormField,
    Typed,
    one_of,
    read_form,
    read_name,
    read_text,
    read_yes_or_no,
    whole_number,
)
from clubroom.common.money import read_money
from clubroom.common.text import listed, quoted
from clubroom.race.model.certificate import FINISHER_GAPS, STARTER_GAPS, VOLUNTEER_GAPS
from clubroom.race.model.gift_aid import uk_postcode
from clubroom.race.model.numbers import read_number
from clubroom.race.model.outcome import MARATHON_MILES, Reason
from clubroom.race.model.race import AgeBands, Race, read_age
from clubroom.race.model.results import Category
from clubroom.race.model.runner import RaceClass, Sex
from clubroom.race.model.stationery import LONGEST_DECLARATION, Paper, read_wording
from clubroom.race.model.times import RaceTime, TimeUnit, read_time

_NOTHING = ("-", "–", "—", "?", "n/a", "#n/a")
_NO_CLUB = (*_NOTHING, "unattached", "unaffiliated", "none", "no club")
_ENTRY_TYPES = ("affiliated", "unaffiliated", "attached", "unattached", "standard", "elite")
_NO_SEX = ("u", "unknown", "unspecified", "not given", "not specified", "prefer not to say")

read_sex = one_of(
    "a sex",
    "Write F, M or X, or leave it blank.",
    {
        Sex.FEMALE: ("f", "female", "w", "woman", "women", "l", "lady", "ladies"),
        Sex.MALE: ("m", "male", "man", "men"),
        Sex.NON_BINARY: ("x", "nb", "n", "non-binary", "other", "diverse"),
        None: (*_NO_SEX, *_NOTHING),
    },
)
read_class = one_of(
    "a class",
    "Write runner or wheelchair.",
    {
        RaceClass.RUNNER: ("runner", "runners", "run", "running", "r", "open", *_ENTRY_TYPES),
        RaceClass.WHEELCHAIR: ("wheelchair", "wheelchairs", "wheelchair athlete", "wc", "chair"),
    },
)
read_reason = one_of(
    "a status",
    "Write Finished, DNS, DNF or DQ.",
    {
        Reason.DID_NOT_START: ("dns", "did not start", "no show", "non-starter"),
        Reason.DID_NOT_FINISH: ("dnf", "did not finish", "retired", "dropped out"),
        Reason.DISQUALIFIED: ("dq", "dsq", "disq", "disqualified"),
        None: ("finished", "finisher", "fin", "ok", "not finished", *_NOTHING),
    },
)
_read_paper = one_of("a size of paper", "Write A4 or Letter.", {each: (each,) for each in Paper})


class Notation(NamedTuple):
    """How to read what could be read in two ways."""

    month_first: bool = False
    time_unit: TimeUnit | None = None
    decimal_mark: str = "."


USUAL_NOTATION = Notation()


def runner_fields(race_day: date, notation: Notation = USUAL_NOTATION) -> list[FormField]:
    read_birth_date = partial(read_date, month_first=notation.month_first, before=race_day)
    return [
        FormField("name", "Name", read_name, is_required=True),
        FormField("number", "Number", read_number),
        FormField("sex", "Sex", read_sex),
        FormField("birth_date", "Date of birth", read_birth_date),
        FormField("age", "Age", read_age),
        FormField("race_class", "Class", read_class),
        FormField("charity", "Charity"),
        FormField("costume", "Costume"),
        FormField("ranking", "World ranking", whole_number(1, 1_000_000)),
        FormField("club", "Club", _read_club),
        FormField("country", "Country"),
        FormField("wave", "Wave"),
        FormField("email", "Email"),
        FormField("phone", "Phone"),
        FormField("emergency_contact", "Emergency contact"),
        FormField("emergency_phone", "Emergency phone"),
    ]


def time_fields(notation: Notation = USUAL_NOTATION) -> list[FormField]:
    return [
        FormField("number", "Number", read_number, is_required=True),
        FormField("time", "Time", partial(_read_time_or_reason, notation.time_unit)),
        FormField("chip_time", "Chip time", partial(_read_chip_time, notation.time_unit)),
        FormField("miles", "Miles", _read_miles),
    ]


def pledge_fields(notation: Notation = USUAL_NOTATION) -> list[FormField]:
    read_amount = partial(read_money, decimal_mark=notation.decimal_mark)
    return [
        FormField("sponsor", "Sponsor's name", read_name, is_required=True),
        FormField("amount", "Amount", read_amount, is_required=True),
        FormField("per_mile", "Per mile", read_yes_or_no),
        FormField("address", "Home address"),
        FormField("postcode", "Postcode", lambda text: uk_postcode(text) or read_text(text)),
        FormField("gift_aid", "Gift Aid", read_yes_or_no),
    ]


def read_time_of_day(text: str) -> time:
    found = re.fullmatch(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))?(?::00)? ?(?:([ap])m)?", text.lower())
    if not found or int(found[1]) > (12 if found[3] else 23):
        raise ClubroomError(f"{quoted(text)} is not a time of day.", "Write one such as 09:30.")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return time(hour, int(found[2] or 0))


def is_nothing(text: str) -> bool:
    """Whether a cell holds only a mark that stands for a blank."""
    return text.lower() in _NOTHING or text == "NULL"


def _read_type(text: str) -> str | None:
    """Semicolons go between a volunteer's roles."""
    return read_text(text.replace(";", ","))


def _read_club(text: str) -> str | None:
    return None if text.lower() in _NO_CLUB else read_text(text)


def _read_time_or_reason(unit: TimeUnit | None, text: str) -> RaceTime | Reason | None:
    if not any(map(str.isdigit, text)):
        try:
            return read_reason(text) or read_time(text)
        except ClubroomError:
            raise ClubroomError(
                f"{quoted(text)} is not a time.", "Give one such as 3:45:12, or DNS, DNF or DQ."
            ) from None
    return read_time(text, unit)


def _read_chip_time(unit: TimeUnit | None, text: str) -> RaceTime | None:
    """Timing programs repeat a reason here."""
    found = _read_time_or_reason(unit, text)
    return None if isinstance(found, Reason) else found


def _read_miles(text: str) -> Decimal:
    found = re.fullmatch(r"([0-9]{1,2}(?:[.,][0-9]{1,4})?) ?(?:mi|miles?)?", text.lower())
    if not found or (miles := Decimal(found[1].replace(",", "."))) > MARATHON_MILES:
        raise ClubroomError(
            f"{quoted(text)} is not a distance.", f"Give miles from 0 to {MARATHON_MILES}."
        )
    return miles


def read_category(race: Race, typed: Typed) -> Category:
    def read_band(text: str) -> str:
        """By its name, or by any age in it."""
        if band := race.bands.band_of(read_age(re.split("[-–+]", text)[0])):
            return band
        raise ClubroomError(
            f"No band holds {quoted(text)}.", f"They are {listed(race.bands.names)}."
        )

    readers = {"race_class": read_class, "sex": read_sex, "band": read_band}
    return Category(**read_form([FormField(n, n, read) for n, read in readers.items()], typed))


# For naming the fields. Reading them takes the race's own day.
RUNNER_FIELDS = tuple(runner_fields(date.max))
RACE_FIELDS = (
    FormField("name", "Name of the race", is_required=True),
    FormField("date", "Date", read_date, is_required=True),
    FormField("bands", "Age bands", AgeBands),
    FormField("minimum_age", "Minimum age", read_age),
)
STATIONERY_FIELDS = (
    FormField("paper", "Paper", _read_paper),
    FormField("finisher_wording", "For a finisher", partial(read_wording, gaps=FINISHER_GAPS)),
    FormField("starter_wording", "For another starter", partial(read_wording, gaps=STARTER_GAPS)),
    FormField("volunteer_wording", "For a volunteer", partial(read_wording, gaps=VOLUNTEER_GAPS)),
    FormField("signatory", "Under the line for a signature"),
    FormField("declaration", "Gift Aid declaration", partial(read_text, limit=LONGEST_DECLARATION)),
)
PAYMENT_FIELDS = (
    FormField("amount", "Amount", read_money, is_required=True),
    FormField("date", "Date paid", read_date),
    FormField("is_direct", "Given directly to the charity", read_yes_or_no),
)
CHARITY_FIELDS = (
    FormField("name", "Name", read_name, is_required=True),
    FormField("other_spellings", "Also spelled", partial(read_text, limit=10_000)),
)
HANDOVER_FIELDS = (
    FormField("amount", "Amount", read_money, is_required=True),
    FormField("date", "Date", read_date),
    FormField("note", "Note"),
)
VOLUNTEER_FIELDS = (
    FormField("name", "Name", read_name, is_required=True),
    FormField("email", "Email"),
    FormField("phone", "Phone"),
    FormField("roles", "Roles", lambda text: [*filter(None, map(read_text, text.split(";")))]),
)
TYPE_FIELDS = (FormField("name", "Name", _read_type, is_required=True),)
MOMENT_FIELDS = (
    FormField("day", "Day", read_date),
    FormField("time", "Time", read_time_of_day, is_required=True),
)
SHIFT_FIELDS = (
    FormField("type", "Type", _read_type, is_required=True),
    FormField("place", "Place", is_required=True),
    FormField("day", "Day", read_date),
    FormField("start", "Start", read_time_of_day, is_required=True),
    FormField("end", "End", read_time_of_day, is_required=True),
    FormField("needed", "People needed", whole_number(1, 10_000)),
)
