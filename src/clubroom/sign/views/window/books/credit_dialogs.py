"""The dialogs in which credit and money change hands."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.dialogs import confirm
from clubroom.sign import forms
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.statement import StatementLine
from clubroom.sign.model.selling.client import Client
from clubroom.sign.views import wording
from clubroom.sign.views.backups import void_notice
from clubroom.sign.views.window.page import ShopPage

_CORRECTION_DIALOG_EMS = 34
_CORRECTION_ROWS = ("units refund", "reason")


class CreditDialogs:
    """The dialogs for a client's top-ups, corrections and refunds, with their receipts (S1)."""

    def __init__(self, page: ShopPage, shop: Shop) -> None:
        self._page = page
        self._shop = shop
        self._clients = shop.clients

    def top_up(self, client: Client) -> None:
        price = self.unit_price()

        def save(form_data: FormData) -> LedgerEntry:
            return self._clients.top_up(client, forms.read_top_up(form_data, price))

        form = self.sale_form(
            price,
            forms.TOP_UP_FIELDS,
            ["units paid"],
            inputs={},
            units_field=forms.TOP_UP_UNITS_FIELD,
        )
        entry = ask_form(self._page, f"Top up {client}", form, save, "Top up")
        if entry:
            self._announce_entry(entry)

    def correct_credit(self, client: Client) -> None:
        def save(form_data: FormData) -> LedgerEntry:
            return self._clients.correct_credit(client, forms.read_correction(form_data))

        advice = "Nothing in the ledger is changed. The correction is added to it, with its reason."
        inputs = {"units": LineInput("Such as 5, or -5"), "refund": LineInput("None")}
        form = Form(forms.CORRECTION_FIELDS, _CORRECTION_ROWS, inputs)
        self._ask_for_correction(f"Correct the credit of {client}", advice, form, save)

    def refund(self, client: Client, line: StatementLine) -> None:
        """Ask how to refund the charge on a line of the statement, or refuse if it can't be."""
        statement = self._page.run(partial(self._clients.statement, client))
        charge = statement.refundable_charge(line.entry)

        def save(form_data: FormData) -> LedgerEntry:
            return self._clients.refund(client, charge, forms.read_correction(form_data))

        paid = statement.purchases.paid_for(charge)
        advice = "The units go back on their credit. "
        if line.showings is not None:
            advice = f"It was shown {counted(line.showings, 'time')} that day. {advice}"
        if note := wording.restore_note(statement, line.day):
            advice = f"{note} {advice}"
        if paid:
            advice += (
                f"To give money instead, empty the units and enter up to the {paid} they paid."
            )
        else:
            advice += "No money was taken for them, so none can be given back."
        inputs = {"units": LineInput("None"), "refund": LineInput(f"Up to {paid}")}
        form = Form(forms.REFUND_FIELDS, _CORRECTION_ROWS, inputs)
        form.fill(forms.refund_form_data(charge))
        self._ask_for_correction(charge.refund_title, advice, form, save)

    def sale_form(
        self,
        price: Money,
        fields: Sequence[FormField],
        rows: Sequence[str],
        inputs: Mapping[str, LineInput],
        units_field: FormField,
    ) -> Form:
        """Make a form that sells units. Its empty field for the money shows what they cost."""
        paid = LineInput(f"{price} a unit")
        form = Form(fields, rows, {**inputs, forms.PAID_FIELD.name: paid})

        def show_cost() -> None:
            try:
                units = units_field.value_of(form.typed[units_field.name]) or 0
                paid.setPlaceholderText(str(price * units))
            except ClubroomError:
                paid.setPlaceholderText(f"{price} a unit")

        form.edited.connect(show_cost)
        return form

    def offer_receipt(self, entry: LedgerEntry) -> None:
        """Say how much money to take or give back, and print a receipt if one is wanted."""
        if entry.kind is EntryKind.TOP_UP:
            payment = f"Take {entry.money} for {counted(entry.units, 'unit')}."
        else:
            payment = f"Give back {Money() - entry.money}."
        if void := self._page.run(partial(self._clients.void_numbers_before, entry)):
            payment += f" {void_notice(void)}"
        if confirm(self._page, "Receipt", f"{payment} Print a receipt?", "Print…", "No receipt"):
            self._page.print_receipt(entry)

    def unit_price(self) -> Money:
        """Read the price that a sale's form is to show, and then to keep to."""
        return self._page.run(self._shop.planning.settings).price

    def _ask_for_correction(
        self, title: str, advice: str, form: Form, save: Callable[[FormData], LedgerEntry]
    ) -> None:
        entry = ask_form(self._page, title, form, save, advice=advice, ems=_CORRECTION_DIALOG_EMS)
        if entry:
            self._announce_entry(entry)

    def _announce_entry(self, entry: LedgerEntry) -> None:
        """Say what credit an entry leaves, and offer its receipt if it has one."""
        assert entry.client
        warnings = []
        if entry.client.credit < 0:
            warnings.append("That leaves them in debt to the shop.")
        self._page.announce(f"{wording.credit(entry.client)}.", warnings)
        if entry.has_receipt:
            self.offer_receipt(entry)
