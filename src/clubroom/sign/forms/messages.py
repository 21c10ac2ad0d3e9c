"""The forms for booking, correcting and extending messages."""

from typing import Any

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    form_text,
    read_form,
    read_yes_or_no,
    whole_number,
)
from clubroom.sign.forms.schedules import read_hours, read_weekdays
from clubroom.sign.forms.values import read_board_text, read_colour, read_units
from clubroom.sign.model.display.look import Look
from clubroom.sign.model.requests import (
    BookingRequest,
    MessageTerms,
)
from clubroom.sign.model.schedule import EVERY_DAY, Schedule
from clubroom.sign.model.selling.message import MOST_DAYS, Message

_read_days = whole_number(1, MOST_DAYS)

CLIENT_CHOICE_FIELD = FormField("client", "Client")
TEXT_FIELD = FormField("text", "Text", read_board_text, is_required=True)
DAYS_FIELD = FormField("days", "Days", _read_days, is_required=True)
COST_FIELD = FormField("cost", "Units a day", read_units)
DATE_FIELDS = (
    FormField("start", "Start", read_date),
    FormField("last_date", "Last date", read_date),
)
SCHEDULE_FIELDS = (
    FormField("on", "Only on these weekdays", read_weekdays),
    FormField("hours", "Only in these hours", read_hours),
)
LOOK_FIELDS = (
    FormField("colour", "Colour", read_colour),
    FormField("still", "Stand still if it fits", read_yes_or_no),
)
_PLAIN_FIELDS = (TEXT_FIELD, DAYS_FIELD, COST_FIELD, *DATE_FIELDS)
TERMS_FIELDS = (*_PLAIN_FIELDS, *SCHEDULE_FIELDS, *LOOK_FIELDS)
EXTENSION_FIELDS = (FormField("days", "More days", _read_days, is_required=True),)


def read_booking(form_data: FormData) -> BookingRequest:
    """Read a message for a client, who must be named."""
    client_field = CLIENT_CHOICE_FIELD._replace(is_required=True)
    values = read_form((client_field, *TERMS_FIELDS), form_data)
    client_id = values.pop("client")
    return BookingRequest(client_id, _terms_of(values))


def read_advert(form_data: FormData) -> BookingRequest:
    """Read one of the shop's own adverts, which has no client (S9)."""
    return BookingRequest(None, read_message_terms(form_data))


def read_message_terms(form_data: FormData) -> MessageTerms:
    return _terms_of(read_form(TERMS_FIELDS, form_data))


def read_look(form_data: FormData) -> Look:
    return _take_look(read_form(LOOK_FIELDS, form_data))


def message_form_data(message: Message) -> dict[str, str]:
    """Write a message's terms as its form holds them. Its days are those that it has left."""
    return _terms_form_data(message.terms)


def rebooking_form_data(message: Message) -> dict[str, str]:
    """Fill in a removed message again: for the days that it did not get, or else those it ran."""
    days = message.days_left if message.days_left > 0 else message.days_used
    return _terms_form_data(message.terms._replace(days=days, start=None, last_date=None))


def schedule_form_data(schedule: Schedule) -> dict[str, str]:
    """Write weekdays and hours as a message's form holds them."""
    return {"on": schedule.weekdays_text, "hours": form_text(schedule.hours)}


def read_extension(form_data: FormData) -> int:
    """Read how many more days a message is to have."""
    more_days: int = read_form(EXTENSION_FIELDS, form_data)["days"]
    return more_days


def _terms_of(values: dict[str, Any]) -> MessageTerms:
    schedule = Schedule(values.pop("on", EVERY_DAY), values.pop("hours", None))
    look = _take_look(values)
    return MessageTerms(**values, schedule=schedule, look=look)


def _take_look(values: dict[str, Any]) -> Look:
    """Make a look from a form's values, and remove those that it uses."""
    return Look(values.pop("colour", None), values.pop("still", False))


def _terms_form_data(terms: MessageTerms) -> dict[str, str]:
    schedule = schedule_form_data(terms.schedule)
    look = {"colour": form_text(terms.look.colour), "still": form_text(terms.look.stands_still)}
    return form_data_of(terms, _PLAIN_FIELDS) | schedule | look
