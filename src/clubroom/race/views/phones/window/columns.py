"""The columns of the Phones page's lists."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.common.domain.text import counted
from clubroom.race.model.phones.access import Phone
from clubroom.race.model.phones.waiting_entry import WaitingEntry
from clubroom.race.views.phones.window.job_links import JobLink

_MINUTE = 60_000
_MINUTES_IN_AN_HOUR = 60


class PhoneRow(NamedTuple):
    """A phone, with the whole minutes for which it has not been heard from."""

    phone: Phone
    silent_minutes: int

    @classmethod
    def at(cls, now: int, phone: Phone) -> "PhoneRow":
        """Make a phone's row as of a moment on the race clock."""
        return cls(phone, max(0, now - phone.last_heard) // _MINUTE)

    @property
    def last_heard(self) -> str:
        if hours := self.silent_minutes // _MINUTES_IN_AN_HOUR:
            return f"{counted(hours, 'hour')} ago"
        if self.silent_minutes:
            return f"{counted(self.silent_minutes, 'minute')} ago"
        return "Just now"

    @property
    def revoked(self) -> str:
        if self.phone.is_revoked:
            return "Yes"
        return "Its code" if self.phone.needs_new_code else ""


LINK_COLUMNS: Sequence[Column[JobLink]] = (text_column("title", "Code for", share=1),)
PHONE_COLUMNS: Sequence[Column[PhoneRow]] = (
    text_column("name", "Name", "phone.name", share=1),
    text_column("job", "Job", "phone.title", share=1),
    Column(
        "last_heard",
        "Last heard from",
        lambda row: row.last_heard,
        order=lambda row: row.silent_minutes,
    ),
    number_column("waiting", "Waiting to send", "phone.waiting"),
    text_column("is_revoked", "Revoked", "revoked"),
)
WAITING_ENTRY_COLUMNS: Sequence[Column[WaitingEntry]] = (
    text_column("name", "Name", "entry.name", share=2),
    text_column("event", "Event", "entry.event", share=1),
    text_column("sex", "Sex", "entry.sex"),
    text_column("birth_date", "Born", "entry.birth_date"),
    text_column("club", "Club", "entry.club", share=1),
    Column(
        "received",
        "Sent at",
        lambda waiting: f"{waiting.received:%H:%M}",
        order=lambda waiting: waiting.received,
    ),
)
