"""Adding, changing and removing the events of a race."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race


class EventSummary(NamedTuple):
    """An event, with how many runners have entered it."""

    event: Event
    runners: int


class EventSetup:
    """The use cases that keep a race's events, such as a marathon, a half and a fun run (R2)."""

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def events(self) -> list[EventSummary]:
        """List the events in the order in which they were added."""
        roster = self._roster.refresh()
        runners = Counter(runner.event.name for runner in roster.unsorted_runners)
        return [EventSummary(event, runners[event.name]) for event in roster.race.events]

    def save(self, event: Event) -> list[str]:
        """Add an event, or save a changed copy of one. Returns warnings of what does not fit it."""
        with self._store.changing() as work:
            return save_event(work, event)

    def remove(self, seen: Event) -> None:
        """Remove an event that nobody has entered and that has not been started."""
        with self._store.changing() as work:
            work.settings.confirm(seen)
            if not work.settings.race().has_several_events:
                raise ClubroomError(f"{seen} is the only event.", "Change it, or add another.")
            if entered := sum(runner.event.is_same(seen) for runner in work.entries.runners()):
                cause = f"{seen} has {counted(entered, 'runner')}."
                raise ClubroomError(cause, "Move them to another event, or remove them.")
            if work.timing.starts().has_start_in(seen):
                raise ClubroomError(f"{seen} has been started.", "Take its start back first.")
            work.settings.remove(seen)


def save_event(work: UnitOfWork, event: Event) -> list[str]:
    """Check and save an event within a larger use case, and return any warnings."""
    work.settings.race().check_event(event)
    saved = work.settings.save(event)
    return _warnings_about(work, work.settings.race(), saved)


def warnings_of_the_too_young(race: Race, runners: Iterable[Runner]) -> list[str]:
    """List a warning if a change has put any of these runners under their minimum age."""
    young = [runner for runner in runners if race.is_too_young(runner.details)]
    if not young:
        return []
    who = counted(len(young), "runner is", "runners are")
    return [f"{who} now under the minimum age, such as {young[0]}."]


def _warnings_about(work: UnitOfWork, race: Race, event: Event) -> list[str]:
    runners = work.entries.runners()
    warnings = warnings_of_the_too_young(
        race, (each for each in runners if each.event.is_same(event))
    )
    youngest_placed = event.categories.youngest_age
    if event.minimum_age < youngest_placed and race.has_several_events:
        warnings.append(f"In {event}, nobody under {youngest_placed} has a category.")
    if event.minimum_age > event.categories.oldest_age:
        warnings.append(
            f"The minimum age of {event}, {event.minimum_age}, is above its categories."
        )
    if span := event.numbers:
        others = [runner for runner in runners if not runner.event.is_same(event)]
        if strays := [runner for runner in others if span.holds(runner.number)]:
            who = counted(
                len(strays), "runner in another event has", "runners in other events have"
            )
            warnings.append(f"{who} a number in that range, such as {strays[0]}. Nobody was moved.")
    return warnings
