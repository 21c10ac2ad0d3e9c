"""The client book, and the selected client's statement."""

from functools import partial

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import searchable
from clubroom.common.files.exports import export_list
from clubroom.common.parsing.forms import form_data_of, read_form
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, ElidedLabel
from clubroom.sign.controller.fields import (
    CLIENT_FIELDS,
    OPENING_FIELDS,
    PERIOD_FIELDS,
)
from clubroom.sign.model.client import Client
from clubroom.sign.model.statement import StatementLine
from clubroom.sign.views import columns, wording
from clubroom.sign.views.paper import printed_statement
from clubroom.sign.views.window.page import PageContext, ShopPage
from clubroom.sign.views.window.till import Till


class ClientsPage(ShopPage):
    """Adds clients and looks them up (S1, S2), takes their money, and answers for it."""

    def __init__(self, surroundings: PageContext, title: str) -> None:
        super().__init__(surroundings, title)
        self._clients = self._shop.clients
        self._till = Till(self, self._shop)
        self._list = RecordList(
            self._theme,
            title,
            pick_columns(columns.CLIENT, "id name credit"),
            search_text=lambda each: searchable(
                f"{each.id} {each.name} {each.address} {each.phone}"
            ),
        )
        self._list.search.setPlaceholderText("Search by ID, name, address or phone")
        self._list.selection_changed.connect(self._show_statement)
        self._lines = RecordList(
            self._theme,
            "Statement",
            pick_columns(columns.STATEMENT, "date kind units credit showings note money"),
            identify=lambda each: each.entry.identity if each.entry else (each.day, each.note),
        )
        self._who, self._where = ElidedLabel(role="heading"), ElidedLabel(ink="muted")
        on = partial(self.button_for, self._list)
        editing = on("Edit…", self._edit)
        self._list.activated.connect(editing.click)
        clients = self.list_card(
            self._list, on("Top up…", self._till.top_up), on("Book…", self.book), editing
        )
        buttons = (
            on("Print…", self._print),
            on("Export…", self._export),
            None,
            self.button_for(self._lines, "Refund…", self._refund),
            on("Correct…", self._till.adjust),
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
        inputs = {"id": LineInput("Such as Andreas4"), "credit": LineInput("0")}
        form = self._till.sale_form(
            (*CLIENT_FIELDS, *OPENING_FIELDS), ["id name:2", "address", "phone credit paid"], inputs
        )
        if added := ask_form(self, "New client", form, self._clients.add, "Add", ems=36):
            client, top_up = added
            self.announce(f"Added {client}.")
            self._list.select(client)
            if top_up:
                self._till.offer_receipt(top_up)

    def _edit(self, client: Client) -> None:
        form = Form(CLIENT_FIELDS, ["id name:2", "address", "phone"])
        form.fill(form_data_of(client, CLIENT_FIELDS))
        if saved := ask_form(self, "Client", form, partial(self._clients.correct, client), ems=36):
            self.announce(f"Saved {saved}.")

    def _refund(self, line: StatementLine) -> None:
        assert self._list.selected
        self._till.refund(self._list.selected, line)

    def _print(self, client: Client) -> None:
        inputs = {"first": LineInput("The beginning"), "last": LineInput("Today")}
        form = Form(PERIOD_FIELDS, ["first last"], inputs)
        period = ask_form(self, "Statement", form, partial(read_form, PERIOD_FIELDS), "Preview")
        if period is not None:
            statement = self.run(partial(self._clients.statement, client))
            self.print_document(
                self.run(partial(printed_statement, self._shop, statement, **period))
            )

    def _export(self, client: Client) -> None:
        kinds = {"CSV": "csv", "Excel workbook": "xlsx"}
        if path := ask_where_to_save(self, f"Statement for {client}", kinds):
            self.run(
                lambda: export_list(path, columns.STATEMENT, self._clients.statement(client).lines)
            )
            self.announce(f"Saved {path}.")
