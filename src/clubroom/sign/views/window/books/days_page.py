"""The days that are still open, and those on which the shop will be shut."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, LineInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm, show_in_dialog
from clubroom.common.qt.layout import GAP, SNUG, TIGHT, column, group, row
from clubroom.common.qt.widgets import Card, Label, WarningLabel
from clubroom.sign import forms
from clubroom.sign.controller.days import OpenDay
from clubroom.sign.model.calendar import Closing, DayKind, Holiday
from clubroom.sign.model.schedule import WEEKDAYS
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.model.settings import SettingsChanges
from clubroom.sign.views import columns, wording
from clubroom.sign.views.window.card_switch import switched_cards
from clubroom.sign.views.window.page import PageContext, ShopPage

_PAST_DIALOG_EMS = 36
_PAST_LIST_EMS_HIGH = 16


class _DaysContents(NamedTuple):
    """All that the Days page reads from the books."""

    today: date
    open_days: Sequence[OpenDay]
    messages: MessageSet
    backup_warning: str | None


class DaysPage(ShopPage):
    """The page that settles the open days, reverses a closing, and plans the shut days (S7).

    No day is charged silently: each is closed here, oldest first, or marked as one on which the
    shop was shut or the board did not run.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._days = self._shop.days
        self._planning = self._shop.planning
        self._latest_closing: Closing | None = None
        self._open_day_list = RecordList(
            self._theme,
            "Open days",
            pick_columns(columns.OPEN_DAY, "date weekday board messages units"),
            identify=lambda open_day: open_day.day,
        )
        self._holiday_list = RecordList(self._theme, "Holidays", columns.HOLIDAY)
        self._weekday_boxes = [self._weekday_box(name) for name in WEEKDAYS]
        more = MoreMenu(self.act)
        more.add_for(self._open_day_list, "Shut up to here…", self._mark_shut_through)
        more.add("Past days…", self._show_past)
        self._reverse_item = more.add("Reverse the latest closing…", self._reverse)
        self._backup_warning = WarningLabel()
        self._wrong_clock_warning = WarningLabel()
        forget = self.button("Forget them…", self._forget_future_showings)
        self._wrong_clock_row = group(row((self._wrong_clock_warning, 1), forget))
        self._switch, cards = switched_cards(
            {"Open days": self._open_days_card(), "Holidays": self._shut_days_card()}
        )
        contents = column(
            self._backup_warning, self._wrong_clock_row, self._switch, (cards, 1), spacing=SNUG
        )
        self.set_contents((contents, 1), more)

    def load(self, progress: Progress) -> _DaysContents:
        return _DaysContents(
            self._shop.today(),
            self._days.open_days(),
            self._shop.bookings.message_set(),
            self._shop.backups.copy_warning(),
        )

    def present(self, loaded: _DaysContents) -> None:
        calendar = loaded.messages.calendar
        has_closing_changed = self._latest_closing != calendar.latest_closing
        self._latest_closing = calendar.latest_closing
        if self._latest_closing:
            self.summarise(f"Closed up to {date_in_words(self._latest_closing.day)}")
        else:
            self.summarise("No day has been closed yet")
        self._reverse_item.setEnabled(self._latest_closing is not None)
        self._open_day_list.show_items(loaded.open_days, "No day has anything to charge.")
        if has_closing_changed and loaded.open_days:
            self._open_day_list.select(loaded.open_days[0])  # Only the oldest can be closed next.
        self._holiday_list.show_items(
            calendar.holidays, "On a holiday nothing is shown or charged."
        )
        for weekday, box in enumerate(self._weekday_boxes):
            box.setChecked(weekday in calendar.shut_weekdays)
        self._backup_warning.warn(loaded.backup_warning)
        self._warn_of_future_showings(loaded)

    def begin(self) -> None:
        if self._open_day_list.shown and self._open_day_list.isVisible():
            self._open_day_list.table.setFocus()
        else:
            self._switch.focus_chosen()

    def _weekday_box(self, weekday_name: str) -> CheckBoxInput:
        box = CheckBoxInput(weekday_name[:3])
        box.setAccessibleName(f"Shut every {weekday_name}")
        box.clicked.connect(lambda: self.act(self._save_shut_weekdays))
        return box

    def _open_days_card(self) -> Card:
        days = self._open_day_list
        close = self.button_for(days, "Close it…", self._close_open_day)
        shut = self.button_for(days, "Shop was shut…", self._mark_shut)
        board_off = self.button_for(days, "Board was off…", self._mark_board_off)
        days.activated.connect(close.click)
        buttons = row(close, board_off, shut, None, spacing=TIGHT)
        return Card(column(buttons, (days, 1), spacing=TIGHT), GAP)

    def _shut_days_card(self) -> Card:
        buttons = row(
            self.button("Add…", self._ask_for_holiday),
            *self.editing_buttons(self._holiday_list, self._ask_for_holiday, self._remove_holiday),
            None,
            spacing=TIGHT,
        )
        weekdays = row(Label("Shut every", "strong"), *self._weekday_boxes, None)
        return Card(column(buttons, (self._holiday_list, 1), weekdays, spacing=TIGHT), GAP)

    def _warn_of_future_showings(self, loaded: _DaysContents) -> None:
        latest = max(loaded.messages.shown_days, default=loaded.today)
        warning = ""
        if latest > loaded.today:
            day = date_in_words(latest)
            warning = f"There are showings dated as late as {day}. Was the clock wrong?"
        self._wrong_clock_warning.warn(warning)
        self._wrong_clock_row.setVisible(bool(warning))

    def _close_open_day(self, open_day: OpenDay) -> None:
        self.close_day(open_day.day)

    def _mark_shut(self, open_day: OpenDay) -> None:
        self.close_day(open_day.day, DayKind.SHUT)

    def _mark_board_off(self, last: OpenDay) -> None:
        """Record that the board did not run on this day, nor on any open day before it."""
        days = [open_day for open_day in self._open_day_list.shown if open_day.day <= last.day]
        if len(days) == 1:
            self.close_day(last.day, DayKind.BOARD_OFF)
            return
        lost = f"{counted(len(days), 'day')}, up to {date_in_words(last.day)}"
        question = f"Record that the board did not run on {lost}? That charges nothing."
        if confirm(self, "Board was off", question, "Record it", "Cancel"):
            self.run(partial(self._days.close_through, last.day, DayKind.BOARD_OFF))
            self.announce(f"The board did not run on {lost}.")

    def _mark_shut_through(self, last: OpenDay) -> None:
        days = [open_day for open_day in self._open_day_list.shown if open_day.day <= last.day]
        days_with_showings = sum(1 for open_day in days if open_day.showings)
        question = (
            f"Mark {counted(len(days), 'day')} shut, up to {date_in_words(last.day)}? That charges "
            f"nothing. The board ran on {days_with_showings or 'none'} of them."
        )
        if confirm(self, "Shop was shut", question, "Mark them shut", "Cancel"):
            self.run(partial(self._days.close_through, last.day, DayKind.SHUT))
            self.announce(f"Marked the days up to {date_in_words(last.day)} shut.")

    def _reverse(self) -> None:
        closing = self._latest_closing
        assert closing
        day = date_in_words(closing.day)
        reversal = self.run(partial(self._days.preview_reversal, closing))
        question = (
            f"Open {day} again? That gives back {counted(reversal.units, 'unit')}, "
            f"and puts back {counted(len(reversal.settlement.ended), 'removed message')}."
        )
        if reversal.refunds_in_money:
            question += f"\n\n{wording.double_refund_warning(reversal.refunds_in_money)}"
        if confirm(self, "Reverse the closing", question, "Reverse it", "Cancel"):
            self.run(partial(self._days.reverse, closing))
            self.announce(f"{day} is open again.")

    def _forget_future_showings(self) -> None:
        question = "Forget every showing that is dated after today? They will not be charged."
        if confirm(self, "Wrong clock", question, "Forget them", "Cancel"):
            self.run(self._days.forget_future_showings)
            self.announce("Forgot them.")

    def _show_past(self) -> None:
        runs = self.run(self._planning.uncharged_days)
        past = RecordList(
            self._theme, "Past days", columns.UNCHARGED_DAYS, identify=lambda run: run.first
        )
        past.show_items(list(reversed(runs)), "There have been none.")
        past.setMinimumHeight(_PAST_LIST_EMS_HIGH * self._theme.em)
        heading = Label("Past days on which nothing was charged", "heading")
        contents = group(column(heading, (past, 1)))
        show_in_dialog(self, "Past days", contents, ems=_PAST_DIALOG_EMS)

    def _save_shut_weekdays(self) -> None:
        ticked = frozenset(
            weekday for weekday, box in enumerate(self._weekday_boxes) if box.isChecked()
        )
        self.run(partial(self._planning.change_settings, SettingsChanges(shut_on=ticked)))
        warnings = wording.never_shown_warnings(self.run(self._shop.bookings.current))
        self.announce("Saved the shut days.", warnings)

    def _ask_for_holiday(self, seen: Holiday | None = None) -> None:
        """Ask for a new holiday, or for changes to the one that was `seen`."""

        def save(form_data: FormData) -> Holiday:
            return self._planning.save_holiday(forms.read_holiday(form_data), seen)

        inputs = {
            "first": DateInput(),
            "last": DateInput("The same"),
            "name": LineInput("Optional"),
        }
        form = Form(forms.HOLIDAY_FIELDS, ["first last", "name"], inputs)
        form.fill(forms.holiday_form_data(seen) if seen else {})
        if ask_form(self, "Holiday", form, save):
            self.announce("Saved the holiday.")

    def _remove_holiday(self, holiday: Holiday) -> None:
        description = f"the holiday from {date_in_words(holiday.first)}"
        self.remove_if_agreed(description, partial(self._planning.remove_holiday, holiday))
