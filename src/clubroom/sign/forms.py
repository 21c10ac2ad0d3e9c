"""The shop's forms: the fields of each, and how its text becomes a typed value and back.

One definition of a field serves both a window's form and a command's option. Each `read_...`
function reports every problem at once, as a `FormError` that names the fields.
"""

from datetime import date
from functools import partial
from typing import cast

from clubroom.common.domain.money import Money
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    form_text,
    one_of,
    read_form,
    read_text,
    whole_number,
)
from clubroom.common.parsing.money import read_money
from clubroom.sign.model.board import read_board
from clubroom.sign.model.calendar import WEEKDAYS, Holiday, require_a_trading_day
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import LedgerEntry
from clubroom.sign.model.message import LONGEST_TEXT, MOST_DAYS, Message
from clubroom.sign.model.requests import (
    BookingRequest,
    ClientDetails,
    CorrectionRequest,
    MessageTerms,
    NewClientRequest,
    TopUpRequest,
)
from clubroom.sign.model.settings import Colour, Settings, SettingsChanges
from clubroom.sign.model.statement import Period

_MOST_UNITS = 1_000_000_000
_FASTEST_SPEED = 100
_MOST_MONITORS = 16

_read_units = whole_number(0, _MOST_UNITS)
_read_days = whole_number(1, MOST_DAYS)
_read_sum = partial(read_money, may_be_zero=True)
_read_board_text = partial(read_text, limit=LONGEST_TEXT)
_read_colour = one_of(
    "a colour", f"Choose from {', '.join(Colour)}.", {colour: [colour] for colour in Colour}
)
_read_weekday = one_of(
    "a day of the week",
    "Write days such as Sunday, or sun, wed.",
    {number: (name, name[:3]) for number, name in enumerate(WEEKDAYS)},
)


def _read_signed_units(text: str) -> int:
    if text.startswith(("-", "−")):
        return -_read_units(text.lstrip("-−"))
    return _read_units(text)


def _read_shut_weekdays(text: str) -> frozenset[int]:
    names = text.replace(",", " ").replace(";", " ").split()
    weekdays = frozenset(map(_read_weekday, names))
    require_a_trading_day(weekdays)
    return weekdays


# Clients and their credit

CONTACT_FIELDS = (
    FormField("name", "Name", is_required=True),
    FormField("address", "Address", is_required=True),
    FormField("phone", "Phone", is_required=True),
)
CLIENT_FIELDS = (FormField("id", "ID", is_required=True), *CONTACT_FIELDS)
OPENING_CREDIT_FIELD = FormField("credit", "Credit in units", _read_units)
TOP_UP_UNITS_FIELD = FormField("units", "Units", whole_number(1, _MOST_UNITS), is_required=True)
PAID_FIELD = FormField("paid", "Money taken", _read_sum)
NEW_CLIENT_FIELDS = (*CLIENT_FIELDS, OPENING_CREDIT_FIELD, PAID_FIELD)
TOP_UP_FIELDS = (TOP_UP_UNITS_FIELD, PAID_FIELD)
CORRECTION_FIELDS = (
    FormField("units", "Units to add or take off", _read_signed_units),
    FormField("reason", "Reason", is_required=True),
    FormField("refund", "Money given back", _read_sum),
)
PERIOD_FIELDS = (FormField("first", "From", read_date), FormField("last", "To", read_date))


def read_client_details(form_data: FormData) -> ClientDetails:
    return ClientDetails(**read_form(CLIENT_FIELDS, form_data))


def client_form_data(client: Client) -> dict[str, str]:
    return form_data_of(client, CLIENT_FIELDS)


def read_new_client(form_data: FormData) -> NewClientRequest:
    """Read a new client's details, with a top-up if any units or money are given."""
    values = read_form(NEW_CLIENT_FIELDS, form_data)
    details = ClientDetails(values["id"], values["name"], values["address"], values["phone"])
    top_up = TopUpRequest(values.get("credit", 0), values.get("paid"))
    if top_up.units or top_up.paid:
        return NewClientRequest(details, top_up)
    return NewClientRequest(details)


def read_top_up(form_data: FormData) -> TopUpRequest:
    return TopUpRequest(**read_form(TOP_UP_FIELDS, form_data))


def read_correction(form_data: FormData) -> CorrectionRequest:
    values = read_form(CORRECTION_FIELDS, form_data, units=0, refund=Money())
    return CorrectionRequest(values["units"], values["reason"], money_back=values["refund"])


def refund_form_data(charge: LedgerEntry) -> dict[str, str]:
    """Fill in the correction that would give back all of a charge's units."""
    return {"units": form_text(-charge.units), "reason": "Disputed"}


