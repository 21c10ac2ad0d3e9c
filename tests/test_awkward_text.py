"""A user's text stays text in every terminal, export and web page (D9)."""

import csv
import html
import io
import json
import zipfile
from datetime import date

import pytest

from clubroom.race.forms.entries import read_entry
from clubroom.race.model.phones.actions import AskToEnter
from tests.race.checkpoints import add_checkpoint
from tests.race.phones import Handset
from tests.support.awkward import AWKWARD, ESCAPES, stock_a_race, stock_a_shop
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.system import assert_refused, clubroom, needs_qt

LISTS = {
    "race": (
        *("runner list", "results", "collection-list 1", "charity list", "volunteer list"),
        *("type list", "shift list", "start-list", "prizes", "line list", "wave list"),
    ),
    "sign": ("client list", "message list", "holiday list", "client statement A"),
    "guess": ("scores",),
    "yahtzee": ("saved",),
}


def succeed(*arguments, **more):
    result = clubroom(*arguments, **more)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def stocked():
    def stock(application):
        if application == "guess":
            succeed("guess", "play", "--terminal", stdin=f"{AWKWARD}\np\n1-2\nc\n0\n0\nq\n")
        elif application == "yahtzee":
            succeed("yahtzee", "play", "--terminal", "--player", AWKWARD, stdin="score chance\n")
        elif application == "race":
            stock_a_race()
        else:
            stock_a_shop()

    return stock


@pytest.mark.parametrize("application", LISTS)
def test_every_list_has_it_whole_and_no_cell_would_run(stocked, application):
    stocked(application)
    assert_lists_hold_it_as_text(application, LISTS[application])


def test_the_lists_of_phones_have_it_whole_and_no_cell_would_run():
    desk = stock_a_race()
    add_checkpoint(desk, AWKWARD, "10k")
    phone = Handset(desk, desk.phone_service(), "enter", name=AWKWARD)
    phone.send(AskToEnter(read_entry({"name": AWKWARD}, date.today())))
    assert_lists_hold_it_as_text(
        "race", ("phone list", "phone codes --host 127.0.0.1", "waiting list")
    )


def assert_lists_hold_it_as_text(application, lists):
    for command in ([application, *each.split(), "--format"] for each in lists):
        as_json = json.dumps(json.loads(succeed(*command, "json")), ensure_ascii=False)
        assert json.dumps(AWKWARD, ensure_ascii=False)[1:-1] in as_json, command
        cells = [cell for row in csv.reader(io.StringIO(succeed(*command, "csv"))) for cell in row]
        assert any(AWKWARD in each for each in cells), command
        assert not any(each.startswith("=") for each in cells), command
        assert "[/i]<b>" in succeed(*command, "table"), command


def test_the_web_page_and_the_workbook_hold_it_as_text(stocked, tmp_path):
    stocked("race")
    succeed("race", "results", "--output", page := tmp_path / "results.html")
    written = page.read_text("utf-8")
    assert ("<b>" not in written, AWKWARD in html.unescape(written)) == (True, True)
    succeed("race", "results", "--output", book := tmp_path / "results.xlsx")
    with zipfile.ZipFile(book) as parts:
        contents = "".join(parts.read(each).decode() for each in parts.namelist())
    assert ("<f>" not in contents, AWKWARD in html.unescape(contents)) == (True, True)


@needs_qt
@needs_pdf_reader
@pytest.mark.parametrize(
    ("application", "commands"),
    [
        ("race", ("results", "certificates", "collection-list 1", "numbers", "slip 1")),
        ("sign", ("client statement A", "client receipt A")),
        ("yahtzee", ("sheet 1",)),
    ],
)
def test_paper_prints_its_markup_as_typed(stocked, tmp_path, application, commands):
    stocked(application)
    for command in commands:
        result = clubroom(application, *command.split(), "--output", path := tmp_path / "a.pdf")
        if command == "certificates" and result.returncode:  # None goes out with an empty box.
            assert_refused(result, "No installed font can print all of “=[/i]<b>")
        else:
            assert result.returncode == 0, result.stderr
            assert "=[/i]<b>" in " ".join(pages_of(path)), command


def test_escape_codes_are_refused_at_every_door_and_never_echoed(stocked, tmp_path):
    stocked("race")
    (entries := tmp_path / "entries.csv").write_text(f"name\n{ESCAPES}\n")
    (records := tmp_path / "records.txt").write_text(f"{ESCAPES} 1 0\n")
    for command in (
        ("race", "runner", "add", "--name", ESCAPES),
        ("race", "runner", "show", ESCAPES),
        ("race", "import", "runners", entries),
        ("race", "import", "runners", tmp_path / ESCAPES),
        ("race", "phone", "readmit", ESCAPES),
        ("race", "phone", "revoke-code", "checkpoint", ESCAPES),
        ("race", "waiting", "approve", ESCAPES),
        ("sign", "advert", ESCAPES, "--days", "1"),
        ("sign", "client", "show", ESCAPES),
        ("tictactoe", "move", "--level", "easy", ESCAPES),
        ("yahtzee", "play", "--terminal", "--player", ESCAPES),
    ):
        assert_refused(result := clubroom(*command))
        assert not {"\x1b", "\x07"} & set(result.stderr), command
    listed = clubroom("guess", "scores", "--file", records)
    assert ("Skipped line 1" in listed.stderr, "\x1b" in listed.stderr) == (True, False)
