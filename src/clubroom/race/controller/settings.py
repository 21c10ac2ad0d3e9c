"""The race's own particulars, and its print_settings."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, form_data_of, read_form
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.forms.settings import PRINT_SETTINGS_FIELDS, RACE_FIELDS, read_race
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race


class RaceSettings:
    """A blank field goes back to its usual value."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def create(self, race: Race) -> None:
        with self._store.create(race):
            pass

    def race(self) -> Race:
        with self._store.reading() as work:
            return work.settings.race()

    def print_settings(self) -> PrintSettings:
        with self._store.reading() as work:
            return work.settings.print_settings()

    def declare_results(self, are_final: bool) -> None:
        with self._store.changing() as work:
            work.settings.save(replace(work.settings.race(), are_results_final=are_final))

    def correct(
        self, typed: FormData, seen: Race | PrintSettings | None = None, logo: bytes | None = None
    ) -> list[str]:
        """Changes only what is given. An empty logo is none. Warns of what no longer fits."""
        with self._store.changing() as work:
            if seen:
                work.settings.confirm(seen)
            race, print_settings = work.settings.race(), work.settings.print_settings()
            changes = _stationery_changes(typed)
            if logo is not None:
                changes["logo"] = logo or None
            if changes:
                work.settings.save(replace(print_settings, **changes))
            if not any(each.name in typed for each in RACE_FIELDS):
                return []
            corrected = replace(
                read_race({**form_data_of(race, RACE_FIELDS), **typed}),
                are_results_final=race.are_results_final,
                stamp=race.stamp,
            )
            return list(_misfits(work, race, work.settings.save(corrected)))


def _stationery_changes(typed: FormData) -> dict[str, Any]:
    fields, usual = (
        [f for f in PRINT_SETTINGS_FIELDS if f.name in typed],
        PrintSettings(signatory=None),
    )
    return read_form(fields, typed, **{each.name: getattr(usual, each.name) for each in fields})


def _misfits(work: UnitOfWork, before: Race, race: Race) -> Iterator[str]:
    has_new_ages = (race.date, race.minimum_age) != (before.date, before.minimum_age)
    if has_new_ages and (
        young := [r for r in work.entries.runners() if race.is_too_young(r.details)]
    ):
        who = counted(len(young), "runner is", "runners are")
        yield f"{who} now under the minimum age, such as {young[0]}."
    if race.date != before.date and work.volunteers.rota().shifts:
        yield "The volunteers' shifts keep their days. Check the rota."
