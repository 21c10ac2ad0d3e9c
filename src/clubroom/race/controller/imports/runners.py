"""Importing entries."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any

from clubroom.common.errors import ClubroomError
from clubroom.common.forms import FormField
from clubroom.common.progress import Progress, stage
from clubroom.common.text import searchable
from clubroom.race.controller.directory import Directory
from clubroom.race.controller.fields import Notation, runner_fields
from clubroom.race.controller.imports import kind
from clubroom.race.controller.imports.kind import Choices, Kind, Lines
from clubroom.race.controller.imports.report import Report
from clubroom.race.controller.ports import Work
from clubroom.race.controller.registration import sponsored_professional
from clubroom.race.model.matching import Matching
from clubroom.race.model.numbers import RaceNumber
from clubroom.race.model.runner import Entry, Runner


class RunnerImport(Kind):
    """Registers the runners in a file, and updates those who are known (R1)."""

    name = "runners"
    choices = ("dates", "match", "namesakes")
    date_field = "birth_date"

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        name, *others = runner_fields(race_day, notation)
        emergency_phone = FormField("emergency_phone", "Emergency phone")
        return [name._replace(is_required=False), *kind.NAME_PARTS, *others, emergency_phone]

    def headings(self) -> Mapping[str, str]:
        return kind.NAME_HEADINGS | {
            "name": "name, full name, runner name, athlete name, participant name, entrant name, "
            "runner, athlete, participant, entrant, competitor",
            "number": kind.NUMBER_HEADINGS,
            "sex": "sex, gender, m/f, f/m, m/f/x, male/female",
            "birth_date": "date of birth, dob, birth date, birthday, born",
            "age": "age on race day, race day age, age on day, age on the day, race age, age",
            "race_class": "class, race class, athlete class",
            "club": "club, club name, running club, athletics club, team, team name, affiliation",
            "country": "country, nationality, nation, nat, country code",
            "email": kind.EMAIL_HEADINGS,
            "phone": kind.PHONE_HEADINGS,
            "emergency_contact": "emergency contact, emergency contact name, emergency name, "
            "next of kin, ice, ice name, emergency",
            "emergency_phone": "emergency phone, emergency contact phone, emergency number, "
            "emergency contact number, emergency contact phone number, ice phone, ice number",
            "wave": "wave, start wave, wave name, corral",
            "ranking": "world ranking, ranking, world rank, rank",
            "charity": "charity, charity name, chosen charity, running for",
            "costume": "costume, fancy dress, outfit",
        }

    def lacking(self, mapped: Collection[str]) -> list[str]:
        return kind.lacks_name(mapped)

    def apply(
        self, work: Work, lines: Lines, choices: Choices, report: Report, progress: Progress
    ) -> None:
        kind.join_names(lines, report)
        kind.refuse_repeated_numbers(lines, report)
        lines = kind.sound(lines, report)
        _complete(lines, Directory(work))
        known = work.runners(progress=stage(progress, 0, 0.3))
        matching = Matching(
            known,
            lines,
            by_person=choices.match == "person" if choices.match else None,
            namesakes_are_same=choices.namesakes == "same" if choices.namesakes else None,
        )
        for line, doubt in matching.doubts.items():
            report.refuse(line, doubt)
        entering = _Entering(work, lines, report)
        runners = entering.all_of(matching)
        _refuse_clashes(runners, known, report)
        report.raise_faults()
        work.save_all(list(runners.values()), stage(progress, 0.4, 1))


class _Entering:
    """Makes a new or a changed runner of each line that calls for one."""

    def __init__(self, work: Work, lines: Lines, report: Report) -> None:
        self._work = work
        self._race = work.race()
        self._lines = lines
        self._report = report
        supplied = (given["number"] for given in lines.values() if "number" in given)
        self._highest = max(
            [work.highest_number(), *(each for each in supplied if not each.prefix)]
        )

    def all_of(self, matching: Matching) -> dict[int, Runner]:
        runners = {}
        for line, given in self._lines.items():
            if line in matching.doubts:
                continue
            try:
                before = matching.matches.get(line)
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
            given["number"] = self._highest = self._highest.following()
        return Runner(self._race.admit(Entry(**given)))

    def _updated(self, line: int, before: Runner, given: dict[str, Any]) -> Runner:
        if "birth_date" in given:
            given["age"] = None
        elif "age" in given and before.details.birth_date:
            self._drop_age(line, before, given.pop("age"))
        runner, overwritten = before.absorbing(given)
        if runner is before:
            return before
        self._race.admit(runner.details)
        if before.is_amateur and not runner.is_amateur and self._work.pledges(before):
            raise ClubroomError(*sponsored_professional(before))
        self._report.note_overwritten(
            line, before, (e for e in overwritten if e.imported is not None)
        )
        if runner.number != before.number:
            self._report.note(line, f"{before} now has number {runner.number}.")
        elif searchable(runner.name) != searchable(before.name):
            self._report.note(line, f"{before} is now named {runner.name}.")
        return runner

    def _drop_age(self, line: int, runner: Runner, age: int) -> None:
        if age != (known := self._race.age_of(runner.details)):
            self._report.note(
                line, f"The age of {age} was not used: {runner} is {known} by their date of birth."
            )


def _complete(lines: Lines, directory: Directory) -> None:
    for given in lines.values():
        if "charity" in given:
            given["charity"] = directory.charity(given["charity"])
        if phone := given.pop("emergency_phone", None):
            given["emergency_contact"] = f"{given.get('emergency_contact', '')} {phone}".strip()


def _refuse_clashes(runners: Mapping[int, Runner], known: Sequence[Runner], report: Report) -> None:
    """Matching by person can give a line the number of someone whom the file leaves alone."""
    moving = {each.identity for each in runners.values() if each.stamp}
    staying: dict[RaceNumber, Runner] = {r.number: r for r in known if r.identity not in moving}
    for line, runner in runners.items() if staying else ():
        if holder := staying.get(runner.number):
            cause = f"Number {runner.number} is taken by {holder.name}."
            report.refuse(line, ClubroomError(cause, "Give one of the two another number."))
