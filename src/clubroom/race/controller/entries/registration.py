"""Entering runners one at a time, and correcting their entries."""

from dataclasses import replace

from clubroom.common.domain.errors import ClubroomError, FormError, field_error
from clubroom.common.domain.text import searchable
from clubroom.race.controller.entries.extra_column_setup import ExtraColumnSetup
from clubroom.race.controller.entries.lookup import number_issuer, runner_wearing
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.fundraising.charity_directory import CharityDirectory
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.entries.collection_tables import CollectionTable, share_among_tables
from clubroom.race.model.entries.extra import ExtraDetail, column_headed, with_changes
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import NOT_YET_NUMBERED, Entry, Runner
from clubroom.race.model.events.event import EVENT_NOT_GIVEN
from clubroom.race.model.timing.outcome import Outcome, TimeSource


class Registration:
    """The use cases that enter, correct, renumber and remove runners (R1).

    An entry may have a ranking (R3), or a charity and a costume (R4, R7).
    """

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster
        self.extra_columns = ExtraColumnSetup(store, roster)

    def find(self, number: RaceNumber) -> Runner:
        """Read the runner who has a number, or refuse."""
        with self._store.reading() as work:
            return runner_wearing(work, number)

    def lookalikes(self, entry: Entry) -> list[Runner]:
        """List the runners whom a new entry would probably enter a second time."""
        roster = self._roster.refresh()
        first_word = searchable(entry.name).partition(" ")[0]
        found = []
        for runner in roster.runners:
            # Comparing whole names is slow, so two quick checks come first.
            shares_word = first_word in roster.search_text(runner)
            shares_birth_date = entry.birth_date and entry.birth_date == runner.details.birth_date
            if (shares_word or shares_birth_date) and entry.resembles(runner.details):
                found.append(runner)
        return found

    def register(self, entry: Entry) -> Runner:
        """Enter a runner. One who is `NOT_YET_NUMBERED` gets their event's next number.

        A number that has been seen at the finish line is someone else's, and is passed over.
        """
        with self._store.changing() as work:
            return enter_runner(work, entry)

    def correct(self, seen: Runner, entry: Entry) -> Runner:
        """Replace a runner's whole entry. If it gives no number or no event, that one stays.

        So do the kept columns that it does not name. One that it names with no value is erased.
        A runner who moves to another event keeps their sponsors, their number and any time.
        """
        with self._store.changing() as work:
            work.entries.confirm(seen)
            runner = runner_wearing(work, seen.number)
            if entry.number == NOT_YET_NUMBERED:
                entry = entry._replace(number=runner.number)
            if entry.event is EVENT_NOT_GIVEN:
                entry = entry._replace(event=runner.event)
            entry = entry._replace(surname=runner.details.surname)  # No form asks for it.
            corrected = runner.corrected(_admitted(work, entry, owner=runner))
            if not corrected.is_amateur and work.fundraising.pledges_to(runner):
                raise FormError({"ranking": sponsored_professional_error(runner)})
            work.entries.save(corrected)
            return runner_wearing(work, corrected.number)  # Another start gives another time.

    def pass_number(
        self, giver: Runner, number_of_taker: RaceNumber, with_times: bool = False
    ) -> Runner:
        """Have two runners trade numbers, and return the taker. Sponsors stay with the person.

        `with_times` is for two who have already run in each other's numbers, so that their times,
        splits and check-ins go with the numbers too.
        """
        with self._store.changing() as work:
            work.entries.confirm(giver)
            giver = runner_wearing(work, giver.number)
            taker = runner_wearing(work, number_of_taker)
            if taker.is_same(giver):
                raise ClubroomError(f"{giver} has that number already.", "Name another runner.")
            if with_times:
                _trade_numbers_and_times(work, giver, taker)
            else:
                _trade_numbers(work, giver, taker)
            return runner_wearing(work, giver.number)

    def collection_tables(self, table_count: int) -> list[CollectionTable]:
        """Share all the runners among the tables at which they collect their numbers."""
        return share_among_tables(self._roster.refresh().unsorted_runners, table_count)

    def sponsor_count(self, runner: Runner) -> int:
        """Count the sponsors who would be lost if the runner were removed."""
        with self._store.reading() as work:
            return len(work.fundraising.pledges_to(runner))

    def remove(self, seen: Runner) -> None:
        """Remove a runner, with their times and sponsors, unless Gift Aid was claimed on one."""
        with self._store.changing() as work:
            for pledge in work.fundraising.pledges_to(seen):
                pledge.refuse_if_claimed()
            work.entries.remove(seen)


