"""The Start page."""

from functools import partial
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, some_of
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form, ask_until
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.paper.document import Document
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.forms.timing import WAVE_FIELDS, read_wave
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.marks import Change, Gun
from clubroom.race.model.timing.wave_summary import WaveSummary
from clubroom.race.model.timing.waves import Wave
from clubroom.race.views import wording
from clubroom.race.views.entries.collection_dialog import ask_for_collection_sheets
from clubroom.race.views.entries.columns import check_in_columns
from clubroom.race.views.entries.reports import EntryReports
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.entries.wording import warnings_on_sharing
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.timing.columns import wave_columns
from clubroom.race.views.timing.scanner_input import ScannerInput
from clubroom.race.views.timing.wording import entries_to_approve, start_title
from clubroom.race.views.window.page import PageContext, RacePage

_CHECK_IN_FIELDS = (FormField("number", "Type or scan a number to check it in"),)
_START_TIME_FIELDS = (FormField("time", "Time of day"),)
_WAVES_ADVICE = "A wave that is not started by itself goes with the main start."
_EVENTS_ADVICE = "A time in brackets is borrowed from the main start, or a wave's from its event."


class _StartingPageData(NamedTuple):
    """What the Start page reads: every runner, and every wave."""

    runners: list[Placing]
    waves: list[WaveSummary]


