"""The import of a client book, as such books are really kept (S1, S2). Everyone is invented."""

from pathlib import Path

import pytest
import xlsxwriter

from clubroom.common.domain.cancellation import Cancellation, CancelledError
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.files.spreadsheets.faulty_rows_file import save_faulty_rows
from clubroom.common.files.spreadsheets.sheet_file import sheet_at
from clubroom.common.imports.report import FaultyFileError
from clubroom.common.imports.rows import RecordFinder
from clubroom.sign import forms
from clubroom.sign.controller.client_import import lines
from clubroom.sign.controller.client_import.choices import ClientImportChoices
from clubroom.sign.forms.client_cells import read_credit_cell
from clubroom.sign.model.books.ledger import EntryKind
from clubroom.sign.model.requests import TopUpRequest
from clubroom.sign.model.selling.client_matching import ClientMatcher, IdIssuer
from tests.sign.helpers import Shopkeeper
from tests.support.system import assert_refused, clubroom

BOOK = Path(__file__).with_name("clients.csv")
CLIENTS = {
    "Café3": ("Café Peña", "", "", -3),
    "Hobb1": ("Hobb's Bakery (Edda Quill)", "4 Mill Lane, Wexcombe, ZZ1 1AA", "07700 900201", 12),
    "Sedge2": ("Bram Sedge", "Flat 2, 9 Weir Street, Wexcombe, ZZ1 2BB", "07700900202", 1200),
    "Tansy4": ("Tansy & Sons (Ivo Tansy)", "1 The Green, ZZ1 4DD", "01632 960204", 0),
}


def bring_in(keeper, source, **choices):
    """Import a file by its path, or cells by their text."""
    return keeper.shop.client_importer(sheet_at(source)).run(ClientImportChoices(**choices))


def faults_of(keeper, source, **choices):
    """Give each faulty line's message, having checked that the refusal changed nothing."""
    revision = keeper.shop.revision
    with pytest.raises(FaultyFileError) as refusal:
        bring_in(keeper, source, **choices)
    assert keeper.shop.revision == revision
    return {fault.line: fault.message for fault in refusal.value.faults}


def book_of(keeper):
    clients = keeper.shop.clients.all()
    return {each.id: (each.name, each.address, each.phone, each.credit) for each in clients}


def said(report):
    return " ".join(report.notices)


def edit(keeper, client_id, **changes):
    client = keeper.shop.clients.find(client_id)
    details = forms.read_client_details(forms.client_form_data(client) | changes)
    keeper.shop.clients.correct_details(client, details)


def test_a_book_goes_in_once_however_often_it_is_imported(either_database):
    keeper = Shopkeeper(either_database)
    report = bring_in(keeper, BOOK)
    assert book_of(keeper) == CLIENTS
    assert report.summary == "4 added, 0 changed, 0 unchanged."
    assert "Line 8: Left out as a total" in said(report)
    assert "Line 5: A phone number of ten digits" in said(report)
    assert "1,209 units for 3 clients" in said(report)

    clients = keeper.shop.clients
    clients.top_up(clients.find("Hobb1"), TopUpRequest(5))
    again = bring_in(keeper, BOOK)
    assert again.summary == "0 added, 0 changed, 4 unchanged."
    assert "ignored" not in said(again)
    assert [each.credit for each in clients.all()] == [-3, 17, 1200, 0]


def test_credit_that_is_brought_forward_is_no_sale_and_the_statement_says_so(keeper):
    bring_in(keeper, BOOK)
    statement = keeper.shop.clients.statement(keeper.shop.clients.find("Hobb1"))
    (line,) = statement.lines
    assert line.entry.kind is EntryKind.BROUGHT_FORWARD
    assert (line.kind, line.credit) == ("brought forward", 12)
    assert line.note.startswith("Imported from clients.csv. No sale")
    assert not line.entry.money
    assert not line.entry.has_receipt
    assert not keeper.shop.clients.sales().months


def test_a_trial_changes_nothing(keeper):
    importer = keeper.shop.client_importer(sheet_at(BOOK))
    trial = importer.try_out(importer.preview(ClientImportChoices()))
    assert (trial.refusal, trial.report.added) == (None, 4)
    assert book_of(keeper) == {}


