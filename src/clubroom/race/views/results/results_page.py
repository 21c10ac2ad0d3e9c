"""The window's Results page."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import ChoiceInput, LineInput
from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import GAP, column
from clubroom.common.qt.paper.printing import font_warnings, save_pdf
from clubroom.common.qt.widgets import Card
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.timing.timekeeping import require_clearable
from clubroom.race.forms.results import read_selection
from clubroom.race.forms.timing import outcome_form_data, read_outcome, read_result, time_fields
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing, Results, Selection
from clubroom.race.model.results.unknown_finishers import UnknownFinisher
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.views import wording
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.results.columns import BRIEF_RESULT_COLUMNS
from clubroom.race.views.results.live_dialog import LiveResultsPanel
from clubroom.race.views.results.notice_bar import NoticeBar
from clubroom.race.views.results.publishing import publish_results
from clubroom.race.views.results.reports import ResultReports
from clubroom.race.views.results.wording import (
    provisional_suffix,
    reasons_suffix,
    results_title,
)
from clubroom.race.views.timing.conflicts_dialog import ConflictList
from clubroom.race.views.timing.stopwatch_dialog import StopwatchLists
from clubroom.race.views.window.page import PageContext, RacePage

_EXPORT_FORMATS = {"Web page": "html", "Excel workbook": "xlsx", "CSV": "csv", "PDF": "pdf"}
_MOST_FONT_WARNINGS = 3


class _ResultsData(NamedTuple):
    """What the Results page loads: the results, and the runners' times that disagree."""

    results: Results
    conflicts: list[ReportedTimes]


