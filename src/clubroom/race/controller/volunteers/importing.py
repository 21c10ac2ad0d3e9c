"""The import of volunteers from a file."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import listed
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.imports import common_columns
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.lines import (
    ParsedLine,
    ParsedLines,
    join_names,
    without_refused,
)
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.controller.volunteers.type_directory import VolunteerTypeDirectory
from clubroom.race.forms.notation import Notation
from clubroom.race.forms.volunteers import VOLUNTEER_FIELDS
from clubroom.race.model.volunteers.matching import VolunteerKey, VolunteerMatcher
from clubroom.race.model.volunteers.volunteer import ContactDetails, Volunteer


class _PersonInFile(NamedTuple):
    """One person's contact details and roles, gathered from all of their lines in a file."""

    first_line: int
    contact: ParsedLine
    role_names: list[str]


class VolunteerImport(ImportType):
    """The import of volunteers (R1), which also creates any of their roles that are new (R8).

    `VolunteerMatcher` holds the rule for which person in the file is which volunteer.
    """

    name = "volunteers"

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        return common_columns.with_name_parts(VOLUNTEER_FIELDS)

    def headings(self) -> Mapping[str, str]:
        return common_columns.NAME_PART_HEADINGS | {
            "name": "name, full name, volunteer name, volunteer, helper",
            "email": common_columns.EMAIL_HEADINGS,
            "phone": common_columns.PHONE_HEADINGS,
            "roles": "role, roles, volunteer role, preferred role, preferred roles, "
            "volunteer type, type, job, duty",
        }

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        return [] if common_columns.has_name_columns(fields_in_file) else ["name"]

    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        join_names(lines, report)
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
            roles = [directory.find_or_create(name) for name in person.role_names]
            volunteer = volunteer.offering(*roles)

            report.note_overwritten(person.first_line, before, overwritten)
            is_changed = volunteer is not on_record
            report.count(is_new=on_record is None, is_changed=is_changed)
            if is_changed:
                to_save.append(volunteer)
        report.raise_if_faulty()
        if directory.created:
            report.notices.append(f"New volunteer types: {listed(directory.created)}.")
        work.volunteers.save_all(to_save, progress)


def _gather_people(lines: ParsedLines, report: ImportReport) -> dict[VolunteerKey, _PersonInFile]:
    """Join the lines that share a name and email, since a person may have one for each role."""
    people: dict[VolunteerKey, _PersonInFile] = {}
    for line, given in lines.items():
        name = given["name"]
        role_names = given.pop("roles", [])
        key = VolunteerKey.of(name, given.get("email"))
        if key not in people:
            # The list is copied, since all the cells with the same text share one.
            people[key] = _PersonInFile(line, given, list(role_names))
            continue

        person = people[key]
        person.role_names.extend(role_names)
        report.note(line, f"{name} was taken to be the same person as on line {person.first_line}.")
        if "phone" in given:
            first_phone = person.contact.setdefault("phone", given["phone"])
            if given["phone"] != first_phone:
                cause = f"{name} is on line {person.first_line} too, with another phone number."
                remedy = "Give each person their own email address."
                report.refuse(line, ClubroomError(cause, remedy))
    return people
