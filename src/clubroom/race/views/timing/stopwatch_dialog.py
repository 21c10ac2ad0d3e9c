"""A stopwatch's times beside a list of numbers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.inputs import CheckBoxInput, ChoiceInput
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.widgets import Button, Label, Paragraph, WarningLabel
from clubroom.race.controller.imports.report import FaultyFileError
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

_FILES = {"Lists": "txt csv tsv xlsx xls ods"}
_ADVICE = (
    "The stopwatch's times count from the first gun of any wave. A list that you don't import is "
    "the finish line's. Mend your own here as you would there."
)
_MOST_FAULTS_SHOWN = 4


class StopwatchLists(QWidget):
    """Imported, paired and mended just as at the finish line (R2)."""

    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._sheet_at, self._finish = context.sheet_at, context.session.finish
        self._panel = PairingPanel(context.theme, self._finish, TimeSource.STOPWATCH)
        self._panel.setMinimumHeight(25 * context.theme.em)
        self._panel.recorded.connect(context.session.hurry)
        context.session.ticked.connect(self._tick)
        self._tally, self._problem, self._laps = (
            Label(role="strong"),
            WarningLabel(),
            CheckBoxInput("They are laps"),
        )
        units = {
            "Full times": "",
            "3:45 is in hours": "hours",
            "3:45 is in minutes": "minutes",
        }
        self._unit = ChoiceInput(units, "Short times")
        self._unit.setMinimumWidth(7 * context.theme.em)
        top = row(
            Button("Import times…", self._import_times),
            *(self._unit, self._laps),
            Button(
                "Import numbers…",
                partial(self._import, lambda e: ImportedLists(numbers=read_numbers(e))),
            ),
            *(None, self._tally),
            spacing=TIGHT,
        )
        self.setLayout(
            column(Paragraph(_ADVICE, ink="muted"), top, self._problem, (self._panel, 1))
        )
        self._tick()

    def _tick(self) -> None:
        self._panel.update_view()
        self._tally.setText(self._panel.tally)

    def _import_times(self) -> None:
        unit = TimeUnit(self._unit.typed()) if self._unit.typed() else None
        are_laps = self._laps.isChecked()
        self._import(lambda lines: ImportedLists(times=read_times(lines, unit, are_laps)))

    def _import(self, read: Callable[[Lines], ImportedLists]) -> None:
        if not (path := ask_which_file(self, "Import a list", _FILES)):
            return
        try:
            lists = run_in_background(
                self, "Reading…", lambda _: read(self._sheet_at(path).lines())
            )
        except ClubroomError as error:
            faults = error.faults[:_MOST_FAULTS_SHOWN] if isinstance(error, FaultyFileError) else ()
            self._problem.warn(
                "\n".join([str(error), *(f"Line {e.line}: {e.message}" for e in faults)])
            )
        else:
            self._problem.warn(None)
            self._panel.attempt(partial(import_lists, self._finish, lists))
            self._panel.setFocus()
