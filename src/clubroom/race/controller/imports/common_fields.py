"""The fields that several of a race's imports have: a number, a name, contacts and a status."""

import re
from collections.abc import Collection, Sequence

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted, searchable
from clubroom.common.imports.contact_fields import ANY_PHONE, FIRST_NAME, HOLDS_WORDS, LAST_NAME
from clubroom.common.imports.fields import ImportField, the_only_column
from clubroom.common.imports.value_kinds import (
    ValueKind,
    kind_of,
    mostly,
    mostly_of,
)
from clubroom.common.parsing.forms import FormField, read_name, read_yes_or_no
from clubroom.race.model.entries.numbers import read_number

# The words that show a name or a contact detail to be someone else's.
SOMEONE_ELSE = (
    "emergency, parent, guardian, carer, doctor, gp, billing, buyer, purchaser, payer, captain, "
    "coach, guide, partner, spouse, referee, organiser, organizer"
)
# The words that show a status to be that of something else.
_NOT_THE_ENTRY = (
    "member, membership, affiliation, licence, license, shirt, merchandise, waiver, consent, "
    "marketing, newsletter, gift, previous, page, marital"
)
# All that may be said of a person's own phone or email. Any other word may make it another's.
_OWN_CONTACT = (
    "phone, email, e, number, address, contact, your, you, best, main, primary, preferred, "
    "personal, home, work, daytime, evening, day, race, event, reach, participant, runner, "
    "athlete, attendee, entrant, entry, volunteer, member, detail, info, information, uk, what, "
    "is, please, enter, give, provide, we, can, to, on, at, for, the, a, an, of, or, and, "
    "optional, required, including, with, country, code, area, 1, 2"
)

# Anything longer is a ticket's id, or a phone number.
_LIKELY_RACE_NUMBER = re.compile(r"(?:# ?)?[A-Za-z]{0,5}-?[0-9]{1,6}(?:\.0)?")
_CANCELLED = re.compile(
    r"""
    (?: (?:entry|order|registration|ticket|booking|payment|fully) [ ] )?
    (?: cancell?ed | refund(?:ed)? | withdr[ae]wn? | deferred | not[ ]attending | void(?:ed)?
      | deleted | declined | failed | rejected | transferred[ ](?:out|to)
    ) \b.*
    """,
    re.VERBOSE,
)
_SPEAKS_OF_CANCELLING = re.compile(
    r"\b(?:cancell?ed|refunded|refund$|withdr[ae]wn?|deferred|not attending)\b", re.IGNORECASE
)
_STANDING = re.compile(
    r"""
    (?: entered | attending | active | accepted | approved | booked | complete[d]? | confirmed
      | registered | paid | pledged | received | succe\w+ | valid | ok | checked[ ]in | live
      | (?:not[ ])?finishe[dr] | fin | dn[sf] | ds?q | did[ ]not | disqualified
    ) \b.*
    """,
    re.VERBOSE,
)


def _find_numbers(columns: Sequence[Sequence[str]]) -> int | None:
    """Take the first column for race numbers, unless another could be them, or they are places."""
    holds_numbers = mostly(lambda cell: cell[0].isdigit() and _LIKELY_RACE_NUMBER.fullmatch(cell))
    first = columns[0]
    counts_up = len(first) > 1 and all(
        cell in (f"{n}", f"{n}.0") for n, cell in enumerate(first, 1)
    )
    return 0 if the_only_column(holds_numbers)(columns) == 0 and not counts_up else None


def _find_names(columns: Sequence[Sequence[str]]) -> int | None:
    """Take the first column of words, if they are whole names. A club's name looks the same."""
    for position, cells in enumerate(columns):
        if mostly_of(ValueKind.NAME)(cells):
            return position
        if mostly_of(ValueKind.TEXT)(cells):
            break
    return None


def _read_entry_status(text: str) -> str | None:
    """Return the words that call a row off, or None if they leave it standing."""
    words = searchable(text)
    if _CANCELLED.fullmatch(words):
        return text
    if _STANDING.fullmatch(words) and not _SPEAKS_OF_CANCELLING.search(words):
        return None
    raise ClubroomError(f"{quoted(text)} is not a known status.", "Write entered or cancelled.")


def _read_is_cancelled(text: str) -> str | None:
    """Read a column headed "Cancelled", which has a tick or the date."""
    if kind_of(text) is ValueKind.DATE or _CANCELLED.fullmatch(searchable(text)):
        return "cancelled"
    return "cancelled" if text.strip("£$0.,") and read_yes_or_no(text) else None


NUMBER = ImportField(
    FormField("number", "Number", read_number),
    headings="bib, bib number, bib no, bib num, race number, race no, runner number, runner no, "
    "start number, start no, startnummer, startnr, dossard, dorsal, pettorale, numer startowy, "
    "number, no, num, nr, #",
    words="bib, race number, runner number, start number, competitor number, athlete number, "
    "participant number",
    never_with="previous, last, old, chip, order, ticket, licence, registration, address, house, "
    "street, club, team, phone, membership, emergency",
    fits=mostly(_LIKELY_RACE_NUMBER.fullmatch),
    find=_find_numbers,
)
REQUIRED_NUMBER = NUMBER._replace(form=NUMBER.form._replace(is_required=True))
NAME = ImportField(
    FormField("name", "Name", read_name),
    words="full name, your name, first last name",
    never_with=f"{SOMEONE_ELSE}, team, club, charity, sign, signature",
    fits=HOLDS_WORDS,
    find=_find_names,
)
NAME_PARTS = (
    FIRST_NAME._replace(never_with=SOMEONE_ELSE),
    LAST_NAME._replace(never_with=SOMEONE_ELSE),
)
EMAIL = ImportField(
    FormField("email", "Email"),
    headings="email, email address, mail, contact email",
    words="email",
    only_with=_OWN_CONTACT,
    fits=mostly_of(ValueKind.EMAIL),
    find=the_only_column(mostly_of(ValueKind.EMAIL)),
)
PHONE = ANY_PHONE._replace(only_with=_OWN_CONTACT)
# Either gives the words that call its row off.
CANCELLATIONS = (
    ImportField(
        FormField("entry_status", "Entry status", _read_entry_status),
        vague_headings="status, entry status, order status, registration status, ticket status, "
        "booking status, payment status, donation status, transaction status",
        never_with=_NOT_THE_ENTRY,
        fits=bool,
        answers=("entered", "cancelled"),
        is_deciding=_SPEAKS_OF_CANCELLING.search,
        warning_words="attending, cancelled, canceled, cancellation, refund, refunded, withdrawn, "
        "withdrawal",
    ),
    ImportField(
        FormField("is_cancelled", "Cancelled", _read_is_cancelled),
        headings="cancelled, canceled, refunded, withdrawn, deferred, is cancelled, is canceled, "
        "is refunded, cancelled on, cancelled at, date cancelled, cancellation date, refund date, "
        "date refunded, refund",
        never_with=_NOT_THE_ENTRY,
        answers=("yes", "no"),
        is_deciding=_SPEAKS_OF_CANCELLING.search,
    ),
)


def has_name_columns(fields_in_file: Collection[str], name_field: str = "name") -> bool:
    """Whether a file has a column for the whole name, or one for each of its two parts."""
    has_both_parts = "first_name" in fields_in_file and "last_name" in fields_in_file
    return name_field in fields_in_file or has_both_parts
