"""The fields that any list of people may have. An import adds the words that rule a column out."""

from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.value_kinds import ValueKind, is_wording, mostly, mostly_of
from clubroom.common.parsing.forms import FormField

HOLDS_WORDS = mostly(is_wording)
HOLDS_PHONES = mostly_of(ValueKind.PHONE)

FIRST_NAME = ImportField(
    FormField("first_name", "First name"),
    headings="first name, forename, given name, first, christian name, forenames, first names, "
    "fname, vorname, prénom, voornaam, imię",
    words="first name, firstname, forename, given name",
    fits=HOLDS_WORDS,
)
LAST_NAME = ImportField(
    FormField("last_name", "Last name"),
    headings="last name, surname, family name, last, second name, lname, nachname, nom, "
    "achternaam, apellidos, cognome, nazwisko",
    words="last name, lastname, surname, family name",
    fits=HOLDS_WORDS,
)
ANY_PHONE = ImportField(
    FormField("phone", "Phone"),
    headings="phone, phone number, phone no, mobile, mobile number, mobile phone, mobile no, "
    "telephone, telephone number, tel, cell, cell phone, contact number, telefon",
    words="phone, contact number",
    fits=HOLDS_PHONES,
)
