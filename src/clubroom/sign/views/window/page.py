"""The base of the shop's pages, with the actions that several of them offer."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import shortened
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import ask_form
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.look.theme import Theme
from clubroom.sign import forms
from clubroom.sign.controller.board_setup import BoardSetup
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.calendar import DayKind
from clubroom.sign.model.requests import BookingRequest
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.forecast import Quote
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.week import Slot
from clubroom.sign.views import wording
from clubroom.sign.views.paper import receipt
from clubroom.sign.views.window.books.closing_dialog import agrees_to_close
from clubroom.sign.views.window.display.board_process import BoardProcess
from clubroom.sign.views.window.selling.booking_form import BookingForm, QuoteSource

_BOOKING_DIALOG_EMS = 46


class PageContext(NamedTuple):
    """What every page is given: the theme, the shop, its board, and the sample's menu action."""

    theme: Theme
    shop: Shop
    board: BoardProcess
    board_setup: BoardSetup
    open_sample: QAction


class ShopPage(TaskPage):
    """The base of the shop's pages. It can book a message, close a day and print a receipt."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context.theme, title)
        self._shop = context.shop

    def book_message(
        self, client: Client | None = None, again: Message | None = None, slot: Slot | None = None
    ) -> None:
        """Ask for a client's new message, filled in from one that is booked `again`, or a slot."""
        clients = self.run(self._shop.clients.all)
        if not clients:
            raise ClubroomError("There are no clients yet.", "Add one under Clients.")
        if client and not client.has_credit:
            raise ClubroomError(f"{client} has no credit.", "Top it up first.")
        form = BookingForm(self._theme, self._booking_quotes(forms.read_booking), clients=clients)
        form_data = forms.rebooking_form_data(again) if again else {}
        if slot:
            form_data |= forms.schedule_form_data(slot.schedule)
            if slot.day > self._shop.today():
                form_data["start"] = str(slot.day)
        if client:
            form_data["client"] = client.id
        form.fill(form_data)
        if client:
            form.start_at("text")
        self._ask_for_booking("Book a message", form, forms.read_booking)

    def book_advert(self, again: Message | None = None) -> None:
        """Ask for an advert of the shop's own, filled in from any that is booked `again` (S9)."""
        form = BookingForm(self._theme, self._booking_quotes(forms.read_advert), is_own_advert=True)
        form.fill(forms.rebooking_form_data(again) if again else {})
        self._ask_for_booking("Own advert", form, forms.read_advert)

    def correct_message(self, message: Message) -> None:
        """Ask for new terms for a current message."""
        bookings = self._shop.bookings

        def quote(form_data: FormData) -> Quote:
            return bookings.quote_correction(message, forms.read_message_terms(form_data))

        def correct(form_data: FormData) -> Quote:
            return bookings.correct(message, forms.read_message_terms(form_data))

        form = BookingForm(
            self._theme,
            self.quote_source(quote),
            is_own_advert=message.client is None,
            is_correction=True,
        )
        form.fill(forms.message_form_data(message))
        title = f"Message of {shortened(wording.name_or_shop(message))}"
        corrected = ask_form(self, title, form, correct, "Save", ems=_BOOKING_DIALOG_EMS)
        if corrected:
            self.announce_booking(corrected)

    def quote_source(self, quote: Callable[[FormData], Quote]) -> QuoteSource:
        """Gather what a form needs to show quotes from this function."""
        return QuoteSource(self._shop.today(), self.run(self._shop.planning.settings), quote)

    def announce_booking(self, quote: Quote) -> None:
        warnings = wording.booking_warnings(quote, self._shop.today())
        self.announce(f"Saved. {wording.quote_summary(quote)}", warnings)

    def close_day(self, day: date, kind: DayKind = DayKind.TRADED) -> None:
        """Show what closing a day will charge and remove, and close it if that is agreed (S7)."""
        days = self._shop.days
        settlement = self.run(partial(days.preview, day, kind))
        if settlement:
            if not agrees_to_close(self, self._theme, settlement):
                return
            settlement = self.run(partial(days.close, day, kind, agreed=settlement))
        if settlement:
            self.announce(wording.closing_report(settlement))
        else:
            self.announce(f"{date_in_words(day)} is closed already.")

    def print_receipt(self, entry: LedgerEntry) -> None:
        self.print_document(receipt(entry))

    def _booking_quotes(self, read: Callable[[FormData], BookingRequest]) -> QuoteSource:
        bookings = self._shop.bookings
        return self.quote_source(lambda form_data: bookings.quote_booking(read(form_data)))

    def _ask_for_booking(
        self, title: str, form: BookingForm, read: Callable[[FormData], BookingRequest]
    ) -> None:
        def book(form_data: FormData) -> Quote:
            return self._shop.bookings.book(read(form_data))

        booked = ask_form(self, title, form, book, "Book", ems=_BOOKING_DIALOG_EMS)
        if booked:
            self.announce_booking(booked)
