"""The client book, and the selected client's statement."""

from collections import defaultdict
from functools import partial
from pathlib import Path

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import searchable
from clubroom.common.files.exports import export_list
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.imports.answers import AnswersByShape, ShapeAnswers
from clubroom.common.qt.imports.drop_and_paste import DropAndPaste
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, ElidedLabel
from clubroom.sign import forms
from clubroom.sign.controller.client_book import AddedClient
from clubroom.sign.model.books.statement import StatementLine
from clubroom.sign.model.selling.client import Client
from clubroom.sign.views import columns, wording
from clubroom.sign.views.paper import printed_statement
from clubroom.sign.views.window.books.credit_dialogs import CreditDialogs
from clubroom.sign.views.window.page import PageContext, ShopPage

_CLIENT_DIALOG_EMS = 36


class ClientsPage(ShopPage):
    """The page that lists the clients, beside the selected one's statement (S1, S2)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._clients = self._shop.clients
        self._import_answers: AnswersByShape = defaultdict(ShapeAnswers)
        self._credit_dialogs = CreditDialogs(self, self._shop)
        self._client_list = RecordList(
            self._theme,
            title,
            pick_columns(columns.CLIENT, "id name credit"),
            search_text=_search_text,
        )
        self._client_list.table.hide_if_too_narrow(["name"])
        self._client_list.search.setToolTip("Search by ID, name, address or phone")
        self._client_list.selection_changed.connect(self._show_statement)
        self._statement_list = RecordList(
            self._theme,
            "Statement",
            columns.STATEMENT_IN_WINDOW,
        )
        self._statement_list.table.hide_if_too_narrow(["credit", "money", "showings"])
        self._credit_heading = ElidedLabel(role="heading")
        self._contact_details = ElidedLabel(ink="muted")
        cards = row((self._clients_card(), 3), (self._statement_card(), 6))
        self.set_contents(
            (cards, 1),
            self.button_for(self._client_list, "Book…", self.book_message),
            self.button_for(self._client_list, "Top up…", self._credit_dialogs.top_up),
            self.button("Import…", self._import_file),
            self.button("Add…", self._add, "primary"),
        )
        self._drop_and_paste = DropAndPaste(self, self._import_from)

    def load(self, progress: Progress) -> list[Client]:
        return self._clients.all()

    def present(self, loaded: list[Client]) -> None:
        self._client_list.show_items(
            loaded, "No clients yet. Add the first, or import a spreadsheet."
        )

    def _import_from(self, path_or_cells: Path | str) -> None:
        """Preview a spreadsheet or pasted cells, and import their clients if the user agrees."""
        # The importer is large and seldom used, so the page does not wait for it.
        from clubroom.common.files.spreadsheets.sheet_file import sheet_at
        from clubroom.common.qt.imports.import_dialog import ask_to_import

        importer = self._shop.client_importer(sheet_at(path_or_cells))
        if report := ask_to_import(self, self._theme, importer, self._import_answers):
            self.announce(f"Imported {importer.source_name}: {report.summary}")

    def _import_file(self) -> None:
        from clubroom.common.qt.imports.import_dialog import ask_for_spreadsheet

        if path := ask_for_spreadsheet(self, "clients"):
            self._import_from(path)

    def _clients_card(self) -> Card:
        clients = self._client_list
        edit = self.button_for(clients, "Edit…", self._edit)
        clients.activated.connect(edit.click)
        return self.list_card(clients, beside=[edit])

    def _statement_card(self) -> Card:
        buttons = row(
            self.button_for(self._client_list, "Print…", self._print_statement),
            self.button_for(self._client_list, "Export…", self._export_statement),
            None,
            self.button_for(self._statement_list, "Refund…", self._refund),
            self.button_for(self._client_list, "Correct…", self._credit_dialogs.correct_credit),
            spacing=TIGHT,
        )
        heading = column(self._credit_heading, self._contact_details, spacing=0)
        return Card(column(heading, (self._statement_list, 1), buttons, spacing=TIGHT), GAP)

    def _show_statement(self) -> None:
        self.summarise(self._client_list.tally("client"))
        client = self._client_list.selected
        if client is None:
            self._credit_heading.setText("Statement")
            self._contact_details.setText("")
            self._statement_list.show_items([], "")
            return
        self._credit_heading.setText(wording.credit(client))
        details = filter(None, (client.name, client.address, client.phone))
        self._contact_details.setText("  ·  ".join(details))
        try:
            lines = self.run(partial(self._clients.statement, client)).lines
        except ClubroomError as error:
            self._notice.warn(str(error))
            lines = []
        self._statement_list.show_items(list(reversed(lines)), "No top-ups or charges yet.")

    def _add(self) -> None:
        price = self._credit_dialogs.unit_price()

        def save(form_data: FormData) -> AddedClient:
            return self._clients.add(forms.read_new_client(form_data, price))

        form = self._credit_dialogs.sale_form(
            price,
            forms.NEW_CLIENT_FIELDS,
            ["id name:2", "address", "phone credit paid"],
            inputs={"id": LineInput("Such as Andreas4"), "credit": LineInput("0")},
            units_field=forms.OPENING_CREDIT_FIELD,
        )
        added = ask_form(self, "New client", form, save, "Add", ems=_CLIENT_DIALOG_EMS)
        if added:
            self.announce(f"Added {added.client}.")
            self._client_list.select(added.client)
            if added.top_up:
                self._credit_dialogs.offer_receipt(added.top_up)

    def _edit(self, client: Client) -> None:
        def save(form_data: FormData) -> Client:
            return self._clients.correct_details(client, forms.read_client_details(form_data))

        form = Form(forms.CLIENT_FIELDS, ["id name:2", "address", "phone"])
        form.fill(forms.client_form_data(client))
        saved = ask_form(self, "Client", form, save, ems=_CLIENT_DIALOG_EMS)
        if saved:
            self.announce(f"Saved {saved}.")

    def _refund(self, line: StatementLine) -> None:
        assert self._client_list.selected
        self._credit_dialogs.refund(self._client_list.selected, line)

    def _print_statement(self, client: Client) -> None:
        inputs = {"first": DateInput("The beginning"), "last": DateInput("Today")}
        form = Form(forms.PERIOD_FIELDS, ["first last"], inputs)
        period = ask_form(self, "Statement", form, forms.read_period, "Preview")
        if period is not None:
            statement = self.run(partial(self._clients.statement, client))
            document = self.run(partial(printed_statement, self._shop, statement, period))
            self.print_document(document)

    def _export_statement(self, client: Client) -> None:
        file_types = {"CSV": "csv", "Excel workbook": "xlsx"}
        path = ask_where_to_save(self, f"Statement for {client}", file_types)
        if path:
            statement = self.run(partial(self._clients.statement, client))
            self.run(partial(export_list, path, columns.STATEMENT, statement.lines))
            note = wording.restore_note(statement)
            self.announce(f"Saved {path}.", [note] if note else [])


def _search_text(client: Client) -> str:
    return searchable(f"{client.id} {client.name} {client.address} {client.phone}")
