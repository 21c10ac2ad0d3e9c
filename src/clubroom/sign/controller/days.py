"""Closing days, marking them shut, and taking a closing back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.auto_close import doubt_about, first_known_day
from clubroom.sign.model.calendar import DAY, Closing
from clubroom.sign.model.ledger import Entry
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import MessageSet, Settlement


class EarlierDayError(ClubroomError):
    def __init__(self, day: date, remedy: str = "Close it, or mark it shut, first.") -> None:
        super().__init__(f"{date_in_words(day)} is still open, and has messages to charge.", remedy)
        self.day = day


class OpenDay(NamedTuple):
    day: date
    messages: int
    units: int
    showings: int


class Reversal(NamedTuple):
    """What would be taken back, and those of its charges that have been refunded already."""

    settlement: Settlement
    refunded: Sequence[Entry]


class Days:
    """Closes each date once, in order and never ahead of time, in one transaction (S7)."""

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def open_days(self) -> list[OpenDay]:
        """Up to today, those with something to charge, and whether the board ran on each."""
        with self._store.reading() as work:
            messages = work.message_set()
            showings = work.showings_by_day(after=messages.calendar.closed_through)
        due = (
            (day, messages.chargeable(day)) for day in messages.unsettled_days(self._today() + DAY)
        )
        return [
            OpenDay(day, len(each), sum(m.terms_on(day).cost for m in each), showings.get(day, 0))
            for day, each in due
        ]

    def preview(self, day: date, is_shut: bool = False) -> Settlement | None:
        with self._store.reading() as work:
            return self._settlement(work.message_set(), day, is_shut)

    def close(
        self, day: date, is_shut: bool = False, agreed: Settlement | None = None
    ) -> Settlement | None:
        """None if it is closed already. It is refused if it would not be what was `agreed`."""
        with self._store.changing() as work:
            if not (settlement := self._settlement(work.message_set(), day, is_shut)):
                return None
            if agreed and _effects(agreed) != _effects(settlement):
                raise ClubroomError(
                    "The books have changed meanwhile.", "Look again, and then close."
                )
            self._store.back_up(day)
            return _write(work, settlement)

    def close_through(self, last: date, is_shut: bool = False) -> list[Settlement]:
        """Every open day up to this one, alike."""
        self._refuse_the_future(last)
        with self._store.changing() as work:
            return self._close_through(work, last, lambda _messages, _day: is_shut)

    def catch_up(self) -> list[Settlement]:
        """Close each past day on which the board ran, and mark the others shut."""
        today = self._today()
        # Usually there is nothing to do, and so no need to write.
        with self._store.reading() as work:
            if not _is_behind(work, today):
                return []
        with self._store.changing() as work:
            if not _is_behind(work, today):
                return []
            return self._close_through(
                work, today - DAY, lambda known, day: day not in known.shown_days
            )

    def preview_reversal(self, closing: Closing) -> Reversal:
        with self._store.reading() as work:
            corrections = [each for each in work.sales() if each.day >= closing.day and each.note]
            done = Settlement(closing, *work.effects_of(closing))
        twice = [each for each in done.charges if any(one.refunds(each) for one in corrections)]
        return Reversal(done, twice)

    def reverse(self, seen: Closing | None = None) -> Closing:
        """Give back what the latest closing took, and put back what it removed."""
        with self._store.changing() as work:
            if seen:
                work.confirm(seen)
            messages = work.message_set()
            closing = messages.calendar.latest
            if not closing or (seen and not seen.is_same(closing)):
                raise ClubroomError("There is no such closing to reverse.", "See the list of days.")
            charges, touched = work.effects_of(closing)
            charged = {each.message.identity for each in charges if each.message}
            refunded = [each.refunded() if each.identity in charged else each for each in touched]
            work.save_all([_put_back(each, closing.day, messages) for each in refunded])
            work.save_all([each.reversed() for each in charges])
            return work.save(replace(closing, is_reversed=True))

    def forget_the_future(self) -> None:
        """Drop the showings that a wrong clock has dated after today."""
        with self._store.changing() as work:
            work.forget_showings(after=max(self._today(), work.calendar().closed_through))

    def _refuse_the_future(self, day: date) -> None:
        if day > self._today():
            raise ClubroomError(
                f"{date_in_words(day)} has not come yet.",
                "Close it on the day or later. A holiday can be entered ahead.",
            )

    def _settlement(self, messages: MessageSet, day: date, is_shut: bool) -> Settlement | None:
        if messages.calendar.is_closed(day):
            return None
        self._refuse_the_future(day)
        if earlier := next(messages.unsettled_days(before=day), None):
            raise EarlierDayError(earlier)
        return messages.settle(day, is_shut)

    def _close_through(
        self, work: UnitOfWork, last: date, is_shut: Callable[[MessageSet, date], bool]
    ) -> list[Settlement]:
        settlements: list[Settlement] = []
        while not (messages := work.message_set()).calendar.is_closed(last):
            if not settlements:
                self._store.back_up(last)
            day = next(messages.unsettled_days(before=last), last)
            settlements.append(_write(work, messages.settle(day, is_shut(messages, day))))
        return settlements


def _write(work: UnitOfWork, settlement: Settlement) -> Settlement:
    work.save_all(settlement.changed)
    work.save_all(settlement.charges)
    return settlement._replace(closing=work.save(settlement.closing))


def _effects(settlement: Settlement) -> tuple[int, Sequence[object]]:
    return settlement.units, [(each.identity, each.ending) for each in settlement.changed]


def _is_behind(work: UnitOfWork, today: date) -> bool:
    messages = work.message_set()
    wait = "No day will be closed until that is settled, under Days in the window."
    if doubt := doubt_about(today, messages):
        raise ClubroomError(doubt, wait)
    first = first_known_day(messages)
    if not first or first >= today or messages.calendar.is_closed(today - DAY):
        return False
    if reopened := next(filter(work.was_reversed, messages.unsettled_days(today)), None):
        raise ClubroomError(f"The closing of {date_in_words(reopened)} was reversed.", wait)
    return True


def _put_back(message: Message, day: date, messages: MessageSet) -> Message:
    if not message.was_removed_by_closing(day):
        return message
    if messages.repeat_of(message):
        raise ClubroomError(
            f"{quoted(message.text)} would come back, but has been booked again since.",
            "Withdraw the new booking first.",
        )
    return replace(message, ending=None)
