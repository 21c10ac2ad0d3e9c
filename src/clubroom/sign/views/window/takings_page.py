"""The money taken, by month and by top-up."""

from collections.abc import Sequence

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import total_of
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, column, row
from clubroom.common.qt.widgets import Card
from clubroom.sign.controller.client_book import Sales
from clubroom.sign.model.ledger import LedgerEntry
from clubroom.sign.views import columns
from clubroom.sign.views.window.page import PageContext, ShopPage


class TakingsPage(ShopPage):
    """The page that lists each month's takings, beside the selected month's sales."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._all_sales: Sequence[LedgerEntry] = ()
        self._month_list = RecordList(
            self._theme,
            "Months",
            pick_columns(columns.TAKINGS, "name top_ups money"),
            identify=lambda takings: takings.month,
        )
        self._month_list.selection_changed.connect(self._show_sales_of_month)
        self._sale_list = RecordList(self._theme, "Top-ups", columns.SALE)
        receipt_button = self.button_for(self._sale_list, "Receipt…", self._print_receipt_of_sale)
        self._sale_list.activated.connect(receipt_button.click)
        months_card = Card(column(self._month_list), GAP)
        sales_card = self.list_card(self._sale_list, beside=[receipt_button])
        self.set_contents((row((months_card, 2), (sales_card, 3)), 1))

    def load(self, progress: Progress) -> Sales:
        return self._shop.clients.sales()

    def present(self, loaded: Sales) -> None:
        self._all_sales = loaded.entries
        total = total_of(takings.money for takings in loaded.months)
        self.summarise(f"{total} in all")
        self._month_list.show_items(loaded.months, "Each month's takings will be here.")

    def _show_sales_of_month(self) -> None:
        takings = self._month_list.selected
        sales = []
        if takings:
            latest_first = reversed(self._all_sales)
            sales = [sale for sale in latest_first if sale.day.replace(day=1) == takings.month]
        self._sale_list.show_items(sales, "Top up a client under Clients.")

    def _print_receipt_of_sale(self, entry: LedgerEntry) -> None:
        if not entry.has_receipt:
            raise ClubroomError("No money changed hands.", "Print the client's statement.")
        self.print_receipt(entry)