@pytest.mark.parametrize(
    ("cells", "name", "address", "phone"),
    [
        ("Ref,Name,Surname\nA1,Edda,Quill", "Edda Quill", "", ""),
        ("Ref,Name,First name,Surname\nA1,Edda Quill,Edda,Quill", "Edda Quill", "", ""),
        ("Account,Customer,Contact\nA1,Hobb's,Edda Quill", "Hobb's (Edda Quill)", "", ""),
        ("Code,Business,Name\nA1,Hobb's,Edda Quill", "Hobb's (Edda Quill)", "", ""),
        ("Code,Company,Name\nA1,Dance Annex,Ann", "Dance Annex (Ann)", "", ""),
        ("ID,Name,Contact\nA1,Hobb's,07700 900201", "Hobb's", "", "07700 900201"),
        ('ID,Name,Address\nA1,Edda,"4 Mill Lane,\nWexcombe"', "Edda", "4 Mill Lane, Wexcombe", ""),
        (
            "ID,Name,Post code,Address Line 1,Address Line 2,Email address\n"
            "A1,Edda,ZZ1 1AA,Unit 4,Mill Lane,edda@example.org",
            "Edda",
            "Unit 4, Mill Lane, ZZ1 1AA",
            "",
        ),
        ("ID,Name,Town,Address\nA1,Edda,Wexcombe,4 Mill Lane", "Edda", "4 Mill Lane, Wexcombe", ""),
        ("ID,Name,Tel,Mobile,Fax\nA1,Edda,,07700 900201,01632 960204", "Edda", "", "07700 900201"),
        ("ID,Name,Phone\nA1,Edda,7.700900201E+09", "Edda", "", "07700900201"),
        ("ID,Name,Phone\nA1,Edda,2125550100", "Edda", "", "2125550100"),
        ("ID,Name,Phone,Credit limit\nA1,Edda,n/a,500", "Edda", "", ""),
    ],
)
def test_details_are_put_together_from_their_columns(keeper, cells, name, address, phone):
    bring_in(keeper, cells)
    assert book_of(keeper) == {"A1": (name, address, phone, 0)}


def test_cells_without_headings_are_known_by_their_values(keeper):
    report = bring_in(keeper, "A1\tEdda Quill\t4 Mill Lane\t07700 900201\t5\nB2\tBram Sedge\t\t\t0")
    assert book_of(keeper)["A1"] == ("Edda Quill", "4 Mill Lane", "07700 900201", 5)
    assert "It was guessed from their values that column 1 is the ID" in said(report)


def test_a_workbooks_numbers_are_read_as_ids_phones_and_units(keeper, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["Customer No.", "Customer's name", "Telephone", "Balance"])
        sheet.write_row(1, 0, [7, "Edda Quill", 7700900201, -2])
    bring_in(keeper, path)
    assert book_of(keeper) == {"7": ("Edda Quill", "", "07700900201", -2)}


def test_digits_that_a_spreadsheet_has_lost_are_not_made_up(keeper):
    report = bring_in(keeper, "ID,Name,Phone\nA1,Edda,1.23E+10")
    assert book_of(keeper)["A1"] == ("Edda", "", "", 0)
    assert "has lost digits, and was left out" in said(report)
    assert "lost digits" in faults_of(keeper, "ID,Name\n1.23E+10,Bram")[2]


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("12 units", 12),
        ("1 Unit", 1),
        ("12units", 12),
        ("1,200", 1200),
        ("12.0", 12),
        ("nil", 0),
        ("-3", -3),
        ("−3 units", -3),
        ("3-", -3),
        ("(3)", -3),
        ("-3E+00", -3),
    ],
)
def test_credit_is_read_as_people_write_it(text, units):
    assert read_credit_cell(text) == units


def test_credit_in_money_or_fractions_is_refused_with_every_other_fault(keeper):
    cells = "ID,Name,Credit\nA,Al,£12\nB,Bo,2.5\nC,Cy,lots\nD,Di,50p\nE,,1\n,Flo,1\nG,Gus,4"
    faults = faults_of(keeper, cells)
    assert "is money, and credit is counted in units" in faults[2]
    assert "Round it" in faults[3]
    assert "not a whole number of units" in faults[4]
    assert "is money" in faults[5]
    assert faults[6].startswith("The name is missing")
    assert faults[7].startswith("The ID is missing")
    bring_in(keeper, cells, skip_faulty=True, meanings=(("£12", "6"),))
    assert {key: value[3] for key, value in book_of(keeper).items()} == {"A": 6, "G": 4}


