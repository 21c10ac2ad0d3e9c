"""The page that shows a week of what is booked."""

from datetime import timedelta

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, column
from clubroom.common.qt.widgets import Card, ElidedLabel
from clubroom.sign.model.selling.week import Week
from clubroom.sign.views import columns, wording
from clubroom.sign.views.window.page import PageContext, ShopPage
from clubroom.sign.views.window.selling.week_chart import WeekChart


class WeekPage(ShopPage):
    """The page that draws seven days of the board, over the messages of the selected slot (S5)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._weeks_ahead = 0
        self._chart = WeekChart(self._theme)
        self._chart.selection_changed.connect(self._show_slot)
        self._slot_heading = ElidedLabel(role="heading")
        self._slot_list = RecordList(self._theme, "In this slot", columns.SLOT_MESSAGE)
        self._earlier_button = self.button("Earlier", lambda: self._turn_by(-1))
        slot_card = Card(column(self._slot_heading, (self._slot_list, 1), spacing=0), GAP)
        self.set_contents(
            (column((Card(column(self._chart), GAP), 5), (slot_card, 4)), 1),
            self._earlier_button,
            self.button("Later", lambda: self._turn_by(1)),
            self.button("Book…", lambda: self.book_message(slot=self._chart.selected), "primary"),
        )

    def load(self, progress: Progress) -> Week:
        return self._shop.bookings.week(self._shop.today() + timedelta(weeks=self._weeks_ahead))

    def present(self, loaded: Week) -> None:
        first, last = date_in_words(loaded.days[0]), date_in_words(loaded.days[-1])
        self.summarise(f"{first} to {last}, if nobody tops up")
        self._earlier_button.setEnabled(self._weeks_ahead > 0)
        self._chart.show_week(loaded)

    def begin(self) -> None:
        self._chart.setFocus()

    def _turn_by(self, weeks: int) -> None:
        self._weeks_ahead += weeks
        self.refresh()

    def _show_slot(self) -> None:
        slot = self._chart.selected
        self._slot_heading.setText(wording.slot_summary(slot) if slot else "The shop is shut")
        self._slot_list.show_items(slot.messages if slot else [], "Nothing is booked then.")
