"""A month's accounts on paper."""

from clubroom.common.domain.columns import pick_columns, text_column
from clubroom.common.domain.dates import month_in_words
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.sign.model.books.accounts import MonthlyAccounts
from clubroom.sign.model.books.receipt import Party
from clubroom.sign.model.settings import Settings
from clubroom.sign.views import accounts as lists
from clubroom.sign.views.paper import HEADING_POINTS, TITLE_POINTS, shop_heading

_VOID_NOTE = "A void number's receipt was lost when a backup was restored."
_GAP_NOTE = (
    "A number that is missing here is in another month, or was passed over by an earlier version "
    "of Clubroom, which did not number receipts consecutively."
)
_WORTH_NOTE = (
    "Credit is valued at what was paid for it. Gifts and credit brought forward have no price."
)


def printed_accounts(settings: Settings, accounts: MonthlyAccounts) -> PrintedReport:
    """Lay out a month's receipts, their totals, and the credit that is owed (S1)."""
    title = f"Accounts for {month_in_words(accounts.month)}"
    head = [
        ReportText(title, TITLE_POINTS, is_bold=True),
        *shop_heading(Party(settings.name, settings.address), settings.vat),
    ]
    body = [*_money(accounts), *_credit(accounts)]
    return PrintedReport(title, [ReportSection(head, body)], paper=None)


def _money(accounts: MonthlyAccounts) -> list[ReportText | ReportTable]:
    blocks: list[ReportText | ReportTable] = [ReportText("Receipts", HEADING_POINTS, is_bold=True)]
    if not accounts.lines:
        return [*blocks, ReportText("No money changed hands.")]
    blocks.append(ReportTable(lists.receipt_columns(accounts), accounts.lines))
    if accounts.void_numbers:
        blocks.append(ReportText(_VOID_NOTE))
    if accounts.has_gaps:
        blocks.append(ReportText(_GAP_NOTE))
    columns = [text_column("label", "Totals", share=1), *pick_columns(lists.SUMMARY, "money")]
    blocks.append(ReportTable(columns, lists.money_figures(accounts)))
    return blocks


def _credit(accounts: MonthlyAccounts) -> list[ReportText | ReportTable]:
    blocks: list[ReportText | ReportTable] = [ReportText("Credit", HEADING_POINTS, is_bold=True)]
    if not accounts.is_final:
        blocks.append(ReportText(lists.NOT_FINAL))
    blocks.append(ReportTable(lists.SUMMARY, lists.credit_figures(accounts)))
    if accounts.closing.clients:
        blocks.append(ReportText("Each client", HEADING_POINTS, is_bold=True))
        blocks.append(ReportTable(lists.CREDIT, accounts.closing.clients))
        blocks.append(ReportText(_WORTH_NOTE))
    return blocks
