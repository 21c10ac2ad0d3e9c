"""The race's own particulars, and its stationery."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from clubroom.common.forms import Typed, as_typed, read_form
from clubroom.common.text import counted
from clubroom.race.controller.fields import RACE_FIELDS, STATIONERY_FIELDS
from clubroom.race.controller.ports import RaceStore, Work
from clubroom.race.model.race import AgeBands, Race
from clubroom.race.model.stationery import Stationery


def read_race(typed: Typed) -> Race:
    return Race(**read_form(RACE_FIELDS, typed, bands=AgeBands()))


class Settings:
    """A blank field goes back to its usual value."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def create(self, race: Race) -> None:
        with self._store.create(race):
            pass

    def race(self) -> Race:
        with self._store.reading() as work:
            return work.race()

    def stationery(self) -> Stationery:
        with self._store.reading() as work:
            return work.stationery()

    def declare_results(self, are_final: bool) -> None:
        with self._store.changing() as work:
            work.save(replace(work.race(), are_results_final=are_final))

    def correct(
        self, typed: Typed, seen: Race | Stationery | None = None, logo: bytes | None = None
    ) -> list[str]:
        """Changes only what is given. An empty logo is none. Warns of what no longer fits."""
        with self._store.changing() as work:
            if seen:
                work.confirm(seen)
            race, stationery = work.race(), work.stationery()
            changes = _stationery_changes(typed)
            if logo is not None:
                changes["logo"] = logo or None
            if changes:
                work.save(replace(stationery, **changes))
            if not any(each.name in typed for each in RACE_FIELDS):
                return []
            corrected = replace(
                read_race({**as_typed(race, RACE_FIELDS), **typed}),
                are_results_final=race.are_results_final,
                stamp=race.stamp,
            )
            return list(_misfits(work, race, work.save(corrected)))


def _stationery_changes(typed: Typed) -> dict[str, Any]:
    fields, usual = [f for f in STATIONERY_FIELDS if f.name in typed], Stationery(signatory=None)
    return read_form(fields, typed, **{each.name: getattr(usual, each.name) for each in fields})


def _misfits(work: Work, before: Race, race: Race) -> Iterator[str]:
    has_new_ages = (race.date, race.minimum_age) != (before.date, before.minimum_age)
    if has_new_ages and (young := [r for r in work.runners() if race.is_too_young(r.details)]):
        who = counted(len(young), "runner is", "runners are")
        yield f"{who} now under the minimum age, such as {young[0]}."
    if race.date != before.date and work.rota().shifts:
        yield "The volunteers' shifts keep their days. Check the rota."
