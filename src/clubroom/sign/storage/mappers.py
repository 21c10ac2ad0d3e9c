"""Model objects as rows."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from clubroom.common.db.table_writer import Row, RowMapper, row_id_of
from clubroom.sign.model.calendar import Closing, Holiday
from clubroom.sign.model.client import Client, sameness
from clubroom.sign.model.ledger import Entry
from clubroom.sign.model.message import Message
from clubroom.sign.model.settings import Settings
from clubroom.sign.storage import tables


def _plain(entity: object, names: str) -> Row:
    return {name: getattr(entity, name) for name in names.split()}


def _settings(settings: Settings) -> Row:
    return _plain(settings, "name idle_text colour usual_cost speed monitor") | {
        "price": settings.price.pence,
        "board": str(settings.board),
        "shut_on": "".join(map(str, sorted(settings.shut_on))),
    }


def _client(client: Client) -> Row:
    ids = {"client_id": client.id, "folded_id": sameness(client.id)}
    return _plain(client, "name address phone") | ids


def _message(message: Message) -> Row:
    cause, ended = message.ending or (None, None)
    return _plain(message, "text days_left days_used cost start last_date") | {
        "client": message.client and row_id_of(message.client),
        "cause": cause,
        "ended": ended,
    }


def _entry(entry: Entry) -> Row:
    return _plain(entry, "day kind units note") | {
        "client": entry.client and row_id_of(entry.client),
        "money": entry.money.pence,
        "message": entry.message and row_id_of(entry.message),
    }


def _closing(closing: Closing) -> Row:
    return _plain(closing, "day is_shut is_reversed")


def _holiday(holiday: Holiday) -> Row:
    return {"first_day": holiday.first, "last_day": holiday.last, "name": holiday.name}


MAPPERS: Mapping[type, RowMapper[Any]] = MappingProxyType(
    {
        Settings: RowMapper("setting", tables.SETTINGS, _settings),
        Client: RowMapper("client", tables.CLIENTS, _client),
        Message: RowMapper("message", tables.MESSAGES, _message),
        Entry: RowMapper("entry", tables.LEDGER, _entry),
        Closing: RowMapper("closing", tables.CLOSINGS, _closing),
        Holiday: RowMapper("holiday", tables.HOLIDAYS, _holiday),
    }
)
