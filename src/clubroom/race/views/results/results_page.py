"""Typing times, and the results that follow from them."""

from contextlib import suppress
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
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
from clubroom.race.forms.results import read_category
from clubroom.race.forms.timing import outcome_form_data, time_fields
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Category, Placing, Results, unplaced
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.views import wording
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.results.columns import BRIEF_RESULT_COLUMNS
from clubroom.race.views.results.live_dialog import LiveChoices
from clubroom.race.views.results.publishing import publish_results
from clubroom.race.views.results.reports import ResultReports
from clubroom.race.views.results.wording import reasons_among, results_title, standing
from clubroom.race.views.timing.conflicts_dialog import ConflictList
from clubroom.race.views.timing.stopwatch_dialog import StopwatchLists
from clubroom.race.views.window.page import PageContext, RacePage

_FILES = {"Web page": "html", "Excel workbook": "xlsx", "CSV": "csv", "PDF": "pdf"}


class ResultsPage(RacePage):
    """Finishers in order, overall or by class, sex and band, and then everyone else (R2)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._surroundings = context
        self._timekeeping = self._desk.timekeeping
        self._list = runner_list(context, title, BRIEF_RESULT_COLUMNS)
        self._filters = {
            "race_class": ChoiceInput(
                {"All classes": ""} | {w: c for c, w in wording.CLASSES}, "Class"
            ),
            "sex": ChoiceInput(
                {"All sexes": ""} | {words: sex for sex, words in wording.SEXES}, "Sex"
            ),
            "band": ChoiceInput({}, "Age band"),
        }
        for each in self._filters.values():
            each.currentIndexChanged.connect(self._show_category)
        self._form = _time_form("number:2 time:3 chip_time:2 miles:2")
        self._form.submitted.connect(partial(self.act, self._record))
        self._form.add_to_last_row(self.button("Record", self._record, "primary"))
        buttons = self.editing_buttons(self._list, self._correct, self._clear)
        buttons[1].setText("Remove the time")
        self._conflicts = self.button("Conflicts…", self._show_conflicts)
        more = (
            self.button_for(self._list, "Slip…", self._print_slip),
            self.button("Stopwatch…", self._show_stopwatch),
            self._conflicts,
        )
        results = self.list_card(self._list, *buttons, *more, beside=list(self._filters.values()))
        self.set_contents(
            (column(Card(column(self._form), GAP), (results, 1)), 1),
            self.import_button(TimeImport()),
            self.button("Export…", self._export),
            self.button("Print…", self._print),
            self.button("Live…", self._go_live),
        )

    def load(self, progress: Progress) -> tuple[Results, list[ReportedTimes]]:
        return self._desk.roster.refresh(progress).results, self._timekeeping.conflicts()

    def present(self, loaded: tuple[Results, list[ReportedTimes]]) -> None:
        self._results, self._disputed = loaded
        self._conflicts.setText(
            f"{counted(len(self._disputed), 'conflict')}…" if self._disputed else "Conflicts…"
        )
        self._conflicts.set_role("primary" if self._disputed else "")
        self._filters["band"].offer({"All ages": ""} | {b: b for b in self._results.bands})
        self._show_category()

    def begin(self) -> None:
        self._form.focus()

    @property
    def _category(self) -> Category:
        typed = {name: each.typed() for name, each in self._filters.items()}
        return read_category(self._results.race, typed)

    def _show_category(self) -> None:
        finishers, others = self._results.of(self._category), self._results.unplaced(self._category)
        suffix = standing(self._results.race)
        tally = f"{len(finishers):,} finished, {len(others):,} not finished"
        self.summarise(f"{tally}{reasons_among(others)}{suffix}")
        advice = (
            "Nobody is in this category." if any(self._category) else "Enter the runners first."
        )
        self._list.show_items([*finishers, *others], advice)

    def _record(self) -> None:
        if runner := self._form.attempt(partial(self._timekeeping.record, may_replace=False)):
            self._form.fill({})
            self._form.focus()
            self._show(runner)
        else:  # If they have a time already, it is then one Edit away.
            with suppress(ClubroomError):
                number = self._form.typed["number"]
                self._select(self.run(partial(self._desk.registration.find, number)))

    def _correct(self, placing: Placing) -> None:
        runner, form = placing.runner, _time_form("time", "chip_time miles")
        form.fill(outcome_form_data(runner))
        if saved := ask_form(self, str(runner), form, partial(self._timekeeping.correct, runner)):
            self._show(saved)

    def _clear(self, placing: Placing) -> None:
        runner = placing.runner
        require_clearable(runner)
        if runner.outcome.is_known:
            what = f"{runner.outcome} from {runner}"
            self.remove_if_agreed(what, partial(self._timekeeping.clear, runner))

    def _show(self, runner: Runner) -> None:
        self.announce(f"Recorded {runner.outcome} for {runner}.", self.miles_wanted(runner))
        self._select(runner)

    def _select(self, runner: Runner) -> None:
        placing = unplaced(self._results.race, runner)
        if not self._category.holds(placing):
            for each in self._filters.values():
                each.fill("")
        self._list.select(placing)

    def _export(self) -> None:
        results, category = self._results, self._category
        name = f"{results.race.name} {results_title(category).lower()}"
        if not (path := ask_where_to_save(self, name, _FILES)):
            return
        warnings = []
        if path.suffix.lower() == ".pdf":
            document = self.report(
                lambda letterhead: ResultReports(letterhead).results(results, category)
            )
            run_in_background(self, "Making the PDF…", partial(save_pdf, document, path))
            warnings = self.run(partial(font_warnings, document))
        else:
            self.run(partial(publish_results, results, category, path))
        self.announce(f"Saved {path.name}.", warnings[:3])

    def _print(self) -> None:
        results, category = self._results, self._category
        self.print_report(lambda letterhead: ResultReports(letterhead).results(results, category))

    def _print_slip(self, placing: Placing) -> None:
        self.print_report(lambda letterhead: ResultReports(letterhead).slip(placing))

    def _show_stopwatch(self) -> None:
        show_in_dialog(self, "Stopwatch", StopwatchLists(self._surroundings), 66)

    def _show_conflicts(self) -> None:
        show_in_dialog(self, "Conflicts", ConflictList(self._surroundings, self._disputed), 52)
        self.refresh()

    def _go_live(self) -> None:
        choices = LiveChoices(self, self._surroundings, self._results.race)
        show_in_dialog(self, "Live results", choices, 38)
        self.refresh()


def _time_form(*rows: str) -> Form:
    hints = {"time": "H:MM:SS, DNS, DNF or DQ", "chip_time": "Optional", "miles": "For a DNF"}
    return Form(time_fields(), rows, {n: LineInput(hint) for n, hint in hints.items()})
