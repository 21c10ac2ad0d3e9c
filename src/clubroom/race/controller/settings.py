"""Reading and correcting the race's own particulars, and how its papers are printed."""

from dataclasses import replace

from clubroom.common.domain.text import counted
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race


class RaceSettings:
    """The use cases of the Settings page: the race's name, date and age rules, and its papers."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def create(self, race: Race) -> None:
        """Store a new race with nobody in it, or refuse if there is one here already."""
        with self._store.create(race):
            pass

    def race(self) -> Race:
        with self._store.reading() as work:
            return work.settings.race()

    def print_settings(self) -> PrintSettings:
        with self._store.reading() as work:
            return work.settings.print_settings()

    def declare_results(self, are_final: bool) -> None:
        """Mark the results as final, or as provisional again."""
        with self._store.changing() as work:
            work.settings.save(replace(work.settings.race(), are_results_final=are_final))

    def correct(
        self, race: Race | None = None, print_settings: PrintSettings | None = None
    ) -> list[str]:
        """Save a changed copy of the race, of its print settings, or of both together.

        Returns warnings about runners and shifts that do not fit the race as it now is.
        """
        with self._store.changing() as work:
            if print_settings:
                work.settings.save(print_settings)
            if race is None:
                return []
            before = work.settings.race()
            return _warnings_after_change(work, before, after=work.settings.save(race))


def _warnings_after_change(work: UnitOfWork, before: Race, after: Race) -> list[str]:
    warnings = []
    has_new_date = after.date != before.date
    if has_new_date or after.minimum_age != before.minimum_age:
        young = [runner for runner in work.entries.runners() if after.is_too_young(runner.details)]
        if young:
            who = counted(len(young), "runner is", "runners are")
            warnings.append(f"{who} now under the minimum age, such as {young[0]}.")
    if has_new_date and work.timing.starts().first is not None:
        warnings.append("The race keeps its times. For another year's race, clear the finish line.")
    if has_new_date and work.volunteers.rota().shifts:
        warnings.append("The volunteers' shifts keep their days. Check the rota.")
    return warnings
