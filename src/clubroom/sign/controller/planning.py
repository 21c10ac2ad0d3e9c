"""The use cases for the shop's settings, and for the days on which it will be shut."""

from dataclasses import replace
from datetime import date

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.model.calendar import (
    Calendar,
    DayKind,
    Holiday,
    UnchargedDays,
    merge_holidays,
    require_a_trading_day,
)
from clubroom.sign.model.settings import Settings, SettingsChanges


class Planning:
    """The use cases that read and change the shop's settings and its holidays."""

    def __init__(self, store: ShopStore) -> None:
        self._store = store

    def settings(self) -> Settings:
        with self._store.reading() as work:
            return work.planning.settings()

    def calendar(self) -> Calendar:
        with self._store.reading() as work:
            return work.planning.calendar()

    def past_holidays(self) -> list[Holiday]:
        """List the holidays that are closed and the days that were marked shut, oldest first."""
        with self._store.reading() as work:
            return merge_holidays(work.planning.past_holidays())

    def uncharged_days(self) -> list[UnchargedDays]:
        """List the past days on which the shop was shut or the board did not run, oldest first."""
        with self._store.reading() as work:
            holidays = merge_holidays(work.planning.past_holidays())
            board_off = merge_holidays(Holiday(day, day) for day in work.planning.board_off_days())
        runs = [UnchargedDays(run.first, run.last, DayKind.SHUT, run.name) for run in holidays]
        runs += [UnchargedDays(run.first, run.last, DayKind.BOARD_OFF) for run in board_off]
        return sorted(runs, key=lambda run: run.first)

    def change_settings(self, changes: SettingsChanges) -> Settings:
        """Change only the settings that are given, so that another desk's changes are kept."""
        with self._store.changing() as work:
            settings = replace(work.planning.settings(), **changes)
            settings.require_address_for_vat()
            require_a_trading_day(settings.shut_on, settings.opening_hours)
            return work.planning.save(settings)

    def save_holiday(self, holiday: Holiday, seen: Holiday | None = None) -> Holiday:
        """Add a holiday, or put it in the place of the one that was `seen`."""
        if seen:
            holiday = replace(holiday, stamp=seen.stamp)
        with self._store.changing() as work:
            if work.planning.calendar().is_closed(holiday.last):
                raise field_error("first", "Those days are closed already.", "Give later ones.")
            return work.planning.save(holiday)

    def holiday_on(self, day: date) -> Holiday:
        """Find the holiday, not yet closed, that includes a day, or refuse if there is none."""
        for holiday in self.calendar().holidays:
            if holiday.includes(day):
                return holiday
        raise ClubroomError("That day is no holiday.", "See the list of holidays.")

    def remove_holiday(self, seen: Holiday) -> None:
        with self._store.changing() as work:
            work.planning.remove(seen)
