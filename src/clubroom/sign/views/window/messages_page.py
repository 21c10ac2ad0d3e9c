"""The current set, and the messages that have left it."""

from functools import partial

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, quoted
from clubroom.common.qt.desk.form import ask_form
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import column
from clubroom.sign.controller.fields import EXTENSION_FIELDS
from clubroom.sign.controller.overview import Booked
from clubroom.sign.model.message import Message
from clubroom.sign.views import columns
from clubroom.sign.views.window.booking_form import QuotingForm
from clubroom.sign.views.window.page import PageContext, ShopPage


class MessagesPage(ShopPage):
    """Books, corrects, extends and withdraws messages (S3, S5, S9)."""

    def __init__(self, surroundings: PageContext, title: str) -> None:
        super().__init__(surroundings, title)
        self._bookings = self._shop.bookings
        shown = pick_columns(columns.BOOKED, "whose text days_left cost start end")
        self._current = RecordList(self._theme, title, shown, lambda each: each.message.identity)
        self._current.selection_changed.connect(
            lambda: self.summarise(self._current.tally("message"))
        )
        self._history = RecordList(
            self._theme,
            "History",
            pick_columns(columns.ENDED, "whose text days_used days_left ended why"),
        )
        self._history.search.setPlaceholderText("Search the messages that have been removed")
        edit, withdraw = self.editing_buttons(
            self._current, lambda each: self.book(seen=each.message), self._withdraw
        )
        withdraw.setText("Withdraw")
        extend = self.button_for(self._current, "Extend…", self._extend)
        current = self.list_card(self._current, beside=(edit, extend, withdraw))
        again = self.button_for(self._history, "Book again…", self._book_again)
        self._history.activated.connect(again.click)
        self.set_contents(
            (column((current, 3), (self.list_card(self._history, beside=[again]), 2)), 1),
            self.button("Own advert…", partial(self.book, is_own=True)),
            self.button("Book…", self.book, "primary"),
        )

    def load(self, progress: Progress) -> tuple[list[Booked], list[Message]]:
        return self._bookings.current(), self._bookings.history()

    def present(self, loaded: tuple[list[Booked], list[Message]]) -> None:
        current, history = loaded
        self._current.show_items(
            current, "Nothing is booked. Book a message, or an advert of your own."
        )
        self._history.show_items(history, "Removed messages stay here, with why they went.")

    def _book_again(self, message: Message) -> None:
        self.book(message.client, is_own=not message.client, again=message)

    def _extend(self, booked: Booked) -> None:
        message = booked.message
        quoting = self.quoting(partial(self._bookings.quote_extension, message))
        form = QuotingForm(EXTENSION_FIELDS, ["days"], {}, quoting)
        extend = partial(self._bookings.extend, message)
        if quote := ask_form(self, f"Extend {quoted(message.text)}", form, extend, "Extend"):
            self.announce_booking(quote)

    def _withdraw(self, booked: Booked) -> None:
        message, owed = booked.message, len(booked.message.shown_days)
        still = f" It has been shown on {counted(owed, 'open day')}, which will be charged." * bool(
            owed
        )
        if confirm(
            self, "Withdraw", f"Withdraw {quoted(message.text)}?{still}", "Withdraw", "Keep"
        ):
            self.run(partial(self._bookings.withdraw, message))
            self.announce(f"Withdrew {quoted(message.text)}.")