class ResultsPage(RacePage):
    """The window's page on which times are typed, and the results are listed and published (R2).

    It lists the finishers in order, overall or by class, sex and band, and then everyone else.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._context = context
        self._timekeeping = self._desk.timekeeping
        self._list = runner_list(context, title, BRIEF_RESULT_COLUMNS)
        self._filters = _selection_filters()
        for choice in self._filters.values():
            choice.currentIndexChanged.connect(self._show_selection)

        self._form = _time_form("number:2 time:3 chip_time:2 miles:2")
        self._form.submitted.connect(partial(self.act, self._record_time))
        self._form.add_to_last_row(self.button("Record", self._record_time, "primary"))

        edit, remove = self.editing_buttons(self._list, self._correct_time, self._clear_time)
        remove.setText("Remove the time")
        self._conflicts_button = self.button("Conflicts…", self._show_conflicts)
        results_card = self.list_card(
            self._list,
            edit,
            remove,
            self.button_for(self._list, "Slip…", self._print_slip),
            self.button("Stopwatch…", self._show_stopwatch),
            self._conflicts_button,
            beside=list(self._filters.values()),
        )
        self._notices = NoticeBar()
        contents = column(self._notices, Card(column(self._form), GAP), (results_card, 1))
        self.set_contents(
            (contents, 1),
            self.import_button(TimeImport()),
            self.button("Export…", self._export),
            self.button("Print…", self._print),
            self.button("Live…", self._show_live_results),
        )

    def load(self, progress: Progress) -> _ResultsData:
        results = self._desk.standings.current(progress)
        return _ResultsData(results, self._timekeeping.conflicts())

    def present(self, loaded: _ResultsData) -> None:
        self._results = loaded.results
        self._conflicts = loaded.conflicts
        self._notices.show_notices(self._results.notices)
        if self._conflicts:
            self._conflicts_button.setText(f"{counted(len(self._conflicts), 'conflict')}…")
            self._conflicts_button.set_role("primary")
        else:
            self._conflicts_button.setText("Conflicts…")
            self._conflicts_button.set_role("")
        bands = {band: band for band in self._results.bands}
        self._filters["band"].offer({"All ages": ""} | bands)
        self._show_selection()

    def begin(self) -> None:
        self._form.focus()

    @property
    def _selection(self) -> Selection:
        """The part of the field that the filters choose."""
        typed = {name: choice.typed() for name, choice in self._filters.items()}
        return read_selection(self._results.race, typed)

    def _show_selection(self) -> None:
        selection = self._selection
        finishers = self._results.of(selection)
        others = self._results.unplaced(selection)
        tally = f"{len(finishers):,} finished, {len(others):,} not finished"
        self.summarise(tally + reasons_suffix(others) + provisional_suffix(self._results.race))
        is_filtered = any(selection)
        if_empty = "Nobody is in this category." if is_filtered else "Enter the runners first."
        self._list.show_items([*finishers, *others], if_empty)

    def _record_time(self) -> None:
        def record(typed: FormData) -> Runner:
            number, outcome = read_result(typed)
            return self._timekeeping.record(number, outcome, may_replace=False)

        if runner := self._form.attempt(record):
            self._form.fill({})
            self._form.focus()
            self._announce_outcome(runner)
        else:
            # If it was refused because they have a time already, that is then one Edit away.
            with suppress(ClubroomError):
                number = read_number(self._form.typed["number"])
                self._select(self.run(partial(self._desk.registration.find, number)))

    def _correct_time(self, placing: Placing) -> None:
        runner = _entered_runner(placing)
        form = _time_form("time", "chip_time miles")
        form.fill(outcome_form_data(runner))

        def save(typed: FormData) -> Runner:
            return self._timekeeping.correct(runner, read_outcome(typed, runner))

        if saved := ask_form(self, str(runner), form, save):
            self._announce_outcome(saved)

    def _clear_time(self, placing: Placing) -> None:
        runner = _entered_runner(placing)
        require_clearable(runner)
        if runner.outcome.is_known:
            what = f"{runner.outcome} from {runner}"
            self.remove_if_agreed(what, partial(self._timekeeping.clear, runner))

    def _announce_outcome(self, runner: Runner) -> None:
        self.announce(f"Recorded {runner.outcome} for {runner}.", self.miles_wanted(runner))
        self._select(runner)

    def _select(self, runner: Runner) -> None:
        """Select a runner in the list, first clearing the filters if they would hide the runner."""
        placing = Placing.without_places(self._results.race, runner)
        if not self._selection.holds(placing):
            for choice in self._filters.values():
                choice.fill("")
        self._list.select(placing)

    def _export(self) -> None:
        results = self.run(self._desk.standings.current_or_last_known)
        selection = self._selection
        suggested_name = f"{results.race.name} {results_title(selection).lower()}"
        path = ask_where_to_save(self, suggested_name, _EXPORT_FORMATS)
        if not path:
            return
        warnings = []
        if path.suffix.lower() == ".pdf":
            document = self.report(
                lambda letterhead: ResultReports(letterhead).results(results, selection)
            )
            run_in_background(self, "Making the PDF…", partial(save_pdf, document, path))
            warnings = self.run(partial(font_warnings, document))
        else:
            self.run(partial(publish_results, results, selection, path))
        self.announce(f"Saved {path.name}.", warnings[:_MOST_FONT_WARNINGS])
        self._notices.show_notices(results.notices)

    def _print(self) -> None:
        results = self.run(self._desk.standings.current)
        selection = self._selection  # The report is made off the interface thread.
        self.print_report(lambda letterhead: ResultReports(letterhead).results(results, selection))

    def _print_slip(self, placing: Placing) -> None:
        runner = _entered_runner(placing)
        results = self.run(self._desk.standings.current)
        self.print_report(lambda letterhead: ResultReports(letterhead).slip(results, runner))

    def _show_stopwatch(self) -> None:
        show_in_dialog(self, "Stopwatch", StopwatchLists(self._context), 66)

    def _show_conflicts(self) -> None:
        show_in_dialog(self, "Conflicts", ConflictList(self._context, self._conflicts), 52)
        self.refresh()

    def _show_live_results(self) -> None:
        panel = LiveResultsPanel(self, self._context, self._results.race)
        show_in_dialog(self, "Live results", panel, 38)
        self.refresh()


def _entered_runner(placing: Placing) -> Runner:
    """Give a row's runner, or refuse if the row only holds a place for someone unknown."""
    if isinstance(placing.runner, UnknownFinisher):
        raise ClubroomError(
            f"Nobody is known for row {placing.runner.outcome.order + 1} of the finish line.",
            "Change its number there, or enter the runner.",
        )
    return placing.runner


def _selection_filters() -> dict[str, ChoiceInput]:
    """Make a drop-down list for each field of a `Selection`. The bands come with the results."""
    classes = {heading: race_class for race_class, heading in wording.CLASSES}
    sexes = {heading: sex for sex, heading in wording.SEXES}
    return {
        "race_class": ChoiceInput({"All classes": ""} | classes, "Class"),
        "sex": ChoiceInput({"All sexes": ""} | sexes, "Sex"),
        "band": ChoiceInput({}, "Age band"),
    }


def _time_form(*rows: str) -> Form:
    inputs = {
        "time": LineInput("H:MM:SS, DNS, DNF or DQ"),
        "chip_time": LineInput("Optional"),
        "miles": LineInput("For a DNF"),
    }
    return Form(time_fields(), rows, inputs)