def test_a_column_that_is_headed_as_money_is_refused_until_the_user_settles_it(keeper):
    cells = "ID,Name,Balance (£)\nA1,Edda,12"
    with pytest.raises(AmbiguousInputError, match="is money"):
        bring_in(keeper, cells)
    bring_in(keeper, cells, columns=((2, ""),))
    assert book_of(keeper)["A1"][3] == 0
    assert bring_in(keeper, cells, columns=((2, "credit"),)).changed == 1
    assert book_of(keeper)["A1"][3] == 12


def test_titles_and_totals_are_left_out_and_named(keeper):
    report = bring_in(keeper, "ID,Name,Units\nA1,Edda,2\nFormer clients,,\nB2,Bram,3\n,,5")
    assert book_of(keeper).keys() == {"A1", "B2"}
    assert report.left_out == {3: "a title or a note, “Former clients”", 5: "a total"}
    assert "The rows under this title were imported" in said(report)


def test_a_title_too_long_to_quote_whole_still_warns_of_the_rows_under_it(keeper):
    title = "Please note that all of the people who are listed below this line are former clients"
    report = bring_in(keeper, f"ID,Name,Units\nA1,Edda,2\n{title},,\nB2,Bram,3")
    assert "former" not in report.left_out[3]
    assert "The rows under this title were imported" in said(report)


def test_an_id_that_comes_again_is_refused_unless_the_whole_line_does(keeper, tmp_path):
    cells = "ID,Name,Credit\nA1,Edda,2\nA1,Edda,2\na1,Bram,3\nA1,Edda,4"
    faults = faults_of(keeper, cells)
    assert faults.keys() == {4, 5}
    assert "is on line 2 too, as “A1”, and case makes no difference" in faults[4]
    importer = keeper.shop.client_importer(sheet_at(cells))
    report = importer.run(ClientImportChoices(skip_faulty=True))
    assert report.left_out == {3: "a repeat of line 2"}

    rows = importer.faulty_rows(importer.preview(ClientImportChoices()), report)
    save_faulty_rows(path := tmp_path / "mend.csv", rows)
    path.write_text(path.read_text("utf-8").replace("\na1,", "\nB2,"), "utf-8")
    bring_in(keeper, path, skip_faulty=True)
    assert book_of(keeper) == {"A1": ("Edda", "", "", 2), "B2": ("Bram", "", "", 3)}


def test_ids_are_made_up_only_when_asked_for_and_only_once(keeper):
    bring_in(keeper, "ID,Name\nedda1,Someone Else")
    cells = "Name,Phone,Credit\nEdda Quill,01,2\nEdda Quill,02,3\nThe Hobb's Arms,,4"
    with pytest.raises(AmbiguousInputError, match="recognised as the ID"):
        bring_in(keeper, cells)
    assert "Edda2, Edda3 and Hobbs1" in said(bring_in(keeper, cells, ids="from-names"))
    assert bring_in(keeper, cells, ids="from-names", namesakes="different").unchanged == 3
    assert bring_in(keeper, cells.replace(",,4", ",03,4"), ids="from-names").changed == 1
    assert [each.credit for each in keeper.shop.clients.all()] == [0, 2, 3, 4]


def test_a_client_in_the_book_is_updated_but_keeps_their_credit(keeper):
    bring_in(keeper, BOOK)
    report = bring_in(
        keeper, "ID,Name,Address,Phone,Credit\nSEDGE2,Bram Sedge,Wexcombe,07700 900299,5"
    )
    assert book_of(keeper)["Sedge2"] == (*CLIENTS["Sedge2"][:2], "07700 900299", 1200)
    assert "The phone of Sedge2 was “07700900202”" in said(report)
    assert "stays at 1,200 and the file's 5 was ignored" in said(report)


def test_a_stranger_does_not_take_over_a_clients_id_unasked(keeper):
    bring_in(keeper, BOOK)
    cells = "ID,Name,Credit\nTansy4,Wyn Ash,9"
    assert "The ID Tansy4 is taken by" in faults_of(keeper, cells)[2]
    assert 2 in bring_in(keeper, cells, names="keep").left_out
    assert book_of(keeper) == CLIENTS
    bring_in(keeper, cells, names="replace")
    assert book_of(keeper)["Tansy4"][0] == "Wyn Ash"


