"""Times that disagree, and which of them counts."""

from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.race.model.timing.outcome import Outcome, TimeSource
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.views.timing.columns import CONFLICT_COLUMNS
from clubroom.race.views.window.page import PageContext

_RULE = (
    "Whichever was typed or imported last counts. Failing that the tapped time does, and then the "
    "stopwatch's. Times within a second of each other are no conflict."
)


class ConflictList(QWidget):
    def __init__(self, context: PageContext, conflicts: list[ReportedTimes]) -> None:
        super().__init__()
        self._timekeeping = context.desk.timekeeping
        self._list = RecordList(
            context.theme, "Conflicts", CONFLICT_COLUMNS, lambda each: each.runner.identity
        )
        self._list.setMinimumHeight(9 * context.theme.em)
        self._buttons = {
            each: Button(f"Use {each}", partial(self._prefer, each)) for each in TimeSource
        }
        self._problem = WarningLabel()
        buttons = row(*self._buttons.values(), None, spacing=TIGHT)
        self.setLayout(
            column(Paragraph(_RULE, ink="muted"), (self._list, 1), self._problem, buttons)
        )
        self._list.selection_changed.connect(self._offer)
        self._show(conflicts)

    def _show(self, conflicts: list[ReportedTimes]) -> None:
        self._list.show_items(conflicts, "No times disagree.")

    def _said(self) -> dict[TimeSource | None, Outcome]:
        chosen = self._list.selected
        return {each.source: each for each in chosen.outcomes} if chosen else {}

    def _offer(self) -> None:
        for source, button in self._buttons.items():
            button.setEnabled(source in self._said())

    def _prefer(self, source: TimeSource) -> None:
        assert self._list.selected
        runner, outcome = self._list.selected.runner, self._said()[source]
        self._problem.warn(None)
        try:
            run_in_background(self, "Saving…", lambda _: self._timekeeping.prefer(runner, outcome))
            self._show(run_in_background(self, "Reading…", lambda _: self._timekeeping.conflicts()))
        except ClubroomError as error:
            self._problem.warn(str(error))
