"""The results as Power of 10, the UK's ranking list, asks a race to send them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted, searchable, some_of
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.name_parts import NameParts, split_name
from clubroom.race.model.results.placings import EventResults, Placing, Results, Selection
from clubroom.race.model.results.unknown_finishers import UnknownFinisher

_YOUNGEST_SENIOR = 20
_YOUNGEST_VETERAN = 35
_YEARS_IN_A_CATEGORY = 5
_MOST_RUNNERS_NAMED = 20
_NUMBER = r"\b(number|num|no|id)\b"
# How entry sites head an athlete's registration number, with the surest first.
_URN_HEADINGS = (
    r"\burn\b",
    rf"\b(ea|uka|athletics|athlete|affiliation)\b.*{_NUMBER}",
    rf"^(registration|reg|licen[cs]e)\W*{_NUMBER}",
)


class PowerOf10Row(NamedTuple):
    """One finisher as Power of 10 wants them. `urn` is their athlete's registration number."""

    position: int
    placing: Placing
    name: NameParts
    category: str | None
    urn: str | None

    @property
    def runner(self) -> Runner:
        return self.placing.runner


class PowerOf10Return:
    """What a race sends to Power of 10: a sheet of rows for each event that has a finisher (R2).

    Positions go by gun time, even in an event that is placed by chip time. `urn_column` is the
    heading of the kept column that holds the registration numbers.
    """

    def __init__(
        self,
        results: Results,
        event: Event | None,
        licence: str | None = None,
        urn_column: str | None = None,
    ) -> None:
        self.race = results.race
        self.licence = licence
        self._urn_column = urn_column
        parts = results.by_event(Selection(event=event), with_non_finishers=False)
        if not parts:
            raise ClubroomError("There are no finishers to send yet.", "Record their times first.")
        self.sheets = {part.event.name: self._rows_of(part) for part in parts}

    def remarks(self) -> list[str]:
        """Say what the return lacks and who lacks it, and whatever had to be guessed."""
        remarks = []
        if not self.race.are_results_final:
            remarks.append("The results are still provisional.")
        if not self.licence:
            remarks.append("The race's licence number was not given.")
        if self._urn_column:
            remarks.append(f"Registration numbers are from the column {quoted(self._urn_column)}.")
        else:
            remarks.append("Nobody has a registration number, as no kept column was chosen for it.")

        rows = [row for sheet in self.sheets.values() for row in sheet]
        known = [row for row in rows if not isinstance(row.runner, UnknownFinisher)]
        if unknown := len(rows) - len(known):
            remarks.append(
                f"{counted(unknown, 'position has', 'positions have')} no runner's name."
            )
        rows_by_fault = {
            "No first name": [row for row in known if not row.name.first_name],
            "Surname guessed": [row for row in known if row.name.is_a_guess],
            "No sex": [row for row in known if not row.runner.details.sex],
            "No age or five-year category": [
                row for row in known if row.placing.age is None and not row.category
            ],
            "No registration number": [row for row in known if self._urn_column and not row.urn],
        }
        for fault, faulty in rows_by_fault.items():
            if runners := [row.runner for row in faulty]:
                remarks.append(f"{fault}: {some_of(runners, _MOST_RUNNERS_NAMED)}.")
        return remarks

    def _rows_of(self, part: EventResults) -> list[PowerOf10Row]:
        rows = []
        for race_class in RaceClass:
            by_gun_time = sorted(part.finishers_in(race_class), key=_gun_order)
            for position, placing in enumerate(by_gun_time, start=1):
                runner = placing.runner
                is_unknown = isinstance(runner, UnknownFinisher)
                name = NameParts(None, "Unknown") if is_unknown else split_name(runner.name)
                if divided := runner.details.name_as_divided:
                    name = NameParts(divided.other_names, divided.surname)
                urn = dict(runner.details.extra).get(self._urn_column or "")
                rows.append(PowerOf10Row(position, placing, name, _category_of(placing), urn))
        return rows


def urn_column_among(headings: Sequence[str]) -> str | None:
    """Recognise the kept column of athletes' registration numbers by its heading, if any is."""
    for pattern in _URN_HEADINGS:
        for heading in headings:
            if re.search(pattern, searchable(heading.replace("_", " "))):
                return heading
    return None


def _gun_order(placing: Placing) -> tuple[object, int]:
    return placing.runner.outcome.time, placing.runner.outcome.order


def _category_of(placing: Placing) -> str | None:
    """Give a junior's category, or an adult's five-year one, if the entry settles it."""
    own = placing.category
    stated = placing.runner.details.category
    junior = stated or own
    if junior and junior.is_junior:
        return junior.in_standard_spelling(None).name
    if placing.age is not None:
        return _adult_category(placing.age)
    if not (stated and own):
        return None
    # Where categories span ten years, a stated V40 might be a V45.
    oldest = stated.oldest or own.oldest or stated.surest_age
    category = _adult_category(stated.surest_age)
    return category if category == _adult_category(oldest) else None


def _adult_category(age: int) -> str | None:
    if age < _YOUNGEST_SENIOR:
        return None
    if age < _YOUNGEST_VETERAN:
        return "SEN"
    return f"V{age - age % _YEARS_IN_A_CATEGORY}"
