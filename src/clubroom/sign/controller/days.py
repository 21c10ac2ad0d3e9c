"""The use cases for days: closing them, marking them shut or lost, and reversing a closing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.books.auto_close import date_jump_warning
from clubroom.sign.model.books.reversal import Reversal
from clubroom.sign.model.calendar import Closing, DayKind
from clubroom.sign.model.schedule import DAY
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.model.selling.settlement import Settlement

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
    may_lack_showings: bool = False


class DayClosings:
    """The use cases that close days in the books, and reverse the latest closing (S7).

    Each date is closed once, in order and never ahead of time, in one transaction.
    """

    def __init__(self, store: ShopStore, now: Callable[[], datetime]) -> None:
        self._store = store
        self._now = now

    def open_days(self) -> list[OpenDay]:
        """List the days up to today on which any message was due, oldest first."""
        with self._store.reading() as work:
            messages = work.messages.message_set()
            showings = work.messages.showings_by_day(after=messages.calendar.closed_through)
        open_days = []
        for day in messages.unsettled_days(before=self._today() + DAY):
            due = messages.to_charge_for(day)
            units = sum(message.terms_on(day).cost for message in due)
            may_lack_showings = messages.may_lack_showings(day)
            open_days.append(OpenDay(day, len(due), units, showings.get(day, 0), may_lack_showings))
        return open_days

    def preview(self, day: date, kind: DayKind = DayKind.TRADED) -> Settlement | None:
        """Work out what `close` would do, without doing it."""
        with self._store.reading() as work:
            return self._settlement(work.messages.message_set(), day, kind)

    def close(
        self, day: date, kind: DayKind = DayKind.TRADED, agreed: Settlement | None = None
    ) -> Settlement | None:
        """Close a day after making a backup, or return None if it is closed already.

        If the user has `agreed` to a preview, a closing that would differ from it is refused.
        """
        with self._store.changing() as work:
            messages = work.messages.message_set()
            settlement = self._settlement(messages, day, kind)
            if settlement is None:
                return None
            if agreed and not _have_same_effects(agreed, settlement):
                raise ClubroomError(
                    "The books have changed meanwhile.", "Look again, and then close."
                )
            self._store.back_up(day, day)
            _record_unshown_days(work, messages, before=day)
            return _record(work, settlement)

    def close_through(self, last: date, kind: DayKind = DayKind.TRADED) -> list[Settlement]:
        """Close every open day up to this one, all as one kind of day."""
        self._check_has_come(last)
        with self._store.changing() as work:
            return self._close_through(work, last, lambda _messages, _day: kind)

    def catch_up(self) -> list[Settlement]:
        """Close each past day that is over. One on which the board did not run is free."""
        now = self._now()
        # Usually there is nothing to do, and so no need for the write lock.
        with self._store.reading() as work:
            if not _last_day_to_catch_up(work, now):
                return []
        with self._store.changing() as work:
            last = _last_day_to_catch_up(work, now)
            return self._close_through(work, last, _kind_by_showings) if last else []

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
            if not closing:
                raise ClubroomError("There is no such closing to reverse.", "See the list of days.")
            if seen and not seen.is_same(closing):
                raise ClubroomError(
                    "Another day has been closed meanwhile.", "Look again, and then reverse."
                )
            reversal = _reversal_of(work, closing)
            work.messages.save_all(reversal.restored_messages(messages))
            work.ledger.save_all(reversal.ledger_entries())
            return work.planning.save(replace(closing, is_reversed=True))

    def forget_future_showings(self) -> None:
        """Drop the showings that a wrong clock has dated after today, unless they are closed."""
        with self._store.changing() as work:
            closed_through = work.planning.calendar().closed_through
            work.messages.forget_showings(after=max(self._today(), closed_through))

    def _today(self) -> date:
        return self._now().date()

    def _check_has_come(self, day: date) -> None:
        if day > self._today():
            raise ClubroomError(
                f"{date_in_words(day)} has not come yet.",
                "Close it on the day or later. A holiday can be entered ahead.",
            )

    def _settlement(self, messages: MessageSet, day: date, kind: DayKind) -> Settlement | None:
        if messages.calendar.is_closed(day):
            return None
        self._check_has_come(day)
        for earlier in messages.unsettled_days(before=day):
            if messages.to_charge_for(earlier):
                raise EarlierDayError(earlier)
        return self._settle(messages, day, kind)

    def _settle(self, messages: MessageSet, day: date, kind: DayKind) -> Settlement:
        """Work out a closing, allowing for messages whose hours on the day are still to come."""
        settlement = messages.settle(day, kind)
        now = self._now()
        if kind is not DayKind.TRADED or messages.is_over(day, now):
            return settlement
        waiting = messages.awaiting_first_showing(day, now)
        if messages.charges_only_shown(day):
            # Closed now, it would be shown free, or not at all.
            raise _not_shown_yet_error(waiting[0], day)
        return settlement._replace(to_come=[each for each in waiting if each.schedule.hours])

    def _close_through(
        self, work: UnitOfWork, last: date, kind_of: Callable[[MessageSet, date], DayKind]
    ) -> list[Settlement]:
        messages = work.messages.message_set()
        if messages.calendar.is_closed(last):
            return []
        self._store.back_up(next(messages.unsettled_days(before=last), last), last)
        settlements = []
        while not messages.calendar.is_closed(last):
            day = next(messages.unsettled_days(before=last), last)
            settlement = self._settle(messages, day, kind_of(messages, day))
            settlements.append(_record(work, settlement))
            messages = work.messages.message_set()
        return settlements


def _record(work: UnitOfWork, settlement: Settlement) -> Settlement:
    """Write a settlement to the books, and return it with its closing as stored."""
    closing = work.planning.save(settlement.closing)
    work.messages.save_all(settlement.changed)
    work.ledger.save_all(settlement.charges)
    work.messages.save_missed(closing, settlement.known_unshown)
    return settlement._replace(closing=closing)


def _record_unshown_days(work: UnitOfWork, messages: MessageSet, before: date) -> None:
    """Record why the earlier days that close with this one had nothing to charge.

    They are those on which the board did not run, if only what was shown is charged.
    """
    for day in messages.unsettled_days(before):
        # Any message whose last date has passed is removed by the closing that was asked for.
        _record(work, messages.settle(day)._replace(changed=()))


def _reversal_of(work: UnitOfWork, closing: Closing) -> Reversal:
    charges = work.ledger.charges_of(closing)
    settlement = Settlement(closing, charges, work.messages.changed_by(closing))
    return Reversal(settlement, work.ledger.refunds_of(closing))


def _have_same_effects(agreed: Settlement, actual: Settlement) -> bool:
    agreed_endings = {message.identity: message.ending for message in agreed.changed}
    actual_endings = {message.identity: message.ending for message in actual.changed}
    return agreed.units == actual.units and agreed_endings == actual_endings


def _kind_by_showings(messages: MessageSet, day: date) -> DayKind:
    return DayKind.BOARD_OFF if messages.was_board_off(day) else DayKind.TRADED


def _not_shown_yet_error(message: Message, day: date) -> ClubroomError:
    hours = f", at {message.schedule.hours}" if message.schedule.hours else ""
    return ClubroomError(
        f"{quoted(message.text)} has yet to be shown for {date_in_words(day)}{hours}, "
        "and only what was shown is charged.",
        "Close the day once it has been shown, or its time is over. "
        "If the board can't run at all, record that the board was off.",
    )


def _last_day_to_catch_up(work: UnitOfWork, now: datetime) -> date | None:
    """Find the latest past day that is open and over, if there is one.

    It refuses if the days up to that must not be closed with nobody watching.
    """
    today = now.date()
    messages = work.messages.message_set()
    warning = date_jump_warning(today, messages)
    if warning:
        raise ClubroomError(warning, _LEFT_TO_THE_SHOPKEEPER)
    first = messages.first_known_day
    yesterday = today - DAY
    last = yesterday if messages.is_over(yesterday, now) else yesterday - DAY
    if not first or first > last or messages.calendar.is_closed(last):
        return None
    for day in messages.unsettled_days(before=last + DAY):
        # The backup lacks the showings of these days, so the board would seem not to have run.
        if messages.may_lack_showings(day):
            raise ClubroomError(
                f"A backup was restored, in which {date_in_words(day)} is open.",
                _LEFT_TO_THE_SHOPKEEPER,
            )
        if work.planning.was_reversed(day):
            raise ClubroomError(
                f"The closing of {date_in_words(day)} was reversed.", _LEFT_TO_THE_SHOPKEEPER
            )
    return last
