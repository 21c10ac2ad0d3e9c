"""The window's Charities page."""

from functools import partial

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.money import total_of
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, FormField, form_data_of
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import GAP, TIGHT, column
from clubroom.common.qt.widgets import Card, ElidedLabel
from clubroom.race.forms.fundraising import CHARITY_FIELDS, read_charity
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.race import Race
from clubroom.race.views.fundraising.columns import (
    ACCOUNT_COLUMNS,
    SPONSORSHIP_FORM_COLUMNS,
    sponsorship_form_columns,
)
from clubroom.race.views.fundraising.gift_aid_dialog import GiftAidPanel, agrees_to_export
from clubroom.race.views.fundraising.gift_aid_export import export_gift_aid
from clubroom.race.views.fundraising.money_dialogs import HandoversPanel
from clubroom.race.views.fundraising.reports import FundraisingReports
from clubroom.race.views.window.page import PageContext, RacePage


class CharitiesPage(RacePage):
    """The window's page that lists the charities, with the money gathered for each (R4).

    From here spellings are merged, handovers recorded, and statements and Gift Aid claims made.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._charity_accounts = self._desk.charity_accounts
        self._accounts: list[CharityAccount] = []

        self._list = RecordList(self._theme, title, ACCOUNT_COLUMNS, identify=_identity_of)
        self._list.selection_changed.connect(self._show_runners)
        edit = self.button_for(self._list, "Edit…", self._edit)
        self._list.activated.connect(edit.click)
        handovers = self.button_for(self._list, "Handovers…", self._show_handovers)
        statement = self.button_for(self._list, "Statement…", self._print_statement)
        charities_card = self.list_card(self._list, beside=[handovers, statement, edit])

        self._runners_heading = ElidedLabel(role="heading")
        self._runners = RecordList(
            self._theme,
            "Its runners",
            SPONSORSHIP_FORM_COLUMNS,
            identify=lambda form: form.runner.identity,
        )
        runners_card = Card(column(self._runners_heading, (self._runners, 1), spacing=TIGHT), GAP)

        self._list.table.make_do_with_rows(5)
        self._runners.table.make_do_with_rows(2)
        contents = column((charities_card, 4), (runners_card, 3))
        self.set_contents(
            (contents, 1),
            self.button("Add…", partial(self._add_or_edit, None), "primary"),
            self._build_more_menu(),
        )

    def _build_more_menu(self) -> MoreMenu:
        more = MoreMenu(self.act)
        more.add_for(self._list, "Gift Aid export…", self._export_gift_aid)
        more.add_for(self._list, "Claims…", self._show_claims)
        more.add_for(self._list, "Merge…", self._merge)
        remove = more.add_for(self._list, "Remove", self._remove)
        self._list.removal_requested.connect(remove.trigger)
        more.add_separator()
        more.add("All statements…", self._print_all_statements)
        return more

    def load(self, progress: Progress) -> tuple[list[CharityAccount], Race]:
        return self._charity_accounts.accounts(), self._desk.settings.race()

    def present(self, loaded: tuple[list[CharityAccount], Race]) -> None:
        self._accounts, race = loaded
        self._runners.show_columns(sponsorship_form_columns(race))
        self._list.show_items(self._accounts, "A charity appears here when a runner names it.")
        collected = total_of(account.collected for account in self._accounts)
        held = total_of(account.held for account in self._accounts)
        self.summarise(f"{collected} collected, of which the club holds {held}")

    def _show_runners(self) -> None:
        account = self._list.selected
        self._runners_heading.setText(f"{account.name}: by runner" if account else "By runner")
        self._runners.show_items(account.forms if account else (), "No sponsors yet.")

    def _select(self, charity: Charity) -> None:
        # The list knows an account by its charity alone, so an empty account finds the real one.
        self._list.select(CharityAccount(charity, ()))

    def _edit(self, account: CharityAccount) -> None:
        self._add_or_edit(_require_charity(account))

    def _add_or_edit(self, charity: Charity | None) -> None:
        inputs = {"other_spellings": LineInput("With ; between them")}
        form = Form(CHARITY_FIELDS, ["name", "other_spellings"], inputs)
        form.fill(form_data_of(charity, CHARITY_FIELDS) if charity else {})

        def save(typed: FormData) -> Charity:
            return self._charity_accounts.save(read_charity(typed), seen=charity)

        if saved := ask_form(self, "Charity", form, save):
            self.announce(f"Saved {saved}.")
            self._select(saved)

    def _merge(self, account: CharityAccount) -> None:
        """Ask which charity this one is another spelling of, and merge it into that one."""
        spare = _require_charity(account)
        others = {
            each.name: each.charity
            for each in self._accounts
            if each.charity and each is not account
        }
        if not others:
            raise ClubroomError(
                "There is no other charity to merge with.", "Edit this one instead."
            )

        def merge(typed: FormData) -> Charity:
            if not typed["kept"]:
                raise field_error("kept", "No charity is chosen.", "Choose the one to keep.")
            return self._charity_accounts.merge(spare, others[typed["kept"]])

        choice = ChoiceInput({"Choose…": ""} | {name: name for name in others})
        form = Form([FormField("kept", "Is another spelling of")], ["kept"], {"kept": choice})
        advice = "Its runners and money move to the one that you choose. That can't be undone."
        if merged := ask_form(self, spare.name, form, merge, "Merge", advice):
            self.announce(f"Both are now {merged}.")
            self._select(merged)

    def _remove(self, account: CharityAccount) -> None:
        charity = _require_charity(account)
        loss = "Its runners will be left with no charity."
        self.remove_if_agreed(charity, partial(self._charity_accounts.remove, charity), loss)

    def _show_handovers(self, account: CharityAccount) -> None:
        panel = HandoversPanel(self._theme, self._desk, _require_charity(account))
        panel.show_in_dialog(self)
        self.refresh()

    def _print_statement(self, account: CharityAccount) -> None:
        self.print_report(lambda letterhead: FundraisingReports(letterhead).statements([account]))

    def _print_all_statements(self) -> None:
        accounts = [account for account in self._accounts if account.charity]
        self.print_report(lambda letterhead: FundraisingReports(letterhead).statements(accounts))

    def _export_gift_aid(self, account: CharityAccount) -> None:
        suggested_name = f"Gift Aid for {_require_charity(account)}"
        formats = {"Excel workbook": "xlsx", "CSV": "csv"}
        path = ask_where_to_save(self, suggested_name, formats)
        if path and agrees_to_export(self, account.gift_aid, path):
            news = self.run(partial(export_gift_aid, account.gift_aid, path))
            self.announce(news)

    def _show_claims(self, account: CharityAccount) -> None:
        panel = GiftAidPanel(self._theme, self._desk, self._sheet_at, _require_charity(account))
        panel.show_in_dialog(self)
        self.refresh()


def _identity_of(account: CharityAccount) -> object:
    return account.charity.identity if account.charity else None


def _require_charity(account: CharityAccount) -> Charity:
    """Give an account's charity, or refuse if it is the account of runners who have named none."""
    if not account.charity:
        raise ClubroomError("These runners have named no charity.", "Edit them under Runners.")
    return account.charity
