"""Checking runners in, and starting their waves."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QTableView

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormField
from clubroom.common.qt.desk.form import Form, ask_form, ask_until
from clubroom.common.qt.desk.inputs import ChoiceInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.race.controller.timing.logbook import Logbook
from clubroom.race.controller.timing.marshalling import WaveSummary, waves_of
from clubroom.race.forms.timing import WAVE_FIELDS
from clubroom.race.model.results.placings import Placing, unplaced
from clubroom.race.model.timing.waves import wave_key
from clubroom.race.views import wording
from clubroom.race.views.entries.columns import CHECK_IN_COLUMNS
from clubroom.race.views.entries.reports import EntryReports
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.timing.columns import wave_columns
from clubroom.race.views.timing.wording import MAIN_START
from clubroom.race.views.window.page import PageContext, RacePage

_NUMBER = (FormField("number", "Type or scan a number to check it in"),)
_TIME = (FormField("time", "Time of day"),)
_ADVICE = "A wave that is not started by itself goes with the main start."


class _Loaded(NamedTuple):
    field: list[Placing]
    waves: list[WaveSummary]


class StartingPage(RacePage):
    """Check-in (R1), the waves and their guns (R2), and the paper that a start needs."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._marshalling, self._session = self._desk.marshalling, context.session
        self._logbook = Logbook(self._session.finish)
        self._list = runner_list(context, "Starters", CHECK_IN_COLUMNS)
        self._list.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        toggling = self.button_for(self._list, "In or out", self._toggle)
        self._list.activated.connect(toggling.click)
        self._form = Form(_NUMBER, ["number"])
        self._form.submitted.connect(partial(self.act, self._check_in))
        self._form.add_to_last_row(self.button("Check in", self._check_in, "primary"))
        starters = self.list_card(
            self._list, toggling, self.button("The rest are DNS", self._give_up)
        )
        shown = wave_columns(lambda: self._session.finish)
        self._waves = RecordList(self._theme, "Waves", shown, lambda each: each.name)
        starting = self.button_for(self._waves, "Start now", self._start)
        starting.set_role("primary")
        correcting = self.button_for(self._waves, "Set the time…", self._correct)
        taking_back = self.button_for(self._waves, "Take back", self._take_back)
        waves = column(
            row(
                Label("Waves", "heading"),
                None,
                self.button("Add a rule…", self._add, "quiet"),
                self.button_for(self._waves, "Remove the rule", self._remove),
                spacing=TIGHT,
            ),
            (self._waves, 1),
            Paragraph(_ADVICE, ink="muted"),
            row(starting, correcting, taking_back, None, spacing=TIGHT),
            spacing=TIGHT,
        )
        left = column(Card(column(self._form), GAP), (starters, 1))
        self.set_contents(
            (row((left, 5), (Card(waves, GAP), 6)), 1),
            self.button("Start list…", self._print_list),
            self.button("Race numbers…", self._print_numbers),
        )

        self._guns: object = None
        self._loaded = _Loaded([], [])
        self._session.ticked.connect(self._show_guns)

    def load(self, progress: Progress) -> _Loaded:
        return _Loaded(self._desk.roster.refresh(progress).field, self._marshalling.waves())

    def take(self, loaded: object) -> None:
        """With no database, waves can still be started as the finish line last knew them."""
        if isinstance(loaded, ClubroomError) and not self._loaded.waves:
            finish = self._session.finish
            super().take(_Loaded([], waves_of(finish.waves, (finish.entries or {}).values())))
        super().take(loaded)

    def present(self, loaded: _Loaded) -> None:
        self._loaded = loaded
        here = sum(each.runner.is_checked_in for each in loaded.field)
        self.summarise(f"{here:,} of {counted(len(loaded.field), 'runner')} checked in")
        self._list.show_items(loaded.field, "Enter the runners first.")
        self._waves.show_items(loaded.waves, "")

    def begin(self) -> None:
        self._form.focus()

    def _show_guns(self) -> None:
        if (guns := dict(self._session.finish.line.guns)) != self._guns:
            self._guns = guns
            self._waves.show_items(self._loaded.waves, "")

    def _check_in(self) -> None:
        here = {each.runner.number for each in self._loaded.field if each.runner.is_checked_in}
        if runner := self._form.attempt(lambda typed: self._marshalling.check_in(typed["number"])):
            self._form.fill({})
            again = f"{runner} was checked in already. Is someone else wearing that number?"
            self.announce(f"Checked in {runner}.", [again] * (runner.number in here))
            self._list.select(unplaced(self._desk.roster.race, runner))

    def _toggle(self, placing: Placing) -> None:
        number, is_here = str(placing.runner.number), not placing.runner.is_checked_in
        runner = self.run(partial(self._marshalling.check_in, number, is_here))
        self.announce(f"Checked in {runner}." if is_here else f"{runner} is not checked in.")

    def _give_up(self) -> None:
        absent = counted(len(self.run(self._marshalling.absent)), "runner")
        question = f"Record that {absent} did not start? Checking one in takes that back."
        if confirm(self, "Non-starters", question, "Record it", "Wait"):
            count = self.run(self._marshalling.record_non_starters)
            self.announce(f"Recorded {counted(count, 'non-starter')}.")

    def _start(self, wave: WaveSummary) -> None:
        self._announce_gun(self._logbook.start(wave.name).words)

    def _correct(self, wave: WaveSummary) -> None:
        form, finish = Form(_TIME, ["time"], {"time": LineInput("10:00:05")}), self._session.finish
        if gun := finish.line.guns.get(wave_key(wave.name)):
            form.fill({"time": finish.clock.written(gun.moment)})

        def save() -> str | None:
            try:
                return self._logbook.start(wave.name, form.typed["time"]).words
            except ClubroomError as error:
                form.flag(error)
                return None

        advice = "Or type -5 for five seconds earlier. Every time in the wave follows."
        if words := ask_until(self, wave.name or MAIN_START, form, save, "Save", advice):
            self._announce_gun(words)

    def _take_back(self, wave: WaveSummary) -> None:
        question = "Take back this start? Every time that counts from it will change or go."
        if confirm(self, wave.name or MAIN_START, question, "Take it back", "Keep it"):
            self._announce_gun(self._logbook.cancel_start(wave.name).words)

    def _announce_gun(self, words: str) -> None:
        """Without waiting for the database, which may be out of reach."""
        self._session.hurry()
        self._show_guns()
        self.show_news(f"{words}.")

    def _add(self) -> None:
        classes = ChoiceInput({"Any": ""} | {words: name for name, words in wording.CLASSES})
        form = Form(WAVE_FIELDS, ["name race_class", "first last"], {"race_class": classes})
        advice = (
            "A wave named in a runner's entry comes first, and then the earliest rule that fits."
        )
        if wave := ask_form(
            self, "Add a wave's rule", form, self._marshalling.add_wave, "Add", advice
        ):
            self.announce(f"{wave.name} has {wave}.")

    def _remove(self, wave: WaveSummary) -> None:
        self.remove_if_agreed(
            f"the rule of {wave.name or MAIN_START}",
            partial(self._marshalling.remove_wave, wave),
        )

    def _print_list(self) -> None:
        field = self._loaded.field
        self.print_report(
            lambda letterhead: EntryReports(letterhead).start_list(
                self._marshalling.starts(), field
            )
        )

    def _print_numbers(self) -> None:
        """Those that a search or a selection of several picks out, or else everyone's."""
        chosen = self._list.selection if len(self._list.selection) > 1 else self._list.shown
        runners = [each.runner for each in chosen]
        self.print_report(
            lambda letterhead: EntryReports(letterhead).numbers(self._marshalling.starts(), runners)
        )
