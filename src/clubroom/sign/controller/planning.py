"""The use cases for the shop's settings, and for the days on which it will be shut."""

from dataclasses import replace
from datetime import date

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.model.calendar import Calendar, Holiday, merge_holidays, require_a_trading_day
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

    def change_settings(self, changes: SettingsChanges) -> Settings:
        """Change only the settings that are given, so that another desk's changes are kept."""
        with self._store.changing() as work:
            settings = replace(work.planning.settings(), **changes)
            require_a_trading_day(settings.shut_on)
            settings.require_address_for_vat()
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
