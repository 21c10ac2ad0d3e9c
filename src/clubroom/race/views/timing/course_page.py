"""The Course page."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.columns import Column
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.layout import GAP, SNUG, column, row
from clubroom.common.qt.widgets import Paragraph
from clubroom.race.controller.checkpoints.course_watch import CourseReport
from clubroom.race.forms.timing import read_result, time_fields
from clubroom.race.model.entries.extra import medical_notes
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.checkpoints.split_forms import SightingForm
from clubroom.race.views.checkpoints.whereabouts_columns import WhereaboutsColumns
from clubroom.race.views.chips.reads_dialog import show_reads
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.timing.columns import ON_THE_COURSE_COLUMNS, on_the_course_columns
from clubroom.race.views.timing.reports import TimingReports
from clubroom.race.views.window.page import PageContext, RacePage

_MILLISECONDS_BETWEEN_FORECASTS = 30_000
# What makes way for whereabouts in a narrow window. The selected runner's are under the list.
_DISPENSABLE_COLUMNS = ("emergency_contact", "phone", "event", "emergency_phone")


class _UnaccountedRunners(NamedTuple):
    """The runners with neither a time nor a reason: those still out, and those not checked in."""

    on_the_course: CourseReport
    absent: list[Placing]
    has_reads: bool = False


class CoursePage(RacePage):
    """The window's page that lists who is still out on the course, and whom to ring about them.

    Those are the runners with neither a time nor a reason (R2). A form records drop-outs.
    The selected runner's contacts and medical notes are in full under the list. In a race with
    checkpoints another form records splits, and the list has the overdue first.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._context = context
        self._runners = _UnaccountedRunners(on_the_course=CourseReport([]), absent=[])
        self._list = runner_list(context, "On the course", ON_THE_COURSE_COLUMNS)
        self._list_chooser = ChoiceInput(
            {"On the course": "out", "Not checked in": "absent"}, "Which runners"
        )
        self._list_chooser.currentIndexChanged.connect(lambda _: self.present(self._runners))

        self._form = Form(time_fields(), ["number miles"], {"miles": LineInput("If known")})
        self._form.submitted.connect(partial(self.act, self._record_drop_out))
        self._form.add_to_last_row(self.button("Dropped out", self._record_drop_out, "primary"))

        self._sighting_form = SightingForm(self, self._desk)
        self._sighting_form.hide()
        # Runners become overdue by nothing happening, so no change to the race would show it.
        self._forecast_timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_FORECASTS)
        self._forecast_timer.timeout.connect(self._renew_forecast)
        self._forecast_timer.start()

        self._reads_button = self.button_for(self._list, "Reads…", self._show_reads)
        self._reads_button.hide()
        forms = row((self._form, 4), (self._sighting_form, 5), spacing=2 * GAP)
        for form in (self._form, self._sighting_form):  # Either grows when it shows a problem.
            forms.setAlignment(form, Qt.AlignmentFlag.AlignTop)
        list_card = self.list_card(
            self._list, above=[forms], beside=[self._list_chooser, self._reads_button]
        )
        self._contacts = Paragraph()
        self._list.selection_changed.connect(self._show_contacts)
        self._medical_notes = Paragraph(role="strong")
        self._list.selection_changed.connect(self._show_medical_notes)
        contents = column((list_card, 1), self._contacts, self._medical_notes, spacing=SNUG)
        self.set_contents((contents, 1), self.button("Print…", self._print))

    def load(self, progress: Progress) -> _UnaccountedRunners:
        on_the_course = self._desk.course_watch.report()
        self._list.sort_ahead(on_the_course.placings)
        has_reads = self._desk.reader_inputs.are_there_any()
        return _UnaccountedRunners(on_the_course, self._desk.attendance.absent(), has_reads)

    def present(self, loaded: _UnaccountedRunners) -> None:
        self._runners = loaded
        still_out = loaded.on_the_course.placings
        summary = f"{len(still_out):,} on the course"
        if overdue := loaded.on_the_course.overdue_count:
            summary += f", {overdue:,} overdue"
        if loaded.absent:
            summary += f", {len(loaded.absent):,} not checked in"
        self.summarise(summary)
        self._reads_button.setVisible(loaded.has_reads)
        shown = loaded.absent if self._list_chooser.typed() == "absent" else still_out
        roster = self._desk.roster
        self._sighting_form.offer_checkpoints(roster.race)
        self._sighting_form.setVisible(bool(roster.race.checkpoint_names))
        whereabouts = self._whereabouts_columns()
        self._list.table.hide_if_too_narrow(self._dispensable_columns)
        self._list.show_columns(
            on_the_course_columns(roster.race, roster.extra_columns, whereabouts)
        )
        self._list.show_items(shown, "Everyone here is accounted for.")

    def begin(self) -> None:
        self._form.focus()

    @property
    def _dispensable_columns(self) -> tuple[str, ...]:
        return _DISPENSABLE_COLUMNS if self._runners.on_the_course.forecast else ()

    def _whereabouts_columns(self) -> list[Column[Placing]]:
        forecast = self._runners.on_the_course.forecast
        return WhereaboutsColumns(forecast, self._line_session.clock).for_people()

    def _renew_forecast(self) -> None:
        is_in_use = self.isVisible() and not QApplication.activeModalWidget()
        if is_in_use and self._runners.on_the_course.forecast:
            self.refresh()

    def _show_reads(self, placing: Placing) -> None:
        show_reads(self, self._context, placing.runner.number)

    def _show_contacts(self) -> None:
        facts = []
        if placing := self._list.selected:
            for each in on_the_course_columns(self._desk.roster.race, kept=()):
                if each.name in self._dispensable_columns and each.text(placing):
                    facts.append(f"{each.heading}: {each.text(placing)}")
        self._contacts.setText("  ·  ".join(facts))
        self._contacts.setVisible(bool(facts))

    def _show_medical_notes(self) -> None:
        text = ""
        if placing := self._list.selected:
            runner = placing.runner
            if notes := medical_notes(runner.details.extra, self._desk.roster.extra_columns):
                text = f"Medical notes of {runner}: {notes}"
        self._medical_notes.setText(text)
        self._medical_notes.setVisible(bool(text))

    def _record_drop_out(self) -> None:
        def record(typed: FormData) -> Runner:
            number, outcome = read_result({**typed, "time": "DNF"})
            return self._desk.timekeeping.record(number, outcome, may_replace=False)

        if runner := self._form.attempt(record):
            self._form.fill({})
            self._form.focus()
            news = f"{runner} has dropped out{_last_checkpoint(runner)}."
            self.announce(f"{news} That can be corrected under Results.", self.miles_wanted(runner))

    def _print(self) -> None:
        runners = self._runners.on_the_course.placings
        kept = self._desk.roster.extra_columns
        whereabouts = self._whereabouts_columns()
        self.print_report(
            lambda letterhead: TimingReports(letterhead).on_the_course(runners, kept, whereabouts)
        )


def _last_checkpoint(drop_out: Runner) -> str:
    """Say where a drop-out's miles come from, if they were not typed."""
    if drop_out.splits and drop_out.outcome.miles is None:
        return f", with the {drop_out.drop_out_miles} miles to {drop_out.splits[-1].checkpoint}"
    return ""