def read_period(form_data: FormData) -> Period:
    return Period(**read_form(PERIOD_FIELDS, form_data))


# Messages

CLIENT_CHOICE_FIELD = FormField("client", "Client")
TEXT_FIELD = FormField("text", "Text", _read_board_text, is_required=True)
DAYS_FIELD = FormField("days", "Days", _read_days, is_required=True)
COST_FIELD = FormField("cost", "Units a day", _read_units)
DATE_FIELDS = (
    FormField("start", "Start", read_date),
    FormField("last_date", "Last date", read_date),
)
TERMS_FIELDS = (TEXT_FIELD, DAYS_FIELD, COST_FIELD, *DATE_FIELDS)
EXTENSION_FIELDS = (FormField("days", "More days", _read_days, is_required=True),)


def read_booking(form_data: FormData) -> BookingRequest:
    """Read a message for a client, who must be named."""
    client_field = CLIENT_CHOICE_FIELD._replace(is_required=True)
    values = read_form((client_field, *TERMS_FIELDS), form_data)
    client_id = values.pop("client")
    return BookingRequest(client_id, MessageTerms(**values))


def read_advert(form_data: FormData) -> BookingRequest:
    """Read one of the shop's own adverts, which has no client (S9)."""
    return BookingRequest(None, read_message_terms(form_data))


def read_message_terms(form_data: FormData) -> MessageTerms:
    return MessageTerms(**read_form(TERMS_FIELDS, form_data))


def message_form_data(message: Message) -> dict[str, str]:
    """Write a message's terms as its form holds them. Its days are those that it has left."""
    return form_data_of(message.terms, TERMS_FIELDS)


def rebooking_form_data(message: Message) -> dict[str, str]:
    """Fill in a removed message again: for the days that it did not get, or else those it ran."""
    days = message.days_left if message.days_left > 0 else message.days_used
    return form_data_of(MessageTerms(message.text, days, message.cost), TERMS_FIELDS)


def read_extension(form_data: FormData) -> int:
    """Read how many more days a message is to have."""
    more_days: int = read_form(EXTENSION_FIELDS, form_data)["days"]
    return more_days


# Holidays

_FIRST_DAY_FIELD = FormField("first", "First day", read_date, is_required=True)
OPTIONAL_HOLIDAY_FIELDS = (FormField("last", "Last day", read_date), FormField("name", "Name"))
HOLIDAY_FIELDS = (_FIRST_DAY_FIELD, *OPTIONAL_HOLIDAY_FIELDS)


def read_holiday(form_data: FormData) -> Holiday:
    """Read a holiday, which is one day long if no last day is given."""
    values = read_form(HOLIDAY_FIELDS, form_data)
    first = values["first"]
    return Holiday(first, values.get("last", first), values.get("name"))


def read_holiday_date(text: str) -> date:
    """Read the one date by which a command names a holiday."""
    return read_holiday({_FIRST_DAY_FIELD.name: text}).first


def holiday_form_data(holiday: Holiday) -> dict[str, str]:
    return form_data_of(holiday, HOLIDAY_FIELDS)


# Settings

SHUT_ON_FIELD = FormField("shut_on", "Shut every", _read_shut_weekdays)
SETTINGS_FIELDS = (
    FormField("name", "Name of the shop"),
    FormField("price", "Price of a unit", _read_sum),
    FormField("usual_cost", "Usual units a day", _read_units),
    FormField("idle_text", "Idle text", _read_board_text),
    FormField("board", "Board", read_board),
    FormField("colour", "Colour", _read_colour),
    FormField("speed", "Characters a second", whole_number(1, _FASTEST_SPEED)),
    FormField("monitor", "Monitor", whole_number(1, _MOST_MONITORS)),
    SHUT_ON_FIELD,
)


def read_settings_changes(form_data: FormData) -> SettingsChanges:
    """Read the settings that are given. A blank one goes back to its usual value."""
    given = [field for field in SETTINGS_FIELDS if field.name in form_data]
    usual = {field.name: getattr(Settings(), field.name) for field in given}
    return cast(SettingsChanges, read_form(given, form_data, **usual))


def read_settings_overrides(form_data: FormData) -> SettingsChanges:
    """Read the settings that are given for one run of the board. A blank one is left out."""
    return cast(SettingsChanges, read_form(SETTINGS_FIELDS, form_data))


def settings_form_data(settings: Settings) -> dict[str, str]:
    form_data = form_data_of(settings, SETTINGS_FIELDS)
    form_data[SHUT_ON_FIELD.name] = ", ".join(WEEKDAYS[day] for day in sorted(settings.shut_on))
    return form_data
