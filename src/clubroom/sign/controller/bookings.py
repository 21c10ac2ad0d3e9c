"""The use cases for messages: booking, correcting, extending and withdrawing them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted
from clubroom.sign.controller.client_book import client_with_id
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.calendar import Calendar
from clubroom.sign.model.folding import folded
from clubroom.sign.model.requests import BookingRequest, MessageTerms
from clubroom.sign.model.schedule import DAY, Schedule
from clubroom.sign.model.selling.admission import check_admissible
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.forecast import BookedMessage, Forecast, Quote
from clubroom.sign.model.selling.message import Message, RemovalCause
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.model.selling.week import Week, plan_week

_ELLIPSIS = "..."


class Bookings:
    """The use cases that add messages to the current set and change them (S3, S5).

    A message with no client is the shop's own (S9). Each `quote...` method says what its partner
    would do, or refuses as it would, and changes nothing.
    """

    def __init__(self, store: ShopStore, now: Callable[[], datetime]) -> None:
        self._store = store
        self._now = now

    def message_set(self) -> MessageSet:
        with self._store.reading() as work:
            return work.messages.message_set()

    def history(self) -> list[Message]:
        """List the messages that have been removed, latest first."""
        with self._store.reading() as work:
            return sorted(work.messages.history(), key=_day_removed, reverse=True)

    def current(self) -> list[BookedMessage]:
        """List the current set, with when each message is expected to end."""
        return Forecast(self.message_set(), self._now()).booked_messages()

    def week(self, first_day: date | None = None) -> Week:
        """Work out what the board will show in the seven days from this one, or from today."""
        now = self._now()
        if first_day and first_day < now.date():
            raise ClubroomError(
                f"{date_in_words(first_day)} is past.", "What was shown then is on the statements."
            )
        with self._store.reading() as work:
            forecast = Forecast(work.messages.message_set(), now)
            return plan_week(first_day or now.date(), forecast, work.planning.settings())

    def find(self, client_id: str | None, text: str) -> Message:
        """Find a current message by its whole text, or by its beginning and three dots."""
        with self._store.reading() as work:
            client_key = client_with_id(work, client_id).identity if client_id else None
            current = work.messages.message_set().current
        theirs = [message for message in current if message.client_key == client_key]
        wanted = folded(text)
        found = [message for message in theirs if folded(message.text) == wanted]
        if not found and wanted.endswith(_ELLIPSIS):
            beginning = wanted.removesuffix(_ELLIPSIS)
            found = [message for message in theirs if folded(message.text).startswith(beginning)]
        if len(found) != 1:
            matches = counted(len(found), "current message matches", "current messages match")
            raise ClubroomError(f"{matches} {quoted(text)}.", "See the list of messages.")
        return found[0]

    def book(self, request: BookingRequest) -> Quote:
        """Add a message to the current set, and return what it will cost."""
        with self._store.changing() as work:
            return _save_message(work, self._quote_booking(work, request))

    def quote_booking(self, request: BookingRequest) -> Quote:
        with self._store.reading() as work:
            return self._quote_booking(work, request)

    def correct(self, seen: Message, terms: MessageTerms) -> Quote:
        """Give a current message new terms, whose days are those that it has left."""
        with self._store.changing() as work:
            return _save_message(work, _quote_correction(work, seen, terms, self._now()))

    def quote_correction(self, seen: Message, terms: MessageTerms) -> Quote:
        with self._store.reading() as work:
            return _quote_correction(work, seen, terms, self._now())

    def extend(self, seen: Message, more_days: int) -> Quote:
        """Give a current message more days."""
        return self.correct(seen, seen.extended_terms(more_days))

    def quote_extension(self, seen: Message, more_days: int) -> Quote:
        return self.quote_correction(seen, seen.extended_terms(more_days))

    def withdraw(self, seen: Message) -> None:
        """Take a message out of the set. Any day on which it has been shown is still charged."""
        with self._store.changing() as work:
            work.messages.save(seen.ended(RemovalCause.WITHDRAWN, self._now().date()))

    def _quote_booking(self, work: UnitOfWork, request: BookingRequest) -> Quote:
        messages = work.messages.message_set()
        client = client_with_id(work, request.client_id) if request.client_id else None
        terms = request.terms
        now = self._now()
        message = Message(
            client,
            text=terms.text,
            days_left=terms.days,
            cost=_daily_cost(work, client, terms),
            start=terms.start or _usual_start(messages.calendar, now.date()),
            last_date=terms.last_date,
            schedule=terms.schedule,
            look=terms.look,
        )
        check_admissible(messages, message)
        return _quote(work, messages, message, now)


def _quote_correction(work: UnitOfWork, seen: Message, terms: MessageTerms, now: datetime) -> Quote:
    work.messages.confirm(seen)
    messages = work.messages.message_set()
    # The set's own copy has the latest showings and credit, which do not make `seen` stale.
    before = next((message for message in messages.current if message.is_same(seen)), None)
    if before is None:
        raise ClubroomError(f"{quoted(seen.text)} has been removed.", "Book it again.")
    message = replace(
        before,
        text=terms.text,
        days_left=terms.days,
        cost=_daily_cost(work, before.client, terms),
        start=_corrected_start(messages.calendar, before, terms, now.date()),
        last_date=terms.last_date,
        schedule=terms.schedule,
        look=terms.look,
    )
    check_admissible(messages, message, before)
    return _quote(work, messages, message, now)


def _usual_start(calendar: Calendar, today: date) -> date:
    """Find the shop's first open day, on which a message starts whatever its own weekdays are."""
    first_open_day = next(calendar.open_days(today, Schedule()), None)
    return first_open_day or max(today, calendar.closed_through + DAY)


def _corrected_start(calendar: Calendar, before: Message, terms: MessageTerms, today: date) -> date:
    """Keep new weekdays from making a message that is still waiting due for days that are past."""
    start = terms.start or before.start
    if start != before.start or before.has_begun or terms.schedule == before.schedule:
        return start
    first_day = next(calendar.open_days(start, before.schedule), today)
    return _usual_start(calendar, today) if start < today <= first_day else start


def _quote(work: UnitOfWork, messages: MessageSet, message: Message, now: datetime) -> Quote:
    """Price a message, and find how often it would come round in the first week that it has."""
    forecast = Forecast(messages.including(message), now)
    quote = forecast.quote(message)
    first_day = next((day for day in quote.days if day >= now.date()), None)
    if first_day is None:
        return quote
    week = plan_week(first_day, forecast, work.planning.settings())
    return quote._replace(rounds=week.rounds_of(message))


def _daily_cost(work: UnitOfWork, client: Client | None, terms: MessageTerms) -> int:
    if client is None:
        return 0
    if terms.cost is None:
        return work.planning.settings().usual_cost
    return terms.cost


def _save_message(work: UnitOfWork, quote: Quote) -> Quote:
    return quote._replace(message=work.messages.save(quote.message))


def _day_removed(message: Message) -> date:
    return message.ending.day if message.ending else date.max
