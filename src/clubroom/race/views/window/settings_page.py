"""The Settings page."""

from typing import Any, NamedTuple

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, shortened
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form_page import FormPage
from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import tab_in_reading_order
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.event_setup import EventSummary
from clubroom.race.forms.settings import (
    race_form_data,
    read_corrected_race,
    read_print_settings,
)
from clubroom.race.views.checkpoints.checkpoint_dialog import CheckpointPanel
from clubroom.race.views.events.event_list import CATEGORIES_ADVICE, EventList
from clubroom.race.views.window.page import PageContext
from clubroom.race.views.window.race_form import race_form

_LONGEST_LIST_OF_BANDS = 76
_ADVICE = "The declaration heads every collection list. A blank brings back what is usual."


class _SettingsData(NamedTuple):
    """What the Settings page reads: its form as it would be typed, and the events."""

    form: FormData
    events: list[EventSummary]


class SettingsPage(FormPage):
    """The window's page on which a race's name, date, events and declaration are changed.

    The rules of an only event are in the race's own form. Several events have a list instead.
    Checkpoints have a dialog.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        self._event_list = EventList(context.theme, context.desk.event_setup)
        form = race_form(extra_rows=["declaration"])
        checkpoints = Button("Checkpoints…", lambda: self.act(self._show_checkpoints))
        super().__init__(context.theme, title, form, _ADVICE, (self._event_list, 1), [checkpoints])
        self._context = context
        self._event_list.attach_to(self)
        tab_in_reading_order(self)
        self._settings = context.desk.settings
        self._event_setup = context.desk.event_setup

    def load(self, progress: Progress) -> _SettingsData:
        declaration = self._settings.print_settings().declaration
        form = race_form_data(self._settings.race()) | {"declaration": declaration}
        return _SettingsData(form, self._event_setup.events())

    def present(self, loaded: Any) -> None:
        super().present(loaded.form)
        self._event_list.show_events(loaded.events)
        has_one_event = len(loaded.events) == 1
        self._form.show_row_of("bands", has_one_event)
        if has_one_event:
            bands = ", ".join(loaded.events[0].event.categories.names)
            self.summarise(f"Age bands: {shortened(bands, _LONGEST_LIST_OF_BANDS)}")
            self.advise(f"{CATEGORIES_ADVICE} {_ADVICE}")
        else:
            self.summarise(counted(len(loaded.events), "event"))
            self.advise(_ADVICE)

    def save(self, changes: FormData) -> list[str]:
        """Save the fields that were edited, over the settings as they now are."""
        settings = self._settings
        return settings.correct(
            race=read_corrected_race(changes, settings.race()),
            print_settings=read_print_settings(changes, settings.print_settings()),
        )

    def _show_checkpoints(self) -> None:
        panel = CheckpointPanel(self._context, self.run(self._settings.race))
        show_in_dialog(self, "Checkpoints", panel, 42)
        self.refresh()
