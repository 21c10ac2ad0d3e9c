"""Reading the actions that a phone sends as JSON."""

import re
from collections.abc import Callable
from typing import Any

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.parsing.stored_json import member, of_type
from clubroom.race.forms.entries import read_entry
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.phones import actions
from clubroom.race.model.phones.waiting_entry import FIELDS_ASKED
from clubroom.race.model.race import Race

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_LARGEST_IN_JAVASCRIPT = 2**53


def is_id(text: object) -> bool:
    """Whether something has the form of an action's id or a phone's token."""
    return isinstance(text, str) and _ID.fullmatch(text) is not None


def read_action(sent: dict[str, Any], race: Callable[[], Race]) -> actions.Action:
    """Read one action, or refuse it. Only an entry needs the race, and so the database."""
    try:
        return _action_in(sent, race)
    except ValueError as error:
        raise ClubroomError("The laptop can't read that.", "Reload this page.") from error


def whole_number_in(sent: dict[str, Any], name: str) -> int:
    """Read a member that is a number, to the nearest whole one, or raise ValueError."""
    value = sent.get(name)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError(f"{name} is no number.")
    if not 0 <= value < _LARGEST_IN_JAVASCRIPT:
        raise ValueError(f"{name} is out of range.")
    return round(value)


def _action_in(sent: dict[str, Any], race: Callable[[], Race]) -> actions.Action:
    action: actions.Action
    match sent.get("kind"):
        case "tap":
            uncertainty = _optional_whole_number(sent, "uncertainty") or 0
            action = actions.TakeTime(whole_number_in(sent, "moment"), uncertainty)
        case "number":
            moment = _optional_whole_number(sent, "moment")
            action = actions.AddNumber(member(sent, "text", str), moment)
        case "undo" if is_id(sent.get("action")):
            action = actions.TakeBack(sent["action"])
        case "passing":
            action = actions.NotePassing(_number_in(sent), whole_number_in(sent, "moment"))
        case "drop-out":
            action = actions.NoteDropOut(_number_in(sent))
        case "check-in":
            action = actions.CheckIn(_number_in(sent), member(sent, "isHere", bool))
        case "entry":
            action = actions.AskToEnter(_entry_in(member(sent, "fields", dict), race()))
        case "sign-in":
            volunteer = whole_number_in(sent, "volunteer")
            action = actions.SignInForShift(volunteer, whole_number_in(sent, "shift"))
        case _:
            raise ValueError("That is no kind of action.")
    return action


def _optional_whole_number(sent: dict[str, Any], name: str) -> int | None:
    return None if sent.get(name) is None else whole_number_in(sent, name)


def _number_in(sent: dict[str, Any]) -> RaceNumber:
    return read_number(member(sent, "number", str))


def _entry_in(fields: dict[str, Any], race: Race) -> Entry:
    form = {name: of_type(fields.get(name, ""), str) for name in (*FIELDS_ASKED, "event")}
    if race.has_several_events and not form["event"].strip():
        raise field_error("event", "No event is chosen.", "Choose one.")
    return read_entry(form, race.date)
