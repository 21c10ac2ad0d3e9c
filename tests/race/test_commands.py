"""Tests of the race desk's commands for entries, money and paperwork, run as real processes."""

import csv
import json
import shlex

import pytest
from python_calamine import CalamineWorkbook

from clubroom.race.forms.volunteers import read_volunteer
from tests.race.helpers import ENTRIES, correct_settings, enter, finish, sponsor
from tests.support.pdf import extent_of_text, needs_pdf_reader, pages_of, paper_of
from tests.support.system import assert_refused, clubroom, needs_qt

UNPRINTABLE_NAME = "Zed \U0010fffd"  # Its last character is for private use, so no font has it.
# Width and height, in points.
A4_LANDSCAPE = (842, 595)
LETTER_LANDSCAPE = (792, 612)


@pytest.fixture
def race(race_file, tmp_path, monkeypatch):
    """A function that runs a command on the test's race, and gives its JSON or else its result."""
    monkeypatch.chdir(tmp_path)

    def run(command, succeeds=True):
        result = clubroom("race", "--db", race_file, *shlex.split(command))
        if not succeeds:
            return result
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result

    return run


def test_from_entries_to_results(race, tmp_path):
    """R1, R2, R3, R4, R5, R7, R10"""
    (tmp_path / "entries.csv").write_text(ENTRIES, "utf-8")
    (tmp_path / "times.csv").write_text("Startnr,time\n200,2:09:44.3\n10,3:45\n406,DNF")
    race("init --name Spring --date 2027-04-18 --bands 18,35")
    assert_refused(
        race("init --name Again --date 2028-01-01", succeeds=False), "holds a race already"
    )
    assert race("import runners entries.csv").stdout == "3 added, 0 changed, 0 unchanged.\n"
    import_times = "import times times.csv --column Startnr=number"
    assert_refused(
        race(import_times, succeeds=False), "Line 3: “3:45”", "--time-unit hours|minutes"
    )
    race(f"{import_times} --time-unit hours")
    fields = ("number", "label", "sex", "age", "status", "time", "reason")
    assert [[each[name] for name in fields] for each in race("runner list --format json")] == [
        ["10", "Runner 10", "F", 37, "Finished", "3:45:00", None],
        ["200", "Runner 200 (Ranking 6)", "M", 28, "Finished", "2:09:45", None],
        ["406", "Runner 406 (Snow White)", "F", 48, "Not finished", None, "did not finish"],
    ]
    fields = ("name", "class", "place", "sex_place", "band_place")
    assert [[each[name] for name in fields] for each in race("results --format json")] == [
        ["Tom Vale", "runner", 1, 1, 1],
        ["Inés Ruiz", "runner", 2, 1, 1],
    ]
    race("sponsor add 010 --name Ann --amount £1,000.10")
    race("sponsor add 10 --name Ann --amount 0.25 --per-mile")
    collection_list = race("collection-list 10 --format json")
    assert (collection_list["count"], collection_list["total"]) == (2, "1006.65")
    assert [(each["name"], each["amount"]) for each in collection_list["sponsors"]] == [
        ("Ann", "1000.10"),
        ("Ann", "6.55"),
    ]


def test_anything_entered_can_be_corrected_or_removed(desk, race):
    assert race("runner add --name 'Pat Lee' --club Harriers --charity Hospis").stdout == "1\n"
    assert "duplicate of Pat Lee" in race("runner add --name 'pat lee' --charity Hospice").stderr
    race("runner edit 1 --number F7 --club ''")
    race("sponsor add F7 --name 'Ann Lee' --amount 5 --gift-aid --address '4 Mill Lane'")
    race("sponsor pay F7 1 --amount 5 --date 2027-04-19")
    race("charity merge Hospis Hospice")
    assert "lacks UK postcode" in race("charity gift-aid Hospice").stderr
    race("sponsor edit F7 'ann lee' --postcode zz11zz")
    donation = race("charity gift-aid Hospice --format json")[0]
    assert list(donation.values()) == ["", "Ann", "Lee", "4", "ZZ1 1ZZ", "2027-04-19", "5.00"]
    assert race("runner show f07 --format json")["club"] is None
    assert_refused(race("runner remove F7", succeeds=False), "has 1 sponsor")


def test_volunteers_types_and_shifts(desk, race):
    """R8"""
    race("volunteer add --name 'Ann Lee'")
    race("shift add --type Drinks --place Bridge --start 9:00 --end 11:00 --needed 3")
    race("shift assign 'Ann Lee' --place bridge --start 09:00")
    assert race("type list --format json") == [
        {"name": "Drinks", "shifts": 1, "needed": 3, "short": 2}
    ]
    assert [each["place"] for each in race("shift at 10:00 --format json")] == ["Bridge"]


def test_refusals_and_wrong_usage(race, race_file):
    assert_refused(race("results", succeeds=False), "There is no race at", "race init")
    assert_refused(race("init --name X --date 2027-02-30", succeeds=False), "not a real date")
    assert not race_file.exists()
    assert race("init --name X", succeeds=False).returncode == 2
    race_file.write_text("Not a database, though it is long enough to look like one. " * 9)
    assert_refused(race("runner list", succeeds=False), "is damaged")
    result = clubroom("race", "--db", "mysql://ann:secret@localhost/race", "results")
    assert_refused(result, "mysql")
    assert "secret" not in result.stderr


