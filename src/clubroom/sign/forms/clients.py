"""The forms for clients and their credit."""

from clubroom.common.domain.money import Money
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    form_text,
    read_form,
    whole_number,
)
from clubroom.sign.forms.values import MOST_UNITS, read_sum, read_units
from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.books.statement import Period
from clubroom.sign.model.requests import (
    ClientDetails,
    CorrectionRequest,
    NewClientRequest,
    TopUpRequest,
)
from clubroom.sign.model.selling.client import Client


def _read_signed_units(text: str) -> int:
    if text.startswith(("-", "−")):
        return -read_units(text.lstrip("-−"))
    return read_units(text)


CONTACT_FIELDS = (
    FormField("name", "Name", is_required=True),
    FormField("address", "Address", is_required=True),
    FormField("phone", "Phone", is_required=True),
)
_ID_FIELD = FormField("id", "ID", is_required=True)
# For editing. An imported client may have no address or phone, and must still be editable.
CLIENT_FIELDS = (
    _ID_FIELD,
    FormField("name", "Name", is_required=True),
    FormField("address", "Address"),
    FormField("phone", "Phone"),
)
OPENING_CREDIT_FIELD = FormField("credit", "Credit in units", read_units)
TOP_UP_UNITS_FIELD = FormField("units", "Units", whole_number(1, MOST_UNITS), is_required=True)
PAID_FIELD = FormField("paid", "Money taken", read_sum)
NEW_CLIENT_FIELDS = (_ID_FIELD, *CONTACT_FIELDS, OPENING_CREDIT_FIELD, PAID_FIELD)
TOP_UP_FIELDS = (TOP_UP_UNITS_FIELD, PAID_FIELD)
CORRECTION_FIELDS = (
    FormField("units", "Units to add or take off", _read_signed_units),
    FormField("reason", "Reason", is_required=True),
    FormField("refund", "Money given back", read_sum),
)
REFUND_FIELDS = (CORRECTION_FIELDS[0]._replace(label="Units to give back"), *CORRECTION_FIELDS[1:])
PERIOD_FIELDS = (FormField("first", "From", read_date), FormField("last", "To", read_date))


def read_client_details(form_data: FormData) -> ClientDetails:
    return ClientDetails(**read_form(CLIENT_FIELDS, form_data, address="", phone=""))


def client_form_data(client: Client) -> dict[str, str]:
    return form_data_of(client, CLIENT_FIELDS)


def read_new_client(form_data: FormData, unit_price: Money | None = None) -> NewClientRequest:
    """Read a new client's details, with a top-up if any units or money are given."""
    values = read_form(NEW_CLIENT_FIELDS, form_data)
    details = ClientDetails(values["id"], values["name"], values["address"], values["phone"])
    top_up = TopUpRequest(values.get("credit", 0), values.get("paid"), unit_price)
    if top_up.units or top_up.paid:
        return NewClientRequest(details, top_up)
    return NewClientRequest(details)


def read_top_up(form_data: FormData, unit_price: Money | None = None) -> TopUpRequest:
    return TopUpRequest(**read_form(TOP_UP_FIELDS, form_data), unit_price=unit_price)


def read_correction(form_data: FormData) -> CorrectionRequest:
    values = read_form(CORRECTION_FIELDS, form_data, units=0, refund=Money())
    return CorrectionRequest(values["units"], values["reason"], money_back=values["refund"])


def refund_form_data(charge: LedgerEntry) -> dict[str, str]:
    """Fill in the correction that would give back all of a charge's units."""
    return {"units": form_text(-charge.units), "reason": "Disputed"}


def read_period(form_data: FormData) -> Period:
    return Period(**read_form(PERIOD_FIELDS, form_data))
