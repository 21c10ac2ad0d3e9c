"""The dialog in which a race's kept columns are added, counted and removed."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, row
from clubroom.common.qt.widgets import Button, Card, ElidedLabel
from clubroom.race.controller.entries.extra_column_setup import ExtraColumnSummary
from clubroom.race.forms.extra_columns import EXTRA_COLUMN_FIELDS, read_extra_column
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.extra_counts import ValueCount
from clubroom.race.views.entries.extra_columns import SUMMARY_COLUMNS, count_columns
from clubroom.race.views.entries.wording import news_of_keeping
from clubroom.race.views.window.page import PageContext, RacePage

_TITLE = "Kept columns"
_SHARE_OF_WINDOW = 0.85
_MEDICAL_ADVICE = "Medical notes show beside emergency contacts, and in nothing that is published."


def show_extra_columns(parent: QWidget, context: PageContext) -> None:
    """Show the kept columns until the dialog is closed. Each change is saved as it is made."""
    dialog = QDialog(parent.window())
    panel = _ExtraColumnsPanel(context, Button("Close", dialog.accept, "primary"))
    dialog.setWindowTitle(_TITLE)
    dialog.setLayout(column(panel))
    dialog.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
    dialog.resize(parent.window().size() * _SHARE_OF_WINDOW)
    panel.refresh()
    dialog.exec()
    dialog.deleteLater()


class _ExtraColumnsPanel(RacePage):
    """The kept columns, beside how many runners have each value in the selected one (R1)."""

    def __init__(self, context: PageContext, close_button: Button) -> None:
        super().__init__(context, _TITLE)
        self._setup = self._desk.registration.extra_columns
        self._list = RecordList(
            self._theme, _TITLE, SUMMARY_COLUMNS, identify=lambda summary: summary.column.identity
        )
        self._list.selection_changed.connect(self._show_counts)
        self._counts: RecordList[ValueCount] = RecordList(
            self._theme, "Counts", [], identify=lambda count: count.value
        )
        self._counts_heading = ElidedLabel(role="heading")

        remove_button = self.button_for(self._list, "Remove", self._remove)
        self._list.removal_requested.connect(remove_button.click)
        buttons = row(
            self.button("Add…", self._add),
            self.button_for(self._list, "Medical or not", self._toggle_medical),
            remove_button,
            None,
            spacing=TIGHT,
        )
        list_card = Card(column((self._list, 1), buttons), GAP)
        self._counts_card = Card(column(self._counts_heading, (self._counts, 1)), GAP)
        self.set_contents((row((list_card, 2), (self._counts_card, 3)), 1), close_button)
        self.summarise("What this race keeps for each runner, besides the desk's own fields")

    def load(self, progress: Progress) -> list[ExtraColumnSummary]:
        return self._setup.summaries()

    def present(self, loaded: list[ExtraColumnSummary]) -> None:
        advice = "None yet. Add one, such as a shirt size, or keep some when you import runners."
        self._list.show_items(loaded, advice)

    def _show_counts(self) -> None:
        summary = self._list.selected
        self._counts_card.setVisible(summary is not None)
        if summary:
            self._counts_heading.setText(summary.column.heading)
            self._counts.show_columns(count_columns(self._desk.roster.race, blank="Not given"))
            self._counts.show_items(summary.counts, "There are no runners yet.")

    def _add(self) -> None:
        inputs: dict[str, FormInput] = {
            "heading": LineInput("Such as Shirt size"),
            "is_medical": CheckBoxInput(),
        }
        form = Form(EXTRA_COLUMN_FIELDS, ["heading", "is_medical"], inputs)

        def add(typed: FormData) -> ExtraColumn:
            return self._setup.add(read_extra_column(typed))

        if added := ask_form(self, "Add a column", form, add, "Add", _MEDICAL_ADVICE):
            self.announce(news_of_keeping(added))

    def _toggle_medical(self, summary: ExtraColumnSummary) -> None:
        seen = summary.column
        saved = self.run(partial(self._setup.set_medical, seen, not seen.is_medical))
        self.announce(news_of_keeping(saved))

    def _remove(self, summary: ExtraColumnSummary) -> None:
        loss = ""
        if summary.filled_in:
            runners_have = counted(summary.filled_in, "runner has", "runners have")
            loss = f"What {runners_have} in it will be lost."
        self.remove_if_agreed(summary.column, partial(self._setup.remove, summary.column), loss)
