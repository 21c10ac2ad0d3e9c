"""The list of a race's events in the window, and the form of one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import FormInput, LineInput
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, Label
from clubroom.race.controller.event_setup import EventSetup, EventSummary
from clubroom.race.forms.events import EVENT_FIELDS, read_corrected_event, read_event
from clubroom.race.model.events.categories import USUAL_BANDS
from clubroom.race.model.events.event import USUAL_MINIMUM_AGE, Event, PlacedBy
from clubroom.race.views.events.columns import BRIEF_EVENT_COLUMNS

CATEGORIES_ADVICE = (
    "For age bands, give each one's youngest age, and a closing ... to go on by the last step. "
    "Or write UK, US, or names such as SEN, MV40, FV35."
)

_DIALOG_WIDTH_EMS = 36


def event_inputs() -> dict[str, FormInput]:
    """Make the inputs for an event's rules, each with a hint of what is usual."""
    return {
        "distance": LineInput("marathon"),
        "categories": LineInput(USUAL_BANDS),
        "minimum_age": LineInput(str(USUAL_MINIMUM_AGE)),
        "numbers": LineInput("Such as 1000-1999"),
        "placed_by": ChoiceInput({"Gun time": PlacedBy.GUN_TIME, "Chip time": PlacedBy.CHIP_TIME}),
    }


class EventList(QWidget):
    """The part of a page in which a race's events are added, changed and removed (R2).

    While there is only one, it is no more than a button that adds another.
    """

    def __init__(self, theme: Theme, event_setup: EventSetup) -> None:
        super().__init__()
        self._event_setup = event_setup
        self._list = RecordList(
            theme, "Events", BRIEF_EVENT_COLUMNS, identify=lambda summary: summary.event.identity
        )

    def attach_to(self, page: TaskPage) -> None:
        """Build the buttons, which act through the page so that it shows their news."""
        self._page = page
        edit, remove = page.editing_buttons(self._list, self._edit, self._remove)
        add = page.button("Add…", self._add)
        heading = row(Label("Events", "heading"), None, add, edit, remove, spacing=TIGHT)
        self._card = Card(column(heading, (self._list, 1), spacing=TIGHT), GAP)
        self._add_second = page.button("Add another event, such as a fun run…", self._add, "quiet")
        self.setLayout(column(row(self._add_second, None), (self._card, 100), None, spacing=0))

    def show_events(self, events: list[EventSummary]) -> None:
        self._list.show_items(events, "")
        self._card.setVisible(len(events) > 1)
        self._add_second.setVisible(len(events) == 1)

    def _add(self) -> None:
        self._ask("Add an event", None)

    def _edit(self, summary: EventSummary) -> None:
        self._ask(summary.event.name, summary.event)

    def _ask(self, title: str, current: Event | None) -> None:
        rows = ["name:3 distance:2", "categories:3 minimum_age:2", "numbers:3 placed_by:2"]
        form = Form(EVENT_FIELDS, rows, event_inputs())
        if current:
            form.fill(form_data_of(current, EVENT_FIELDS))

        def save(typed: FormData) -> tuple[Event, list[str]]:
            event = read_corrected_event(typed, current) if current else read_event(typed)
            return event, self._event_setup.save(event)

        if saved := ask_form(self, title, form, save, "Save", CATEGORIES_ADVICE, _DIALOG_WIDTH_EMS):
            event, warnings = saved
            self._page.announce(f"Saved {event}.", warnings)

    def _remove(self, summary: EventSummary) -> None:
        event = summary.event
        self._page.remove_if_agreed(event, partial(self._event_setup.remove, event))
