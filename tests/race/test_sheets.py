"""The import of files in all the forms in which spreadsheets and entry sites save them (R1)."""

import csv
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.money import Money
from clubroom.race.cli.wiring import sheet_at
from clubroom.race.model.timing.times import RaceTime
from tests.race.helpers import correct_settings, faults, form_of, names
from tests.support.system import ROOT

HERE = Path(__file__).parent
SHARED = ROOT.parent / "shared" / "data"
PLAIN = "number,name,sex,date of birth\n10,Inés Ruiz,F,1990-03-24\n"
READ_AS_WINDOWS = "The file is not UTF-8, so it was read as Windows-1252."
SPELLINGS = {
    "crlf and a byte-order mark": b"\xef\xbb\xbf" + PLAIN.replace("\n", "\r\n").encode(),
    "cr": PLAIN.replace("\n", "\r"),
    "utf-16": PLAIN.replace(",", "\t").encode("utf-16"),
    "utf-16 unmarked": PLAIN.encode("utf-16-le"),
    "utf-16 big-endian unmarked": PLAIN.encode("utf-16-be"),
    "utf-32": PLAIN.encode("utf-32"),
    "windows-1252": PLAIN.replace(",", ";").encode("cp1252"),
    "titles": "sep=;\nEntries, spring;;\n;;\n"
    "BIB;Surname;First Name;M/F;D.O.B.;\n010;Ruiz; Inés ;w;24.3.90;\n;;\n",
    "month first": "Race No.,Runner's name,Gender,Birth date (mm/dd),Fee\n"
    "10.0,Inés Ruiz,Female,3/24/1990,£4",
    "name and surname": "Bib|Name|Surname|Sex|Age\n10|Inés|Ruiz|F|37",
    "escaped cells and repeated headings": 'bib,name,sex,age\n="010", "Inés Ruiz" ,F,3.7E+01\n'
    "bib,name,sex,age\n",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_how_a_file_was_saved_makes_no_difference(desk, import_file, spelling):
    import_file("runners", SPELLINGS[spelling])
    (placing,) = desk.roster.refresh().field
    assert placing.runner.label == "Runner 10"
    assert placing.runner.name == "Inés Ruiz"
    assert placing.runner.details.sex == "F"
    assert placing.age == 37


@pytest.mark.parametrize("extension", ["xlsx", "xls", "ods"])
def test_workbooks_give_numbers_dates_times_and_sums_as_typed(desk, import_file, extension):
    path = HERE / f"entries.{extension}"
    report = import_file("runners", path)
    import_file("times", path)
    import_file("sponsors", path)
    assert "Read the sheet “Entries”." in report.notices
    assert names(desk) == {"1": "Inés Ruiz", "F2": "Tom Vale"}
    first, second = desk.roster.field
    assert first.age == 37
    assert first.runner.outcome.time == RaceTime(7_784_300)
    assert str(second.runner.outcome.chip_time) == "25:01:01"
    assert form_of(desk, "F2").total == Money(100_010)
    assert form_of(desk, 1).pledges[0].details.gift_aid is True


def test_every_faulty_line_is_reported_at_once_and_nothing_goes_in(desk, import_file):
    text = """\
Entries
number,name,date of birth,charity
1,Pat Lee,,Hospice
01,Sam Roe

3,Ann,30/2/1990
4,,
5,Lee, Ann,1990-01-01,x
6,Kid,2020-01-01
7,#REF!
8,"Two
Lines"
9,"Open
10,Lost"""
    causes_by_line = {
        4: "line 3 too",
        6: "not a real date",
        7: "missing",
        8: "5 cells for 4",
        9: "minimum age",
        10: "spreadsheet's error",
        13: "quotation mark",
    }
    found = faults(import_file, "runners", text)
    assert list(found) == list(causes_by_line)
    for line, cause in causes_by_line.items():
        assert cause in found[line]
    assert names(desk) == {}
    assert desk.charity_accounts.charities() == []


def test_an_import_says_which_columns_it_used_and_they_can_be_remapped(desk, import_file):
    text = "Number,Bib,Läufer,Shirt\n77,5,Pat Lee,M"
    with pytest.raises(AmbiguousInputError, match="No column was recognised as the name"):
        import_file("runners", text)
    report = import_file("runners", text, columns=((2, "name"),))
    assert report.columns == [
        "Columns used: “Bib” as number, “Läufer” as name.",
        "Columns ignored: “Number”, “Shirt”.",
    ]
    assert names(desk) == {"5": "Pat Lee"}
    with pytest.raises(AmbiguousInputError, match="could each be the name"):
        import_file("runners", "name,Name\nA,B")


def test_dates_that_prove_both_orders_are_refused(desk, import_file):
    text = "name,dob\nAnn,25/4/1986\nBob,4/25/1986\n"
    assert "on line 2 is day first" in faults(import_file, "runners", text)[3]
    report = import_file("runners", "name,dob\nAnn,5/1/1987\nBob,4/25/1986")
    assert "month first" in report.notices[0]
    assert [placing.age for placing in desk.roster.refresh().field] == [39, 40]


def test_values_that_look_like_headings_are_values(desk, import_file):
    import_file("runners", "Name,Entry type,Paid\nAnn,Runner,Yes\nBob,Runner,No")
    assert names(desk) == {"1": "Ann", "2": "Bob"}


def test_a_workbooks_errors_and_thousandths_are_faults(import_file, tmp_path):
    import_file("runners", PLAIN)
    path = tmp_path / "sums.xlsx"
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ("bib", "sponsor", "amount"))
        sheet.write_row("A2", (10, "A", "2,50"))
        sheet.write_row("A3", (10, "B", 12.345))
        sheet.write_row("A4", (10, "C"))
        sheet.write_formula("C4", "=1/0", value="#DIV/0!")
    found = faults(import_file, "sponsors", path)
    assert list(found) == [3, 4]
    assert "spreadsheet's error" in found[4]


