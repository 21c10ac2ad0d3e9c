"""The client book, and the selected client's statement."""

from collections.abc import Mapping, Sequence
from functools import partial

from clubroom.common.columns import pick
from clubroom.common.errors import ClubroomError
from clubroom.common.exports import export_list
from clubroom.common.forms import FormField, as_typed, read_form
from clubroom.common.progress import Progress
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import Line
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, NameLabel
from clubroom.common.text import counted, searchable
from clubroom.sign.controller.fields import (
    CLIENT_FIELDS,
    CORRECTION_FIELDS,
    OPENING_FIELDS,
    PERIOD_FIELDS,
    TOP_UP_FIELDS,
)
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry
from clubroom.sign.views import columns, wording
from clubroom.sign.views.paper import printed_statement
from clubroom.sign.views.window.page import ShopPage, Surroundings


class ClientsPage(ShopPage):
    """Adds clients and looks them up (S1, S2), takes their money, and answers for it."""

    def __init__(self, surroundings: Surroundings, title: str) -> None:
        super().__init__(surroundings, title)
        self._clients = self._shop.clients
        self._list = RecordList(
            self._theme,
            title,
            pick(columns.CLIENT, "id name credit"),
            search_text=lambda each: searchable(
                f"{each.id} {each.name} {each.address} {each.phone}"
            ),
        )
        self._list.search.setPlaceholderText("Search by ID, name, address or phone")
        self._list.selection_changed.connect(self._show_statement)
        self._lines = RecordList(
            self._theme,
            "Statement",
            pick(columns.STATEMENT, "date kind units credit showings note money"),
            identify=id,
        )
        self._who, self._where = NameLabel(role="heading"), NameLabel(ink="muted")
        on = partial(self.button_for, self._list)
        editing = on("Edit…", self._edit)
        self._list.activated.connect(editing.click)
        clients = self.list_card(
            self._list, on("Top up…", self._top_up), on("Book…", self.book), editing
        )
        buttons = (
            on("Print…", self._print),
            on("Export…", self._export),
            None,
            on("Correct the credit…", self._adjust),
        )
        statement = column(
            column(self._who, self._where, spacing=0),
            (self._lines, 1),
            row(*buttons, spacing=TIGHT),
            spacing=TIGHT,
        )
        self.set_contents(
            (row((clients, 3), (Card(statement, GAP), 6)), 1),
            self.button("Add…", self._add, "primary"),
        )

    def load(self, progress: Progress) -> list[Client]:
        return self._clients.all()

    def present(self, loaded: list[Client]) -> None:
        self._list.show_items(loaded, "No clients yet. Add the first.")

    def _show_statement(self) -> None:
        self.summarise(self._list.tally("client"))
        client, lines = self._list.selected, []
        self._who.setText(wording.credit(client) if client else "Statement")
        self._where.setText(
            f"{client.name}  ·  {client.address}  ·  {client.phone}" if client else ""
        )
        try:
            if client:
                lines = list(reversed(self.run(partial(self._clients.statement, client)).lines))
        except ClubroomError as error:
            self._notice.warn(str(error))
        self._lines.show_items(lines, "No top-ups or charges yet." if client else "")

    def _add(self) -> None:
        inputs = {"id": Line("Such as Andreas4"), "credit": Line("0")}
        form = self._sale_form(
            (*CLIENT_FIELDS, *OPENING_FIELDS), ["id name:2", "address", "phone credit paid"], inputs
        )
        if added := ask_form(self, "New client", form, self._clients.add, "Add", ems=36):
            client, top_up = added
            self.announce(f"Added {client}.")
            self._list.select(client)
            if top_up:
                self._offer_receipt(top_up)

    def _edit(self, client: Client) -> None:
        form = Form(CLIENT_FIELDS, ["id name:2", "address", "phone"])
        form.fill(as_typed(client, CLIENT_FIELDS))
        if saved := ask_form(self, "Client", form, partial(self._clients.correct, client), ems=36):
            self.announce(f"Saved {saved}.")

    def _top_up(self, client: Client) -> None:
        form = self._sale_form(TOP_UP_FIELDS, ["units paid"], {})
        top_up = partial(self._clients.top_up, client)
        if entry := ask_form(self, f"Top up {client}", form, top_up, "Top up"):
            self._announce_entry(entry)
            self._offer_receipt(entry)

    def _adjust(self, client: Client) -> None:
        form = Form(
            CORRECTION_FIELDS,
            ["units", "reason", "refund"],
            {"units": Line("Such as 5, or -5"), "refund": Line("None")},
        )
        advice = "Nothing in the ledger is changed. The correction is added to it, with its reason."
        adjust = partial(self._clients.adjust, client)
        if entry := ask_form(self, f"Correct the credit of {client}", form, adjust, advice=advice):
            self._announce_entry(entry)

    def _announce_entry(self, entry: Entry) -> None:
        assert entry.client
        self.announce(f"{wording.credit(entry.client)}.")

    def _sale_form(
        self, fields: Sequence[FormField], rows: Sequence[str], inputs: Mapping[str, Line]
    ) -> Form:
        """Its last two fields are the units and the money, which follows from them."""
        price = self.run(self._shop.planning.settings).price
        paid = Line(f"{price} a unit")
        form, units = Form(fields, rows, {**inputs, "paid": paid}), fields[-2]

        def work_out() -> None:
            try:
                paid.setPlaceholderText(str(price * (units.value_of(form.typed[units.name]) or 0)))
            except ClubroomError:
                paid.setPlaceholderText(f"{price} a unit")

        form.edited.connect(work_out)
        return form

    def _offer_receipt(self, top_up: Entry) -> None:
        question = f"Take {top_up.money} for {counted(top_up.units, 'unit')}. Print a receipt?"
        if confirm(self, "Receipt", question, "Print…", "No receipt"):
            self.print_receipt(top_up)

    def _print(self, client: Client) -> None:
        inputs = {"first": Line("The beginning"), "last": Line("Today")}
        form = Form(PERIOD_FIELDS, ["first last"], inputs)
        period = ask_form(self, "Statement", form, partial(read_form, PERIOD_FIELDS), "Preview")
        if period is not None:
            today = self._shop.today()
            settings, statement = self._shop.planning.settings, self._clients.statement
            self.print_document(
                self.run(lambda: printed_statement(settings(), statement(client), today, **period))
            )

    def _export(self, client: Client) -> None:
        kinds = {"CSV": "csv", "Excel workbook": "xlsx"}
        if path := ask_where_to_save(self, f"Statement for {client}", kinds):
            self.run(
                lambda: export_list(path, columns.STATEMENT, self._clients.statement(client).lines)
            )
            self.announce(f"Saved {path}.")
