"""The page of the accounts, a month at a time."""

from functools import partial
from operator import attrgetter

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.dates import month_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import total_of
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Card, ElidedLabel, Paragraph
from clubroom.sign.model.books.accounts import AccountsLine, MonthlyAccounts
from clubroom.sign.model.books.ledger import Takings
from clubroom.sign.views import accounts as lists
from clubroom.sign.views import columns
from clubroom.sign.views.accounts import Part
from clubroom.sign.views.printed_accounts import printed_accounts
from clubroom.sign.views.window.page import PageContext, ShopPage

_FILE_TYPES = {"Excel workbook of all three lists": "xlsx", "CSV of the list in view": "csv"}


class AccountsPage(ShopPage):
    """The page that lists each month's takings, beside the selected month's accounts (S1)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._accounts = self._shop.accounts
        theme = self._theme
        month_columns = pick_columns(columns.TAKINGS, "name money")
        self._month_list = RecordList(theme, "Months", month_columns, attrgetter("month"))
        self._month_list.selection_changed.connect(self._show_month)
        self._receipt_list = RecordList(theme, "Receipts", lists.RECEIPTS, attrgetter("number"))
        self._receipt_list.table.hide_if_too_narrow(["client", "kind", "units"])
        self._summary_list = RecordList(theme, "Summary", lists.SUMMARY, attrgetter("label"))
        self._credit_list = RecordList(theme, "Credit", lists.CREDIT, attrgetter("client.identity"))
        self._part_buttons = OptionButtons("List", {part.title(): part for part in Part})
        self._part_buttons.changed.connect(self._show_part)
        self._takings_heading = ElidedLabel(role="heading")
        self._owed = Paragraph(ink="muted")
        self._receipt_button = self.button_for(self._receipt_list, "Receipt…", self._reprint)
        self._receipt_list.activated.connect(self._receipt_button.click)
        self._search = self._receipt_list.search
        cards = row((Card(column(self._month_list), GAP), 3), (self._accounts_card(), 8))
        self.set_contents(
            (cards, 1),
            self.button_for(self._month_list, "Export…", self._export),
            self.button_for(self._month_list, "Print…", self._print),
        )
        self._show_part()

    def load(self, progress: Progress) -> list[Takings]:
        return self._accounts.months()

    def present(self, loaded: list[Takings]) -> None:
        self.summarise(f"{total_of(takings.money for takings in loaded)} taken in all")
        self._month_list.show_items(loaded, "")

    def begin(self) -> None:
        self._month_list.table.setFocus()

    def _accounts_card(self) -> Card:
        contents = column(
            column(self._takings_heading, self._owed, spacing=0),
            row(self._part_buttons, (self._receipt_list.search, 1), self._receipt_button),
            (self._receipt_list, 1),
            (self._summary_list, 1),
            (self._credit_list, 1),
            spacing=TIGHT,
        )
        return Card(contents, GAP)

    def _show_part(self) -> None:
        part = self._part_buttons.value
        for widget in (self._receipt_list, self._receipt_list.search, self._receipt_button):
            widget.setVisible(part is Part.RECEIPTS)
        self._summary_list.setVisible(part is Part.SUMMARY)
        self._credit_list.setVisible(part is Part.CREDIT)

    def _show_month(self) -> None:
        takings = self._month_list.selected
        if takings is None:
            return
        try:
            accounts = self._accounts_of(takings)
        except ClubroomError as error:
            self._notice.warn(str(error))
            return
        heading = f"{month_in_words(accounts.month)}: {accounts.takings} taken"
        if accounts.tax_by_rate:
            heading += f", including {accounts.tax} of VAT"
        self._takings_heading.setText(heading)
        owed = lists.owed_in_words(accounts.closing)
        self._owed.setText(owed if accounts.is_final else f"{owed} {lists.NOT_FINAL}")
        self._receipt_list.show_columns(lists.receipt_columns(accounts))
        self._receipt_list.show_items(
            accounts.lines, "No money changed hands. Top up a client under Clients."
        )
        self._summary_list.show_items(lists.sheet_of(accounts, Part.SUMMARY).items, "")
        self._credit_list.show_items(accounts.closing.clients, "Nobody had credit or a debt.")

    def _accounts_of(self, takings: Takings) -> MonthlyAccounts:
        return self.run(partial(self._accounts.of_month, takings.month))

    def _reprint(self, line: AccountsLine) -> None:
        self.print_receipt(self.run(partial(self._accounts.sale_with_receipt, line.number)))

    def _print(self, takings: Takings) -> None:
        settings = self.run(self._shop.planning.settings)
        self.print_document(printed_accounts(settings, self._accounts_of(takings)))

    def _export(self, takings: Takings) -> None:
        path = ask_where_to_save(self, f"Accounts {takings.month:%Y-%m}", _FILE_TYPES)
        if path:
            accounts = self._accounts_of(takings)
            part = self._part_buttons.value
            notices = self.run(partial(lists.export_accounts, path, accounts, part))
            self.announce(f"Saved {path}.", notices)
