"""The import of volunteers from a file."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, listed
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.lines import ParsedLine, ParsedLines, without_refused
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.common_fields import has_name_columns
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.lines import join_names, note_overwritten, take_out_cancelled
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.controller.volunteers.import_fields import volunteer_import_fields
from clubroom.race.controller.volunteers.type_directory import VolunteerTypeDirectory
from clubroom.race.forms.availability import availability_text, read_availability
from clubroom.race.forms.notation import Notation
from clubroom.race.model.race import Race
from clubroom.race.model.record import OverwrittenField
from clubroom.race.model.volunteers.availability import ANY_TIME, Availability
from clubroom.race.model.volunteers.matching import VolunteerKey, VolunteerMatcher
from clubroom.race.model.volunteers.volunteer import ContactDetails, Volunteer

_MOST_UNREADABLE_QUOTED = 5


class _PersonInFile(NamedTuple):
    """One person's contact details, roles and hours, gathered from all of their lines in a file."""

    first_line: int
    contact: ParsedLine
    role_names: list[str]
    availabilities: list[Availability]


class VolunteerImport(ImportType):
    """The import of volunteers (R1), which also creates any of their roles that are new (R8).

    `VolunteerMatcher` holds the rule for which person in the file is which volunteer.
    """

    name = "volunteers"
    fields_to_do_without = ("availability",)
    slot_fields = ("roles", "availability", "entry_status")

    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        return volunteer_import_fields()

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        return [] if has_name_columns(fields_in_file) else ["name"]

    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: RaceImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        take_out_cancelled(lines, report)
        join_names(lines, report)
        race_day = work.settings.race().date
        _read_availabilities(lines, race_day, choices, report)
        people = _gather_people(without_refused(lines, report), report)
        directory = VolunteerTypeDirectory(work.volunteers)
        matcher = VolunteerMatcher(work.volunteers.rota().volunteers, people.keys())
        to_save = []
        for person in people.values():
            try:
                on_record = matcher.match(person.contact["name"], person.contact.get("email"))
            except ClubroomError as error:
                report.refuse(person.first_line, error)
                continue
            before = on_record or Volunteer(ContactDetails(**person.contact))
            volunteer, overwritten = before.updated_from_file(person.contact)
            names = [name for text in person.role_names for name in directory.names_in(text)]
            roles = [directory.find_or_create(name) for name in names]
            volunteer = volunteer.offering(*roles)
            if person.availabilities:
                volunteer = volunteer.with_imported_availability(_combined(person.availabilities))
            if "availability" in before.typed - volunteer.typed:
                old, new = (
                    availability_text(each.availability, race_day) for each in (before, volunteer)
                )
                overwritten.append(OverwrittenField("availability", old, new))

            note_overwritten(report, person.first_line, before, overwritten)
            is_changed = volunteer is not on_record
            report.count(is_new=on_record is None, is_changed=is_changed)
            if is_changed:
                to_save.append(volunteer)
        report.raise_if_faulty()
        if directory.created:
            report.notices.append(f"New volunteer types: {listed(directory.created)}.")
        work.volunteers.save_all(to_save, progress)
        if to_save and (duties := work.volunteers.rota().duties_outside_hours()):
            who = listed(list(dict.fromkeys(duty.volunteer.name for duty in duties)))
            report.notices.append(f"On a shift outside their hours: {who}. Check the rota.")


def _read_availabilities(
    lines: ParsedLines, race_day: date, choices: RaceImportChoices, report: ImportReport
) -> None:
    """Turn each line's text for its hours into an `Availability`, or drop it with a notice."""
    month_first = choices.dates == "month-first"
    unreadable: dict[int, ClubroomError] = {}
    for line, given in lines.items():
        if text := given.pop("availability", None):
            try:
                given["availability"] = read_availability(text, race_day, month_first)
            except ClubroomError as error:
                unreadable[line] = error
    for line, problem in list(unreadable.items())[:_MOST_UNREADABLE_QUOTED]:
        report.note(line, problem.cause)
    if unreadable:
        remedy = next(iter(unreadable.values())).remedy
        count = counted(len(unreadable), "line")
        report.notices.append(f"The availability on {count} was ignored. {remedy}")


def _combined(availabilities: Sequence[Availability]) -> Availability:
    """Add up the hours on all of one person's lines."""
    if ANY_TIME in availabilities:
        return ANY_TIME
    return Availability.of(spell for each in availabilities for spell in each.spells)


def _gather_people(lines: ParsedLines, report: ImportReport) -> dict[VolunteerKey, _PersonInFile]:
    """Join the lines that share a name and email, since a person may have one for each role."""
    people: dict[VolunteerKey, _PersonInFile] = {}
    for line, given in lines.items():
        name = given["name"]
        role_names = given.pop("roles", [])
        availabilities = [given.pop("availability")] if "availability" in given else []
        key = VolunteerKey.of(name, given.get("email"))
        if key not in people:
            # The list is copied, since all the cells with the same text share one.
            people[key] = _PersonInFile(line, given, list(role_names), availabilities)
            continue

        person = people[key]
        person.role_names.extend(role_names)
        person.availabilities.extend(availabilities)
        report.note(line, f"{name} was taken to be the same person as on line {person.first_line}.")
        if "phone" in given:
            first_phone = person.contact.setdefault("phone", given["phone"])
            if given["phone"] != first_phone:
                cause = f"{name} is on line {person.first_line} too, with another phone number."
                remedy = "Give each person their own email address."
                report.refuse(line, ClubroomError(cause, remedy))
    return people
