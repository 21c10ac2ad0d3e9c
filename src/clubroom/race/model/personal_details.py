"""Which of people's details are erased once a race is over, and what takes their place."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.events.category import category_named
from clubroom.race.model.fundraising.sponsorship import Pledge
from clubroom.race.model.race import Race
from clubroom.race.model.record import ImportableRecord
from clubroom.race.model.volunteers.volunteer import Volunteer

Record = TypeVar("Record", bound=ImportableRecord[Any])

_PERSONAL_HEADING = re.compile(
    r"address|street|post ?code|postal|\bzip|phone|mobile|\btel\b|mail|contact|emergency"
    r"|\bkin\b|parent|guardian|birth|\bdob\b|passport"
)
_PERSONAL_VALUE = re.compile(
    r"""
      \w@\w                                          # An email address.
    | (?:\+|\b0) [0-9] [-0-9 ()]{8}                  # A phone number.
    | \b [A-Z]{1,2}[0-9][A-Z0-9]? [ ] [0-9][A-Z]{2} \b  # A postcode.
    """,
    re.VERBOSE,
)


def erased_runner(runner: Runner, race: Race, headings_kept: Collection[str]) -> Runner:
    """Return a runner without contact details, a birth date or any but these kept columns.

    Their age and their category stay as they are. Like the other two, this returns the very same
    record if there is nothing to erase.
    """
    entry = _without_birth_date(runner.details, race)
    erased = entry._replace(
        email=None,
        phone=None,
        emergency_contact=None,
        emergency_phone=None,
        extra=tuple(detail for detail in entry.extra if detail.heading in headings_kept),
    )
    return _with_details(runner, erased)


def erased_volunteer(volunteer: Volunteer) -> Volunteer:
    """Return a volunteer without an email address or a phone number."""
    return _with_details(volunteer, volunteer.details._replace(email=None, phone=None))


def erased_pledge(pledge: Pledge) -> Pledge:
    """Return a pledge without the sponsor's address, unless a claim for Gift Aid needs it."""
    # Even if it is unpaid, since it may yet be paid, or claimed, since HMRC may ask for it.
    if pledge.has_gift_aid:
        return pledge
    return _with_details(pledge, pledge.details._replace(address=None, postcode=None))


def looks_personal(column: ExtraColumn, runners: Iterable[Runner]) -> bool:
    """Whether a kept column's heading or any of its values suggests contact details."""
    if _PERSONAL_HEADING.search(searchable(column.heading)):
        return True
    values = (column.value_in(runner.details.extra) for runner in runners)
    return any(value and _PERSONAL_VALUE.search(value) for value in values)


def _without_birth_date(entry: Entry, race: Race) -> Entry:
    """Put the age in place of a birth date, and the category too if the age does not give it.

    That happens to juniors who go by school year. One who is in no category at all by school year,
    but would be in one by age, keeps the date, since nothing else could keep them out of it.
    """
    if entry.birth_date is None:
        return entry
    category = race.category_of(entry)
    erased = entry._replace(birth_date=None, age=race.age_of(entry))
    if category and race.category_of(erased) != category:
        erased = erased._replace(category=category_named(category.name))
    return erased if race.category_of(erased) == category else entry


def _with_details(record: Record, details: Any) -> Record:
    if details == record.details:
        return record
    erased_fields = record.fields_that_differ(details._asdict())
    return replace(record, details=details, typed=record.typed - erased_fields)
