"""The table of the fields in a client book (S1), and the words of its titles and totals."""

import re
from collections.abc import Collection, Sequence

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.imports.contact_fields import (
    ANY_PHONE,
    FIRST_NAME,
    HOLDS_PHONES,
    HOLDS_WORDS,
    LAST_NAME,
)
from clubroom.common.imports.fields import ImportField, the_only_column
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.subject import Vocabulary
from clubroom.common.imports.value_kinds import ValueKind, is_wording, kind_of, mostly
from clubroom.common.parsing.forms import FormField, read_name
from clubroom.sign.forms import client_cells

NAME_FIELDS = ("name", "company", "contact", "first_name", "last_name")
VOCABULARY = Vocabulary(
    record_noun="client",
    name_fields=NAME_FIELDS,
    key_field="id",
    owner_words="client|customer|advertiser|account",
    heading_words="clients?|customers?|advertisers?|accounts?|book",
    title_words="clients|customers|advertisers|accounts|book|new|current|active|trade|old|former|"
    "past|closed|lapsed|inactive|other",
    total_words="credit|units|balance|clients|customers|owed|outstanding",
    doubtful_title_words=r"\b(?:old|former|past|closed|lapsed|inactive)\b",
    identifying_fields=("phone", "mobile"),
)

# One word with a figure in it, such as Andreas4, C-017 or 12.
_HOLDS_IDS = mostly(re.compile(r"[^\s@]{0,30}[0-9][^\s@]{0,30}").fullmatch)
_HOLDS_FIGURES = mostly(re.compile("[0-9]").search)
_HOLDS_SMALL_NUMBERS = mostly(re.compile(r"-?[0-9]{1,5}(?:\.0)?(?: units?)?").fullmatch)
_HOLDS_STREETS = mostly(re.compile(r"[0-9]+[A-Za-z]?,? +[^\W\d]{2}.*", re.DOTALL).fullmatch)
_HOLDS_NO_EMAILS = mostly(lambda cell: kind_of(cell) is not ValueKind.EMAIL)
_NOT_THEIR_ADDRESS = "email, e, web, website, ip, delivery, shipping, ship, previous, old"
_NOT_THEIR_NAME = "bank, user, file, rep, manager, salesperson, street, house"
_NOT_THEIR_PHONE = "fax, emergency"


def _find_ids(columns: Sequence[Sequence[str]]) -> int | None:
    return 0 if _HOLDS_IDS(columns[0]) and not HOLDS_PHONES(columns[0]) else None


def _find_names(columns: Sequence[Sequence[str]]) -> int | None:
    """Take the first column of words, unless they are addresses."""
    holds_names = mostly(lambda cell: is_wording(cell) and not cell[0].isdigit())
    return next((position for position, cells in enumerate(columns) if holds_names(cells)), None)


_PHONE = ANY_PHONE._replace(
    form=FormField("phone", "Phone", client_cells.read_phone_cell),
    headings="phone, phone number, phone no, telephone, telephone number, telephone no, tel, "
    "tel no, landline, contact number, telefon",
    vague_headings="contact",
    never_with=_NOT_THEIR_PHONE,
    fits=mostly(lambda cell: HOLDS_PHONES([cell]) or "E+" in cell.upper()),
    find=the_only_column(HOLDS_PHONES),
)
FIELDS = (
    ImportField(
        FormField("id", "ID", client_cells.read_id_cell),
        headings="id, client id, customer id, account id, client ref, customer ref, account ref, "
        "client code, customer code, account code, client no, customer no, account no, "
        "client number, customer number, account number, acct no, a/c no, a/c, ref, reference, "
        "ref no, code, acc no, acct id, acct ref, acct code, cust id, cust no, cust ref, cust code",
        vague_headings="account, acct, acc, client, customer, cust, no, number, key",
        words="client id, customer id, account id, client reference, customer reference, "
        "account reference",
        never_with="bank, tax, vat, order, invoice",
        fits=lambda cells: _HOLDS_IDS(cells) and not _PHONE.is_fitted_by(cells),
        find=_find_ids,
    ),
    ImportField(
        FormField("name", "Name", read_name),
        headings="name, client name, customer name, full name, account name, display name",
        vague_headings="client, customer, advertiser, clients, customers, account",
        words="full name, client name, customer name",
        never_with=_NOT_THEIR_NAME,
        fits=lambda cells: HOLDS_WORDS(cells) and not _HOLDS_IDS(cells),
        find=_find_names,
    ),
    ImportField(
        FormField("company", "Company", read_name),
        headings="company, company name, business, business name, trading name, trading as, "
        "organisation, organization, organisation name, organization name, firm",
        fits=HOLDS_WORDS,
    ),
    ImportField(
        FormField("contact", "Contact's name", read_name),
        headings="contact name, contact person",
        vague_headings="contact, main contact, primary contact, owner, proprietor, attention, fao",
        fits=HOLDS_WORDS,
    ),
    FIRST_NAME._replace(never_with=_NOT_THEIR_NAME),
    LAST_NAME._replace(never_with=_NOT_THEIR_NAME),
    ImportField(
        FormField("address", "Address", client_cells.read_address_cell),
        headings="address, addr, postal address, street, street address, road, house, "
        "house number, house no, house name, building, line 1, line 2, line 3",
        words="address, addr, street",
        never_with=f"{_NOT_THEIR_ADDRESS}, postcode, code, zip, town, city, county, country",
        fits=_HOLDS_NO_EMAILS,
        find=the_only_column(_HOLDS_STREETS),
        is_in_parts=True,
    ),
    ImportField(
        FormField("town", "Town or county", client_cells.read_address_cell),
        headings="town, city, town/city, post town, village, locality, county, region, country",
        words="town, city, county",
        never_with=_NOT_THEIR_ADDRESS,
        fits=HOLDS_WORDS,
        is_in_parts=True,
    ),
    ImportField(
        FormField("postcode", "Postcode"),
        headings="postcode, postal code, zip, zip code, eircode",
        words="postcode, post code, postal code, zip",
        never_with=_NOT_THEIR_ADDRESS,
    ),
    _PHONE,
    _PHONE._replace(
        form=FormField("mobile", "Second phone", client_cells.read_phone_cell),
        headings="mobile, mobile number, mobile no, mobile phone, mob, cell, cell phone, phone 2, "
        "tel 2, telephone 2",
        vague_headings="",
        words="",
        find=None,
    ),
    ImportField(
        FormField("credit", "Credit in units", client_cells.read_credit_cell),
        headings="units, credit in units, credit units, units left, credit, credits, "
        "opening credit, balance, opening balance, brought forward, b/f",
        words="credit, balance, unit left, unit remaining",
        never_with="limit, card, term, rating, check, note, price, cost, day, date, used, bought, "
        "due, owed, owing, outstanding",
        fits=_HOLDS_FIGURES,
        find=the_only_column(_HOLDS_SMALL_NUMBERS),
    ),
)


def refuse_credit_headed_as_money(sheet: Sheet, layout: Layout, chosen: Collection[int]) -> None:
    """Refuse a column such as "Balance (£)", unless the user has chosen to read it as units."""
    for position, field in enumerate(layout):
        is_money = re.search(client_cells.MONEY_SIGNS, sheet.headings[position], re.IGNORECASE)
        if field == "credit" and is_money and position not in chosen:
            raise AmbiguousInputError(
                f"{sheet.title_of(position)} is money, and credit is counted in units.",
                "Divide it by the price of a unit and rename it, or ignore it.",
                "columns",
            )
