"""The shop's settings, and the days on which it will be shut."""

from dataclasses import replace

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.parsing.forms import FormData, form_data_of, read_form
from clubroom.sign.controller.fields import HOLIDAY_FIELDS, SETTINGS_FIELDS
from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.model.calendar import WEEKDAYS, Calendar, Holiday, joined
from clubroom.sign.model.settings import Settings


class Planning:
    def __init__(self, store: ShopStore) -> None:
        self._store = store

    def settings(self) -> Settings:
        with self._store.reading() as work:
            return work.settings()

    def calendar(self) -> Calendar:
        with self._store.reading() as work:
            return work.calendar()

    def past_holidays(self) -> list[Holiday]:
        """With the days that were marked shut."""
        with self._store.reading() as work:
            return joined(work.past_holidays())

    def change_settings(self, typed: FormData) -> Settings:
        """Only those that are given. A blank one goes back to its usual value."""
        fields = [each for each in SETTINGS_FIELDS if each.name in typed]
        changes = read_form(fields, typed, **{f.name: getattr(Settings(), f.name) for f in fields})
        with self._store.changing() as work:
            return work.save(replace(work.settings(), **changes))

    def save_holiday(self, typed: FormData, seen: Holiday | None = None) -> Holiday:
        values = read_form(HOLIDAY_FIELDS, typed)
        values.setdefault("last", values["first"])
        holiday = Holiday(**values, stamp=seen.stamp if seen else None)
        with self._store.changing() as work:
            if work.calendar().is_closed(holiday.last):
                raise field_error("first", "Those days are closed already.", "Give later ones.")
            return work.save(holiday)

    def holiday_on(self, typed: FormData) -> Holiday:
        day = read_form(HOLIDAY_FIELDS, typed)["first"]
        for holiday in self.calendar().holidays:
            if holiday.first <= day <= holiday.last:
                return holiday
        raise ClubroomError("That day is no holiday.", "See the list of holidays.")

    def remove_holiday(self, seen: Holiday) -> None:
        with self._store.changing() as work:
            work.remove(seen)


def settings_as_typed(settings: Settings) -> dict[str, str]:
    shut_on = ", ".join(WEEKDAYS[each] for each in sorted(settings.shut_on))
    return form_data_of(settings, SETTINGS_FIELDS) | {"shut_on": shut_on}
