"""The charities, and the money gathered for each."""

from functools import partial

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.money import total_of
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, FormField, form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import ChoiceInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import GAP, TIGHT, column
from clubroom.common.qt.widgets import Card, ElidedLabel
from clubroom.race.forms.fundraising import CHARITY_FIELDS
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.views.fundraising.columns import ACCOUNT_COLUMNS, SPONSORSHIP_FORM_COLUMNS
from clubroom.race.views.fundraising.gift_aid_export import export_gift_aid
from clubroom.race.views.fundraising.money_dialogs import Handovers
from clubroom.race.views.fundraising.reports import FundraisingReports
from clubroom.race.views.window.page import PageContext, RacePage


class CharitiesPage(RacePage):
    """Merges spellings, records handovers, and makes statements and Gift Aid claims (R4)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._treasury = self._desk.charity_accounts
        self._accounts: list[CharityAccount] = []
        self._list = RecordList(
            self._theme, title, ACCOUNT_COLUMNS, lambda each: each.charity and each.charity.identity
        )
        self._list.selection_changed.connect(self._show_runners)
        self._whose = ElidedLabel(role="heading")
        self._forms = RecordList(
            self._theme, "Its runners", SPONSORSHIP_FORM_COLUMNS, lambda f: f.runner.identity
        )
        edit, remove = self.editing_buttons(self._list, self._edit, self._remove)
        buttons = (
            self.button_for(self._list, "Handovers…", self._show_handovers),
            self.button_for(self._list, "Statement…", lambda account: self._print([account])),
            self.button_for(self._list, "Gift Aid export…", self._export),
            *(edit, self.button_for(self._list, "Merge…", self._merge), remove),
        )
        runners = Card(column(self._whose, (self._forms, 1), spacing=TIGHT), GAP)
        self.set_contents(
            (column((self.list_card(self._list, *buttons), 4), (runners, 3)), 1),
            self.button(
                "All statements…", lambda: self._print([a for a in self._accounts if a.charity])
            ),
            self.button("Add…", partial(self._save, None), "primary"),
        )

    def load(self, progress: Progress) -> list[CharityAccount]:
        return self._treasury.accounts()

    def present(self, loaded: list[CharityAccount]) -> None:
        self._accounts = loaded
        self._list.show_items(loaded, "A charity appears here when a runner names it.")
        collected, held = (
            total_of(getattr(a, name) for a in loaded) for name in ("collected", "held")
        )
        self.summarise(f"{collected} collected, of which the club holds {held}")

    def _show_runners(self) -> None:
        account = self._list.selected
        self._whose.setText(f"{account.name}: by runner" if account else "By runner")
        self._forms.show_items(account.forms if account else (), "No sponsors yet.")

    def _edit(self, account: CharityAccount) -> None:
        self._save(_charity_of(account))

    def _save(self, seen: Charity | None) -> None:
        inputs = {"other_spellings": LineInput("With ; between them")}
        form = Form(CHARITY_FIELDS, ["name", "other_spellings"], inputs)
        form.fill(form_data_of(seen, CHARITY_FIELDS) if seen else {})
        if saved := ask_form(self, "Charity", form, partial(self._treasury.save, seen=seen)):
            self.announce(f"Saved {saved}.")
            self._list.select(CharityAccount(saved, ()))

    def _merge(self, account: CharityAccount) -> None:
        spare = _charity_of(account)
        others = {a.name: a.charity for a in self._accounts if a.charity and a is not account}
        if not others:
            raise ClubroomError(
                "There is no other charity to merge with.", "Edit this one instead."
            )

        def merge(typed: FormData) -> Charity:
            if not typed["kept"]:
                raise field_error("kept", "No charity is chosen.", "Choose the one to keep.")
            return self._treasury.merge(spare, others[typed["kept"]])

        kept = ChoiceInput({"Choose…": ""} | {name: name for name in others})
        form = Form([FormField("kept", "Is another spelling of")], ["kept"], {"kept": kept})
        advice = "Its runners and money move to the one that you choose. That can't be undone."
        if merged := ask_form(self, spare.name, form, merge, "Merge", advice):
            self.announce(f"Both are now {merged}.")
            self._list.select(CharityAccount(merged, ()))

    def _remove(self, account: CharityAccount) -> None:
        charity = _charity_of(account)
        loss = "Its runners will be left with no charity."
        self.remove_if_agreed(charity, partial(self._treasury.remove, charity), loss)

    def _show_handovers(self, account: CharityAccount) -> None:
        Handovers(self._theme, self._treasury, _charity_of(account)).show_in_dialog(self)
        self.refresh()

    def _print(self, accounts: list[CharityAccount]) -> None:
        self.print_report(lambda letterhead: FundraisingReports(letterhead).statements(accounts))

    def _export(self, account: CharityAccount) -> None:
        name = f"Gift Aid for {_charity_of(account)}"
        if path := ask_where_to_save(self, name, {"Excel workbook": "xlsx", "CSV": "csv"}):
            self.announce(self.run(partial(export_gift_aid, account, path)))


def _charity_of(account: CharityAccount) -> Charity:
    if not account.charity:
        raise ClubroomError("These runners have named no charity.", "Edit them under Runners.")
    return account.charity
