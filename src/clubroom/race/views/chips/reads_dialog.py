"""The dialog that shows a runner's every read, and why it counted or did not."""

from PySide6.QtWidgets import QWidget

from clubroom.common.parsing.forms import FormData, read_form
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import SNUG, column, row
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.race.forms.chips import WEARER_FIELD
from clubroom.race.model.chips.chip_timer import JudgedRead
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.views.chips.columns import BRIEF_READ_COLUMNS
from clubroom.race.views.window.page import PageContext

_DIALOG_WIDTH_EMS = 60
_LIST_HEIGHT_EMS = 19


def show_reads(parent: QWidget, context: PageContext, number: RaceNumber | None) -> None:
    """Show the reads of the runner who wears a number, and of any other that is then typed."""
    panel = ReadsPanel(context, number)
    show_in_dialog(parent, "A runner's reads", panel, _DIALOG_WIDTH_EMS, panel.begin)


class ReadsPanel(QWidget):
    """A field for a number, over the list of that runner's reads and their verdicts (R2)."""

    def __init__(self, context: PageContext, number: RaceNumber | None) -> None:
        super().__init__()
        self._desk = context.desk
        self._form = Form([WEARER_FIELD], ["number"])
        self._form.add_to_last_row(Button("Show", self._look_up))
        self._form.submitted.connect(self._look_up)
        self._runner = Paragraph(role="strong")
        self._list = RecordList(context.theme, "Reads", BRIEF_READ_COLUMNS, lambda read: read)
        self._list.setMinimumHeight(_LIST_HEIGHT_EMS * context.theme.em)
        self._list.show_items([], "Type a runner's number, and press Enter.")
        finder = row((self._form, 1), None)
        self.setLayout(column(finder, self._runner, (self._list, 1), spacing=SNUG))
        if number is not None:
            self._form.fill({"number": str(number)})
            self._look_up()

    def begin(self) -> None:
        """Put the focus on the number, so that typing replaces it."""
        self._form.focus()

    def _look_up(self) -> None:
        def find(typed: FormData) -> tuple[Runner, list[JudgedRead]]:
            number = read_form([WEARER_FIELD], typed)["number"]
            return self._desk.registration.find(number), self._desk.reader_inputs.reads_of(number)

        if found := self._form.attempt(find, "Reading…"):
            runner, reads = found
            self._runner.setText(_result_in_words(runner))
            self._list.show_items(reads, "No mat has read this runner's chips.")
        else:
            self._runner.clear()
            self._list.show_items([], "")
        self._form.focus_afresh("number")


def _result_in_words(runner: Runner) -> str:
    outcome = runner.outcome
    if not outcome.is_known:
        return f"{runner} has no result yet."
    if outcome.source is TimeSource.CHIP:
        return f"{runner} has {outcome}, from their chip."
    overruling = ", which counts in place of their chip's time" if runner.passings.finish else ""
    return f"{runner} has {outcome} ({outcome.source}){overruling}."
