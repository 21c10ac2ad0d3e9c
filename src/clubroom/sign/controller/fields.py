"""What each form asks for."""

from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormField, one_of, read_text, whole_number
from clubroom.common.parsing.money import read_money
from clubroom.sign.model.board import read_board
from clubroom.sign.model.calendar import WEEKDAYS
from clubroom.sign.model.message import LONGEST_TEXT
from clubroom.sign.model.settings import Colour

MOST_UNITS = 1_000_000_000
MOST_DAYS = 10_000

_read_units = whole_number(0, MOST_UNITS)
_read_sum = partial(read_money, may_be_zero=True)
_read_line = partial(read_text, limit=LONGEST_TEXT)
_read_colour = one_of("a colour", f"Choose from {', '.join(Colour)}.", {c: [c] for c in Colour})
_read_weekday = one_of(
    "a day of the week",
    "Write days such as Sunday, or sun, wed.",
    {number: (name, name[:3]) for number, name in enumerate(WEEKDAYS)},
)


def _read_change(text: str) -> int:
    amount = text.lstrip("-−")
    return _read_units(amount) * (1 if amount == text else -1)


def _read_weekdays(text: str) -> frozenset[int]:
    days = frozenset(map(_read_weekday, text.replace(",", " ").replace(";", " ").split()))
    if len(days) == len(WEEKDAYS):
        raise ClubroomError("The shop would never be open.", "Leave at least one day.")
    return days


CLIENT_FIELDS = (
    FormField("id", "ID", is_required=True),
    FormField("name", "Name", is_required=True),
    FormField("address", "Address", is_required=True),
    FormField("phone", "Phone", is_required=True),
)
OPENING_FIELDS = (
    FormField("credit", "Credit in units", _read_units),
    FormField("paid", "Money taken", _read_sum),
)
TOP_UP_FIELDS = (
    FormField("units", "Units", whole_number(1, MOST_UNITS), is_required=True),
    FormField("paid", "Money taken", _read_sum),
)
CORRECTION_FIELDS = (
    FormField("units", "Units to add or take off", _read_change),
    FormField("reason", "Reason", is_required=True),
    FormField("refund", "Money given back", _read_sum),
)
MESSAGE_FIELDS = (
    FormField("client", "Client"),
    FormField("text", "Text", _read_line, is_required=True),
    FormField("days", "Days", whole_number(1, MOST_DAYS), is_required=True),
    FormField("cost", "Units a day", _read_units),
    FormField("start", "Start", read_date),
    FormField("last_date", "Last date", read_date),
)
EXTENSION_FIELDS = (FormField("days", "More days", whole_number(1, MOST_DAYS), is_required=True),)
PERIOD_FIELDS = (FormField("first", "From", read_date), FormField("last", "To", read_date))
HOLIDAY_FIELDS = (
    FormField("first", "First day", read_date, is_required=True),
    FormField("last", "Last day", read_date),
    FormField("name", "Name"),
)
SETTINGS_FIELDS = (
    FormField("name", "Name of the shop"),
    FormField("price", "Price of a unit", _read_sum),
    FormField("usual_cost", "Usual units a day", _read_units),
    FormField("idle_text", "Idle text", _read_line),
    FormField("board", "Board", read_board),
    FormField("colour", "Colour", _read_colour),
    FormField("speed", "Characters a second", whole_number(1, 100)),
    FormField("monitor", "Monitor", whole_number(1, 16)),
    FormField("shut_on", "Shut every", _read_weekdays),
)
