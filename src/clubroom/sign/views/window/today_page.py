"""How things stand today."""

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, column, group, row
from clubroom.common.qt.widgets import ActionButton, Card, Label, Paragraph, WarningLabel
from clubroom.sign.controller.overview import Booked, Overview
from clubroom.sign.model.board import BoardKind
from clubroom.sign.views import columns, wording
from clubroom.sign.views.window.board_preview import BoardPreview
from clubroom.sign.views.window.page import PageContext, ShopPage


class TodayPage(ShopPage):
    """Previews and starts the board (S6), shows what needs attention, and closes the day (S7)."""

    def __init__(self, surroundings: PageContext, title: str) -> None:
        super().__init__(surroundings, title)
        theme, self._board = self._theme, surroundings.board
        self._preview, self._left_open, self._trouble = (
            BoardPreview(theme, 5),
            WarningLabel(),
            WarningLabel(),
        )
        self._running = RecordList(
            theme, "Running", pick_columns(columns.BOOKED, "whose text days_left cost"), _identity
        )
        self._ending = RecordList(
            theme, "Ends soon", pick_columns(columns.BOOKED, "text end"), _identity
        )
        self._low = RecordList(
            theme, "Low credit", columns.LOW_CREDIT, lambda each: each.client.identity
        )
        attention = column(
            (_titled("Ends within a week", self._ending), 1), (_titled("Low credit", self._low), 1)
        )
        self._lists = group(row((_titled("Running", self._running), 3), (attention, 2)))
        advice = "Set your prices under Settings, add a client, and book their message."
        sample = ActionButton("Try a sample shop", surroundings.sample)
        self._welcome = group(
            column(
                None, Paragraph(advice, ink="muted", centred=True), row(None, sample, None), None
            )
        )
        self._caption = Label(role="caption")
        self._switch = self.button("", self._switch_board)
        self._closing = self.button(
            "Close the day…", lambda: self.close_day(self._shop.today()), "primary"
        )
        self._booking = self.button("Book…", self.book)
        self._board.changed.connect(self._show_board)
        self.set_contents(
            (
                column(
                    column(self._preview, self._caption, spacing=2),
                    self._trouble,
                    self._left_open,
                    (self._lists, 1),
                    (self._welcome, 1),
                ),
                1,
            ),
            *(self._booking, self._switch, self._closing),
        )
        self._show_board()

    def load(self, progress: Progress) -> Overview:
        return self._shop.overview()

    def present(self, loaded: Overview) -> None:
        calendar, today = loaded.messages.calendar, loaded.today
        state = (
            "closed" if calendar.is_closed(today) else "the shop is shut" * calendar.is_shut(today)
        )
        self.summarise(": ".join(filter(None, (wording.long_date(today), state))))
        self._closing.setEnabled(not calendar.is_closed(today))
        texts = [each.message.text for each in loaded.running] or [loaded.settings.idle_text]
        self._preview.show_texts(texts, loaded.settings)
        left_open = counted(len(loaded.left_open), "earlier day is", "earlier days are")
        self._left_open.warn(
            f"{left_open} still open. Settle that under Days." * bool(loaded.left_open)
        )
        self._running.show_items(loaded.running, "Nothing today, so the board shows the idle text.")
        self._ending.show_items(loaded.ending_soon, "No message ends that soon.")
        self._low.show_items(loaded.low_credit, "Everyone has enough for a week.")
        self._lists.setVisible(not loaded.is_new)
        self._welcome.setVisible(loaded.is_new)

    def begin(self) -> None:
        self._booking.setFocus()

    def _switch_board(self) -> None:
        if self._board.is_running:
            self._board.stop()
        elif self.run(self._shop.planning.settings).board.kind in (
            BoardKind.DUMMY,
            BoardKind.TERMINAL,
        ):
            raise ClubroomError("That board needs a terminal.", "Start it there: clubroom sign run")
        else:
            self._board.start()

    def _show_board(self) -> None:
        self._switch.setText("Stop the board" if self._board.is_running else "Start the board")
        state = "is running" if self._board.is_running else "has not been started from this window"
        self._caption.setText(f"This is a preview. The board {state}.")
        self._trouble.warn(self._board.notice)


def _identity(booked: Booked) -> object:
    return booked.message.identity


def _titled(title: str, records: QWidget) -> Card:
    return Card(column(Label(title, "heading"), (records, 1), spacing=0), GAP)
