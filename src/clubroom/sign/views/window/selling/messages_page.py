"""The current set, and the messages that have left it."""

from functools import partial
from typing import NamedTuple

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, quoted, searchable
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import ask_form
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import SNUG, column
from clubroom.common.qt.widgets import Card
from clubroom.sign import forms
from clubroom.sign.model.selling.forecast import BookedMessage, Quote
from clubroom.sign.model.selling.message import Message
from clubroom.sign.views import columns, wording
from clubroom.sign.views.window.card_switch import switched_cards
from clubroom.sign.views.window.page import PageContext, ShopPage
from clubroom.sign.views.window.selling.booking_form import QuotingForm


class _MessagesContents(NamedTuple):
    """All that the Messages page reads from the books."""

    current: list[BookedMessage]
    removed: list[Message]


class MessagesPage(ShopPage):
    """The page that books, corrects, extends and withdraws messages (S3, S5, S9)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._bookings = self._shop.bookings
        self._current_list = RecordList(
            self._theme,
            title,
            pick_columns(columns.BOOKED_MESSAGE, "name text when days_left cost start end"),
            identify=lambda booked: booked.message.identity,
            search_text=lambda booked: _search_text(booked.message),
        )
        self._current_list.table.hide_if_too_narrow(["start"])
        self._current_list.selection_changed.connect(self._show_count)
        self._history_list = RecordList(
            self._theme,
            "History",
            pick_columns(columns.REMOVED_MESSAGE, "name text days_used days_left ended why"),
            search_text=_search_text,
        )
        self._history_list.search.setPlaceholderText("Search the messages that have been removed")
        self._current = self._current_card()
        self._switch, cards = switched_cards(
            {"Current": self._current, "Removed": self._history_card()}
        )
        self.set_contents(
            (column(self._switch, (cards, 1), spacing=SNUG), 1),
            self.button("Own advert…", self.book_advert),
            self.button("Book…", self.book_message, "primary"),
        )

    def load(self, progress: Progress) -> _MessagesContents:
        return _MessagesContents(self._bookings.current(), self._bookings.history())

    def present(self, loaded: _MessagesContents) -> None:
        self._current_list.show_items(
            loaded.current, "Nothing is booked. Book a message, or an advert of your own."
        )
        self._history_list.show_items(
            loaded.removed, "Removed messages stay here, with why they went."
        )

    def announce_booking(self, quote: Quote) -> None:
        self._switch.choose(self._current)
        super().announce_booking(quote)

    def _current_card(self) -> Card:
        edit, withdraw = self.editing_buttons(self._current_list, self._edit, self._withdraw)
        withdraw.setText("Withdraw")
        extend = self.button_for(self._current_list, "Extend…", self._extend)
        return self.list_card(self._current_list, beside=[edit, extend, withdraw])

    def _history_card(self) -> Card:
        book_again = self.button_for(self._history_list, "Book again…", self._book_again)
        self._history_list.activated.connect(book_again.click)
        return self.list_card(self._history_list, beside=[book_again])

    def _show_count(self) -> None:
        self.summarise(self._current_list.tally("message"))

    def _edit(self, booked: BookedMessage) -> None:
        self.correct_message(booked.message)

    def _book_again(self, message: Message) -> None:
        if message.client:
            self.book_message(message.client, again=message)
        else:
            self.book_advert(again=message)

    def _extend(self, booked: BookedMessage) -> None:
        message = booked.message

        def quote(form_data: FormData) -> Quote:
            return self._bookings.quote_extension(message, forms.read_extension(form_data))

        def extend(form_data: FormData) -> Quote:
            return self._bookings.extend(message, forms.read_extension(form_data))

        form = QuotingForm(forms.EXTENSION_FIELDS, ["days"], {}, self.quote_source(quote))
        extended = ask_form(self, f"Extend {quoted(message.text)}", form, extend, "Extend")
        if extended:
            self.announce_booking(extended)

    def _withdraw(self, booked: BookedMessage) -> None:
        message = booked.message
        question = f"Withdraw {quoted(message.text)}?"
        if message.shown_days:
            days_owed = counted(len(message.shown_days), "open day")
            question += f" It has been shown on {days_owed}, which will be charged."
        if confirm(self, "Withdraw", question, "Withdraw", "Keep"):
            self.run(partial(self._bookings.withdraw, message))
            self.announce(f"Withdrew {quoted(message.text)}.")


def _search_text(message: Message) -> str:
    """Let a message be found by its client's ID too, which the lists do not show."""
    whose = f"{wording.client_or_shop(message)} {wording.name_or_shop(message)}"
    why = message.ending.cause if message.ending else ""
    return searchable(f"{whose} {message.text} {message.schedule} {why}")
