"""The use case of bringing in a client book from a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import date

from clubroom.common.domain.cancellation import cancellable
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import counted, printable, quoted, shortened, some_of
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.importer import Importer
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.preview import ImportPreview
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import SheetSource
from clubroom.common.imports.subject import ImportSubject
from clubroom.sign.controller.client_import.choices import PROMPTS, ClientImportChoices
from clubroom.sign.controller.client_import.fields import (
    FIELDS,
    NAME_FIELDS,
    VOCABULARY,
    refuse_credit_headed_as_money,
)
from clubroom.sign.controller.client_import.lines import listed_clients
from clubroom.sign.controller.ports import ShopStore, UnitOfWork
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.client_matching import (
    ClientMatcher,
    IdIssuer,
    ListedClient,
    NamesakeAnswer,
)

CLIENTS = ImportSubject(
    "clients",
    [field.name for field in FIELDS],
    VOCABULARY,
    PROMPTS,
    meaning_example='"paid up=0"',
    meaning_advice="For credit, give whole units.",
    undo_advice="To mend a client, use Edit. To change their credit, use Correct.",
)

_Preview = ImportPreview[ClientImportChoices]


class ClientImporter(Importer[ClientImportChoices, UnitOfWork]):
    """The import of one file of clients, which adds the new ones and updates the others (S2).

    Credit is brought forward only as a client's first entry in the ledger, so it can't be doubled.
    """

    def __init__(self, store: ShopStore, today: Callable[[], date], source: SheetSource) -> None:
        super().__init__(CLIENTS, source, ClientImportChoices())
        self._store = store
        self._today = today

    def _fields(self) -> Sequence[ImportField]:
        return FIELDS

    def _missing_fields(self, preview: _Preview) -> list[str]:
        return ["name"] if set(NAME_FIELDS).isdisjoint(preview.layout) else []

    def _prepare(self, preview: _Preview, report: ImportReport) -> None:
        """Also refuse a file that has no IDs, or whose credit is headed as money."""
        super()._prepare(preview, report)
        if "id" not in preview.layout and not preview.choices.ids:
            raise AmbiguousInputError(
                "No column was recognised as the ID.",
                "If one holds the IDs, have it read as ID, or head it “ID” in the file.",
                "ids",
                or_choice="columns",
            )
        refuse_credit_headed_as_money(preview.sheet, preview.layout, dict(preview.choices.columns))

    def _transaction(
        self, preview: _Preview, *, is_trial: bool
    ) -> AbstractContextManager[UnitOfWork]:
        return self._store.changing()

    def _apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: ClientImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        listed = listed_clients(lines, report)
        on_record = work.clients.all()
        matches = self._matches(listed, on_record, choices, report)
        progress(0.3)

        issuer = IdIssuer(
            [*(each.id for each in on_record), *(each.id for each in listed.values())]
        )
        first_entries = {str(entry.client): entry for entry in work.ledger.first_entries()}
        to_save = []
        made_up_ids = []
        credit_by_id = {}
        for line, before in cancellable(matches.items()):
            given = listed[line]
            if before:
                client = given.applied_to(before)
                _note_changes(line, given, before, client, report)
            else:
                client_id = given.id or issuer.id_for(given.name)
                client = Client(client_id, given.name, given.address, given.phone)
                if not given.id:
                    made_up_ids.append(client_id)
            if client.id in first_entries:
                _note_credit_left_alone(line, given, first_entries[client.id], report)
            elif given.credit:
                credit_by_id[client.id] = given.credit
            if client != before:
                to_save.append(client)
            report.count(
                is_new=not before, is_changed=client != before or client.id in credit_by_id
            )
        if made_up_ids:
            report.notices.append(f"IDs were made up from the names: {some_of(made_up_ids)}.")
        if credit_by_id:
            report.notices.append(_note_on_credit(list(credit_by_id.values())))

        report.raise_if_faulty()
        work.clients.save_all(to_save, progress_between(progress, 0.6, 0.8))
        self._bring_forward(work, credit_by_id, progress_between(progress, 0.8, 1))
        progress(1)

    def _matches(
        self,
        listed: Mapping[int, ListedClient],
        on_record: Sequence[Client],
        choices: ClientImportChoices,
        report: ImportReport,
    ) -> dict[int, Client | None]:
        """Give each line that can go in its client in the book, or None if they are new."""
        matcher = ClientMatcher(on_record, listed)
        answer = NamesakeAnswer(choices.namesakes) if choices.namesakes else None
        matches = {}
        for line, given in cancellable(listed.items()):
            if report.is_refused(line):
                continue
            try:
                if not (given.id or choices.ids):
                    raise AmbiguousInputError("The ID is missing.", "Fill it in.", "ids")
                client = matcher.match(line, answer)
                if not client and not answer:
                    _note_namesakes(line, given, matcher.clients_like(line), report)
                if not client or given.resembles(client) or choices.names == "replace":
                    matches[line] = client
                elif choices.names == "keep":
                    report.leave_out(line, "another name for an ID in the book")
                else:
                    cause = f"The ID {client} is taken by {quoted(client.name)}."
                    raise AmbiguousInputError(cause, "Give this client another.", "names")
            except ClubroomError as error:
                report.refuse(line, error)
        return matches

    def _bring_forward(
        self, work: UnitOfWork, credit_by_id: Mapping[str, int], progress: Progress
    ) -> None:
        source = shortened(printable(self.source_name))
        note = f"Imported from {source}. No sale: it dates from before these books."
        today = self._today()
        clients = work.clients.all()  # Read again, since new clients have no stamp yet.
        entries = [
            LedgerEntry(
                client, today, EntryKind.BROUGHT_FORWARD, credit_by_id[client.id], note=note
            )
            for client in cancellable(clients)
            if client.id in credit_by_id
        ]
        work.ledger.save_all(entries, progress)


def _note_namesakes(
    line: int, given: ListedClient, alike: Sequence[Client], report: ImportReport
) -> None:
    """Say that a new client may be one whose ID has been changed, and so have credit twice."""
    if alike:
        report.note(line, f"{given.id} is a new client, though like {some_of(alike)} in the book.")


def _note_changes(
    line: int, given: ListedClient, before: Client, after: Client, report: ImportReport
) -> None:
    """Say whom a line was taken for, unless it has their ID, and what details it replaces."""
    if given.id.casefold() != before.id.casefold() and (given.id or after != before):
        report.note(line, f"{quoted(given.name)} was taken to be {before}, who keeps that ID.")
    for detail in ("name", "address", "phone"):
        old, new = getattr(before, detail), getattr(after, detail)
        if old and old != new:
            report.note(line, f"The {detail} of {before} was “{old}”, and is “{new}”.")


def _note_credit_left_alone(
    line: int, given: ListedClient, first_entry: LedgerEntry, report: ImportReport
) -> None:
    """Say that a line's credit was ignored, unless it is no news."""
    client = first_entry.client
    assert client
    is_brought_forward = first_entry.kind is EntryKind.BROUGHT_FORWARD
    is_known = is_brought_forward and given.credit == first_entry.units
    if given.credit is not None and given.credit != client.credit and not is_known:
        report.note(
            line,
            f"{client} has a ledger already, so their credit stays at {client.credit:,} and the "
            f"file's {given.credit:,} was ignored. To change it, correct their credit.",
        )


def _note_on_credit(balances: Sequence[int]) -> str:
    units = counted(sum(balances), "unit")
    note = (
        f"Credit brought forward: {units} for {counted(len(balances), 'client')}. "
        "It was read as units and not as money, and is no sale."
    )
    if in_debt := sum(1 for credit in balances if credit < 0):
        note += f" Going by a minus, {counted(in_debt, 'client owes', 'clients owe')} units."
    return note
