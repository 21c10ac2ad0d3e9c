"""The columns in which commands list codes, phones and waiting entries."""

from collections.abc import Callable, Sequence
from datetime import datetime

from clubroom.common.domain.columns import Column, text_column
from clubroom.race.model.phones.access import AccessCode, Phone
from clubroom.race.model.phones.waiting_entry import WaitingEntry

WAITING_COLUMNS: Sequence[Column[WaitingEntry]] = (
    Column("id", "Id", lambda each: each.serial, is_number=True),
    text_column("name", "Name", "entry.name", share=2),
    text_column("event", "Event", "entry.event.name", share=1),
    text_column("sex", "Sex", "entry.sex"),
    text_column("birth_date", "Date of birth", "entry.birth_date"),
    text_column("club", "Club", "entry.club", share=1),
    Column("received", "Received", lambda each: _to_the_second(each.received)),
)


def code_columns(address: str) -> list[Column[AccessCode]]:
    """Make the columns of codes, with their links to a server at an address."""
    return [
        text_column("job", "Job", "job"),
        text_column("checkpoint", "Checkpoint", "checkpoint"),
        Column("link", "Link", lambda code: code.link(address)),
    ]


def phone_columns(time_of_day: Callable[[int], datetime]) -> list[Column[Phone]]:
    """Make the columns of phones. `time_of_day` tells a moment of the race clock."""
    return [
        text_column("id", "Id", "id"),
        text_column("name", "Name", "name", share=1),
        text_column("job", "Job", "job"),
        text_column("checkpoint", "Checkpoint", "checkpoint"),
        Column(
            "last_heard", "Last heard", lambda each: _to_the_second(time_of_day(each.last_heard))
        ),
        Column("waiting", "Waiting", lambda each: each.waiting, is_number=True),
        Column("revoked", "Revoked", lambda each: each.is_revoked),
    ]


def _to_the_second(time: datetime) -> str:
    return time.isoformat(" ", "seconds")
