"""The use cases for days: closing them, marking them shut, and reversing a closing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.auto_close import date_jump_warning
from clubroom.sign.model.calendar import DAY, Closing
from clubroom.sign.model.message_set import MessageSet, Settlement
from clubroom.sign.model.reversal import Reversal

_LEFT_TO_THE_SHOPKEEPER = "No day will be closed until that is settled, under Days in the window."


class EarlierDayError(ClubroomError):
    """A refusal to close a day while an earlier one, `day`, still has messages to charge."""

    def __init__(self, day: date, remedy: str = "Close it, or mark it shut, first.") -> None:
        super().__init__(f"{date_in_words(day)} is still open, and has messages to charge.", remedy)
        self.day = day


class OpenDay(NamedTuple):
    """A day that is still to be closed, with counts of what it would charge and of its showings."""

    day: date
    messages: int
    units: int
    showings: int


class DayClosings:
    """The use cases that close days in the books, and reverse the latest closing (S7).

    Each date is closed once, in order and never ahead of time, in one transaction.
    """

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def open_days(self) -> list[OpenDay]:
        """List the days up to today that have something to charge, oldest first."""
        with self._store.reading() as work:
            messages = work.messages.message_set()
            showings = work.messages.showings_by_day(after=messages.calendar.closed_through)
        open_days = []
        for day in messages.unsettled_days(before=self._today() + DAY):
            due = messages.chargeable(day)
            units = sum(message.terms_on(day).cost for message in due)
            open_days.append(OpenDay(day, len(due), units, showings.get(day, 0)))
        return open_days

    def preview(self, day: date, is_shut: bool = False) -> Settlement | None:
        """Work out what `close` would do, without doing it."""
        with self._store.reading() as work:
            return self._settlement(work, day, is_shut)

    def close(
        self, day: date, is_shut: bool = False, agreed: Settlement | None = None
    ) -> Settlement | None:
        """Close a day after making a backup, or return None if it is closed already.

        If the user has `agreed` to a preview, a closing that would differ from it is refused.
        """
        with self._store.changing() as work:
            settlement = self._settlement(work, day, is_shut)
            if settlement is None:
                return None
            if agreed and not _have_same_effects(agreed, settlement):
                raise ClubroomError(
                    "The books have changed meanwhile.", "Look again, and then close."
                )
            self._store.back_up(day)
            return _record(work, settlement)

    def close_through(self, last: date, is_shut: bool = False) -> list[Settlement]:
        """Close every open day up to this one, or mark them all shut."""
        self._check_has_come(last)
        with self._store.changing() as work:
            return self._close_through(work, last, lambda _messages, _day: is_shut)

    def catch_up(self) -> list[Settlement]:
        """Close each past day on which the board ran, and mark the others shut."""
        today = self._today()
        # Usually there is nothing to do, and so no need for the write lock.
        with self._store.reading() as work:
            if not _needs_catching_up(work, today):
                return []
        with self._store.changing() as work:
            if not _needs_catching_up(work, today):
                return []
            return self._close_through(work, today - DAY, _board_did_not_run)

    def preview_reversal(self, closing: Closing) -> Reversal:
        """Work out what `reverse` would do, without doing it."""
        with self._store.reading() as work:
            return _reversal_of(work, closing)

    def reverse(self, seen: Closing | None = None) -> Closing:
        """Give back what the latest closing took, less any refunds, and restore what it removed."""
        with self._store.changing() as work:
            if seen:
                work.planning.confirm(seen)
            messages = work.messages.message_set()
            closing = messages.calendar.latest_closing
            if not closing or (seen and not seen.is_same(closing)):
                raise ClubroomError("There is no such closing to reverse.", "See the list of days.")
            reversal = _reversal_of(work, closing)
            work.messages.save_all(reversal.restored_messages(messages))
            work.ledger.save_all(reversal.ledger_entries())
            return work.planning.save(replace(closing, is_reversed=True))

    def forget_future_showings(self) -> None:
        """Drop the showings that a wrong clock has dated after today, unless they are closed."""
        with self._store.changing() as work:
            closed_through = work.planning.calendar().closed_through
            work.messages.forget_showings(after=max(self._today(), closed_through))

    def _check_has_come(self, day: date) -> None:
        if day > self._today():
            raise ClubroomError(
                f"{date_in_words(day)} has not come yet.",
                "Close it on the day or later. A holiday can be entered ahead.",
            )

    def _settlement(self, work: UnitOfWork, day: date, is_shut: bool) -> Settlement | None:
        messages = work.messages.message_set()
        if messages.calendar.is_closed(day):
            return None
        self._check_has_come(day)
        earlier = next(messages.unsettled_days(before=day), None)
        if earlier:
            raise EarlierDayError(earlier)
        return messages.settle(day, is_shut)

    def _close_through(
        self, work: UnitOfWork, last: date, is_shut: Callable[[MessageSet, date], bool]
    ) -> list[Settlement]:
        messages = work.messages.message_set()
        if messages.calendar.is_closed(last):
            return []
        self._store.back_up(last)
        settlements = []
        while not messages.calendar.is_closed(last):
            day = next(messages.unsettled_days(before=last), last)
            settlements.append(_record(work, messages.settle(day, is_shut(messages, day))))
            messages = work.messages.message_set()
        return settlements


def _record(work: UnitOfWork, settlement: Settlement) -> Settlement:
    """Write a settlement to the books, and return it with its closing as stored."""
    closing = work.planning.save(settlement.closing)
    work.messages.save_all(settlement.changed)
    work.ledger.save_all(settlement.charges)
    return settlement._replace(closing=closing)


def _reversal_of(work: UnitOfWork, closing: Closing) -> Reversal:
    charges = work.ledger.charges_of(closing)
    settlement = Settlement(closing, charges, work.messages.changed_by(closing))
    return Reversal(settlement, work.ledger.refunds_of(closing))


def _have_same_effects(agreed: Settlement, actual: Settlement) -> bool:
    agreed_endings = {message.identity: message.ending for message in agreed.changed}
    actual_endings = {message.identity: message.ending for message in actual.changed}
    return agreed.units == actual.units and agreed_endings == actual_endings


def _board_did_not_run(messages: MessageSet, day: date) -> bool:
    return day not in messages.shown_days


def _needs_catching_up(work: UnitOfWork, today: date) -> bool:
    """Whether past days are open. It refuses if they must not be closed with nobody watching."""
    messages = work.messages.message_set()
    warning = date_jump_warning(today, messages)
    if warning:
        raise ClubroomError(warning, _LEFT_TO_THE_SHOPKEEPER)
    first = messages.first_known_day
    if not first or first >= today or messages.calendar.is_closed(today - DAY):
        return False
    restored_on = work.planning.restored_on()
    for day in messages.unsettled_days(before=today):
        # The backup lacks the showings of these days, so the board would seem not to have run.
        if restored_on and day < restored_on:
            raise ClubroomError(
                f"A backup was restored, in which {date_in_words(day)} is open.",
                _LEFT_TO_THE_SHOPKEEPER,
            )
        if work.planning.was_reversed(day):
            raise ClubroomError(
                f"The closing of {date_in_words(day)} was reversed.", _LEFT_TO_THE_SHOPKEEPER
            )
    return True
