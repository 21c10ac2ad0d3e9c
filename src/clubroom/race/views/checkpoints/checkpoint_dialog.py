"""The contents of the dialog in which checkpoints are set out, and the form of one."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, FormField, form_data_of
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import FormInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import TIGHT, column, row, tab_in_reading_order
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.race.controller.checkpoints.setup import EventCheckpoint
from clubroom.race.forms.checkpoints import CHECKPOINT_FIELDS, read_checkpoint
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.race import Race
from clubroom.race.views.checkpoints.columns import brief_checkpoint_columns
from clubroom.race.views.window.page import PageContext

_EVENT_FIELD = FormField("event", "Event")
_ADVICE = "In a file of times, the column that is headed with a checkpoint's name holds its splits."
_ADVICE_ON_EVENTS = "Events that pass the same place give it the same name."
_IF_EMPTY = "Add each place on the course at which runners will be timed."
_LIST_HEIGHT_EMS = 14


class CheckpointPanel(QWidget):
    """A list of the race's checkpoints, under a form that adds one after another (R2)."""

    def __init__(self, context: PageContext, race: Race) -> None:
        super().__init__()
        self._settings = context.desk.settings
        self._setup = context.desk.checkpoint_setup
        self._list = RecordList(
            context.theme,
            "Checkpoints",
            brief_checkpoint_columns(race.has_several_events),
            identify=lambda each: (each.event.identity, each.checkpoint.key),
        )
        self._list.setMinimumHeight(_LIST_HEIGHT_EMS * context.theme.em)
        self._form = _form_for_adding(race)
        self._form.submitted.connect(self._add)
        self._form.add_to_last_row(Button("Add", self._add, role="primary"))
        self._edit_button = Button("Edit…", self._edit)
        self._remove_button = Button("Remove", self._remove)
        self._list.activated.connect(self._edit_button.click)
        self._list.removal_requested.connect(self._remove_button.click)
        self._list.selection_changed.connect(self._enable_buttons)
        self._warning = WarningLabel()

        words = f"{_ADVICE} {_ADVICE_ON_EVENTS}" if race.has_several_events else _ADVICE
        advice = Paragraph(words, ink="muted")
        buttons = row(self._edit_button, self._remove_button, None, spacing=TIGHT)
        self.setLayout(column(advice, self._form, (self._list, 1), self._warning, buttons))
        tab_in_reading_order(self)
        self._reload()

    def showEvent(self, event: QShowEvent) -> None:
        self._form.focus()

    def _reload(self) -> None:
        self._warning.warn(None)
        try:
            checkpoints = run_in_background(self, "Reading…", lambda _: self._setup.checkpoints())
        except ClubroomError as error:
            self._warning.warn(str(error))
        else:
            self._list.show_items(checkpoints, _IF_EMPTY)

    def _enable_buttons(self) -> None:
        for button in (self._edit_button, self._remove_button):
            button.setEnabled(self._list.selected is not None)

    def _add(self) -> None:
        def add(typed: FormData) -> EventCheckpoint:
            race = self._settings.race()
            event = race.event_named(typed["event"]) if "event" in typed else race.first_event
            return EventCheckpoint(event, self._setup.add(event, read_checkpoint(typed)))

        if added := self._form.attempt(add):
            self._reload()
            self._list.select(added)
            self._form.fill({"event": added.event.name})
            self._form.focus()

    def _edit(self) -> None:
        seen = self._list.selected
        assert seen
        form = Form(CHECKPOINT_FIELDS, ["name distance"], _inputs())
        form.fill(form_data_of(seen.checkpoint, CHECKPOINT_FIELDS))

        def save(typed: FormData) -> Checkpoint:
            return self._setup.correct(seen, read_checkpoint(typed))

        ask_form(self, seen.checkpoint.name, form, save, advice="It keeps its splits.")
        self._reload()

    def _remove(self) -> None:
        seen = self._list.selected
        assert seen
        question = f"Remove {seen.checkpoint} from {seen.event}?"
        try:
            if splits := run_in_background(
                self, "Reading…", lambda _: self._setup.split_count(seen)
            ):
                question += f" {counted(splits, 'split')} will go with it."
            if confirm(self, "Remove", question, yes="Remove", no="Keep"):
                run_in_background(self, "Removing…", lambda _: self._setup.remove(seen))
        except ClubroomError as error:
            self._reload()
            self._warning.warn(str(error))
        else:
            self._reload()


def _form_for_adding(race: Race) -> Form:
    if not race.has_several_events:
        return Form(CHECKPOINT_FIELDS, ["name distance"], _inputs())
    events = ChoiceInput({event.name: event.name for event in race.events})
    fields = [*CHECKPOINT_FIELDS, _EVENT_FIELD]
    return Form(fields, ["name:3 distance:3 event:2"], _inputs() | {"event": events})


def _inputs() -> dict[str, FormInput]:
    return {"name": LineInput("Such as Bridge"), "distance": LineInput("Such as 10k or 5mi")}
