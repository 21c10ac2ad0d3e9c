"""Entering runners, and correcting their entries."""

from dataclasses import replace
from typing import Any

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.race.controller.directory import Directory
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.forms.entries import runner_fields
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.timing.outcome import Outcome, TimeSource


class Registration:
    """Registers runners (R1), with a ranking (R3) or a charity and a costume (R4, R7)."""

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def find(self, number: str) -> Runner:
        with self._store.reading() as work:
            return runner_wearing(work, read_number(number.strip()))

    def lookalikes(self, typed: FormData) -> list[Runner]:
        """Those whom this entry would probably repeat."""
        roster = self._roster.refresh()
        values = read_form(runner_fields(roster.race.date), typed)
        entry = Entry(RaceNumber("", 0), values["name"], birth_date=values.get("birth_date"))
        # Comparing names is slow, so a quick look comes first.
        word, born = searchable(entry.name).partition(" ")[0], entry.birth_date
        near = (
            each
            for each in roster.runners
            if word in roster.search_text(each) or (born and each.details.birth_date == born)
        )
        return [each for each in near if entry.resembles(each.details)]

    def register(self, typed: FormData) -> Runner:
        with self._store.changing() as work:
            return work.entries.save(Runner(_entry(work, typed, None)).marked_as_typed())

    def correct(self, seen: Runner, typed: FormData) -> Runner:
        """`typed` is the whole form, so a blank clears its field."""
        with self._store.changing() as work:
            work.entries.confirm(seen)
            runner = runner_wearing(work, seen.number)
            corrected = runner.corrected(_entry(work, typed, runner))
            if not corrected.is_amateur and work.fundraising.pledges_to(runner):
                raise field_error("ranking", *sponsored_professional_error(runner))
            return work.entries.save(corrected)

    def pass_number(self, giver: Runner, number_of_taker: str, with_times: bool = False) -> Runner:
        """The two trade numbers, and sponsors stay with the person. Returns the taker."""
        with self._store.changing() as work:
            work.entries.confirm(giver)
            giver = runner_wearing(work, giver.number)
            taker = runner_wearing(work, read_number(number_of_taker.strip()))
            if taker.is_same(giver):
                raise ClubroomError(f"{giver} has that number already.", "Name another runner.")
            if not with_times and _has_either_crossed(work, giver, taker):
                raise ClubroomError(
                    "A time from the finish line belongs to the number that was read there.",
                    "Let the times go with the numbers, and swap them at the line if need be.",
                )
            traded = [giver.renumbered(taker.number), taker.renumbered(giver.number)]
            if with_times:  # Each has been wearing the other's number, at check-in too.
                wearers = zip(traded, (taker, giver), strict=True)
                traded = [replace(a, is_checked_in=b.is_checked_in) for a, b in wearers]
            work.entries.save_all(traded)
            if with_times:
                work.timing.record_outcomes(
                    [
                        one.with_outcome(_unpaired(other.outcome)._replace(source=TimeSource.TYPED))
                        for one, other in ((giver, taker), (taker, giver))
                    ]
                )
            return runner_wearing(work, giver.number)

    def sponsor_count(self, runner: Runner) -> int:
        with self._store.reading() as work:
            return len(work.fundraising.pledges_to(runner))

    def remove(self, seen: Runner) -> None:
        """With their times and sponsors."""
        with self._store.changing() as work:
            work.entries.remove(seen)


def runner_wearing(work: UnitOfWork, number: RaceNumber) -> Runner:
    if runner := work.entries.with_number(number):
        return runner
    raise field_error("number", *nobody_has(number))


def nobody_has(number: RaceNumber) -> tuple[str, str]:
    return f"No runner has number {number}.", "Check the number, or enter the runner first."


def sponsored_professional_error(runner: Runner) -> tuple[str, str]:
    return (
        f"{runner} has sponsors, and a professional can have none.",
        "Leave out the ranking, or remove the sponsors first.",
    )


def _has_either_crossed(work: UnitOfWork, *runners: Runner) -> bool:
    """Whether a number of theirs was read at the line, even if a typed time now counts."""
    outcomes = [each.outcome for each in runners]
    for accounts in work.timing.reported_times():
        if any(map(accounts.runner.is_same, runners)):
            outcomes += accounts.outcomes
    return any(each.is_from_finish_line for each in outcomes)


def _unpaired(outcome: Outcome) -> Outcome:
    return Outcome(chip_time=outcome.chip_time) if outcome.is_from_finish_line else outcome


def _entry(work: UnitOfWork, typed: FormData, before: Runner | None) -> Entry:
    race = work.settings.race()
    values: dict[str, Any] = read_form(runner_fields(race.date), typed)
    if "number" not in values:
        values["number"] = before.number if before else work.entries.highest_number().following()
    if (holder := work.entries.with_number(values["number"])) and not holder.is_same(before):
        raise field_error(
            "number",
            f"Number {holder.number} is taken by {holder.name}.",
            "Choose another, or pass theirs on.",
        )
    if "charity" in values:
        values["charity"] = Directory(work).charity(values["charity"])
    return race.admit(Entry(**values))
