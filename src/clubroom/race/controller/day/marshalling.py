"""Who has turned up, who starts when, and who is still out there."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from clubroom.common.errors import ClubroomError
from clubroom.common.forms import FormField, Typed, field_error, read_form
from clubroom.race.controller.fields import read_class
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.registration import runner_wearing
from clubroom.race.controller.roster import Roster
from clubroom.race.model.marks import MAIN_START
from clubroom.race.model.numbers import read_number
from clubroom.race.model.outcome import NO_OUTCOME, Outcome, Reason, Source
from clubroom.race.model.results import Placing
from clubroom.race.model.runner import Entry, Runner
from clubroom.race.model.waves import Starts, Wave, wave_key

WAVE_FIELDS = (
    FormField("name", "Name", is_required=True),
    FormField("race_class", "Class", read_class),
    FormField("first", "From number", read_number),
    FormField("last", "To number", read_number),
)


class Start(NamedTuple):
    """A wave as it stands. One with no rules has only those whose entries name it."""

    name: str
    runners: int
    rules: Sequence[Wave]


def waves_of(rules: Sequence[Wave], entries: Iterable[Entry]) -> list[Start]:
    """The main start, those with rules in the order that they apply, and then the others."""
    starts, names = Starts(rules), {MAIN_START: MAIN_START}
    spellings = Counter(map(starts.wave_of, entries))
    counts: Counter[str] = Counter()
    for name in (*(each.name for each in rules), *sorted(spellings)):
        names.setdefault(wave_key(name), name)
        counts[wave_key(name)] += spellings.pop(name, 0)
    return [
        Start(name, counts[key], [each for each in rules if wave_key(each.name) == key])
        for key, name in names.items()
    ]


class Marshalling:
    """Checks runners in (R1), puts them in waves, and knows who has yet to finish (R2)."""

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def check_in(self, number: str, is_here: bool = True) -> Runner:
        """Someone who was given up as a non-starter is one no longer."""
        with self._store.changing() as work:
            runner = runner_wearing(work, read_number(number.strip()))
            if is_here and runner.outcome.reason is Reason.DID_NOT_START:
                runner = runner.with_outcome(NO_OUTCOME._replace(source=Source.TYPED))
                work.record_outcomes([runner])
            return work.save(replace(runner, is_checked_in=is_here))

    def absent(self) -> list[Placing]:
        """Those of whom nothing is known. Nobody is absent from a race with no check-in."""
        field = self._roster.refresh().field
        has_check_in = any(each.runner.is_checked_in for each in field)
        return [each for each in field if has_check_in and _is_absent(each.runner)]

    def on_the_course(self) -> list[Placing]:
        """Until half are checked in, there is no telling that the rest are not out there."""
        field = self._roster.refresh().field
        has_check_in = 2 * sum(each.runner.is_checked_in for each in field) >= len(field)
        out = (each for each in field if not each.runner.outcome.is_known)
        return [each for each in out if each.runner.is_checked_in or not has_check_in]

    def give_up_on_the_absent(self) -> int:
        """Record that they did not start. Returns how many there were."""
        with self._store.changing() as work:
            runners = work.runners()
            if not any(each.is_checked_in for each in runners):
                raise ClubroomError("Nobody has been checked in.", "Check the starters in first.")
            outcome = Outcome(reason=Reason.DID_NOT_START, source=Source.TYPED)
            absent = [each.with_outcome(outcome) for each in runners if _is_absent(each)]
            work.record_outcomes(absent)
            return len(absent)

    def starts(self) -> Starts:
        with self._store.reading() as work:
            return work.starts()

    def waves(self) -> list[Start]:
        with self._store.reading() as work:
            rules = work.waves()
        return waves_of(rules, (each.details for each in self._roster.refresh().runners))

    def find_wave(self, name: str) -> Start:
        if found := next((e for e in self.waves() if wave_key(e.name) == wave_key(name)), None):
            return found
        raise ClubroomError(f"There is no wave {name}.", "Choose one from the list, or add it.")

    def add_wave(self, typed: Typed) -> Wave:
        wave = Wave(**read_form(WAVE_FIELDS, typed))
        first, last = wave.first, wave.last
        if (first or last) and not (
            first and last and first.prefix == last.prefix and first <= last
        ):
            raise field_error("last", "That is no range of numbers.", "Give one such as 1 to 499.")
        if not (first or wave.race_class):
            raise field_error("first", "Nobody would be in it.", "Give a class, or some numbers.")
        with self._store.changing() as work:
            return work.save(wave)

    def remove_wave(self, seen: Start) -> None:
        if not seen.rules:
            raise ClubroomError(
                "That wave has no rule.", "To change it, edit its runners' entries."
            )
        with self._store.changing() as work:
            for rule in seen.rules:
                work.remove(rule)


def _is_absent(runner: Runner) -> bool:
    return not (runner.is_checked_in or runner.outcome.is_known)
