"""The Course page."""

from functools import partial
from typing import NamedTuple

from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import ChoiceInput, LineInput
from clubroom.common.qt.layout import GAP, column
from clubroom.common.qt.widgets import Card, Paragraph
from clubroom.race.forms.timing import read_result, time_fields
from clubroom.race.model.entries.extra import medical_notes
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.timing.columns import ON_THE_COURSE_COLUMNS, on_the_course_columns
from clubroom.race.views.timing.reports import TimingReports
from clubroom.race.views.window.page import PageContext, RacePage


class _UnaccountedRunners(NamedTuple):
    """The runners with neither a time nor a reason: those still out, and those not checked in."""

    on_the_course: list[Placing]
    absent: list[Placing]


class CoursePage(RacePage):
    """The window's page that lists who is still out on the course, and whom to ring about them.

    Those are the runners with neither a time nor a reason (R2). A form records drop-outs.
    The selected runner's medical notes are shown in full under the list.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._runners = _UnaccountedRunners(on_the_course=[], absent=[])
        self._list = runner_list(context, "On the course", ON_THE_COURSE_COLUMNS)
        self._list_chooser = ChoiceInput(
            {"On the course": "out", "Not checked in": "absent"}, "Which runners"
        )
        self._list_chooser.currentIndexChanged.connect(lambda _: self.present(self._runners))

        self._form = Form(
            time_fields(), ["number miles"], {"miles": LineInput("If they are known")}
        )
        self._form.submitted.connect(partial(self.act, self._record_drop_out))
        self._form.add_to_last_row(self.button("Dropped out", self._record_drop_out, "primary"))

        list_card = self.list_card(self._list, beside=[self._list_chooser])
        self._medical_notes = Paragraph(role="strong")
        self._list.selection_changed.connect(self._show_medical_notes)
        contents = column(Card(column(self._form), GAP), (list_card, 1), self._medical_notes)
        self.set_contents((contents, 1), self.button("Print…", self._print))

    def load(self, progress: Progress) -> _UnaccountedRunners:
        attendance = self._desk.attendance
        on_the_course = attendance.on_the_course()
        self._list.sort_ahead(on_the_course)
        return _UnaccountedRunners(on_the_course, attendance.absent())

    def present(self, loaded: _UnaccountedRunners) -> None:
        self._runners = loaded
        summary = f"{len(loaded.on_the_course):,} on the course"
        if loaded.absent:
            summary += f", {len(loaded.absent):,} not checked in"
        self.summarise(summary)
        shown = loaded.absent if self._list_chooser.typed() == "absent" else loaded.on_the_course
        roster = self._desk.roster
        self._list.show_columns(on_the_course_columns(roster.race, roster.extra_columns))
        self._list.show_items(shown, "Everyone here is accounted for.")

    def begin(self) -> None:
        self._form.focus()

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
            news = f"{runner} has dropped out. That can be corrected under Results."
            self.announce(news, self.miles_wanted(runner))

    def _print(self) -> None:
        runners = self._runners.on_the_course
        kept = self._desk.roster.extra_columns
        self.print_report(lambda letterhead: TimingReports(letterhead).on_the_course(runners, kept))
