"""Importing volunteers."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import listed, searchable
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.directory import Directory
from clubroom.race.controller.imports import import_type
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType, Lines
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import Notation
from clubroom.race.forms.volunteers import VOLUNTEER_FIELDS
from clubroom.race.model.volunteers.volunteer import ContactDetails, Volunteer

Person = tuple[str, str]


class VolunteerImport(ImportType):
    """Registers the volunteers in a file (R1), and creates the roles that are new (R8)."""

    name = "volunteers"

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        name, *others = VOLUNTEER_FIELDS
        return [name._replace(is_required=False), *import_type.NAME_PARTS, *others]

    def headings(self) -> Mapping[str, str]:
        return import_type.NAME_HEADINGS | {
            "name": "name, full name, volunteer name, volunteer, helper",
            "email": import_type.EMAIL_HEADINGS,
            "phone": import_type.PHONE_HEADINGS,
            "roles": "role, roles, volunteer role, preferred role, preferred roles, "
            "volunteer type, type, job, duty",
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
        people, directory = _people(import_type.sound(lines, report), report), Directory(work)
        namesakes = defaultdict(list)
        for volunteer in work.volunteers.rota().volunteers:
            namesakes[searchable(volunteer.name)].append(volunteer)
        claimed: set[object] = set()
        volunteers = []
        for person, (line, given) in people.items():
            found = _candidates(person, namesakes[person[0]], people)
            if len(found) > 1 or (found and found[0].identity in claimed):
                cause = f"It is not clear which {given['name']} this is."
                report.refuse(line, ClubroomError(cause, "Give each one an email address."))
                continue
            claimed.update(each.identity for each in found)
            roles = [directory.volunteer_type(each) for each in given.pop("roles")]
            before = found[0] if found else Volunteer(ContactDetails(**given))
            volunteer, overwritten = before.updated_from_file(given)
            volunteer = volunteer.offering(*roles)
            report.note_overwritten(line, before, overwritten)
            report.count(is_new=not found, is_changed=volunteer is not before)
            volunteers += [volunteer] * (not found or volunteer is not before)
        report.raise_faults()
        if directory.created:
            report.notices.append(f"New volunteer types: {listed(directory.created)}.")
        work.volunteers.save_all(volunteers, progress)


def _people(lines: Lines, report: ImportReport) -> dict[Person, tuple[int, dict[str, Any]]]:
    """Someone with several roles may have a line for each."""
    people: dict[Person, tuple[int, dict[str, Any]]] = {}
    for line, given in lines.items():
        person = (searchable(given["name"]), given.get("email", "").lower())
        first, known = people.setdefault(person, (line, {"roles": []} | given))
        if first == line:
            continue
        if "phone" in given and known.setdefault("phone", given["phone"]) != given["phone"]:
            cause = f"{given['name']} is on line {first} too, with another phone number."
            report.refuse(line, ClubroomError(cause, "Give each person their own email address."))
        known["roles"] = [*known["roles"], *given.get("roles", ())]
        report.note(line, f"{given['name']} was taken to be the same person as on line {first}.")
    return people


def _candidates(
    person: Person, namesakes: Sequence[Volunteer], in_file: Collection[Person]
) -> list[Volunteer]:
    """Those with this email address, or else those of whom a blank one leaves it open."""
    name, email = person
    emails = [(each, (each.details.email or "").lower()) for each in namesakes]
    return [each for each, known in emails if known == email] or [
        each for each, known in emails if not (known and email) and (name, known) not in in_file
    ]
