"""The contents of the dialog in which a choice is made among times that disagree."""

from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.columns import pick_columns, text_column
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.race.model.race import Race
from clubroom.race.model.timing.outcome import RESULT_SOURCES, Outcome, TimeSource
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.views.chips.reads_dialog import show_reads
from clubroom.race.views.timing.columns import CONFLICT_COLUMNS
from clubroom.race.views.window.page import PageContext

_LEAST_LIST_HEIGHT_EMS = 9
# What the advice, the buttons and the margins take of the dialog's height.
_EMS_AROUND_THE_LIST = 13
# The rules of `model.timing.reported_times`, as they are told to the user.
_ADVICE = (
    "Whichever was typed or imported last counts. Failing that a chip's time does, then the tapped "
    "time, and then the stopwatch's. Times within a second of each other are no conflict, and nor "
    "is a chip within two seconds of a tap."
)


class ConflictList(QWidget):
    """A list of the runners whose times disagree, with a button to make each source's count.

    It is tall enough to show them all, as far as the window's height allows.
    """

    def __init__(
        self, context: PageContext, race: Race, conflicts: list[ReportedTimes], window_height: int
    ) -> None:
        super().__init__()
        self._context = context
        self._timekeeping = context.desk.timekeeping
        has_chips = any(reported.runner.passings.finish for reported in conflicts)
        sources = [each for each in RESULT_SOURCES if has_chips or each is not TimeSource.CHIP]
        columns = pick_columns(CONFLICT_COLUMNS, " ".join(["number name", *sources, "counts"]))
        if race.has_several_events:
            columns.insert(2, text_column("event", "Event", "runner.event.name"))
        self._list = RecordList(
            context.theme, "Conflicts", columns, lambda reported: reported.runner.identity
        )
        em = context.theme.em
        row_height = self._list.table.verticalHeader().defaultSectionSize()
        for_them_all = (len(conflicts) + 2) * row_height  # With the headings, and a row to spare.
        room = window_height - _EMS_AROUND_THE_LIST * em
        self._list.setMinimumHeight(max(_LEAST_LIST_HEIGHT_EMS * em, min(for_them_all, room)))
        self._list.selection_changed.connect(self._enable_buttons)
        self._buttons = {
            source: Button(f"Use {source}", partial(self._prefer, source)) for source in sources
        }
        self._reads_button = Button("Reads…", self._show_reads)
        self._warning = WarningLabel()

        advice = Paragraph(_ADVICE, ink="muted")
        buttons = row(*self._buttons.values(), None, spacing=TIGHT)
        if has_chips:
            buttons.addWidget(self._reads_button)
        self.setLayout(column(advice, (self._list, 1), self._warning, buttons))
        self._show_conflicts(conflicts)

    def _show_conflicts(self, conflicts: list[ReportedTimes]) -> None:
        self._list.show_items(conflicts, "No times disagree.")

    def _selected_outcomes(self) -> dict[TimeSource | None, Outcome]:
        """Return what each source reports for the selected runner."""
        selected = self._list.selected
        if not selected:
            return {}
        return {outcome.source: outcome for outcome in selected.outcomes}

    def _enable_buttons(self) -> None:
        outcomes = self._selected_outcomes()
        for source, button in self._buttons.items():
            button.setEnabled(source in outcomes)
        self._reads_button.setEnabled(self._list.selected is not None)

    def _show_reads(self) -> None:
        assert self._list.selected
        show_reads(self, self._context, self._list.selected.runner.number)

    def _prefer(self, source: TimeSource) -> None:
        """Settle the selected runner's conflict in favour of this source."""
        assert self._list.selected
        runner = self._list.selected.runner
        outcome = self._selected_outcomes()[source]
        self._warning.warn(None)
        try:
            run_in_background(self, "Saving…", lambda _: self._timekeeping.prefer(runner, outcome))
            remaining = run_in_background(self, "Reading…", lambda _: self._timekeeping.conflicts())
        except ClubroomError as error:
            self._warning.warn(str(error))
        else:
            self._show_conflicts(remaining)