class StartingPage(RacePage):
    """The window's page on which runners are checked in (R1), and their waves are started (R2).

    It also prints the start list, the race numbers and the sheets for collecting them. A start goes
    into the finish line's log, so a wave can be started while the database is out of reach.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._attendance = self._desk.attendance
        self._wave_setup = self._desk.wave_setup
        self._session = context.session
        self._start_control = StartControl(self._session.line_session)
        self._data = _StartingPageData(runners=[], waves=[])
        self._attendance_words = ""
        self._guns_shown: dict[str, Gun] | None = None

        check_in = self._build_check_in(context)
        waves = self._build_waves_card()
        more = MoreMenu(self.act)
        more.add("Collection sheets…", self._print_collection_sheets)
        more.add("The rest are DNS", self._record_non_starters)
        more.add_separator()
        more.add("Add a rule for a wave…", self._add_rule)
        more.add_for(self._wave_list, "Remove the wave's rule", self._remove_rule)
        self.set_contents(
            (row((check_in, 5), (waves, 6)), 1),
            self.button("Start list…", self._print_start_list),
            self.button("Race numbers…", self._print_race_numbers),
            more,
        )
        context.timer.ticked.connect(self._show_any_new_guns)
        context.timer.ticked.connect(self._show_summary)

    def _build_check_in(self, context: PageContext) -> Card:
        self._runner_list = runner_list(
            context, "Starters", check_in_columns(has_several_events=False)
        )
        self._runner_list.table.allow_multiple_selection()
        toggle_button = self.button_for(self._runner_list, "In or out", self._toggle_check_in)
        self._runner_list.activated.connect(toggle_button.click)

        self._form = Form(_CHECK_IN_FIELDS, ["number"], {"number": ScannerInput()})
        self._form.submitted.connect(partial(self.act, self._check_in))
        self._form.add_to_last_row(self.button("Check in", self._check_in, "primary"))

        return self.list_card(self._runner_list, above=[self._form], beside=[toggle_button])

    def _build_waves_card(self) -> Card:
        columns = wave_columns(lambda: self._session.line_session)
        self._wave_list = RecordList(self._theme, "Waves", columns, lambda wave: wave.start.key)
        heading = Label("Starts", "heading")
        start_button = self.button_for(self._wave_list, "Start now", self._start_wave)
        start_button.set_role("primary")
        buttons = row(
            start_button,
            self.button_for(self._wave_list, "Set the time…", self._set_start_time),
            self.button_for(self._wave_list, "Take back", self._take_back_start),
            None,
            spacing=TIGHT,
        )
        self._advice = Paragraph(_WAVES_ADVICE, ink="muted")
        return Card(
            column(heading, (self._wave_list, 1), self._advice, buttons, spacing=TIGHT), GAP
        )

    def _fit_to_room(self) -> None:
        """In a short window, leave out the advice, which would push Start now out of view."""
        super()._fit_to_room()
        self._advice.setVisible(not self._theme.is_compact)

    def load(self, progress: Progress) -> _StartingPageData:
        runners = self._desk.roster.refresh(progress).field
        self._runner_list.sort_ahead(runners)
        return _StartingPageData(runners, self._wave_setup.waves())

    def take(self, loaded: object) -> None:
        """Fall back on the waves as the finish line last knew them, if none could be read."""
        if isinstance(loaded, ClubroomError) and not self._data.waves:
            waves = list(self._session.line_session.waves)
            super().take(_StartingPageData(runners=[], waves=waves))
        super().take(loaded)

    def present(self, loaded: _StartingPageData) -> None:
        self._data = loaded
        checked_in = sum(placing.runner.is_checked_in for placing in loaded.runners)
        summary = f"{checked_in:,} of {counted(len(loaded.runners), 'runner')} checked in"
        if read := self._count_read_at_the_start():
            summary += f", {read:,} read by the start mat"
        self._attendance_words = summary
        self._show_summary()
        has_events = any(wave.start.event for wave in loaded.waves)
        self._runner_list.show_columns(check_in_columns(has_events))
        self._runner_list.show_items(loaded.runners, "Enter the runners first.")
        self._wave_list.show_items(loaded.waves, "")
        self._advice.setText(_EVENTS_ADVICE if has_events else _WAVES_ADVICE)

    def begin(self) -> None:
        self._form.focus()

    def _show_summary(self) -> None:
        parts = [self._attendance_words, entries_to_approve(self._session.waiting_entry_count)]
        self.summarise(" · ".join(filter(None, parts)))

    def _count_read_at_the_start(self) -> int:
        return sum(placing.runner.start_delay is not None for placing in self._data.runners)

    def _check_in(self) -> None:
        if not self._form.typed["number"].strip():  # Some scanners send two endings.
            self._form.focus()
            return
        already_here = {
            placing.runner.number for placing in self._data.runners if placing.runner.is_checked_in
        }
        runner = self._form.attempt(
            lambda typed: self._attendance.check_in(read_number(typed["number"]))
        )
        if not runner:
            return
        self._form.fill({})
        warnings = []
        if runner.number in already_here:
            warnings.append(
                f"{runner} was checked in already. Is someone else wearing that number?"
            )
        self.announce(f"Checked in {runner}.", warnings)
        self._runner_list.select(Placing.without_places(self._desk.roster.race, runner))

    def _toggle_check_in(self, placing: Placing) -> None:
        number = placing.runner.number
        is_here = not placing.runner.is_checked_in
        runner = self.run(partial(self._attendance.check_in, number, is_here))
        self.announce(f"Checked in {runner}." if is_here else f"{runner} is not checked in.")

    def _record_non_starters(self) -> None:
        absent = [placing.runner for placing in self.run(self._attendance.absent)]
        if absent:
            question = (
                f"Record that {counted(len(absent), 'runner')} did not start: {some_of(absent)}? "
                "Checking one in takes that back."
            )
            if self._count_read_at_the_start():
                question += " If the mat missed one who then finishes, Conflicts will list them."
            if not confirm(self, "Non-starters", question, "Record it", "Wait"):
                return
        count = self.run(self._attendance.record_non_starters)
        self.announce(f"Recorded {counted(count, 'non-starter')}.")

    def _start_wave(self, wave: WaveSummary) -> None:
        self._announce_start_change(self._start_control.start_now(wave.start))

    def _set_start_time(self, wave: WaveSummary) -> None:
        line_session = self._session.line_session
        form = Form(_START_TIME_FIELDS, ["time"], {"time": LineInput("10:00:05")})
        if gun := line_session.line.guns.get(wave.start.key):
            form.fill({"time": line_session.clock.written(gun.moment)})

        def save() -> Change | None:
            # `Form.attempt` would use another thread, from which the log may not be changed.
            try:
                when = read_start_time(form.typed["time"])
                return self._start_control.start_at(wave.start, when)
            except ClubroomError as error:
                form.flag(error)
                return None

        advice = "Give a time of day, or -5 for five seconds earlier. Its runners' times follow."
        if change := ask_until(self, start_title(wave.start), form, save, "Save", advice):
            self._announce_start_change(change)

    def _take_back_start(self, wave: WaveSummary) -> None:
        question = "Take back this start? Every time that counts from it will change or go."
        if confirm(self, start_title(wave.start), question, "Take it back", "Keep it"):
            self._announce_start_change(self._start_control.cancel_start(wave.start))

    def _announce_start_change(self, change: Change) -> None:
        """Send and show a change to a start. `announce` would wait for the database."""
        self._session.send_now()
        self._show_any_new_guns()
        self.show_news(f"{change.words}.")

    def _show_any_new_guns(self) -> None:
        """Redraw the waves if any start has changed, at this desk or at another."""
        guns = dict(self._session.line_session.line.guns)
        if guns != self._guns_shown:
            self._guns_shown = guns
            self._wave_list.show_items(self._data.waves, "")

    def _add_rule(self) -> None:
        classes = {heading: race_class for race_class, heading in wording.CLASSES}
        inputs = {"race_class": ChoiceInput({"Any": "", **classes})}
        form = Form(WAVE_FIELDS, ["name race_class", "first last"], inputs)
        advice = (
            "A wave named in a runner's entry comes first, and then the earliest rule that fits."
        )

        def add(typed: FormData) -> Wave:
            return self._wave_setup.add_wave(read_wave(typed))

        if rule := ask_form(self, "Add a wave's rule", form, add, "Add", advice):
            self.announce(f"{rule.name} has {rule}.")

    def _remove_rule(self, wave: WaveSummary) -> None:
        self.remove_if_agreed(
            f"the rule of {start_title(wave.start)}", partial(self._wave_setup.remove_wave, wave)
        )

    def _print_start_list(self) -> None:
        runners = self._data.runners

        def start_list(letterhead: Letterhead) -> Document:
            return EntryReports(letterhead).start_list(self._wave_setup.starts(), runners)

        self.print_report(start_list)

    def _print_race_numbers(self) -> None:
        """Print the selected runners' numbers if there are several, or else all that are listed."""
        selection = self._runner_list.selection
        chosen = selection if len(selection) > 1 else self._runner_list.shown
        runners = [placing.runner for placing in chosen]

        def race_numbers(letterhead: Letterhead) -> Document:
            return EntryReports(letterhead).numbers(self._wave_setup.starts(), runners)

        self.print_report(race_numbers)

    def _print_collection_sheets(self) -> None:
        registration = self._desk.registration
        wanted = ask_for_collection_sheets(self, self.run(registration.extra_columns.columns))
        if not wanted:
            return
        tables = self.run(partial(registration.collection_tables, wanted.table_count))
        self.print_report(
            lambda letterhead: EntryReports(letterhead).collection_sheets(tables, wanted.columns)
        )
        self._notice.warn(" ".join(warnings_on_sharing(tables, wanted.table_count)))
