"""The Runners page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.columns import Column
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, listed
from clubroom.common.files.exports import export_list
from clubroom.common.parsing.forms import FormData, FormField, form_data_of, read_yes_or_no
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import row
from clubroom.common.qt.widgets import Card
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.forms.extra_columns import extra_form_data, read_whole_entry
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.column_choice import columns_on_offer, usual_column_names
from clubroom.race.views.entries.columns_dialog import ask_for_columns
from clubroom.race.views.entries.extra_columns import whole_entry_columns
from clubroom.race.views.entries.extra_columns_dialog import show_extra_columns
from clubroom.race.views.entries.new_runner_card import NewRunnerCard
from clubroom.race.views.entries.runner_form import RunnerForm
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.entries.wording import (
    news_of_correcting,
    warnings_on_entering,
    warnings_on_moving,
)
from clubroom.race.views.window.page import PageContext, RacePage

_EDIT_DIALOG_WIDTH_EMS = 44
_EXPORT_FORMATS = {"Excel workbook": "xlsx", "CSV": "csv"}
_PASS_NUMBER_FIELDS = (
    FormField("number", "Their present number"),
    FormField("with_times", "Times go with the numbers", read_yes_or_no),
)


class _RunnersPageData(NamedTuple):
    """What the Runners page reads: the runners, their columns, and the names that forms suggest."""

    runners: Sequence[Placing] = ()
    columns_on_offer: Sequence[Column[Placing]] = ()
    usual_column_names: Sequence[str] = ()
    charities: Sequence[str] = ()
    clubs: Sequence[str] = ()


class RunnersPage(RacePage):
    """The window's page on which runners are registered (R1), corrected and removed.

    It lists each with their label, status and time (R2, R3, R7), beside a quick entry form.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._context = context
        self._registration = self._desk.registration
        self._data = _RunnersPageData()

        list_card = self._build_list_card(context, title)
        self._entry_card = NewRunnerCard(self, self._desk)
        self._entry_card.registered.connect(self._announce_new_runner)
        more = MoreMenu(self.act)
        more.add_for(self._list, "Pass the number on…", self._pass_number)
        more.add_separator()
        more.add("Columns…", self._choose_columns)
        more.add("Kept columns…", self._show_kept_columns)
        more.add("Export…", self._export)
        self.set_contents(
            (row((list_card, 7), (self._entry_card, 3)), 1),
            self.import_button(RunnerImport()),
            more,
        )

    def _build_list_card(self, context: PageContext, title: str) -> Card:
        self._list = runner_list(context, title, columns=())
        self._list.selection_changed.connect(lambda: self.summarise(self._list.tally("runner")))
        return self.list_card(
            self._list, *self.editing_buttons(self._list, self._edit, self._remove)
        )

    def load(self, progress: Progress) -> _RunnersPageData:
        roster = self._desk.roster
        roster.prepare_for_searching(progress)  # An import or a new event changes what is searched.
        self._list.sort_ahead(roster.field)
        starts = self._desk.wave_setup.starts()
        return _RunnersPageData(
            roster.field,
            columns_on_offer(roster.race, roster.extra_columns, starts),
            usual_column_names(roster.unsorted_runners, starts),
            [charity.name for charity in self._desk.charity_accounts.charities()],
            sorted(roster.clubs),
        )

    def present(self, loaded: _RunnersPageData) -> None:
        self._data = loaded
        self._entry_card.catch_up(loaded.charities, loaded.clubs)
        chosen = self._chosen_column_names()
        self._list.show_columns([each for each in loaded.columns_on_offer if each.name in chosen])
        self._list.show_items(
            loaded.runners, "No runners yet. Fill in the form, or import an entry list."
        )

    def begin(self) -> None:
        self._entry_card.focus()

    def _chosen_column_names(self) -> Sequence[str]:
        chosen = self._theme.preferences.runner_columns
        # They may all be columns that only another race keeps.
        if any(column.name in chosen for column in self._data.columns_on_offer):
            return chosen
        return self._data.usual_column_names

    def _choose_columns(self) -> None:
        on_offer = self._data.columns_on_offer
        if chosen := ask_for_columns(self, on_offer, self._chosen_column_names()):
            self._theme.prefer(runner_columns=chosen)
            self.present(self._data)

    def _show_kept_columns(self) -> None:
        show_extra_columns(self, self._context)
        self.refresh()

    def _export(self) -> None:
        """Save all that is known of the runners who are listed, in the list's order."""
        roster = self._desk.roster
        path = ask_where_to_save(self, f"{roster.race.name} runners", _EXPORT_FORMATS)
        if not path:
            return
        columns = whole_entry_columns(roster.extra_columns)
        self.run(partial(export_list, path, columns, self._list.shown))
        saved = self._list.tally("runner")
        self.show_news(
            f"Saved {saved} to {path.name}. It holds private details, so don't publish it."
        )

    def _announce_new_runner(self, runner: Runner) -> None:
        news = f"{runner.name} is {runner.label}."
        self._announce_and_select(
            runner, news, warnings_on_entering(self._desk.roster.race, runner)
        )

    def _edit(self, placing: Placing) -> None:
        runner = placing.runner
        race = self._desk.roster.race
        kept = self._desk.roster.extra_columns
        form = RunnerForm(is_narrow=False, kept=kept)
        form.suggest(self._data.charities, self._data.clubs)
        form.offer_events(race.events)
        entry = runner.details
        form.fill({**form_data_of(entry, RUNNER_FIELDS), **extra_form_data(entry.extra, kept)})

        def correct(typed: FormData) -> Runner:
            return self._registration.correct(runner, read_whole_entry(typed, race.date, kept))

        if saved := ask_form(self, runner.label, form, correct, ems=_EDIT_DIALOG_WIDTH_EMS):
            warnings = warnings_on_moving(race, runner, saved)
            self._announce_and_select(saved, news_of_correcting(runner, saved), warnings)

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
