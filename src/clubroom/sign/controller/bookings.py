"""Booking messages, and changing them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted
from clubroom.common.parsing.forms import FormData, form_text, read_form
from clubroom.sign.controller.client_book import client_with_id
from clubroom.sign.controller.fields import EXTENSION_FIELDS, MESSAGE_FIELDS
from clubroom.sign.controller.overview import Booked, booked_in
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.client import sameness
from clubroom.sign.model.forecast import Forecast, Quote
from clubroom.sign.model.message import Cause, Message
from clubroom.sign.model.message_set import MessageSet


class Bookings:
    """Adds messages to the current set (S3, S5). One with no client is the shop's own (S9)."""

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def message_set(self) -> MessageSet:
        with self._store.reading() as work:
            return work.message_set()

    def history(self) -> list[Message]:
        with self._store.reading() as work:
            return sorted(work.history(), key=_when_ended, reverse=True)

    def current(self) -> list[Booked]:
        messages = self.message_set()
        return booked_in(messages, Forecast(messages))

    def find(self, client_id: str | None, text: str) -> Message:
        """By its whole text, or by its beginning and three dots."""
        with self._store.reading() as work:
            owner = client_with_id(work, client_id).identity if client_id else None
            theirs = [each for each in work.message_set().current if each.owner == owner]
        wanted = sameness(text)
        found = [each for each in theirs if sameness(each.text) == wanted]
        if not found and wanted.endswith("..."):
            found = [each for each in theirs if sameness(each.text).startswith(wanted[:-3])]
        if len(found) != 1:
            matches = counted(len(found), "current message matches", "current messages match")
            raise ClubroomError(f"{matches} {quoted(text)}.", "See the list of messages.")
        return found[0]

    def quote(self, typed: FormData, seen: Message | None = None) -> Quote:
        """What `book` would do, without doing it."""
        with self._store.reading() as work:
            return self._quote(work, typed, seen)

    def book(self, typed: FormData, seen: Message | None = None) -> Quote:
        """A new message, or the correction of one. Its days are those that it has left."""
        with self._store.changing() as work:
            quote = self._quote(work, typed, seen)
            return quote._replace(message=work.save(quote.message))

    def extend(self, seen: Message, typed: FormData) -> Quote:
        return self.book(_extended(seen, typed), seen)

    def quote_extension(self, seen: Message, typed: FormData) -> Quote:
        return self.quote(_extended(seen, typed), seen)

    def withdraw(self, seen: Message) -> None:
        """Any day on which it has been shown is still charged."""
        with self._store.changing() as work:
            work.save(seen.ended(Cause.WITHDRAWN, self._today()))

    def _quote(self, work: UnitOfWork, typed: FormData, seen: Message | None) -> Quote:
        # A form that asks for a client must be given one.
        asks = "client" in typed and not seen
        fields = [f._replace(is_required=asks) if f.name == "client" else f for f in MESSAGE_FIELDS]
        values, messages = read_form(fields, typed), work.message_set()
        if seen:
            work.confirm(seen)
        before = next((each for each in messages.current if each.is_same(seen)), None)
        if before:
            client, start = before.client, before.start
        else:
            client = client_with_id(work, values["client"]) if "client" in values else None
            start = next(messages.calendar.open_days(self._today()))
        message = replace(
            before or Message(client, "", 0, 0, start),
            text=values["text"],
            days_left=values["days"],
            cost=values.get("cost", work.settings().usual_cost) if client else 0,
            start=values.get("start", start),
            last_date=values.get("last_date"),
        )
        return Forecast(messages).quote(messages.admit(message, before))


def _extended(message: Message, typed: FormData) -> FormData:
    days = message.days_left + read_form(EXTENSION_FIELDS, typed)["days"]
    return message_as_typed(message) | {"days": str(days)}


def _when_ended(message: Message) -> date:
    return message.ending.day if message.ending else date.max


def message_as_typed(message: Message) -> dict[str, str]:
    names = {field.name: field.name for field in MESSAGE_FIELDS} | {"days": "days_left"}
    return {field: form_text(getattr(message, name)) for field, name in names.items()}
