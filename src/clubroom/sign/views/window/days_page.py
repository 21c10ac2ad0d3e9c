"""The days that are still open, and those on which the shop will be shut."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm, show_in_dialog
from clubroom.common.qt.layout import GAP, TIGHT, column, group, row
from clubroom.common.qt.widgets import Card, Label, WarningLabel
from clubroom.sign.controller.days import OpenDay
from clubroom.sign.controller.fields import HOLIDAY_FIELDS
from clubroom.sign.model.calendar import WEEKDAYS, Holiday
from clubroom.sign.model.message_set import MessageSet
from clubroom.sign.views import columns, wording
from clubroom.sign.views.window.page import PageContext, ShopPage


class _Loaded(NamedTuple):
    today: date
    open_days: Sequence[OpenDay]
    messages: MessageSet


class DaysPage(ShopPage):
    """No day is charged silently: each is closed or marked shut here, oldest first (S7)."""

    def __init__(self, surroundings: PageContext, title: str) -> None:
        super().__init__(surroundings, title)
        self._days, self._planning = self._shop.days, self._shop.planning
        shown = pick_columns(columns.OPEN_DAY, "date weekday board messages units")
        self._open = RecordList(self._theme, "Open days", shown, lambda each: each.day)
        self._holidays = RecordList(self._theme, "Holidays", columns.HOLIDAY)
        self._weekly = [CheckBoxInput(name[:3]) for name in WEEKDAYS]
        for tick, name in zip(self._weekly, WEEKDAYS, strict=True):
            tick.setAccessibleName(f"Shut every {name}")
            tick.clicked.connect(lambda: self.act(self._save_weekly))
        self._reversing = self.button("Reverse the latest closing…", self._reverse)
        self._future = WarningLabel()
        self._wrong_clock = group(row((self._future, 1), self.button("Forget them…", self._forget)))
        self._closing = self.button_for(
            self._open, "Close it…", lambda each: self.close_day(each.day)
        )
        self._open.activated.connect(self._closing.click)
        settling = (
            self._closing,
            self.button_for(
                self._open, "Shop was shut…", lambda each: self.close_day(each.day, True)
            ),
            self.button_for(self._open, "Shut up to here…", self._shut_through),
        )
        open_days = column(
            row(Label("Open days", "heading"), None, *settling, spacing=TIGHT),
            (self._open, 1),
            spacing=TIGHT,
        )
        editing = self.editing_buttons(self._holidays, self._save_holiday, self._remove_holiday)
        plans = column(
            row(
                Label("Holidays", "heading"),
                None,
                self.button("Past…", self._show_past),
                self.button("Add…", self._save_holiday),
                *editing,
                spacing=TIGHT,
            ),
            (self._holidays, 1),
            row(Label("Shut every", "strong"), *self._weekly, None),
            spacing=TIGHT,
        )
        contents = column(self._wrong_clock, (Card(open_days, GAP), 3), (Card(plans, GAP), 2))
        self.set_contents((contents, 1), self._reversing)

    def load(self, progress: Progress) -> _Loaded:
        return _Loaded(
            self._shop.today(), self._days.open_days(), self._shop.bookings.message_set()
        )

    def present(self, loaded: _Loaded) -> None:
        self._calendar = calendar = loaded.messages.calendar
        latest = calendar.latest
        self.summarise(
            f"Closed up to {date_in_words(latest.day)}" if latest else "No day has been closed yet"
        )
        self._reversing.setEnabled(bool(latest))
        self._open.show_items(loaded.open_days, "No day has anything to charge.")
        self._holidays.show_items(calendar.holidays, "On a holiday nothing is shown or charged.")
        for weekday, tick in enumerate(self._weekly):
            tick.setChecked(weekday in calendar.weekly)
        ahead = [date_in_words(each) for each in loaded.messages.shown_days if each > loaded.today]
        self._future.warn(
            f"There are showings dated as late as {ahead[-1]}. Was the clock wrong?"
            if ahead
            else ""
        )
        self._wrong_clock.setVisible(bool(ahead))

    def begin(self) -> None:
        (self._open.table if self._open.shown else self._weekly[0]).setFocus()

    def _shut_through(self, last: OpenDay) -> None:
        days = [each for each in self._open.shown if each.day <= last.day]
        ran = sum(bool(each.showings) for each in days)
        question = (
            f"Mark {counted(len(days), 'day')} shut, up to {date_in_words(last.day)}? That charges "
            f"nothing. The board ran on {ran or 'none'} of them."
        )
        if confirm(self, "Shop was shut", question, "Mark them shut", "Cancel"):
            self.run(partial(self._days.close_through, last.day, is_shut=True))
            self.announce(f"Marked the days up to {date_in_words(last.day)} shut.")

    def _reverse(self) -> None:
        closing = self._calendar.latest
        assert closing
        day = date_in_words(closing.day)
        done, refunded = self.run(partial(self._days.preview_reversal, closing))
        question = (
            f"Open {day} again? That gives back {counted(done.units, 'unit')}, "
            f"and puts back {counted(len(done.ended), 'removed message')}."
        )
        question = f"{question}\n\n{wording.refunded_twice(refunded)}".strip()
        if confirm(self, "Reverse the closing", question, "Reverse it", "Cancel"):
            self.run(partial(self._days.reverse, closing))
            self.announce(f"{day} is open again.")

    def _forget(self) -> None:
        question = "Forget every showing that is dated after today? They will not be charged."
        if confirm(self, "Wrong clock", question, "Forget them", "Cancel"):
            self.run(self._days.forget_the_future)
            self.announce("Forgot them.")

    def _show_past(self) -> None:
        past = RecordList(self._theme, "Past shut days", columns.HOLIDAY, lambda each: each.first)
        past.show_items(self.run(self._planning.past_holidays)[::-1], "There have been none.")
        past.setMinimumHeight(16 * self._theme.em)
        heading = Label("Past holidays, and days marked shut", "heading")
        show_in_dialog(self, "Past shut days", group(column(heading, (past, 1))), ems=36)

    def _save_weekly(self) -> None:
        days = [name for name, tick in zip(WEEKDAYS, self._weekly, strict=True) if tick.isChecked()]
        self.run(partial(self._planning.change_settings, {"shut_on": " ".join(days)}))
        self.announce("Saved the shut days.")

    def _save_holiday(self, seen: Holiday | None = None) -> None:
        inputs = {
            "first": LineInput("DD/MM/YYYY"),
            "last": LineInput("The same"),
            "name": LineInput("Optional"),
        }
        form = Form(HOLIDAY_FIELDS, ["first last", "name"], inputs)
        form.fill(form_data_of(seen, HOLIDAY_FIELDS) if seen else {})
        if ask_form(self, "Holiday", form, partial(self._planning.save_holiday, seen=seen)):
            self.announce("Saved the holiday.")

    def _remove_holiday(self, holiday: Holiday) -> None:
        what = f"the holiday from {date_in_words(holiday.first)}"
        self.remove_if_agreed(what, partial(self._planning.remove_holiday, holiday))