@pytest.mark.parametrize("changes", [{"id": "Bram9"}, {"id": "Bram9", "name": "B. Sedge"}])
def test_a_client_whose_id_has_been_edited_can_be_named_as_the_same(keeper, changes):
    bring_in(keeper, BOOK)
    edit(keeper, "Sedge2", **changes)
    assert "taken to be Bram9" in said(bring_in(keeper, BOOK, namesakes="same"))
    assert sum(each.credit for each in keeper.shop.clients.all()) == 1209


@pytest.mark.parametrize(
    "cells", ["ID,Name\nJohn3,John Smith", "ID,Name,Address\nJohn3,John Smith,9 Low Rd"]
)
def test_a_namesake_with_an_id_of_their_own_is_a_new_client(keeper, cells):
    bring_in(keeper, "ID,Name,Address\nJohn1,John Smith,4 Mill Lane")
    assert "John3 is a new client, though like John1" in said(bring_in(keeper, cells))
    assert book_of(keeper).keys() == {"John1", "John3"}
    assert "though like" not in said(bring_in(keeper, cells))


def test_a_namesake_with_no_id_is_asked_about(keeper):
    bring_in(keeper, "ID,Name,Address\nJohn1,John Smith,4 Mill Lane")
    cells = "Name,Address\nJohn Smith,9 Low Rd"
    assert "may be in the book already" in faults_of(keeper, cells, ids="from-names")[2]
    assert bring_in(keeper, cells, ids="from-names", namesakes="different").added == 1


@pytest.mark.parametrize("heading", ["Acct", "Acct.", "Acc No", "Acct #", "Cust ID", "Cust", "Key"])
def test_ids_are_known_under_a_short_heading(keeper, heading):
    bring_in(keeper, f"{heading},Name\nAndreas4,Andreas\nBob1,Bob")
    assert book_of(keeper).keys() == {"Andreas4", "Bob1"}


@pytest.mark.parametrize(
    ("name", "made_up"),
    [("Mrs O'Neil", "ONeil1"), ("Dr. Patel", "Patel1"), ("Mr and Mrs Lee", "Lee1")],
)
def test_a_made_up_id_passes_over_titles(name, made_up):
    assert IdIssuer([]).id_for(name) == made_up


def test_the_advice_on_missing_ids_says_how_to_choose_their_column(keeper):
    with pytest.raises(AmbiguousInputError, match="have it read as ID") as refusal:
        bring_in(keeper, "Name,Tag\nAndreas,Andreas4\nBob,Bob1")
    assert "--" not in str(refusal.value)  # The window shows it too.


def test_a_client_with_no_address_or_phone_can_be_edited_but_not_added_by_hand(keeper):
    bring_in(keeper, BOOK)
    edit(keeper, "Café3", name="Café Sol")
    assert book_of(keeper)["Café3"] == ("Café Sol", "", "", -3)
    with pytest.raises(ClubroomError, match=r"(?i)address"):
        forms.read_new_client({"id": "A1", "name": "Edda"})


def test_empty_pasted_cells_are_not_called_a_file(keeper):
    with pytest.raises(ClubroomError, match="The pasted cells are empty"):
        bring_in(keeper, "\t\t\n")


def test_the_terminal_names_both_options_for_a_file_with_no_ids(tmp_path):
    (path := tmp_path / "book.csv").write_text("Name,Phone\nEdda Quill,01\n")
    refusal = clubroom("sign", "import", "clients", path)
    assert_refused(refusal, '--ids from-names or --column "HEADING=FIELD"')


@pytest.mark.parametrize(
    ("owner", "step"),
    [(RecordFinder, "_judge"), (lines, "_check"), (ClientMatcher, "match"), (IdIssuer, "id_for")],
)
def test_cancel_stops_an_import_at_the_next_line(keeper, monkeypatch, owner, step):
    cancellation = Cancellation()
    real_step = getattr(owner, step)
    calls = []

    def cancel_during(*arguments):
        calls.append(arguments)
        cancellation.request()
        return real_step(*arguments)

    monkeypatch.setattr(owner, step, cancel_during)
    with cancellation.made_current(), pytest.raises(CancelledError):
        bring_in(keeper, "Name\tCredit\nAnn Lee\t1\nBo Ray\t2\nCy Fox\t4\n", ids="from-names")
    assert (len(calls), book_of(keeper)) == (1, {})
