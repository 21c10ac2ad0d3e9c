"""The columns that several types of import have: a race number, a name and contact details.

Headings are listed with commas between them, the likeliest first.
"""

from collections.abc import Collection, Iterable

from clubroom.common.parsing.forms import FormField

NUMBER_HEADINGS = (
    "bib, bib number, bib no, bib num, race number, race no, runner number, runner no, "
    "start number, startnummer, dossard, number, no, num, nr, #"
)
EMAIL_HEADINGS = "email, email address, mail, contact email"
PHONE_HEADINGS = (
    "phone, phone number, phone no, mobile, mobile number, mobile phone, mobile no, telephone, "
    "telephone number, tel, cell, cell phone, contact number"
)
NAME_PART_HEADINGS = {
    "first_name": "first name, forename, given name, first, christian name, forenames, first names",
    "last_name": "last name, surname, family name, last, second name",
}
NAME_PART_FIELDS = (FormField("first_name", "First name"), FormField("last_name", "Last name"))


def with_name_parts(form_fields: Iterable[FormField]) -> list[FormField]:
    """Adapt a form's fields to a file, in which the name may come whole or in two columns."""
    fields = []
    for field in form_fields:
        if field.name == "name":
            fields.append(field._replace(is_required=False))
            fields.extend(NAME_PART_FIELDS)
        else:
            fields.append(field)
    return fields


def has_name_columns(fields_in_file: Collection[str], name_field: str = "name") -> bool:
    """Whether a file has a column for the whole name, or one for each of its two parts."""
    has_both_parts = "first_name" in fields_in_file and "last_name" in fields_in_file
    return name_field in fields_in_file or has_both_parts