def test_with_no_display_it_lists_the_commands():
    result = clubroom("race")
    assert result.returncode == 0
    assert "clubroom race certificates" in result.stdout


def test_published_results_hold_no_private_details_and_text_stays_text(desk, race, tmp_path):
    """R2"""
    private = {"email": "pat@example.org", "phone": "07700 900123", "birth_date": "1990-03-04"}
    enter(desk, "=1+1 <script>", sex="F", **private)
    finish(desk, 1, "3:00:00")
    for suffix in ("csv", "xlsx", "html"):
        race(f"results --output results.{suffix}")
    with (tmp_path / "results.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    workbook = CalamineWorkbook.from_path(tmp_path / "results.xlsx")
    headings, cells = workbook.get_sheet_by_index(0).to_python()
    page = (tmp_path / "results.html").read_text("utf-8")
    assert row["name"] == "'=1+1 <script>"
    assert cells[headings.index("name")] == "=1+1 <script>"
    assert "=1+1 &lt;script&gt;" in page
    assert not any(each in f"{row} {cells} {page}" for each in (*private.values(), "1990"))
    assert_refused(race("results --output results.doc", succeeds=False), ".csv, .xlsx, .html")


@needs_qt
@needs_pdf_reader
def test_a_collection_list_runs_over_pages_with_its_headings(desk, race, import_file, tmp_path):
    """R6"""
    import_file("runners", ENTRIES)
    pledges = "".join(f"10,Giver {n},2\n" for n in range(40))
    import_file("sponsors", "bib,sponsor,amount\n" + pledges)
    sponsor(
        desk, 10, "Fiona Griffiths", "£1,000.10", address="4 Mill Lane " * 15, postcode="ZZ1 1ZZ"
    )
    correct_settings(desk, declaration="I am a UK taxpayer.")
    race("collection-list 10 --output list.pdf")
    pages = pages_of(tmp_path / "list.pdf")
    assert len(pages) > 1
    for page in pages:
        for words in (
            "Millbrook Hospice",
            "I am a UK taxpayer.",
            "Full name Home address Postcode",
            "Date paid Gift Aid",
        ):
            assert words in page
    assert all(f"Giver {n} " in " ".join(pages) for n in range(40))
    assert "Fiona Griffiths" in " ".join(pages)
    assert "41 sponsors: £1,080.10 pledged" in pages[-1]


@needs_qt
@needs_pdf_reader
def test_the_samples_paperwork_prints(race, tmp_path):
    """R8, R10"""
    race("sample")
    for command, page_count, words in (
        ("results", None, "Results: wheelchair athletes"),
        ("charity statement 'Millbrook Hospice'", 1, "The club still holds £537.14"),
        ("volunteer schedule", 23, "Thank you for helping"),
        ("shift sign-in", 6, "Sign-in sheet: The park"),
        ("collection-list 406 --blank", 2, "Runner 406 (Snow White)"),
    ):
        race(f"{command} --output out.pdf")
        pages = pages_of(tmp_path / "out.pdf")
        if page_count:
            assert len(pages) == page_count, command
        assert words in pages[-1], command


@needs_qt
@needs_pdf_reader
def test_certificates_are_one_page_each_and_a_long_name_fits(desk, race, tmp_path):
    """R9"""
    for name, time in (("Fifi Δέλτα", "2:09:44.3"), ("W" * 200, "DNF"), ("Absent", "DNS")):
        finish(desk, enter(desk, name).number, time)
    desk.volunteering.save_volunteer(
        read_volunteer({"name": "Ann Lee", "roles": "Marshalling"}, desk.settings.race().date)
    )
    race("certificates --output all.pdf")
    finisher, starter, volunteer = pages_of(tmp_path / "all.pdf")
    assert "Spring Marathon 18 April 2027" in finisher
    assert "Fifi Δέλτα finished in a time of 2:09:45, in 1st place" in finisher
    assert starter.count("W") == 200
    assert "took part" in starter
    assert "Marshalling" in volunteer
    left, right = extent_of_text(tmp_path / "all.pdf")
    assert paper_of(tmp_path / "all.pdf") == A4_LANDSCAPE
    assert left > 60
    assert right < 782
    race("certificates --output one.pdf --number 1 --paper letter")
    assert paper_of(tmp_path / "one.pdf") == LETTER_LANDSCAPE
    assert len(pages_of(tmp_path / "one.pdf")) == 1


@needs_qt
@needs_pdf_reader
def test_a_name_with_no_font_never_goes_out_as_boxes(desk, race, tmp_path):
    """R9"""
    enter(desk, "Pat Lee")
    enter(desk, UNPRINTABLE_NAME)
    assert_refused(
        race("certificates --output all.pdf", succeeds=False), "Zed", "Noto", "--skip-unprintable"
    )
    assert not (tmp_path / "all.pdf").exists()
    race("certificates --output all.pdf --skip-unprintable")
    assert len(pages_of(tmp_path / "all.pdf")) == 1
    finish(desk, 2, "3:00:00")
    assert "Noto" in race("results --output results.pdf").stderr
    assert "?" in pages_of(tmp_path / "results.pdf")[0]
