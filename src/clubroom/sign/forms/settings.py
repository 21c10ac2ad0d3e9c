"""The form for the shop's settings."""

from typing import cast

from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    one_of,
    read_form,
    read_yes_or_no,
    whole_number,
)
from clubroom.sign.forms.accounts import RECEIPT_SETTINGS_FIELDS
from clubroom.sign.forms.schedules import read_opening_hours, read_weekdays
from clubroom.sign.forms.values import (
    read_board_text,
    read_colour,
    read_sum,
    read_units,
)
from clubroom.sign.model.board import read_board
from clubroom.sign.model.calendar import require_a_trading_day
from clubroom.sign.model.schedule import WEEKDAYS
from clubroom.sign.model.settings import ChargeFor, OutOfHours, Settings, SettingsChanges

_FASTEST_SPEED = 100
_MOST_MONITORS = 16

_read_out_of_hours = one_of(
    "idle or dark", "Write one of those.", {choice: [choice] for choice in OutOfHours}
)
_read_charge_for = one_of(
    "booked or shown", "Write one of those.", {choice: [choice] for choice in ChargeFor}
)


def _read_shut_weekdays(text: str) -> frozenset[int]:
    weekdays = read_weekdays(text)
    require_a_trading_day(weekdays)
    return weekdays


SHUT_ON_FIELD = FormField("shut_on", "Shut every", _read_shut_weekdays)
SETTINGS_FIELDS = (
    FormField("name", "Name of the shop"),
    FormField("price", "Price of a unit", read_sum),
    FormField("usual_cost", "Usual units a day", read_units),
    FormField("idle_text", "Idle text", read_board_text),
    FormField("board", "Board", read_board),
    FormField("colour", "Colour", read_colour),
    FormField("speed", "Characters a second", whole_number(1, _FASTEST_SPEED)),
    FormField("monitor", "Monitor", whole_number(1, _MOST_MONITORS)),
    SHUT_ON_FIELD,
    *RECEIPT_SETTINGS_FIELDS,
    FormField("opening_hours", "Opening hours", read_opening_hours),
    FormField("out_of_hours", "The board out of hours", _read_out_of_hours),
    FormField("charge_for", "Days to charge for", _read_charge_for),
    FormField("show_time", "Show the time", read_yes_or_no),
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
