"""The table of the fields in a list of entries (R1)."""

import re
from collections.abc import Sequence
from datetime import date

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import printable, quoted
from clubroom.common.imports.contact_fields import HOLDS_PHONES, HOLDS_WORDS
from clubroom.common.imports.fields import ImportField, the_only_column
from clubroom.common.imports.value_kinds import ValueKind, kind_of, mostly
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.entries.event_columns import names_an_event
from clubroom.race.controller.imports import common_fields as common
from clubroom.race.controller.imports.common_fields import SOMEONE_ELSE
from clubroom.race.forms.entries import runner_fields
from clubroom.race.forms.notation import Notation
from clubroom.race.model.events.category import category_named
from clubroom.race.model.race import Race

_YEAR = re.compile(r"(?:19|20)[0-9]{2}(?:\.0)?")
_CLUB_WORD = re.compile(r"\b(?:A\.?C|R\.?C|RR|club|harriers|runners|striders|unatt\w*)\b", re.I)
_HOLDS_CATEGORIES = mostly(lambda cell: category_named(cell.removeprefix("Wheelchair ")))
_HOLDS_SEXES = mostly(lambda cell: cell.lower() in ("f", "m", "w", "x", "female", "male"))
_ABOUT_PLACES = "place, pos, position, rank, number, grade, graded"


def runner_import_fields(race: Race, notation: Notation) -> list[ImportField]:
    """List the fields that a column of entries can fill."""
    form = {field.name: field for field in runner_fields(race.date, notation)}

    def read_year(text: str) -> int:
        """Read a year of birth. One of two digits is the latest such year before the race."""
        if re.fullmatch("[0-9]{2}", text):
            return race.date.year - 1 - (race.date.year - 1 - int(text)) % 100
        if _YEAR.fullmatch(text):
            return int(text[:4])
        raise ClubroomError(f"{quoted(text)} is not a year.", "Give one such as 1986.")

    def read_date_or_year(text: str) -> date | int:
        return read_year(text) if _YEAR.fullmatch(text) else notation.read_date(text, race.date)

    return [
        common.NAME._replace(
            headings="runner name, athlete name, name, full name, participant name, entrant name, "
            "runner, athlete, participant, entrant, competitor, competitor name, names, runners"
        ),
        *common.NAME_PARTS,
        common.NUMBER,
        ImportField(
            form["sex"],
            headings="sex, gender, m/f, f/m, m/f/x, male/female, geschlecht, sexe, sexo, płeć",
            vague_headings="gen, category, cat, class",
            words="sex, gender",
            never_with=f"{SOMEONE_ELSE}, {_ABOUT_PLACES}, shirt, size, vest, top, team",
            find=the_only_column(_HOLDS_SEXES),
            answers=("F", "M", "X"),
        ),
        ImportField(
            form["birth_date"]._replace(read=read_date_or_year),
            headings="date of birth, dob, birth date, birthday, born, geburtsdatum, "
            "date de naissance, data urodzenia",
            words="birth, dob, birthdate, birthday",
            never_with=f"{SOMEONE_ELSE}, year",
            fits=mostly(lambda cell: kind_of(cell) is ValueKind.DATE or _is_day_count(cell)),
            notation="dates",
        ),
        ImportField(
            FormField("birth_year", "Year of birth", read_year),
            headings="year of birth, birth year, yob, year born, jahrgang, jg, rocznik",
            vague_headings="age, born",
            words="birth year",
            fits=mostly(_YEAR.fullmatch),
        ),
        ImportField(
            form["age"],
            headings="age on race day, race day age, age on day, age on the day, race age, age",
            words="age race, age day, age",
            never_with=f"{SOMEONE_ELSE}, {_ABOUT_PLACES}, group, category, minimum, "
            "division, running, training",
        ),
        ImportField(
            form["race_class"],
            headings="class, race class, athlete class",
            answers=("runner", "wheelchair"),
        ),
        ImportField(
            form["charity"],
            headings="charity, charity name, chosen charity, running for, "
            "which charity are you running for, what charity are you running for, which charity",
            words="charity",
            never_with="donation, donate, amount, place, bond, link, page",
            fits=HOLDS_WORDS,
        ),
        ImportField(
            form["costume"],
            headings="costume, fancy dress, outfit",
            words="costume, fancy dress",
            fits=HOLDS_WORDS,
        ),
        ImportField(
            form["ranking"],
            headings="world ranking, ranking, world rank",
            vague_headings="rank",
            words="world ranking, world rank",
            fits=_are_no_places,
        ),
        ImportField(
            form["club"],
            headings="club, club name, running club, athletics club, team, team name, "
            "affiliation, verein, klub",
            words="club",
            never_with="id, number, code, secretary, fee, discount, status, place, position",
            fits=HOLDS_WORDS,
            find=the_only_column(lambda cells: any(map(_CLUB_WORD.search, cells))),
        ),
        ImportField(
            form["country"],
            headings="country, nationality, nation, nat, country code",
            words="nationality, country",
            never_with=f"{SOMEONE_ELSE}, phone, shipping, birth, cross",
            fits=HOLDS_WORDS,
        ),
        ImportField(form["wave"], headings="wave, start wave, wave name, corral, start pen"),
        common.EMAIL,
        common.PHONE,
        ImportField(
            form["emergency_contact"],
            headings="emergency contact, emergency contact name, emergency name, next of kin, ice, "
            "ice name, emergency",
            words="emergency name, emergency",
            never_with="relationship, relation, email, address, medical, consent",
            fits=HOLDS_WORDS,
        ),
        ImportField(
            form["emergency_phone"],
            headings="emergency phone, emergency contact phone, emergency number, "
            "emergency contact number, emergency contact phone number, ice phone, ice number",
            vague_headings="emergency contact, ice, emergency",
            words="emergency phone, emergency",
            fits=HOLDS_PHONES,
        ),
        # These two are read later, so that a cell which holds something else refuses nothing.
        ImportField(
            form["event"]._replace(read=printable),
            headings="event, race, event name, race name, event entered, race entered, distance",
            words="ticket, entry type, race, event, distance",
            fits=mostly(lambda cell: names_an_event(cell, race)),
        ),
        ImportField(
            form["category"]._replace(read=printable),
            headings="category, age category, cat, age cat, age group, division, div",
            vague_headings="class, age class, ag, age, group, ak, kategorie",
            words="category, age group",
            fits=_HOLDS_CATEGORIES,
            find=the_only_column(_HOLDS_CATEGORIES),
        ),
        *common.CANCELLATIONS,
    ]


def _is_day_count(cell: str) -> bool:
    """Whether a cell may be a spreadsheet's date that has lost its format, or is a bare year."""
    return cell.isdigit() and len(cell) in (4, 5, 8)


def _are_no_places(cells: Sequence[str]) -> bool:
    """Tell rankings from the places in a list of results, which go 1, 2, 3."""
    return mostly(str.isdigit)(cells) and not {"1", "2"} <= set(cells)
