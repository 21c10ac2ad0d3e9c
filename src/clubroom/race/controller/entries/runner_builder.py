"""The making of new and changed runners from the lines of an imported file."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import quoted, searchable
from clubroom.common.imports.lines import ParsedLine, ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.entries.lookup import number_issuer
from clubroom.race.controller.entries.registration import sponsored_professional_error
from clubroom.race.controller.imports.lines import (
    note_overwritten,
)
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.model.entries.extra import ExtraDetail
from clubroom.race.model.entries.identity_checks import contradicts, has_unrelated_name
from clubroom.race.model.entries.matching import (
    MatchPrecedence,
)
from clubroom.race.model.entries.number_issuer import NumberIssuer
from clubroom.race.model.entries.number_ranges import warnings_on_the_number
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.events.category import Category
from clubroom.race.model.race import Race


class RunnerBuilder:
    """The step of an import that turns each line into a new runner, or an update of a known one."""

    def __init__(
        self,
        work: UnitOfWork,
        race: Race,
        lines: ParsedLines,
        numbers_in_file: Collection[RaceNumber],
        report: ImportReport,
        precedence: MatchPrecedence | None,
    ) -> None:
        self._work = work
        self._race = race
        self._lines = lines
        self._numbers_in_file = numbers_in_file  # A skipped line's too, since it may be mended.
        self._report = report
        self._precedence = precedence
        self._merged_clubs = {key: club for club in work.results.clubs() for key in club.keys}

    def new_and_changed(self, matches: Mapping[int, Runner]) -> dict[int, Runner]:
        """Make the runners that must be saved, by line, and count every line in the report."""
        runners = {}
        for line, given in self._lines.items():
            if self._report.is_refused(line):
                continue
            before = matches.get(line)
            try:
                runner = self._updated(line, before, given) if before else self._new(given)
            except ClubroomError as error:
                self._report.refuse(line, error)
                continue
            is_changed = runner is not before
            self._report.count(is_new=before is None, is_changed=is_changed)
            if is_changed:
                runners[line] = runner
        return runners

    def _new(self, given: ParsedLine) -> Runner:
        if "number" not in given:
            event = given.get("event") or self._race.first_event
            given = given | {"event": event, "number": self._number_issuer.next_for(event)}
        elif "event" not in given:
            given["event"] = self._race.event_with_number(given["number"]) or self._race.first_event
        return Runner(self._race.admit(Entry(**given)))

    @cached_property
    def _number_issuer(self) -> NumberIssuer:
        return number_issuer(self._work, also_taken=self._numbers_in_file)

    def _updated(self, line: int, before: Runner, given: ParsedLine) -> Runner:
        """Apply a line to its runner, and return that very runner if nothing differs."""
        self._reconcile(line, before, given)
        extra = given.pop("extra", ())  # It is merged with the runner's, and does not replace it.
        after, overwritten = before.updated_from_file(before.without_known_parts(given))
        if extra:
            after = self._with_extra(line, after, extra)
        if after is before:
            return before

        self._race.admit(after.details)
        turns_professional = before.is_amateur and not after.is_amateur
        if turns_professional and self._has_sponsors(before):
            raise sponsored_professional_error(before)
        self._refuse_stranger_as_replacement(before, given)

        # An age that gave way to a birth date is no loss.
        lost_edits = [edit for edit in overwritten if edit.imported is not None]
        note_overwritten(self._report, line, before, lost_edits)
        if after.number != before.number:
            self._report.note(line, f"{before} now has number {after.number}.")
        if searchable(after.name) != searchable(before.name):
            self._report.note(line, f"{before} is now named {after.name}.")
        if not after.event.is_same(before.event):
            self._report.note(line, f"{after} has moved from {before.event} to {after.event}.")
        if after.number != before.number or not after.event.is_same(before.event):
            for warning in warnings_on_the_number(self._race, after):
                self._report.note(line, warning)
        return after

    def _reconcile(self, line: int, before: Runner, given: ParsedLine) -> None:
        """Adjust a line's age, club and category for what is known of its runner already."""
        # An age only stands in for a birth date that is not known.
        if "birth_date" in given:
            given["age"] = None
        elif "age" in given and before.details.birth_date:
            self._note_unused_age(line, before, given.pop("age"))

        merged_club = self._merged_clubs.get(searchable(given.get("club", "")))
        if merged_club and merged_club.name == before.details.club:
            del given["club"]  # It is only another spelling of the club that they are in.
        if "category" in given or before.details.category:
            given["category"] = self._category_to_keep(before, given)

    def _with_extra(self, line: int, runner: Runner, given: Sequence[ExtraDetail]) -> Runner:
        """Apply a line's kept columns, and say what they replace if any was typed at the desk."""
        if "extra" in runner.typed:
            known = dict(runner.details.extra)
            for heading, value in given:
                if known.get(heading, value) != value:
                    change = f"was {quoted(known[heading])}, and is {quoted(value)}"
                    self._report.note(line, f"{quoted(heading)} of {runner} {change}.")
        return runner.with_extra(given)

    def _category_to_keep(self, before: Runner, given: ParsedLine) -> Category | None:
        """Settle a known runner's stated category, which gives way to an age or another sex."""
        entry = before.details._replace(**given)
        if entry.category and entry.category.sex not in (None, entry.sex):
            return None
        return self._race.admit(entry).category

    def _refuse_stranger_as_replacement(self, holder: Runner, given: ParsedLine) -> None:
        """Refuse to put a stranger in place of a runner whom the file may know nothing of.

        The desk and an entry site may each have handed out the next number, and so may two events.
        """
        if self._precedence is MatchPrecedence.NUMBER or not has_unrelated_name(given, holder):
            return
        if self._has_sponsors(holder):
            cause = f"This would give the sponsors of {holder} to {given['name']}."
        elif not holder.event.is_same(given.get("event", holder.event)):
            cause = (
                f"This would put {given['name']} in place of {holder}, who is in {holder.event}."
            )
        elif "name" in holder.typed and contradicts(given, holder):
            cause = f"This would put {given['name']} in place of {holder}, who entered at the desk."
        else:
            return
        raise AmbiguousInputError(cause, "Give one of them another number.", "match")

    def _has_sponsors(self, runner: Runner) -> bool:
        return bool(self._work.fundraising.pledges_to(runner))

    def _note_unused_age(self, line: int, runner: Runner, given_age: int) -> None:
        age = self._race.age_of(runner.details)
        if given_age != age:
            self._report.note(
                line,
                f"The age of {given_age} was not used: {runner} is {age} by their date of birth.",
            )
