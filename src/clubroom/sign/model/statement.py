"""The answer to "what did I pay for?"."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.model.calendar import Calendar
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry, EntryKind
from clubroom.sign.model.message import Message


class Showings(NamedTuple):
    """How often a message went right across a real board on one day."""

    message: Message
    day: date
    times: int


class StatementLine(NamedTuple):
    """`credit` is as it stood afterwards. Showings that nothing was charged for have no `entry`."""

    day: date
    kind: str
    note: str | None
    showings: int | None
    credit: int
    entry: Entry | None = None


class Statement:
    """A client's ledger by date, with the showings that each charge paid for (S1)."""

    def __init__(
        self,
        client: Client,
        entries: Sequence[Entry],
        showings: Sequence[Showings],
        calendar: Calendar,
    ) -> None:
        self._client = client
        counts = {(each.message.identity, each.day): each.times for each in showings}
        standing = {_charged(each): each for each in entries if each.message}
        paid_for = {key for key, last in standing.items() if last.kind is EntryKind.CHARGE}
        unpaid = [each for each in showings if (each.message.identity, each.day) not in paid_for]
        events: list[Entry | Showings] = [*entries, *unpaid]
        self._lines: list[StatementLine] = []
        credit = 0
        for event in sorted(events, key=lambda each: each.day):
            if isinstance(event, Entry):
                credit += event.units
                is_charge = event.kind is EntryKind.CHARGE and standing[_charged(event)] is event
                times = counts.get(_charged(event), 0) if is_charge else None
                line = StatementLine(event.day, event.kind.value, event.note, times, credit, event)
            else:
                kind = "shown free" if calendar.is_closed(event.day) else "not yet charged"
                line = StatementLine(event.day, kind, event.message.text, event.times, credit)
            self._lines.append(line)

    @property
    def client(self) -> Client:
        return self._client

    @property
    def lines(self) -> Sequence[StatementLine]:
        return self._lines

    def between(self, first: date | None, last: date | None) -> list[StatementLine]:
        return [e for e in self._lines if (first or date.min) <= e.day <= (last or date.max)]

    def latest_top_up(self) -> Entry:
        for line in reversed(self._lines):
            if line.entry and line.entry.kind is EntryKind.TOP_UP:
                return line.entry
        raise ClubroomError(f"{self._client} has not topped up yet.", "Top them up first.")

    def check_refundable(self, entry: Entry | None) -> Entry:
        if not entry or entry.kind is not EntryKind.CHARGE:
            raise ClubroomError("That line is not a charge.", "Select the day that is disputed.")
        for line in self._lines:
            if line.entry and line.entry.is_same(entry) and line.showings is None:
                raise ClubroomError("That charge was reversed.", "There is nothing to give back.")
            if line.entry and line.entry.refunds(entry):
                raise ClubroomError(
                    f"That charge was refunded on {date_in_words(line.day)}.",
                    "To give more, correct the credit.",
                )
        return entry

    def credit_before(self, day: date | None) -> int:
        return next((e.credit for e in reversed(self._lines) if e.day < (day or date.min)), 0)


def _charged(entry: Entry) -> tuple[object, date]:
    return entry.message and entry.message.identity, entry.day