def test_an_encoding_can_be_named(desk, import_file):
    import_file("runners", "name\nŁukasz".encode("cp1250"), encoding="cp1250")
    assert names(desk) == {"1": "Łukasz"}
    with pytest.raises(AmbiguousInputError, match="is not known"):
        import_file("runners", "name\nAnn", encoding="klingon")


@pytest.mark.parametrize(
    ("name", "encoding", "notices"),
    [
        ("Ann Lee", "ascii", []),
        ("Ana Peña", "utf-8", []),
        ("Ana Peña", "utf-16", []),
        ("Ana Peña", "cp1252", [READ_AS_WINDOWS]),
    ],
)
def test_the_user_is_told_only_when_windows_1252_was_guessed(
    desk, import_file, name, encoding, notices
):
    contents = f"bib,name\n1,{name}".encode(encoding)
    assert import_file("runners", contents).notices == notices
    assert names(desk) == {"1": name}
    assert import_file("runners", contents, encoding=encoding).notices == []


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_very_end_of_a_long_file_is_read_rightly(tmp_path, encoding):
    path = tmp_path / "long.csv"
    path.write_bytes(("Patricia Lee\n" * 300_000 + "Ana José").encode(encoding))
    assert sheet_at(path).lines()[-1] == (300_001, "Ana José")


@pytest.mark.parametrize(
    ("contents", "encoding", "cause"),
    [
        ("name\nInés".encode("cp1252"), "utf-8", "“utf-8” does not fit this file"),
        ("name\nInés".encode("utf-16")[:-1], None, "does not fit this file"),
        ("name\nŤapka".encode("cp1250"), None, "neither UTF-8 nor Windows-1252"),
    ],
    ids=["wrongly named", "cut short", "another encoding"],
)
def test_a_file_that_does_not_fit_its_encoding_is_refused(import_file, contents, encoding, cause):
    with pytest.raises(AmbiguousInputError, match=cause) as refusal:
        import_file("runners", contents, encoding=encoding)
    assert refusal.value.choice == "encoding"


def test_equally_likely_sheets_are_not_guessed_between(desk, import_file, tmp_path):
    path = tmp_path / "two.xlsx"
    with xlsxwriter.Workbook(path) as book:
        for title in ("Women", "Men"):
            book.add_worksheet(title).write_column(0, 0, ["Name", title])
    with pytest.raises(AmbiguousInputError, match="“Women” or “Men”"):
        import_file("runners", path)
    import_file("runners", path, sheet="men")
    assert names(desk) == {"1": "Men"}


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "is empty"),
        (b"<html><table>", "not a table"),
        (bytes(range(8)) * 50, "not a table"),
        (b"PK\x03\x04 cut short", "can't be read"),
        (b"\xd0\xcf\x11\xe0 cut short", "can't be read"),
        (b"name\n" + b"\n" * 3_000_001, "over 1,000,000 rows"),
    ],
    ids=["empty", "html", "binary", "damaged xlsx", "damaged xls", "too long"],
)
def test_what_is_no_table_is_refused(import_file, contents, cause):
    with pytest.raises(ClubroomError, match=cause):
        import_file("runners", contents)


def test_a_workbook_with_a_cell_very_far_away_is_refused(import_file, tmp_path):
    path = tmp_path / "sparse.xlsx"
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "name")
        sheet.write(900_000, 16_000, "x")
    with pytest.raises(ClubroomError, match="too large"):
        import_file("runners", path)


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused(import_file, tmp_path):
    path = tmp_path / "packed.xlsx"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(100_000_001), compresslevel=1)
    with pytest.raises(ClubroomError, match="over 100 MB"):
        import_file("runners", path)


def test_a_workbook_that_repeats_a_row_past_the_limit_is_refused(import_file, tmp_path):
    path = tmp_path / "repeated.ods"
    with zipfile.ZipFile(path, "w") as archive:
        row = '<table:table-row table:number-rows-repeated="999999999">'
        cell = '<table:table-cell office:value="1"/>'
        archive.writestr("content.xml", row + cell)
    with pytest.raises(ClubroomError, match="1,000,000 rows"):
        import_file("runners", path)


@pytest.mark.outside_data
@pytest.mark.skipif(not SHARED.exists(), reason="needs the Boston 2014 results")
def test_boston_2014_comes_out_as_published(desk, import_file):
    """R2"""
    with (SHARED / "boston-2014.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    rows.sort(key=lambda row: (row["class"], int(row["published_overall"])))
    correct_settings(desk, bands="18,40,45,50,55,60,65,70,75,80")
    entries = ["{bib},Entrant {bib},{sex},{age},{class}\n".format_map(row) for row in rows]
    times = ["{bib},{time}\n".format_map(row) for row in rows]
    import_file("runners", "bib,name,sex,age,class\n" + "".join(entries))
    import_file("times", "bib,time\n" + "".join(times))
    for row, placing in zip(rows, desk.standings.current().placings, strict=True):
        assert str(placing.runner.number) == row["bib"]
        assert placing.place == int(row["published_overall"])
        assert placing.sex_place == int(row["published_gender"])
        if row["class"] == "runner":  # Wheelchair divisions had other bands.
            assert placing.band_place == int(row["published_division"])
