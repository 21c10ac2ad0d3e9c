"""The Runners page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, listed
from clubroom.common.parsing.forms import FormData, FormField, form_data_of, read_yes_or_no
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.layout import GAP, TIGHT, column, group, row, scrolling
from clubroom.common.qt.widgets import Card, Label, WarningLabel
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.forms.entries import RUNNER_FIELDS, read_entry
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.columns import BRIEF_RUNNER_COLUMNS
from clubroom.race.views.entries.runner_form import RunnerForm
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.entries.wording import warnings_on_entering
from clubroom.race.views.window.page import PageContext, RacePage

_MOST_LOOKALIKES_NAMED = 3
_EDIT_DIALOG_WIDTH_EMS = 44
_PASS_NUMBER_FIELDS = (
    FormField("number", "Their present number"),
    FormField("with_times", "Times go with the numbers", read_yes_or_no),
)


class _RunnersPageData(NamedTuple):
    """What the Runners page reads: the runners, and the names that its form suggests."""

    runners: list[Placing]
    charities: list[str]
    clubs: set[str]


class RunnersPage(RacePage):
    """The window's page on which runners are registered (R1), corrected and removed.

    It lists each with their label, status and time (R2, R3, R7), beside a quick entry form.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._registration = self._desk.registration
        self._data = _RunnersPageData(runners=[], charities=[], clubs=set())
        # What the form held when it drew a warning of a duplicate, while that warning stands.
        self._entry_warned_of: FormData | None = None

        list_card = self._build_list_card(context, title)
        entry_card = self._build_entry_card()
        contents = row((list_card, 7), (entry_card, 3))
        self.set_contents((contents, 1), self.import_button(RunnerImport()))

    def _build_list_card(self, context: PageContext, title: str) -> Card:
        self._list = runner_list(context, title, BRIEF_RUNNER_COLUMNS)
        self._list.selection_changed.connect(lambda: self.summarise(self._list.tally("runner")))
        edit_button, remove_button = self.editing_buttons(self._list, self._edit, self._remove)
        pass_button = self.button_for(self._list, "Pass the number on…", self._pass_number)
        return self.list_card(self._list, edit_button, pass_button, remove_button)

    def _build_entry_card(self) -> Card:
        self._form = RunnerForm(is_narrow=True)
        self._form.submitted.connect(partial(self.act, self._add))
        self._form.edited.connect(self._clear_duplicate_warning)
        self._duplicate_warning = WarningLabel()
        self._add_button = self.button("Add", self._add, "primary")
        self._details_button = self.button("", self._toggle_extra_rows, "quiet")
        self._show_extra_rows(are_wanted=False)

        fields = scrolling(group(column(self._form, None)))
        buttons = row(self._details_button, None, self._add_button, spacing=0)
        heading = Label("New runner", "heading")
        return Card(
            column(heading, (fields, 1), self._duplicate_warning, buttons, spacing=TIGHT), GAP
        )

    def load(self, progress: Progress) -> _RunnersPageData:
        roster = self._desk.roster.refresh(progress)
        charities = [charity.name for charity in self._desk.charity_accounts.charities()]
        return _RunnersPageData(roster.field, charities, roster.clubs)

    def present(self, loaded: _RunnersPageData) -> None:
        self._data = loaded
        self._form.suggest(loaded.charities, loaded.clubs)
        self._form.offer_events(self._desk.roster.race.events)
        self._list.show_items(
            loaded.runners, "No runners yet. Fill in the form, or import an entry list."
        )

    def begin(self) -> None:
        self._form.focus()

    def _toggle_extra_rows(self) -> None:
        are_hidden = self._form.extra_rows[0].isHidden()
        self._show_extra_rows(are_wanted=are_hidden)

    def _show_extra_rows(self, are_wanted: bool) -> None:
        for extra_row in self._form.extra_rows:
            extra_row.setVisible(are_wanted)
        self._details_button.setText("Fewer details" if are_wanted else "More details")
        if are_wanted:
            self._form.focus("club")

    def _add(self) -> None:
        """Register the runner in the form. A likely duplicate must be submitted twice unchanged."""
        is_confirmed = self._form.typed == self._entry_warned_of
        self._clear_duplicate_warning()
        if not is_confirmed:
            lookalikes = self._form.attempt(self._find_lookalikes)
            if lookalikes is None:  # The form was refused, and shows why.
                return
            if lookalikes:
                self._warn_of_duplicate(lookalikes)
                return
        if runner := self._form.attempt(self._register):
            self._form.fill({"event": self._form.typed["event"]})  # The next is likely the same.
            self._form.focus()
            news = f"{runner.name} is {runner.label}."
            self._announce_and_select(runner, news, warnings_on_entering(runner))

    def _find_lookalikes(self, typed: FormData) -> list[Runner]:
        return self._registration.lookalikes(self._read_entry(typed))

    def _register(self, typed: FormData) -> Runner:
        return self._registration.register(self._read_entry(typed))

    def _read_entry(self, typed: FormData) -> Entry:
        return read_entry(typed, self._desk.settings.race().date)

    def _warn_of_duplicate(self, lookalikes: Sequence[Runner]) -> None:
        self._entry_warned_of = self._form.typed
        self._add_button.setText("Add anyway")
        who = listed(lookalikes[:_MOST_LOOKALIKES_NAMED], "or")
        self._duplicate_warning.warn(f"This may be {who}, who is entered already.")

    def _clear_duplicate_warning(self) -> None:
        self._entry_warned_of = None
        self._add_button.setText("Add")
        self._duplicate_warning.warn(None)

    def _edit(self, placing: Placing) -> None:
        runner = placing.runner
        form = RunnerForm(is_narrow=False)
        form.suggest(self._data.charities, self._data.clubs)
        form.offer_events(self._desk.roster.race.events)
        form.fill(form_data_of(runner.details, RUNNER_FIELDS))

        def correct(typed: FormData) -> Runner:
            return self._registration.correct(runner, self._read_entry(typed))

        if saved := ask_form(self, runner.label, form, correct, ems=_EDIT_DIALOG_WIDTH_EMS):
            self._announce_and_select(saved, f"Saved {saved}.")

    def _pass_number(self, placing: Placing) -> None:
        """Ask who is to have this runner's number, and have the two trade numbers."""
        giver = placing.runner

        def trade_numbers(typed: FormData) -> Runner:
            number = read_number(typed["number"])
            return self._registration.pass_number(giver, number, bool(typed["with_times"]))

        form = Form(_PASS_NUMBER_FIELDS, ["number", "with_times"], {"with_times": CheckBoxInput()})
        title = f"Pass number {giver.number} to another runner"
        advice = f"They trade numbers with {giver.name}. Sponsors stay with the person."
        if taker := ask_form(self, title, form, trade_numbers, "Pass it on", advice):
            self._announce_and_select(
                taker,
                f"{taker.name} now has number {taker.number}, and {giver.name} has their old one.",
            )

    def _remove(self, placing: Placing) -> None:
        runner = placing.runner
        sponsor_count = self.run(partial(self._registration.sponsor_count, runner))
        losses = []
        if runner.outcome.time:
            losses.append("time")
        if sponsor_count:
            losses.append(counted(sponsor_count, "sponsor"))
        warning = f"Their {listed(losses)} will be lost." if losses else ""
        self.remove_if_agreed(runner, partial(self._registration.remove, runner), warning)

    def _announce_and_select(
        self, runner: Runner, news: str, other_warnings: Sequence[str] = ()
    ) -> None:
        warnings = list(other_warnings)
        if not runner.is_amateur and (runner.details.charity or runner.details.costume):
            warnings.append(
                f"A ranking makes {runner.name} a professional, with no sponsors or costume."
            )
        self.announce(news, warnings)
        self._list.select(Placing.without_places(self._desk.roster.race, runner))
