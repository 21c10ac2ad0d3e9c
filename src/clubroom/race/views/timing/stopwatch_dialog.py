"""The contents of the dialog in which a stopwatch's times are paired with numbers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.report import FaultyFileError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.widgets import Button, Label, Paragraph, WarningLabel
from clubroom.race.controller.timing.stopwatch import (
    ImportedLists,
    Lines,
    import_lists,
    read_numbers,
    read_times,
)
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import TimeUnit
from clubroom.race.views.timing.pairing_panel import PairingPanel
from clubroom.race.views.window.page import PageContext

_LIST_FILES = {"Lists": "txt csv tsv xlsx xls ods"}
_UNITS = {"Full times": "", "3:45 is in hours": "hours", "3:45 is in minutes": "minutes"}
_ADVICE = (
    "The stopwatch's times count from the first gun of any wave. A list that you don't import is "
    "the finish line's. Mend your own here as you would there."
)
_MOST_FAULTS_SHOWN = 4
_LEAST_PANEL_HEIGHT_EMS = 25
_LEAST_UNIT_WIDTH_EMS = 7


class StopwatchLists(QWidget):
    """A panel that imports a stopwatch's list of times and a list of numbers, and pairs them.

    They are paired and mended just as at the finish line (R2).
    """

    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._sheet_at = context.sheet_at
        self._line_session = context.session.line_session
        self._panel = PairingPanel(context.theme, self._line_session, TimeSource.STOPWATCH)
        self._panel.setMinimumHeight(_LEAST_PANEL_HEIGHT_EMS * context.theme.em)
        self._panel.recorded.connect(context.session.send_now)
        self._unit = ChoiceInput(_UNITS, "Short times")
        self._unit.setMinimumWidth(_LEAST_UNIT_WIDTH_EMS * context.theme.em)
        self._are_laps = CheckBoxInput("They are laps")
        self._tally = Label(role="strong")
        self._warning = WarningLabel()
        self._notices = Paragraph()
        self._notices.hide()
        self._notices_of_times: Sequence[str] = ()
        self._notices_of_numbers: Sequence[str] = ()

        controls = row(
            Button("Import times…", self._import_times),
            self._unit,
            self._are_laps,
            Button("Import numbers…", self._import_numbers),
            None,
            self._tally,
            spacing=TIGHT,
        )
        advice = Paragraph(_ADVICE, ink="muted")
        self.setLayout(column(advice, controls, self._warning, self._notices, (self._panel, 1)))
        context.timer.ticked.connect(self._update_view)
        self._update_view()

    def _update_view(self) -> None:
        self._panel.update_view()
        self._tally.setText(self._panel.tally)

    def _import_times(self) -> None:
        unit = TimeUnit(self._unit.typed()) if self._unit.typed() else None
        are_laps = self._are_laps.isChecked()
        self._import(lambda lines: read_times(lines, unit, are_laps))

    def _import_numbers(self) -> None:
        self._import(read_numbers)

    def _import(self, parse: Callable[[Lines], ImportedLists]) -> None:
        """Ask for a file, and import the list that `parse` makes of its lines."""
        path = ask_which_file(self, "Import a list", _LIST_FILES)
        if not path:
            return
        try:
            lists = run_in_background(
                self, "Reading…", lambda _: parse(self._sheet_at(path).lines())
            )
        except ClubroomError as error:
            self._warning.warn(_with_first_faults(error))
            return
        self._warning.warn(None)
        self._panel.attempt(partial(import_lists, self._line_session, lists))
        self._panel.setFocus()
        self._show_notices(lists)

    def _show_notices(self, lists: ImportedLists) -> None:
        """Show what was assumed about a list, beside what was assumed about the other."""
        if lists.times is None:
            self._notices_of_numbers = lists.notices
        else:
            self._notices_of_times = lists.notices
        self._notices.setText(" ".join([*self._notices_of_times, *self._notices_of_numbers]))
        self._notices.setVisible(bool(self._notices.text()))


def _with_first_faults(error: ClubroomError) -> str:
    """Return an error's message, and under it the first few of any faulty lines."""
    lines = [str(error)]
    if isinstance(error, FaultyFileError):
        for fault in error.faults[:_MOST_FAULTS_SHOWN]:
            lines.append(f"Line {fault.line}: {fault.message}")
    return "\n".join(lines)
