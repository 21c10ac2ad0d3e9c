"""The table of the fields in a list of volunteers (R1, R8)."""

from clubroom.common.imports.contact_fields import HOLDS_WORDS
from clubroom.common.imports.fields import ImportField
from clubroom.race.controller.imports import common_fields as common
from clubroom.race.forms.volunteers import volunteer_fields


def volunteer_import_fields() -> list[ImportField]:
    """List the fields that a column of volunteers can fill."""
    form = {field.name: field for field in volunteer_fields()}
    return [
        common.NAME._replace(headings="name, full name, volunteer name, volunteer, helper, names"),
        *common.NAME_PARTS,
        common.EMAIL,
        common.PHONE,
        ImportField(
            form["roles"],
            headings="role, roles, volunteer role, preferred role, preferred roles, "
            "volunteer type, type, job, duty",
            vague_headings="item, slot, position, how can you help, how would you like to help",
            words="role, job, task, duty, help with, what like to do, what can you do",
            never_with="previous, before, title, not, cannot, unable, avoid, t",
            fits=HOLDS_WORDS,
        ),
        # The hours are read later, since a cell such as "Yes" must not refuse its line.
        ImportField(
            form["availability"]._replace(read=str),
            headings="availability, available, hours available, times available, "
            "available hours, available times, when available",
            words="availability, available, when can you help",
        ),
        *common.CANCELLATIONS,
    ]
