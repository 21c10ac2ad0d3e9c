"""Who has turned up, who starts when, and who is still out there."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.race.controller.entries.registration import runner_wearing
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.forms.timing import WAVE_FIELDS
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.outcome import NO_OUTCOME, NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.waves import StartTimes, Wave, wave_key


class WaveSummary(NamedTuple):
    """A wave as it stands. One with no rules has only those whose entries name it."""

    name: str
    runners: int
    rules: Sequence[Wave]


def waves_of(rules: Sequence[Wave], entries: Iterable[Entry]) -> list[WaveSummary]:
    """The main start, those with rules in the order that they apply, and then the others."""
    starts, names = StartTimes(rules), {MAIN_START: MAIN_START}
    spellings = Counter(map(starts.wave_of, entries))
    counts: Counter[str] = Counter()
    for name in (*(each.name for each in rules), *sorted(spellings)):
        names.setdefault(wave_key(name), name)
        counts[wave_key(name)] += spellings.pop(name, 0)
    return [
        WaveSummary(name, counts[key], [each for each in rules if wave_key(each.name) == key])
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
            if is_here and runner.outcome.reason is NonFinishReason.DID_NOT_START:
                runner = runner.with_outcome(NO_OUTCOME._replace(source=TimeSource.TYPED))
                work.timing.record_outcomes([runner])
            return work.entries.save(replace(runner, is_checked_in=is_here))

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

    def record_non_starters(self) -> int:
        """Record that they did not start. Returns how many there were."""
        with self._store.changing() as work:
            runners = work.entries.runners()
            if not any(each.is_checked_in for each in runners):
                raise ClubroomError("Nobody has been checked in.", "Check the starters in first.")
            outcome = Outcome(reason=NonFinishReason.DID_NOT_START, source=TimeSource.TYPED)
            absent = [each.with_outcome(outcome) for each in runners if _is_absent(each)]
            work.timing.record_outcomes(absent)
            return len(absent)

    def starts(self) -> StartTimes:
        with self._store.reading() as work:
            return work.timing.starts()

    def waves(self) -> list[WaveSummary]:
        with self._store.reading() as work:
            rules = work.timing.waves()
        return waves_of(rules, (each.details for each in self._roster.refresh().runners))

    def find_wave(self, name: str) -> WaveSummary:
        if found := next((e for e in self.waves() if wave_key(e.name) == wave_key(name)), None):
            return found
        raise ClubroomError(f"There is no wave {name}.", "Choose one from the list, or add it.")

    def add_wave(self, typed: FormData) -> Wave:
        wave = Wave(**read_form(WAVE_FIELDS, typed))
        first, last = wave.first, wave.last
        if (first or last) and not (
            first and last and first.prefix == last.prefix and first <= last
        ):
            raise field_error("last", "That is no range of numbers.", "Give one such as 1 to 499.")
        if not (first or wave.race_class):
            raise field_error("first", "Nobody would be in it.", "Give a class, or some numbers.")
        with self._store.changing() as work:
            return work.timing.save_wave(wave)

    def remove_wave(self, seen: WaveSummary) -> None:
        if not seen.rules:
            raise ClubroomError(
                "That wave has no rule.", "To change it, edit its runners' entries."
            )
        with self._store.changing() as work:
            for rule in seen.rules:
                work.timing.remove_wave(rule)


def _is_absent(runner: Runner) -> bool:
    return not (runner.is_checked_in or runner.outcome.is_known)
