"""The dialogs in which credit and money change hands."""

from collections.abc import Mapping, Sequence
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.dialogs import confirm
from clubroom.sign.controller.fields import (
    CORRECTION_FIELDS,
    TOP_UP_FIELDS,
)
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry, EntryKind
from clubroom.sign.model.statement import StatementLine
from clubroom.sign.views import wording
from clubroom.sign.views.window.page import ShopPage


class Till:
    """Top-ups, corrections and refunds (S1), each with its receipt."""

    def __init__(self, page: ShopPage, shop: Shop) -> None:
        self._page = page
        self._shop = shop
        self._clients = shop.clients

    def top_up(self, client: Client) -> None:
        form = self.sale_form(TOP_UP_FIELDS, ["units paid"], {})
        top_up = partial(self._clients.top_up, client)
        if entry := ask_form(self._page, f"Top up {client}", form, top_up, "Top up"):
            self._announce_entry(entry)
            self.offer_receipt(entry)

    def adjust(self, client: Client) -> None:
        advice = "Nothing in the ledger is changed. The correction is added to it, with its reason."
        self._correct(client, f"Correct the credit of {client}", advice, {})

    def refund(self, client: Client, line: StatementLine) -> None:
        charge = self._page.run(
            lambda: self._clients.statement(client).check_refundable(line.entry)
        )
        worth = self._page.run(self._shop.planning.settings).price * -charge.units
        advice = (
            f"It was shown {counted(line.showings or 0, 'time')} that day. The units go back on "
            f"their credit. To give money instead, empty the units and enter it: {worth} today."
        )
        typed = {"units": str(-charge.units), "reason": "Disputed"}
        self._correct(client, charge.refund_note, advice, typed, charge)

    def _correct(
        self, client: Client, title: str, advice: str, typed: FormData, charge: Entry | None = None
    ) -> None:
        inputs = {"units": LineInput("Such as 5, or -5"), "refund": LineInput("None")}
        form = Form(CORRECTION_FIELDS, ["units refund", "reason"], inputs)
        form.fill(typed)
        adjust = partial(self._clients.adjust, client, charge=charge)
        if entry := ask_form(self._page, title, form, adjust, advice=advice, ems=34):
            self._announce_entry(entry)
            if entry.has_receipt:
                self.offer_receipt(entry)

    def _announce_entry(self, entry: Entry) -> None:
        assert entry.client
        debt = ["That leaves them in debt to the shop."] * (entry.client.credit < 0)
        self._page.announce(f"{wording.credit(entry.client)}.", debt)

    def sale_form(
        self, fields: Sequence[FormField], rows: Sequence[str], inputs: Mapping[str, LineInput]
    ) -> Form:
        """Its last two fields are the units and the money, which follows from them."""
        price = self._page.run(self._shop.planning.settings).price
        paid = LineInput(f"{price} a unit")
        form, units = Form(fields, rows, {**inputs, "paid": paid}), fields[-2]

        def work_out() -> None:
            try:
                paid.setPlaceholderText(str(price * (units.value_of(form.typed[units.name]) or 0)))
            except ClubroomError:
                paid.setPlaceholderText(f"{price} a unit")

        form.edited.connect(work_out)
        return form

    def offer_receipt(self, entry: Entry) -> None:
        if entry.kind is EntryKind.TOP_UP:
            deal = f"Take {entry.money} for {counted(entry.units, 'unit')}."
        else:
            deal = f"Give back {Money() - entry.money}."
        if confirm(self._page, "Receipt", f"{deal} Print a receipt?", "Print…", "No receipt"):
            self._page.print_receipt(entry)
