"""What several pages of the shop can do."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import ask_form
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.look.theme import Theme
from clubroom.sign.controller.bookings import message_as_typed
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.client import Client
from clubroom.sign.model.forecast import Quote
from clubroom.sign.model.ledger import Entry
from clubroom.sign.model.message import Message
from clubroom.sign.views import wording
from clubroom.sign.views.paper import receipt
from clubroom.sign.views.window.board_process import BoardProcess
from clubroom.sign.views.window.booking_form import BookingForm, Quoting
from clubroom.sign.views.window.closing_dialog import agrees_to_close


class PageContext(NamedTuple):
    theme: Theme
    shop: Shop
    board: BoardProcess
    sample: QAction


class ShopPage(TaskPage):
    def __init__(self, surroundings: PageContext, title: str) -> None:
        super().__init__(surroundings.theme, title)
        self._shop = surroundings.shop

    def book(
        self,
        client: Client | None = None,
        is_own: bool = False,
        seen: Message | None = None,
        again: Message | None = None,
    ) -> None:
        """For a client or for the shop itself (S9). Or to correct a message, or repeat one."""
        shop = self._shop
        is_own = not seen.client if seen else is_own
        clients = () if seen or is_own else self.run(shop.clients.all)
        if not (seen or is_own or clients):
            raise ClubroomError("There are no clients yet.", "Add one under Clients.")
        if client and not client.has_credit:
            raise ClubroomError(f"{client} has no credit.", "Top it up first.")
        quoting = self.quoting(partial(shop.bookings.quote, seen=seen))
        form = BookingForm(self._theme, quoting, None if is_own else clients, seen)
        typed = message_as_typed(seen) if seen else {"client": client.id if client else ""}
        if again:  # For the days that it did not get, or else for as long as it ran.
            days = max(again.days_left, 0) or again.days_used
            typed |= {"text": again.text, "days": str(days), "cost": str(again.cost)}
        form.fill(typed)
        title = (
            f"Message of {wording.whose(seen)}"
            if seen
            else "Own advert"
            if is_own
            else "Book a message"
        )
        book = partial(shop.bookings.book, seen=seen)
        if booked := ask_form(self, title, form, book, "Save" if seen else "Book", ems=46):
            self.announce_booking(booked)

    def quoting(self, quote: Callable[[FormData], Quote]) -> Quoting:
        return Quoting(self._shop.today(), self.run(self._shop.planning.settings), quote)

    def announce_booking(self, quote: Quote) -> None:
        self.announce(
            f"Saved. {wording.terms(quote)}", wording.booking_warnings(quote, self._shop.today())
        )

    def close_day(self, day: date, is_shut: bool = False) -> None:
        """Shows what it will charge and remove before it does so (S7)."""
        days = self._shop.days
        agreed = self.run(partial(days.preview, day, is_shut))
        if agreed and not agrees_to_close(self, self._theme, agreed):
            return
        done = agreed and self.run(partial(days.close, day, is_shut, agreed))
        self.announce(wording.closed(done) if done else f"{date_in_words(day)} is closed already.")

    def print_receipt(self, entry: Entry) -> None:
        self.print_document(receipt(self.run(self._shop.planning.settings), entry))
