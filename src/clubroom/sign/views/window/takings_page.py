"""The money taken, by month and by top-up."""

from collections.abc import Sequence

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import total_of
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, column, row
from clubroom.common.qt.widgets import Card
from clubroom.sign.model.ledger import Entry, Takings
from clubroom.sign.views import columns
from clubroom.sign.views.window.page import PageContext, ShopPage


class TakingsPage(ShopPage):
    def __init__(self, surroundings: PageContext, title: str) -> None:
        super().__init__(surroundings, title)
        self._all: Sequence[Entry] = ()
        shown = pick_columns(columns.TAKINGS, "name top_ups money")
        self._months = RecordList(self._theme, "Months", shown, lambda each: each.month)
        self._months.selection_changed.connect(self._show_month)
        self._sales = RecordList(self._theme, "Top-ups", columns.SALE)
        printing = self.button_for(self._sales, "Receipt…", self._print)
        self._sales.activated.connect(printing.click)
        sales = self.list_card(self._sales, beside=[printing])
        self.set_contents((row((Card(column(self._months), GAP), 2), (sales, 3)), 1))

    def load(self, progress: Progress) -> tuple[Sequence[Takings], Sequence[Entry]]:
        return self._shop.clients.sales()

    def present(self, loaded: tuple[Sequence[Takings], Sequence[Entry]]) -> None:
        months, self._all = loaded
        self.summarise(f"{total_of(each.money for each in months)} in all")
        self._months.show_items(months, "Each month's takings will be here.")

    def _show_month(self) -> None:
        month = self._months.selected
        sales = [e for e in reversed(self._all) if month and e.day.replace(day=1) == month.month]
        self._sales.show_items(sales, "Top up a client under Clients.")

    def _print(self, entry: Entry) -> None:
        if not entry.has_receipt:
            raise ClubroomError("No money changed hands.", "Print the client's statement.")
        self.print_receipt(entry)
