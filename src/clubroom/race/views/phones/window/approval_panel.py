"""The list of entries that runners have made on their phones."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import listed
from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.common.qt.desk.form import ask_until
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import column
from clubroom.common.qt.widgets import Button
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.forms.extra_columns import extra_form_data, read_whole_entry
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.phones.waiting_entry import WaitingEntry
from clubroom.race.views.entries.runner_form import RunnerForm
from clubroom.race.views.entries.wording import warnings_on_entering
from clubroom.race.views.phones.window.columns import WAITING_ENTRY_COLUMNS
from clubroom.race.views.window.page import PageContext, RacePage

_DIALOG_WIDTH_EMS = 44
_MOST_LOOKALIKES_NAMED = 3


class _SingleClickButton(Button):
    """A button that ignores a double click's second half, which would act on the next entry."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class ApprovalPanel(QWidget):
    """The card on which entries made on the day are corrected, approved or refused (R1).

    Its buttons act through `page`, so that the page shows their news.
    """

    def __init__(self, page: RacePage, context: PageContext) -> None:
        super().__init__()
        self._page = page
        self._desk = context.desk
        self._approval = context.desk.entry_approval
        self._list: RecordList[WaitingEntry] = RecordList(
            context.theme, "Entries to approve", WAITING_ENTRY_COLUMNS
        )
        self.search = self._list.search
        approve = _SingleClickButton("Approve", partial(page.act, self._approve_selected))
        self._list.selection_changed.connect(lambda: approve.setEnabled(bool(self._list.selection)))
        correct = page.button_for(self._list, "Correct and approve…", self._correct_and_approve)
        refuse = page.button_for(self._list, "Refuse…", self._refuse)
        self._list.activated.connect(correct.click)
        self._list.removal_requested.connect(refuse.click)
        self.setLayout(column(page.list_card(self._list, approve, correct, refuse)))

    def show_entries(self, entries: Sequence[WaitingEntry]) -> None:
        self._list.show_items(
            entries, "No entry is waiting. Runners make them with the code for entering on the day."
        )

    def _approve_selected(self) -> None:
        waiting = self._list.selected
        if waiting is None:
            return
        lookalikes = self._page.run(partial(self._desk.registration.lookalikes, waiting.entry))
        if self._is_agreed_despite(lookalikes):
            self._announce(self._page.run(partial(self._approval.approve, waiting)))

    def _correct_and_approve(self, waiting: WaitingEntry) -> None:
        roster = self._page.run(self._desk.roster.refresh)
        race, kept = roster.race, roster.extra_columns
        form = RunnerForm(is_narrow=False, kept=kept)
        form.offer_events(race.events)
        entry = waiting.entry
        sent = {**form_data_of(entry, RUNNER_FIELDS), **extra_form_data(entry.extra, kept)}
        form.fill({**sent, "number": ""})  # Left blank, it is the next that is free.

        def read(typed: FormData) -> Entry:
            return read_whole_entry(typed, race.date, kept)

        def attempt() -> Runner | None:
            lookalikes = form.attempt(lambda typed: self._desk.registration.lookalikes(read(typed)))
            if lookalikes is None or not self._is_agreed_despite(lookalikes):
                return None
            return form.attempt(lambda typed: self._approval.approve(waiting, read(typed)))

        title = f"{entry.name}'s entry"
        if runner := ask_until(self, title, form, attempt, "Approve", ems=_DIALOG_WIDTH_EMS):
            self._announce(runner)

    def _is_agreed_despite(self, lookalikes: Sequence[Runner]) -> bool:
        if not lookalikes:
            return True
        who = listed(lookalikes[:_MOST_LOOKALIKES_NAMED], "or")
        question = f"This may be {who}, who is entered already."
        return confirm(self, "Entered already?", question, "Approve anyway", "Go back")

    def _announce(self, runner: Runner) -> None:
        warnings = warnings_on_entering(self._desk.roster.race, runner)
        self._page.announce(f"{runner.name} is {runner.label}.", warnings)

    def _refuse(self, waiting: WaitingEntry) -> None:
        name = waiting.entry.name
        question = f"Refuse {name}'s entry? It is deleted, and their phone is not told."
        if confirm(self, "Refuse an entry", question, "Refuse", "Keep"):
            self._page.run(partial(self._approval.refuse, waiting))
            self._page.announce(f"Refused {name}'s entry.")
