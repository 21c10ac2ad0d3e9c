"""The window's Results page."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.dialogs import confirm, show_in_dialog
from clubroom.common.qt.layout import SNUG, column
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.timing.timekeeping import require_clearable
from clubroom.race.forms.timing import outcome_form_data, read_outcome, read_result, time_fields
from clubroom.race.model.checkpoints.flags import RefereeList
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.placings import EVERYONE, Placing, Results, bands_among
from clubroom.race.model.results.unknown_finishers import UnknownFinisher
from clubroom.race.model.timing.reported_times import ReportedTimes
from clubroom.race.views.checkpoints.referee_dialog import RefereePanel
from clubroom.race.views.checkpoints.split_forms import ask_for_splits
from clubroom.race.views.checkpoints.wording import reinstatement_in_words
from clubroom.race.views.chips.reads_dialog import show_reads
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.results.columns import brief_result_columns, split_result_columns
from clubroom.race.views.results.live_dialog import LiveResultsPanel
from clubroom.race.views.results.notice_bar import NoticeBar
from clubroom.race.views.results.results_output import ResultsOutput
from clubroom.race.views.results.selection_filters import ALL_EVENTS, SelectionFilters
from clubroom.race.views.results.wording import provisional_suffix, reasons_suffix
from clubroom.race.views.timing.conflicts_dialog import ConflictList
from clubroom.race.views.timing.stopwatch_dialog import StopwatchLists
from clubroom.race.views.window.page import PageContext, RacePage


class _ResultsData(NamedTuple):
    """What the Results page loads. `rows` are everyone's, in the order in which they are listed."""

    results: Results
    rows: Sequence[Placing]
    bands_by_event: dict[str, list[str]]
    conflicts: list[ReportedTimes]
    flagged: RefereeList
    has_reads: bool


