"""The making of next year's race from this one."""

import re
from dataclasses import replace
from datetime import date

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import searchable
from clubroom.race.model.race import Race
from clubroom.race.model.volunteers.volunteer import Shift, VolunteerType

# A year, or a season such as 2026/27.
_YEAR = re.compile(r"(?<![0-9])(?P<year>[0-9]{4})(?:(?P<mark>[-–/])(?P<next>[0-9]{2,4}))?(?![0-9])")


def renewed_race(race: Race, day: date) -> Race:
    """Make a new race like this one on a later day, with provisional results (R10).

    The year in its name, and in its events' names, moves on.
    """
    if day <= race.date:
        cause = f"The next race must come after this one, which is on {date_in_words(race.date)}."
        raise field_error("date", cause, "Check the year.")
    names = [with_year_moved(event.name, race.date, day) for event in race.events]
    if len(set(map(searchable, names))) < len(names):  # One has next year in its name already.
        names = [event.name for event in race.events]
    events = tuple(
        replace(event, name=name, stamp=None)
        for event, name in zip(race.events, names, strict=True)
    )
    name = with_year_moved(race.name, race.date, day)
    return replace(race, name=name, date=day, events=events, are_results_final=False, stamp=None)


def renewed_shift(shift: Shift, work_type: VolunteerType, old_day: date, new_day: date) -> Shift:
    """Make a new shift of this type, with no crew, as many days from the race as this one is."""
    days = new_day - old_day
    return Shift(work_type, shift.place, shift.start + days, shift.end + days, shift.needed)


def with_year_moved(text: str, old_day: date, new_day: date) -> str:
    """Move on the race's year, or a season that holds it. Leave others, as in "Founded 1927"."""
    years_on = new_day.year - old_day.year

    def moved(found: re.Match[str]) -> str:
        year = int(found["year"])
        is_a_season = found["next"] and str(year + 1).endswith(found["next"])
        if is_a_season and old_day.year in (year, year + 1):
            next_year = str(year + years_on + 1)[-len(found["next"]) :]
            return f"{year + years_on}{found['mark']}{next_year}"
        if year == old_day.year:
            return found[0].replace(found["year"], str(new_day.year))
        return found[0]

    return _YEAR.sub(moved, text)
