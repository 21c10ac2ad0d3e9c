"""The list of runners, and the quick entry form beside it."""

from functools import partial
from typing import NamedTuple

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, listed
from clubroom.common.parsing.forms import FormData, FormField, form_data_of, read_yes_or_no
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, TIGHT, column, group, row, scrolling
from clubroom.common.qt.widgets import Card, Label, WarningLabel
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing, unplaced
from clubroom.race.views.entries.columns import BRIEF_RUNNER_COLUMNS
from clubroom.race.views.entries.runner_form import RunnerForm
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.window.page import PageContext, RacePage

_PASSING = (
    FormField("number", "Their present number"),
    FormField("with_times", "Times go with the numbers", read_yes_or_no),
)


class _Loaded(NamedTuple):
    runners: list[Placing]
    charities: list[str]
    clubs: set[str]


class RunnersPage(RacePage):
    """Registers runners (R1), and shows each with their label, status and time (R2, R3, R7)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._registration = self._desk.registration
        self._loaded = _Loaded([], [], set())
        self._list: RecordList[Placing] = runner_list(context, title, BRIEF_RUNNER_COLUMNS)
        self._list.selection_changed.connect(lambda: self.summarise(self._list.tally("runner")))
        edit, remove = self.editing_buttons(self._list, self._edit, self._remove)
        passing = self.button_for(self._list, "Pass the number on…", self._pass_number)
        self._form = RunnerForm(is_narrow=True)
        self._form.submitted.connect(partial(self.act, self._add))
        self._form.edited.connect(lambda: self._warn_of([]))
        self._warned_of: FormData | None = None
        self._duplicate = WarningLabel()
        self._adding = self.button("Add", self._add, "primary")
        self._more = self.button(
            "", lambda: self._show_extras(self._form.extras[0].isHidden()), "quiet"
        )
        self._show_extras(False)
        fields = scrolling(group(column(self._form, None)))
        buttons = row(self._more, None, self._adding, spacing=0)
        entry = column(
            Label("New runner", "heading"), (fields, 1), self._duplicate, buttons, spacing=TIGHT
        )
        contents = row(
            (self.list_card(self._list, edit, passing, remove), 7), (Card(entry, GAP), 3)
        )
        self.set_contents((contents, 1), self.import_button(RunnerImport()))

    def load(self, progress: Progress) -> _Loaded:
        roster = self._desk.roster.refresh(progress)
        charities = [each.name for each in self._desk.charity_accounts.charities()]
        return _Loaded(roster.field, charities, roster.clubs)

    def present(self, loaded: _Loaded) -> None:
        self._loaded = loaded
        self._form.suggest(loaded.charities, loaded.clubs)
        self._list.show_items(
            loaded.runners, "No runners yet. Fill in the form, or import an entry list."
        )

    def begin(self) -> None:
        self._form.focus()

    def _show_extras(self, are_wanted: bool) -> None:
        for each in self._form.extras:
            each.setVisible(are_wanted)
        self._more.setText("Fewer details" if are_wanted else "More details")
        if are_wanted:
            self._form.focus("club")

    def _add(self) -> None:
        """A likely duplicate is added only if it is submitted again unchanged."""
        typed, warned_of = self._form.typed, self._warned_of
        self._warn_of([])
        if typed != warned_of:
            lookalikes = self._form.attempt(self._registration.lookalikes)
            if lookalikes != []:
                self._warn_of(lookalikes or [])
                return
        if runner := self._form.attempt(self._registration.register):
            self._form.fill({})
            self._form.focus()
            self._show(runner, f"{runner.name} is {runner.label}.")

    def _warn_of(self, lookalikes: list[Runner]) -> None:
        self._warned_of = self._form.typed if lookalikes else None
        self._adding.setText("Add anyway" if lookalikes else "Add")
        who = listed(lookalikes[:3], "or") if lookalikes else None
        self._duplicate.warn(who and f"This may be {who}, who is entered already.")

    def _edit(self, placing: Placing) -> None:
        runner, form = placing.runner, RunnerForm(is_narrow=False)
        form.suggest(self._loaded.charities, self._loaded.clubs)
        form.fill(form_data_of(runner.details, RUNNER_FIELDS))
        correct = partial(self._registration.correct, runner)
        if saved := ask_form(self, runner.label, form, correct, ems=44):
            self._show(saved, f"Saved {saved}.")

    def _pass_number(self, placing: Placing) -> None:
        giver = placing.runner

        def pass_it(typed: FormData) -> Runner:
            return self._registration.pass_number(giver, typed["number"], bool(typed["with_times"]))

        form = Form(_PASSING, ["number", "with_times"], {"with_times": CheckBoxInput()})
        advice = f"They trade numbers with {giver.name}. Sponsors stay with the person."
        title = f"Pass number {giver.number} to another runner"
        if taker := ask_form(self, title, form, pass_it, "Pass it on", advice):
            self._show(
                taker,
                f"{taker.name} now has number {taker.number}, and {giver.name} has their old one.",
            )

    def _remove(self, placing: Placing) -> None:
        runner = placing.runner
        sponsors = self.run(partial(self._registration.sponsor_count, runner))
        lost = ["time"] * bool(runner.outcome.time) + [counted(sponsors, "sponsor")] * bool(
            sponsors
        )
        loss = f"Their {listed(lost)} will be lost." if lost else ""
        self.remove_if_agreed(runner, partial(self._registration.remove, runner), loss)

    def _show(self, runner: Runner, news: str) -> None:
        is_torn = not runner.is_amateur and (runner.details.charity or runner.details.costume)
        warning = f"A ranking makes {runner.name} a professional, with no sponsors or costume."
        self.announce(news, [warning] if is_torn else [])
        self._list.select(unplaced(self._desk.roster.race, runner))