class ResultsPage(RacePage):
    """The window's page on which times are typed, and the results are listed and published (R2).

    It lists the finishers in order and then everyone else, event by event, or just some of them.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self.import_type = TimeImport()
        self._context = context
        self._timekeeping = self._desk.timekeeping
        self._list = runner_list(context, title, brief_result_columns([Event()]))
        self._filters = SelectionFilters()
        self._filters.changed.connect(self._show_selection)
        self._column_chooser = ChoiceInput({"Places": "places", "Splits": "splits"}, "What to show")
        self._column_chooser.currentIndexChanged.connect(lambda _: self._show_selection())
        self._output = ResultsOutput(self, self._desk.standings)

        self._form = _time_form("number:2 time:3 chip_time:2 miles:2")
        self._form.submitted.connect(partial(self.act, self._record_time))
        self._form.add_to_last_row(self.button("Record", self._record_time, "primary"))

        edit = self.button_for(self._list, "Edit…", self._correct_time)
        self._list.activated.connect(edit.click)
        card = self.list_card(
            self._list, above=[self._form], beside=[self._filters, self._column_chooser, edit]
        )
        self._column_chooser.hide()
        self._notices = NoticeBar()
        self._final_button = self.button("Make final", self._toggle_final)
        # These two are in view only while something awaits a ruling.
        self._conflicts_button = self.button("", self._show_conflicts, "primary")
        self._flagged_button = self.button("", self._show_flagged, "primary")
        self._conflicts_button.hide()
        self._flagged_button.hide()
        self.set_contents(
            (column(self._notices, (card, 1), spacing=SNUG), 1),
            self._conflicts_button,
            self._flagged_button,
            self._final_button,
            self.button("Export…", lambda: self._output.export(self._filters.selection)),
            self.button("Print…", lambda: self._output.print_list(self._filters.selection)),
            self._build_more_menu(),
        )

    def _build_more_menu(self) -> MoreMenu:
        more = MoreMenu(self.act)
        self._remove_item = more.add_for(self._list, "Remove the time", self._clear_time)
        self._list.removal_requested.connect(self._remove_item.trigger)
        self._reinstate_item = more.add_for(self._list, "Reinstate", self._reinstate)
        self._list.selection_changed.connect(self._offer_to_remove_or_reinstate)
        self._splits_item = more.add_for(self._list, "Splits…", self._correct_splits)
        self._reads_item = more.add_for(self._list, "Reads…", self._show_reads)
        more.add_for(self._list, "Slip…", self._print_slips)
        more.add_separator()
        more.add("Import…", self.import_file)
        more.add("Stopwatch…", self._show_stopwatch)
        more.add("Conflicts…", self._show_conflicts)
        self._referee_item = more.add("Referee…", self._show_flagged)
        more.add_separator()
        more.add("Live…", self._show_live_results)
        return more

    def load(self, progress: Progress) -> _ResultsData:
        results = self._desk.standings.current(progress)
        bands_by_event = {ALL_EVENTS: results.bands}
        for part in results.by_event(EVERYONE, with_non_finishers=False):
            bands_by_event[part.event.name] = bands_among(part.finishers)
        rows = results.listed(EVERYONE, with_non_finishers=True)
        self._list.sort_ahead(rows)
        conflicts = self._timekeeping.conflicts()
        flagged = self._desk.refereeing.flagged()
        has_reads = self._desk.reader_inputs.are_there_any()
        return _ResultsData(results, rows, bands_by_event, conflicts, flagged, has_reads)

    def present(self, loaded: _ResultsData) -> None:
        self._results = loaded.results
        self._rows = loaded.rows
        self._conflicts = loaded.conflicts
        self._notices.show_notices(self._results.notices)
        self._conflicts_button.setText(f"{counted(len(self._conflicts), 'conflict')}…")
        self._conflicts_button.setVisible(bool(self._conflicts))
        self._present_checkpoints(loaded.flagged)
        self._reads_item.setVisible(loaded.has_reads)
        is_final = self._results.race.are_results_final
        self._final_button.setText("Make provisional" if is_final else "Make final")
        self._filters.offer(self._results.race, loaded.bands_by_event)
        self._show_selection()

    def begin(self) -> None:
        self._form.focus()

    def _present_checkpoints(self, flagged: RefereeList) -> None:
        has_checkpoints = bool(self._results.race.checkpoint_names)
        self._column_chooser.setVisible(has_checkpoints)
        self._splits_item.setVisible(has_checkpoints)
        # With no checkpoints, a chip may still have timed an impossible course.
        self._referee_item.setVisible(has_checkpoints or bool(flagged.finishers))
        self._flagged_button.setText(f"{len(flagged.waiting):,} flagged…")
        self._flagged_button.setVisible(bool(flagged.waiting))

    def _show_selection(self) -> None:
        race = self._results.race
        selection = self._filters.selection
        rows = self._rows
        is_filtered = selection != EVERYONE
        if is_filtered:
            rows = run_in_background(self, "Choosing…", lambda _: selection.among(self._rows))
        others = [each for each in rows if not each.place]
        tally = f"{len(rows) - len(others):,} finished, {len(others):,} not finished"
        self.summarise(tally + reasons_suffix(others) + provisional_suffix(race))
        if_empty = "Nobody is in this category." if is_filtered else "Enter the runners first."
        events = [selection.event] if selection.event else race.events
        if race.checkpoint_names and self._column_chooser.typed() == "splits":
            self._list.show_columns(split_result_columns(events))
        else:
            self._list.show_columns(brief_result_columns(events))
        self._list.table.allow_multiple_selection()
        self._list.show_items(rows, if_empty)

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

    def _offer_to_remove_or_reinstate(self) -> None:
        selected = self._list.selected
        is_disqualified = selected is not None and selected.runner.outcome.is_disqualification
        self._remove_item.setVisible(not is_disqualified)
        self._reinstate_item.setVisible(is_disqualified)

    def _reinstate(self, placing: Placing) -> None:
        runner = self.run(partial(self._timekeeping.reinstate, placing.runner))
        self.announce(reinstatement_in_words(runner))
        self._select(runner)

    def _correct_splits(self, placing: Placing) -> None:
        if saved := ask_for_splits(self, self._desk.split_keeping, _entered_runner(placing)):
            self.announce(f"Saved the splits of {saved}.")

    def _show_reads(self, placing: Placing) -> None:
        show_reads(self, self._context, _entered_runner(placing).number)

    def _announce_outcome(self, runner: Runner) -> None:
        self.announce(f"Recorded {runner.outcome} for {runner}.", self.miles_wanted(runner))
        self._select(runner)

    def _select(self, runner: Runner) -> None:
        """Select a runner in the list, first clearing the filters if they would hide the runner."""
        placing = Placing.without_places(self._results.race, runner)
        if not self._filters.selection.holds(placing):
            self._filters.choose_everyone()
        self._list.select(placing)

    def _print_slips(self, _topmost: Placing) -> None:
        self._output.print_slips([placing.runner for placing in self._list.selection])

    def _toggle_final(self) -> None:
        make_final = not self._results.race.are_results_final
        if make_final and not self._agrees_to_make_final():
            return
        self.run(partial(self._desk.settings.declare_results, make_final))
        self.announce("The results are final." if make_final else "The results are provisional.")

    def _agrees_to_make_final(self) -> bool:
        """Ask whether to go on, if anything is known that may yet change the results."""
        unresolved = self.run(self._desk.unresolved)
        if not unresolved:
            return True
        causes = "\n".join(notice.cause for notice in unresolved)
        question = f"{causes}\n\nMake the results final all the same?"
        return confirm(self, "Not settled yet", question, "Make them final", "Wait")

    def _show_stopwatch(self) -> None:
        show_in_dialog(self, "Stopwatch", StopwatchLists(self._context), 66)

    def _show_conflicts(self) -> None:
        conflicts = ConflictList(
            self._context, self._results.race, self._conflicts, self.window().height()
        )
        show_in_dialog(self, "Conflicts", conflicts, 56)
        self.refresh()

    def _show_flagged(self) -> None:
        flagged = self.run(self._desk.refereeing.flagged)
        panel = RefereePanel(self._context, self._results.race, flagged)
        show_in_dialog(self, "For the referee", panel, 60)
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


def _time_form(*rows: str) -> Form:
    inputs = {
        "time": LineInput("H:MM:SS, DNS, DNF or DQ"),
        "chip_time": LineInput("Optional"),
        "miles": LineInput("For a DNF"),
    }
    return Form(time_fields(), rows, inputs)
