"""Reading and correcting the race's own particulars, and how its papers are printed."""

from dataclasses import replace

from clubroom.race.controller.event_setup import save_event, warnings_of_the_too_young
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

        The race's first event is saved with it, since the form of a race has that event's rules.
        Returns warnings about runners and shifts that do not fit the race as it now is.
        """
        with self._store.changing() as work:
            if print_settings:
                work.settings.save(print_settings)
            if race is None:
                return []
            before = work.settings.race()
            warnings = []
            work.settings.save(race)
            if race.first_event != before.first_event:
                warnings += save_event(work, race.first_event)
            if race.date != before.date:
                warnings += _warnings_of_new_date(work, race)
            return list(dict.fromkeys(warnings))


def _warnings_of_new_date(work: UnitOfWork, race: Race) -> list[str]:
    warnings = warnings_of_the_too_young(race, work.entries.runners())
    if work.timing.starts().first is not None:
        warnings.append("The race keeps its times. For another year's race, clear the finish line.")
    if work.volunteers.rota().shifts:
        warnings.append("The volunteers' shifts keep their days. Check the rota.")
    return warnings
