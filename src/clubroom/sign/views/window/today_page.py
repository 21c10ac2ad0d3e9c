"""The page that the window opens on, which shows how things stand today."""

from datetime import datetime

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, listed
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, column, group, row
from clubroom.common.qt.widgets import ActionButton, Card, Label, Paragraph, WarningLabel
from clubroom.sign.controller.overview import Overview
from clubroom.sign.model.display.look import PLAIN
from clubroom.sign.model.selling.forecast import BookedMessage
from clubroom.sign.views import columns, wording
from clubroom.sign.views.window.display.board_preview import BoardPreview
from clubroom.sign.views.window.page import PageContext, ShopPage

_PREVIEW_EMS_HIGH = 4
_MILLISECONDS_BETWEEN_LOOKS = 1000


class TodayPage(ShopPage):
    """The page that previews and starts the board (S6), and closes the day (S7).

    It also lists what needs attention: messages that end soon, and clients who are low on credit.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._board = context.board
        self._board_setup = context.board_setup
        self._overview: Overview | None = None
        self._previewed_minute = datetime.min
        self._preview_words = ""
        self._preview = BoardPreview(self._theme, _PREVIEW_EMS_HIGH)
        self._preview_caption = Label(role="caption")
        self._board_notice = WarningLabel()
        self._left_open_warning = WarningLabel()
        self._backup_warning = WarningLabel()
        self._running_list = self._message_list("Running", "name text when days_left")
        self._ending_list = self._message_list("Ends soon", "text end")
        self._running_list.table.hide_if_too_narrow(["when"])
        self._low_credit_list = RecordList(
            self._theme, "Low credit", columns.LOW_CREDIT, identify=lambda low: low.client.identity
        )
        self._lists = self._lay_out_lists()
        self._welcome = _welcome(context.open_sample)
        self._book_button = self.button("Book…", self.book_message)
        self._board_button = self.button("", self._start_or_stop_board)
        self._close_button = self.button("Close the day…", self._close_today, "primary")
        contents = column(
            column(self._preview, self._preview_caption, spacing=2),
            self._board_notice,
            self._left_open_warning,
            self._backup_warning,
            (self._lists, 1),
            (self._welcome, 1),
        )
        self.set_contents((contents, 1), self._book_button, self._board_button, self._close_button)
        self._board.changed.connect(self._show_board_state)
        self._show_board_state()
        timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_LOOKS)
        timer.timeout.connect(self._keep_up)
        timer.start()

    def load(self, progress: Progress) -> Overview:
        return self._shop.overview()

    def present(self, loaded: Overview) -> None:
        self.summarise(_date_and_state(loaded))
        self._close_button.setEnabled(not loaded.calendar.is_closed(loaded.today))
        self._overview = loaded
        self._show_preview()
        self._left_open_warning.warn(_left_open_warning(loaded))
        self._backup_warning.warn(loaded.backup_warning)
        self._running_list.show_items(loaded.running, "No message is booked for today.")
        self._ending_list.show_items(loaded.ending_soon, "No message ends that soon.")
        self._low_credit_list.show_items(loaded.low_credit, "Everyone has enough for a week.")
        self._lists.setVisible(not loaded.is_new)
        self._welcome.setVisible(loaded.is_new)

    def begin(self) -> None:
        self._book_button.setFocus()

    def _message_list(self, name: str, column_names: str) -> RecordList[BookedMessage]:
        return RecordList(
            self._theme,
            name,
            pick_columns(columns.BOOKED_MESSAGE, column_names),
            identify=lambda booked: booked.message.identity,
        )

    def _lay_out_lists(self) -> QWidget:
        needing_attention = column(
            (_titled_card("Ends within a week", self._ending_list), 1),
            (_titled_card("Low credit", self._low_credit_list), 1),
        )
        running = _titled_card("Running", self._running_list)
        return group(row((running, 3), (needing_attention, 2)))

    def _close_today(self) -> None:
        self.close_day(self._shop.today())

    def _start_or_stop_board(self) -> None:
        if self._board.is_running:
            self._board.stop()
            return
        settings = self.run(self._shop.planning.settings)
        if settings.board.kind.needs_terminal:
            raise ClubroomError("That board needs a terminal.", "Start it there: clubroom sign run")
        if self._agrees_to_start():
            self._board.start()

    def _agrees_to_start(self) -> bool:
        """Ask first, if the board that would start may not be what the user expects."""
        if self._board.is_choice_unsaved:
            question = "The board that you chose under Settings is not saved. Start the old one?"
            if not confirm(self, "Not saved", question, "Start the old one", "Go back"):
                return False
        if self._is_running_elsewhere():
            question = "A board is running already, and two can't share one sign. Start another?"
            return confirm(self, "The board is running", question, "Start another", "Go back")
        return True

    def _is_running_elsewhere(self) -> bool:
        return not self._board.is_running and self._board_setup.is_board_running()

    def _keep_up(self) -> None:
        """Follow the time of day and other boards, neither of which changes the books."""
        if self.isVisible():
            if self._minute() != self._previewed_minute:
                self._show_preview()
            self._show_board_state()

    def _minute(self) -> datetime:
        return self._shop.now().replace(second=0, microsecond=0)

    def _show_preview(self) -> None:
        overview = self._overview
        if overview is None:
            return
        now = self._previewed_minute = self._minute()
        texts = [(message.text, message.look) for message in overview.messages.to_show_at(now)]
        if texts:
            self._preview_words = "A preview of what is due now."
        elif overview.is_dark_when_idle(now):
            self._preview_words = "The shop is not open, so the sign is dark."
        else:
            self._preview_words = "A preview of the idle text: nothing is due now."
            texts = [(overview.settings.idle_text, PLAIN)]
        self._preview.show_texts(texts, overview.settings)
        self._show_board_state()

    def _show_board_state(self) -> None:
        if self._board.is_running:
            self._board_button.setText("Stop the board")
            # Its warning may well be that it can show nothing.
            state = "was started, and says:" if self._board.warning else "is running."
        elif self._is_running_elsewhere():
            self._board_button.setText("Start another…")
            state = "was started outside this window."
        else:
            self._board_button.setText("Start the board")
            state = "is not running on this computer."
        self._preview_caption.setText(f"{self._preview_words} The board {state}".strip())
        self._board_notice.warn(self._board.warning)


def _welcome(open_sample: QAction) -> QWidget:
    """Make what a new shop shows in place of the lists."""
    advice = "Set your prices under Settings, add a client, and book their message."
    paragraph = Paragraph(advice, ink="muted", centred=True)
    sample_button = ActionButton("Try a sample shop", open_sample)
    return group(column(None, paragraph, row(None, sample_button, None), None))


def _titled_card(title: str, records: QWidget) -> Card:
    return Card(column(Label(title, "heading"), (records, 1), spacing=0), GAP)


def _date_and_state(overview: Overview) -> str:
    today = wording.long_date(overview.today)
    if overview.calendar.is_closed(overview.today):
        return f"{today}: closed"
    if overview.calendar.is_shut(overview.today):
        return f"{today}: the shop is shut"
    opening_hours = overview.calendar.opening_hours
    if not opening_hours.schedules:
        return today
    hours = [each.hours for each in opening_hours.schedules if each.span_on(overview.today)]
    return f"{today}: open {listed(hours)}" if hours else f"{today}: the shop does not open"


def _left_open_warning(overview: Overview) -> str:
    if not overview.left_open:
        return ""
    days = counted(len(overview.left_open), "earlier day is", "earlier days are")
    return f"{days} still open. Settle that under Days."
