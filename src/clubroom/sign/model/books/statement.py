"""A client's statement, which answers "what did I pay for?"."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.purchases import Purchases
from clubroom.sign.model.calendar import Calendar, DayKind
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import Message


class Showings(NamedTuple):
    """The number of times that a message went right across a real board on one day."""

    message: Message
    day: date
    times: int


class MissedDay(NamedTuple):
    """A closed day on which a message was due, and was not shown. `text` is as then."""

    message: Message
    day: date
    text: str
    was_board_off: bool


class Period(NamedTuple):
    """The dates that a statement covers, inclusive. An end that is None is left open."""

    first: date | None = None
    last: date | None = None


class StatementLine(NamedTuple):
    """One line of a statement: a ledger entry, or a message's day that nothing was charged for.

    `credit` is as it stood afterwards. `showings` is given for a charge that has not been
    reversed, and for a line with no `entry`. If a charge `may_lack_showings`, none is on record but
    a restore may have lost them, so `showings` is None.
    """

    day: date
    kind: str
    note: str | None
    showings: int | None
    credit: int
    entry: LedgerEntry | None = None
    message: Message | None = None
    may_lack_showings: bool = False

    @property
    def identity(self) -> object:
        """What tells this line from the others, and stays the same when the statement is reread."""
        if self.entry:
            return self.entry.identity
        return _message_day(self)


class Statement:
    """A client's ledger by date, with the showings that each charge paid for (S1)."""

    def __init__(
        self,
        client: Client,
        entries: Sequence[LedgerEntry],
        showings: Sequence[Showings],
        calendar: Calendar,
        missed: Sequence[MissedDay] = (),
        restored_on: date | None = None,
    ) -> None:
        self._restored_on = restored_on
        self._client = client
        self._entries = entries
        self._calendar = calendar
        latest = {_message_day(entry): entry for entry in entries if entry.message}
        self._reversed = {
            entry.identity
            for entry in entries
            if entry.kind is EntryKind.CHARGE and latest[_message_day(entry)] is not entry
        }
        self._lines = self._lines_for(showings, missed)

    @property
    def client(self) -> Client:
        return self._client

    @property
    def lines(self) -> Sequence[StatementLine]:
        """Every line, oldest first."""
        return self._lines

    @property
    def purchases(self) -> Purchases:
        """What the client paid for each of their units."""
        return Purchases(self._entries)

    def restore_after(self, first: date) -> date | None:
        """Return the day of the latest restore, if a message has a line from `first` up to it."""
        day = self._restored_on
        if day and any(first <= line.day <= day for line in self._lines if line.message):
            return day
        return None

    def lines_in(self, period: Period) -> list[StatementLine]:
        first = period.first or date.min
        last = period.last or date.max
        return [line for line in self._lines if first <= line.day <= last]

    def credit_before(self, period: Period) -> int:
        """Return the credit that is brought forward into a period."""
        if period.first:
            for line in reversed(self._lines):
                if line.day < period.first:
                    return line.credit
        return 0

    def latest_top_up(self) -> LedgerEntry:
        """Find the client's latest top-up, or refuse if there has been none."""
        for line in reversed(self._lines):
            if line.entry and line.entry.kind is EntryKind.TOP_UP:
                return line.entry
        raise ClubroomError(f"{self._client} has not topped up yet.", "Top them up first.")

    def charges_on(self, day: date) -> list[LedgerEntry]:
        """List the charges for a day that have not been reversed."""
        return [
            entry for entry in self._entries if entry.day == day and self._is_standing_charge(entry)
        ]

    def refundable_charge(self, entry: LedgerEntry | None) -> LedgerEntry:
        """Return the entry if it is a charge that can still be refunded, and refuse it if not."""
        if not entry or entry.kind is not EntryKind.CHARGE:
            raise ClubroomError("That line is not a charge.", "Select the day that is disputed.")
        if entry.identity in self._reversed:
            raise ClubroomError("That charge was reversed.", "There is nothing to give back.")
        for other in self._entries:
            if other.is_refund_of(entry):
                raise ClubroomError(
                    f"That charge was refunded on {date_in_words(other.day)}.",
                    "To give more, correct the credit.",
                )
            # A reversal nets off the units that were refunded, but the client keeps any money.
            earlier = other.refunded_charge
            if other.money and earlier and _message_day(earlier) == _message_day(entry):
                raise ClubroomError(
                    f"That day was refunded in money on {date_in_words(other.day)}, "
                    "before it was reversed and closed again.",
                    "To give more, correct the credit.",
                )
        return entry

    def _lines_for(
        self, showings: Sequence[Showings], missed: Sequence[MissedDay]
    ) -> list[StatementLine]:
        times_shown = {_message_day(count): count.times for count in showings}
        paid_for = {
            _message_day(entry) for entry in self._entries if self._is_standing_charge(entry)
        }
        never_shown = [day for day in missed if _message_day(day) not in times_shown]
        times_shown |= {_message_day(day): 0 for day in never_shown}
        recorded: list[Showings | MissedDay] = [*showings, *never_shown]
        unpaid = [record for record in recorded if _message_day(record) not in paid_for]
        events: list[LedgerEntry | Showings | MissedDay] = [*self._entries, *unpaid]
        lines = []
        credit = 0
        for event in sorted(events, key=lambda event: event.day):
            if isinstance(event, Showings):
                lines.append(self._unpaid_line(event, credit))
                continue
            if isinstance(event, MissedDay):
                lines.append(_missed_line(event, credit))
                continue
            credit += event.units
            lines.append(self._entry_line(event, credit, times_shown.get(_message_day(event))))
        return lines

    def _entry_line(self, entry: LedgerEntry, credit: int, times: int | None) -> StatementLine:
        line = StatementLine(
            entry.day, entry.kind.value, entry.note, None, credit, entry, entry.message
        )
        if not self._is_standing_charge(entry):
            return line
        if times is None and self._restored_on and entry.day <= self._restored_on:
            return line._replace(may_lack_showings=True)
        return line._replace(showings=times or 0)

    def _unpaid_line(self, showings: Showings, credit: int) -> StatementLine:
        kind = "shown free" if self._calendar.is_closed(showings.day) else "not yet charged"
        message = showings.message
        return StatementLine(
            showings.day, kind, message.text, showings.times, credit, message=message
        )

    def _is_standing_charge(self, entry: LedgerEntry) -> bool:
        return entry.kind is EntryKind.CHARGE and entry.identity not in self._reversed


def _missed_line(missed: MissedDay, credit: int) -> StatementLine:
    kind = DayKind.BOARD_OFF.value if missed.was_board_off else "not shown"
    return StatementLine(missed.day, kind, missed.text, 0, credit, message=missed.message)


def _message_day(item: LedgerEntry | Showings | MissedDay | StatementLine) -> tuple[object, date]:
    """Make the key under which a message's charge and its showings for one day meet."""
    return (item.message.identity if item.message else None), item.day
