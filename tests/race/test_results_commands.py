"""`results`, `slip` and `certificates` with several events, run as real processes (R2, R9)."""

import csv
import json
import shlex
from datetime import date

import pytest
from python_calamine import CalamineWorkbook

from clubroom.race.forms.events import read_event
from clubroom.race.forms.volunteers import read_volunteer
from tests.race.helpers import enter, finish
from tests.race.morning import hold_the_morning
from tests.support.pdf import needs_pdf_reader, pages_of, paper_of
from tests.support.system import assert_refused, clubroom, needs_qt

PRIVATE = ("example.org", "1234567", "Asthma")
EVERYONE = ["1", "2", "3", "4", "5", "101", "102", "103", "104", "201"]


@pytest.fixture
def race(race_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, succeeds=True):
        result = clubroom("race", "--db", race_file, *shlex.split(command))
        if succeeds:
            assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result

    return run


@pytest.fixture
def morning(desk, import_file):
    hold_the_morning(desk, import_file)


def rows_of(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def sheets_of(path):
    book = CalamineWorkbook.from_path(path)
    sheets = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    return {
        name: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        for name, rows in sheets.items()
    }


def test_all_adds_the_non_finishers_after_each_events_finishers(morning, race):
    assert len(race("results --format json")) == 8
    rows = {row["number"]: row for row in race("results --all --format json")}
    assert list(rows) == EVERYONE
    assert [rows["5"][key] for key in ("place", "reason", "age_grade")] == [
        None,
        "did not finish",
        None,
    ]
    assert (rows["2"]["age_grade"], rows["2"]["splits"]) == (64.06, {})
    assert [rows["101"][key] for key in ("place", "time", "chip_time", "official_time")] == [
        1,
        "1:47:00",
        "1:45:00",
        "1:45:00",
    ]
    assert not {"extra", "email", "birth_date"} & rows["1"].keys()


def test_a_typed_time_that_nobody_could_run_is_recorded_with_a_warning(morning, race):
    assert "so fast. Check the time." in race("time set 2 0:03:11").stderr
    assert "Check" not in race("time set 2 3:11:00").stderr


def test_a_table_is_headed_by_its_event_and_gives_the_official_time_first(morning, race):
    table = " ".join(race("results --all --event half").stdout.split())
    assert table.startswith("Results: Half Place")
    assert "Time Gun time" in table
    assert "FV45 1:45:00 1:47:00 1 1 64.84%" in table
    assert "Lou Marsh" in table


def test_every_export_can_list_everyone_and_holds_nothing_private(morning, race, tmp_path):
    for suffix in ("csv", "xlsx", "html"):
        race(f"results --all --output all.{suffix}")
    rows = rows_of(tmp_path / "all.csv")
    (sheet,) = sheets_of(tmp_path / "all.xlsx").values()
    page = (tmp_path / "all.html").read_text("utf-8")
    assert [row["number"] for row in rows] == [row["number"] for row in sheet] == EVERYONE
    assert list(rows[0])[14:] == [
        "band_place",
        "event",
        "category",
        "age_grade",
        "reason",
        "official_time",
    ]
    assert sheet[1]["age_grade"] == 64.06
    for words in ("Marathon: Not finished", "2nd of 2 women", "gun 1:47:00", 'id="event"'):
        assert words in page
    assert not any(each in f"{rows} {sheet} {page}" for each in PRIVATE)


def test_a_plain_marathons_results_never_mention_events(desk, race, tmp_path):
    finish(desk, enter(desk, "Ann Lee").number, "3:00:00")
    race("results --output page.html")
    assert 'id="event"' not in (tmp_path / "page.html").read_text("utf-8")
    assert race("results").stdout.startswith("Place")


@needs_qt
@needs_pdf_reader
def test_printed_results_name_the_event_on_every_page(morning, race, tmp_path):
    race("results --all --output all.pdf")
    pages = pages_of(tmp_path / "all.pdf")
    assert [page.partition(" (provisional)")[0] for page in pages] == [
        "Results: Marathon, runners",
        "Results: Marathon, wheelchair athletes",
        "Results: Marathon – not finished",
        "Results: Half, runners",
        "Results: Half – not finished",
        "Results: Fun run, runners",
    ]
    assert "Bea Holt F 18–34 Did not finish" in pages[2]
    assert "Placed by chip time." in pages[3]


def test_power_of_10_goes_by_gun_time_and_says_who_lacks_what(morning, race, tmp_path):
    told = race("results --power-of-10 --licence 2027-123 --output po10.xlsx").stderr
    sheets = sheets_of(tmp_path / "po10.xlsx")
    assert list(sheets) == ["Marathon", "Half", "Fun run"]
    mary, anna, _kit = sheets["Half"]
    assert (mary["Position"], mary["Category"], mary["Age"]) == (1, "V45", "")
    assert list(anna.values()) == [
        *(2, "101", "Anna", "van der Berg", "F", "V45", 45, "Fell Striders", "1:47:00", "1:45:00"),
        *("0076543", "runner", "half marathon", "Spring Marathon", date(2027, 4, 18), "2027-123"),
    ]
    for remark in (
        "from the column “EA URN”",
        "No first name: Kit (number 103).",
        "Surname guessed: Mary Jane Quill (number 102).",
        "No sex: Kit (number 103) and Pip Oak (number 201).",
        "No registration number: Tom Vale (number 2)",
    ):
        assert remark in told


def test_power_of_10_refuses_what_it_cannot_send(morning, race, tmp_path):
    command = "results --power-of-10 --output po10.csv"
    assert_refused(race(command, succeeds=False), "choose one event")
    assert_refused(race(f"{command} --urn-column 'medical notes'", succeeds=False), "“EA URN”")
    assert race(f"{command} --all", succeeds=False).returncode == 2
    assert "licence number was not given" in race(f"{command} --event Half").stderr
    assert len(rows_of(tmp_path / "po10.csv")) == 3


def test_any_events_name_can_name_a_sheet(desk, race, tmp_path):
    for name in ("History", "5k/10k [trail]?", "5k:10k *trail*?", "'" + "Long " * 9):
        desk.event_setup.save(read_event({"name": name, "distance": "5k"}))
        finish(desk, enter(desk, "Ann Lee", event=name).number, "0:30:00")
    race("results --power-of-10 --output po10.xlsx")
    assert len(sheets_of(tmp_path / "po10.xlsx")) == 4


@needs_qt
@needs_pdf_reader
def test_one_slip_is_small_and_several_share_a_sheet(morning, race, tmp_path):
    race("slip 101 --output one.pdf")
    (slip,) = pages_of(tmp_path / "one.pdf")
    assert paper_of(tmp_path / "one.pdf") == (297, 210)
    words = ("Half", "1:45:00", "Gun time 1:47:00", "1st of 2 women", "8:01 per mile", "64.84%")
    assert [each for each in words if each not in slip] == []

    told = race(f"slip {' '.join(EVERYONE)} --output many.pdf").stderr
    assert "No slip was made for 2 runners" in told
    assert len(pages_of(tmp_path / "many.pdf")) == 1
    assert_refused(race("slip 5 --output none.pdf", succeeds=False), "has not finished")


@needs_qt
@needs_pdf_reader
def test_each_certificate_has_a_file_and_follows_its_holders_event(morning, desk, race, tmp_path):
    for name, email in (("Pat/../Lee", "one@example.org"), ("PAT LEE", "two@example.org")):
        desk.volunteering.save_volunteer(
            read_volunteer({"name": name, "email": email}, date(2027, 4, 18))
        )
    assert "7 people have no email" in race("certificates --folder each").stderr
    rows = rows_of(tmp_path / "each" / "mail-merge.csv")
    files = {row["email"]: row["file"] for row in rows}
    assert {each.name for each in (tmp_path / "each").glob("*.pdf")} == {r["file"] for r in rows}
    assert len({row["file"] for row in rows}) == 12
    assert {files["one@example.org"], files["two@example.org"]} == {
        "volunteer-pat-lee.pdf",
        "volunteer-pat-lee-2.pdf",
    }
    (runners,) = pages_of(tmp_path / "each" / files["anna@example.org"])
    words = ("Half · 13.1 miles", "time of 1:45:00", "1st in FV45", "Gun time 1:47:00")
    assert [each for each in words if each not in runners] == []
    (volunteers,) = pages_of(tmp_path / "each" / "volunteer-pat-lee.pdf")
    assert "miles" not in volunteers
    assert_refused(race("certificates --folder spring.race", succeeds=False), "as a folder")
    assert race("certificates", succeeds=False).returncode == 2