def enter_runner(work: UnitOfWork, entry: Entry) -> Runner:
    """Do `Registration.register` as part of a larger unit of work."""
    if entry.number == NOT_YET_NUMBERED:
        event = work.settings.race().event_for(entry)
        entry = entry._replace(event=event, number=number_issuer(work).next_for(event))
    runner = Runner(_admitted(work, entry, owner=None))
    work.entries.save(runner.marked_as_typed())
    return runner_wearing(work, entry.number)  # With any time that the number has.


def sponsored_professional_error(runner: Runner) -> ClubroomError:
    """Make the refusal to give a world ranking to a runner who has sponsors."""
    return ClubroomError(
        f"{runner} has sponsors, and a professional can have none.",
        "Leave out the ranking, or remove the sponsors first.",
    )


def _admitted(work: UnitOfWork, entry: Entry, owner: Runner | None) -> Entry:
    """Check an entry's number and age, and link it to its event, kept columns and charity.

    A charity is made if it is new.
    """
    holder = work.entries.with_number(entry.number)
    if holder and not holder.is_same(owner):
        raise field_error(
            "number",
            f"Number {holder.number} is taken by {holder.name}.",
            "Choose another, or pass theirs on.",
        )
    if entry.charity:
        charity = CharityDirectory(work.fundraising).find_or_create(entry.charity.name)
        entry = entry._replace(charity=charity)
    columns = work.entries.extra_columns()
    changes = [
        ExtraDetail(column_headed(heading, columns).heading, value)
        for heading, value in entry.extra
    ]
    entry = entry._replace(extra=with_changes(owner.details.extra if owner else (), changes))
    race = work.settings.race()
    age = race.age_of(entry)
    if entry.category and age is not None and not entry.category.may_hold(age):
        cause = f"The category {entry.category} does not fit the age {age}."
        raise field_error("category", cause, "Correct one, or leave the category out.")
    return race.admit(entry)


def _trade_numbers(work: UnitOfWork, one: Runner, other: Runner) -> None:
    if _has_either_crossed_the_line(work, one, other):
        raise ClubroomError(
            "A time from the finish line belongs to the number that was read there.",
            "Let the times go with the numbers, and swap them at the line if need be.",
        )
    work.entries.save_all([one.renumbered(other.number), other.renumbered(one.number)])


def _trade_numbers_and_times(work: UnitOfWork, one: Runner, other: Runner) -> None:
    work.entries.save_all(
        [
            replace(one.renumbered(other.number), is_checked_in=other.is_checked_in),
            replace(other.renumbered(one.number), is_checked_in=one.is_checked_in),
        ]
    )
    work.timing.record_outcomes(
        [(one, _outcome_to_pass_on(other.outcome)), (other, _outcome_to_pass_on(one.outcome))]
    )
    _take_over_splits(work, one, other)
    _take_over_splits(work, other, one)


def _take_over_splits(work: UnitOfWork, taker: Runner, giver: Runner) -> None:
    """Replace one runner's typed and imported splits with those that were recorded for another."""
    for checkpoint in taker.event.checkpoints:
        given = giver.split_at(checkpoint)
        if given and given.is_recorded:
            work.splits.record([(taker, given)])
        elif taker.split_at(checkpoint):
            work.splits.clear(taker, checkpoint)


def _outcome_to_pass_on(outcome: Outcome) -> Outcome:
    """Make the typed outcome that the number's new holder is given."""
    if outcome.is_from_finish_line:
        # The gun time follows the number by itself, and must stay free to follow mends.
        return Outcome(chip_time=outcome.recorded_chip_time, source=TimeSource.TYPED)
    return outcome._replace(source=TimeSource.TYPED)


def _has_either_crossed_the_line(work: UnitOfWork, one: Runner, other: Runner) -> bool:
    """Whether either's number has a time from the finish line, even if a typed one now counts."""
    outcomes = [one.outcome, other.outcome]
    for reported in work.timing.reported_times():
        if reported.runner.is_same(one) or reported.runner.is_same(other):
            outcomes += reported.outcomes
    return any(outcome.is_from_finish_line for outcome in outcomes)
