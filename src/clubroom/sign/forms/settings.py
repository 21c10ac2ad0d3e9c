"""The form for the shop's settings."""

from typing import cast

from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    read_form,
    whole_number,
)
from clubroom.sign.forms.accounts import RECEIPT_SETTINGS_FIELDS
from clubroom.sign.forms.values import (
    read_board_text,
    read_colour,
    read_sum,
    read_units,
    read_weekday,
)
from clubroom.sign.model.board import read_board
from clubroom.sign.model.calendar import WEEKDAYS, require_a_trading_day
from clubroom.sign.model.settings import Settings, SettingsChanges

_FASTEST_SPEED = 100
_MOST_MONITORS = 16


def _read_shut_weekdays(text: str) -> frozenset[int]:
    names = text.replace(",", " ").replace(";", " ").split()
    weekdays = frozenset(map(read_weekday, names))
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
