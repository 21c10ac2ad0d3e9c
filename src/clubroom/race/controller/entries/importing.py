"""Importing entries."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import quoted, searchable
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.directory import Directory
from clubroom.race.controller.entries.registration import sponsored_professional_error
from clubroom.race.controller.imports import import_type
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType, Lines
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.entries import runner_fields
from clubroom.race.forms.notation import Notation
from clubroom.race.model.entries.identity_checks import contradicts
from clubroom.race.model.entries.matching import MatchPrecedence, NamesakeAnswer, RunnerMatcher
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, Runner


class RunnerImport(ImportType):
    """Registers the runners in a file, and updates those who are known (R1)."""

    name = "runners"
    choices = ("dates", "match", "namesakes")
    date_field = "birth_date"

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        name, *others = runner_fields(race_day, notation)
        return [name._replace(is_required=False), *import_type.NAME_PARTS, *others]

    def headings(self) -> Mapping[str, str]:
        return import_type.NAME_HEADINGS | {
            "name": "name, full name, runner name, athlete name, participant name, entrant name, "
            "runner, athlete, participant, entrant, competitor",
            "number": import_type.NUMBER_HEADINGS,
            "sex": "sex, gender, m/f, f/m, m/f/x, male/female",
            "birth_date": "date of birth, dob, birth date, birthday, born",
            "age": "age on race day, race day age, age on day, age on the day, race age, age",
            "race_class": "class, race class, athlete class",
            "club": "club, club name, running club, athletics club, team, team name, affiliation",
            "country": "country, nationality, nation, nat, country code",
            "email": import_type.EMAIL_HEADINGS,
            "phone": import_type.PHONE_HEADINGS,
            "emergency_contact": "emergency contact, emergency contact name, emergency name, "
            "next of kin, ice, ice name, emergency",
            "emergency_phone": "emergency phone, emergency contact phone, emergency number, "
            "emergency contact number, emergency contact phone number, ice phone, ice number",
            "wave": "wave, start wave, wave name, corral",
            "ranking": "world ranking, ranking, world rank, rank",
            "charity": "charity, charity name, chosen charity, running for, "
            "which charity are you running for, what charity are you running for, which charity",
            "costume": "costume, fancy dress, outfit",
        }

    def lacking(self, mapped: Collection[str]) -> list[str]:
        return import_type.lacks_name(mapped)

    def apply(
        self,
        work: UnitOfWork,
        lines: Lines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        import_type.join_names(lines, report)
        import_type.refuse_repeated_numbers(lines, report)
        lines = import_type.sound(lines, report)
        for line, given in lines.items():
            if "@" not in given.get("email", "@"):
                report.note(line, f"{quoted(given['email'])} does not look like an email address.")
        directory = Directory(work)
        for given in (each for each in lines.values() if "charity" in each):
            given["charity"] = directory.charity(given["charity"])
        known = work.entries.runners(progress=progress_between(progress, 0, 0.3))
        precedence = MatchPrecedence(choices.match) if choices.match else None
        namesakes = NamesakeAnswer(choices.namesakes) if choices.namesakes else None
        matches, doubts = RunnerMatcher(known, lines).settle(precedence, namesakes)
        for line, doubt in doubts.items():
            report.refuse(line, doubt)
        runners = _Entering(work, lines, report, precedence).all_of(matches)
        _note_lookalikes(runners, lines, known, report)
        _refuse_clashes(runners, known, report)
        report.raise_faults()
        work.entries.save_all(list(runners.values()), progress_between(progress, 0.4, 1))


class _Entering:
    """Makes a new or a changed runner of each line that calls for one."""

    def __init__(
        self,
        work: UnitOfWork,
        lines: Lines,
        report: ImportReport,
        precedence: MatchPrecedence | None,
    ) -> None:
        self._trusts_numbers = precedence is MatchPrecedence.NUMBER
        self._work = work
        self._race = work.settings.race()
        self._lines = lines
        self._report = report
        supplied = (given["number"] for given in lines.values() if "number" in given)
        self._highest = max(
            [work.entries.highest_number(), *(each for each in supplied if not each.prefix)]
        )

    def all_of(self, matches: Mapping[int, Runner]) -> dict[int, Runner]:
        runners = {}
        for line, given in self._lines.items():
            if self._report.is_refused(line):
                continue
            try:
                before = matches.get(line)
                runner = self._updated(line, before, given) if before else self._new(given)
            except ClubroomError as error:
                self._report.refuse(line, error)
                continue
            self._report.count(is_new=not before, is_changed=runner is not before)
            if runner is not before:
                runners[line] = runner
        return runners

    def _new(self, given: dict[str, Any]) -> Runner:
        if "number" not in given:
            self._highest = self._highest.following()
            given = given | {"number": self._highest}
        return Runner(self._race.admit(Entry(**given)))

    def _updated(self, line: int, before: Runner, given: dict[str, Any]) -> Runner:
        if "birth_date" in given:
            given["age"] = None
        elif "age" in given and before.details.birth_date:
            self._drop_age(line, before, given.pop("age"))
        runner, overwritten = before.updated_from_file(
            import_type.without_fragments(given, before.details)
        )
        if runner is before:
            return before
        self._race.admit(runner.details)
        if (
            before.is_amateur
            and not runner.is_amateur
            and self._work.fundraising.pledges_to(before)
        ):
            raise ClubroomError(*sponsored_professional_error(before))
        self._question_a_stranger(before, given)
        self._report.note_overwritten(
            line, before, (e for e in overwritten if e.imported is not None)
        )
        if runner.number != before.number:
            self._report.note(line, f"{before} now has number {runner.number}.")
        elif searchable(runner.name) != searchable(before.name):
            self._report.note(line, f"{before} is now named {runner.name}.")
        return runner

    def _question_a_stranger(self, before: Runner, given: dict[str, Any]) -> None:
        """The desk and an entry site may each have handed out the next number."""
        words = [set(searchable(each).split()) for each in (before.name, given["name"])]
        if self._trusts_numbers or not words[0].isdisjoint(words[1]):
            return
        if self._work.fundraising.pledges_to(before):
            cause = f"This would give the sponsors of {before} to {given['name']}."
        elif "name" in before.typed and contradicts(given, before):
            cause = f"This would put {given['name']} in place of {before}, who entered at the desk."
        else:
            return
        raise AmbiguousInputError(cause, "Give one of them another number.", "match")

    def _drop_age(self, line: int, runner: Runner, age: int) -> None:
        if age != (known := self._race.age_of(runner.details)):
            self._report.note(
                line, f"The age of {age} was not used: {runner} is {known} by their date of birth."
            )


def _note_lookalikes(
    runners: Mapping[int, Runner], lines: Lines, known: Sequence[Runner], report: ImportReport
) -> None:
    """Within one file, namesakes with numbers of their own are plainly meant."""
    new = {n: r for n, r in runners.items() if not r.stamp and (known or "number" not in lines[n])}
    latest = {searchable(each.name): each for each in known} if new else {}
    for line, runner in new.items():
        name = searchable(runner.name)
        if name in latest and runner.details.resembles(latest[name].details):
            report.note(line, f"{runner} may be a duplicate of number {latest[name].number}.")
        if "number" not in lines[line]:
            latest[name] = runner


def _refuse_clashes(
    runners: Mapping[int, Runner], known: Sequence[Runner], report: ImportReport
) -> None:
    """Matching by person can give a line the number of someone whom the file leaves alone."""
    moving = {each.identity for each in runners.values() if each.stamp}
    staying: dict[RaceNumber, Runner] = {r.number: r for r in known if r.identity not in moving}
    for line, runner in runners.items() if staying else ():
        if holder := staying.get(runner.number):
            cause = f"Number {runner.number} is taken by {holder.name}."
            report.refuse(line, ClubroomError(cause, "Give one of the two another number."))
