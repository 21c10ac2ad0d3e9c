"""The commands, in real processes."""

import json
import shlex
import signal
from datetime import date, timedelta

import pytest
from python_calamine import CalamineWorkbook

from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.system import (
    assert_refused,
    clubroom,
    needs_qt,
    needs_signals,
)

ADD_ANDREAS = "client add Andreas4 --name Andreas --address '4 Mill Lane' --phone 0123 --credit"


@pytest.fixture
def sign(books, tmp_path, monkeypatch):
    """Run a command on the test's books. It returns the JSON if that was asked for."""
    monkeypatch.chdir(tmp_path)

    def run(command, *, succeeds=True):
        result = clubroom("sign", "--db", books, *shlex.split(command))
        if not succeeds:
            return result
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result

    return run


def test_a_days_trade(sign):
    """S1, S2, S4, S6, S7, S8, S9"""
    yesterday = date.today() - timedelta(1)
    assert "Took £2.00" in sign(f"{ADD_ANDREAS} 2").stderr
    sign("client top-up ANDREAS4 3")
    booked = sign(f"message add andreas4 'Fresh [b]bread' --days 9 --cost 2 --start {yesterday}")
    assert "will not last" in booked.stderr
    assert_refused(
        sign("message add Andreas4 'fresh  [B]bread' --days 1 --cost 1", succeeds=False), "already"
    )
    sign("advert Stamps --days 3")
    assert sign("run --board dummy --cycles 2").stdout == "Fresh [b]bread\nStamps\n" * 2
    assert_refused(
        sign("close-day", succeeds=False), f"clubroom sign close-day --date {yesterday}", "shut-day"
    )
    sign(f"shut-day --date {yesterday}")
    assert "(credit)" in sign("message list").stdout
    assert "that the board did not show" in sign("close-day").stderr
    assert "already closed" in sign("close-day").stdout
    assert sign("client show andreas4 --format json") == {
        "id": "Andreas4",
        "name": "Andreas",
        "address": "4 Mill Lane",
        "phone": "0123",
        "credit": 3,
    }
    listed = [
        [row[name] for name in ("client", "days_left", "cost")]
        for row in sign("message list --format json")
    ]
    assert listed == [["Andreas4", 8, 2], [None, 2, 0]]


def test_refusals_and_wrong_usage(sign):
    assert_refused(sign("client top-up Nobody -5", succeeds=False), "no client")
    assert_refused(sign("run --board teletext", succeeds=False), "not a board")
    assert sign("message add Andreas4", succeeds=False).returncode == 2


def test_with_no_display_the_screen_is_refused_and_the_commands_are_listed(sign):
    assert_refused(sign("run --board screen", succeeds=False), "no display")
    assert "clubroom sign close-day" in clubroom("sign").stdout


@needs_signals
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_running_board_stops_cleanly_with_its_showings_counted(sign, books, stop):
    """S6"""
    sign(f"{ADD_ANDREAS} 2")
    sign("message add Andreas4 @ --days 1")
    from tests.support.terminal import Terminal

    with Terminal("sign", "--db", books, "run", "--board", "terminal", "--speed", "30") as board:
        board.wait_until(lambda: board.output.count(b"@\r") >= 2, "its second turn")
        board.process.send_signal(stop)
        assert board.exit_status() == 0
    assert sign("client statement Andreas4 --format json")[-1]["showings"] >= 1


@needs_qt
@needs_pdf_reader
def test_a_statement_and_a_receipt_print(sign, tmp_path):
    sign("sample")
    assert_refused(sign("sample", succeeds=False), "books of its own")
    sign(f"client statement Walks --from {date.today() - timedelta(9)} --output statement.pdf")
    (page,) = pages_of(tmp_path / "statement.pdf")
    for words in (
        "Wagtail Dog Walking",
        "brought forward: 3 units",
        "Times shown",
        "Credit: -1 units",
    ):
        assert words in page
    sign("client receipt Walks --output receipt.pdf")
    assert "Paid £2.50" in pages_of(tmp_path / "receipt.pdf")[0]


def test_a_client_book_is_imported_and_its_own_list_comes_back_unchanged(sign, tmp_path):
    """S1, S2"""
    (tmp_path / "book.csv").write_text("Name,Phone,Credit\nEdda Quill,+44 7700 900201,-2\nBo,,3\n")
    refusal = sign("import clients book.csv", succeeds=False)
    assert_refused(refusal)
    assert "--ids from-names" in refusal.stderr
    assert sign("import clients book.csv --ids from-names --format json")["added"] == 2
    sign("client edit Bo1 --name Bram")
    assert sign("client show Bo1 --format json") == {
        "id": "Bo1",
        "name": "Bram",
        "address": None,
        "phone": None,
        "credit": 3,
    }
    (tmp_path / "list.csv").write_text(sign("client list --format csv", succeeds=False).stdout)
    assert sign("import clients list.csv --format json")["unchanged"] == 2


def test_selling_by_weekdays_and_hours(sign):
    """S5, S6, S7"""
    tomorrow = date.today() + timedelta(1)
    sign(f"{ADD_ANDREAS} 9")
    book = f"message add Andreas4 Soup --days 2 --on {tomorrow:%a}"
    assert_refused(sign(f"{book} --hours 9-5", succeeds=False), "could be 09:00-17:00")
    assert "comes round about every 4 s" in sign(f"{book} --hours 12-2pm").stderr
    (booked,) = sign("message list --format json")
    assert (booked["start"], booked["last_day"]) == (
        str(tomorrow - timedelta(1)),
        str(tomorrow + timedelta(7)),
    )
    assert (booked["on"], booked["hours"]) == (f"{tomorrow:%a}", "12:00-14:00")
    assert [slot for slot in sign("week --format json") if slot["messages"]] == [
        {"date": str(tomorrow), "from": "12:00", "to": "14:00"}
        | {"messages": 1, "every_seconds": 4, "texts": ["Soup"]}
    ]
    assert "Soup" not in sign("run --board dummy --cycles 1").stdout
    sign(f"set --opening-hours '{tomorrow:%a} 9am-5pm' --out-of-hours dark")
    assert sign("run --board dummy --cycles 1000").stdout == ""
    sign("close-day")
    assert sign("client show Andreas4 --format json")["credit"] == 9


@needs_qt
@needs_pdf_reader
def test_the_accounts_are_listed_printed_and_exported(sign, tmp_path):
    """S1"""
    today = date.today()
    sign("set --address '1 High Street' --vat-number GB123456789")
    assert "The receipt is number 1." in sign(f"{ADD_ANDREAS} 300").stderr
    sign("message add Andreas4 Buns --days 2 --cost 6")
    sign("close-day")
    sign("set --price 9 --vat-rate 5 --address Elsewhere")
    refund = f"client refund Andreas4 --date {today}"
    assert_refused(sign(f"{refund} --units 500", succeeds=False), "That charge was 6 units")
    assert_refused(sign(f"{refund} --money 54", succeeds=False), "paid £6.00")
    sign(f"{refund} --money 6")
    both = {"date": str(today), "client": "Andreas4", "name": "Andreas", "vat_rate": "20"}
    assert sign(f"accounts --month {today:%Y-%m} --format json") == [
        both | {"receipt": 1, "kind": "top-up", "units": 300, "money": "300.00", "vat": "50.00"},
        both | {"receipt": 2, "kind": "refund", "units": 0, "money": "-6.00", "vat": "-1.00"},
    ]
    assert_refused(sign("accounts --month 2027-13", succeeds=False), "not a month")
    sign("receipt 1 --output receipt.pdf")
    (page,) = pages_of(tmp_path / "receipt.pdf")
    for words in (
        "Receipt 1",
        "1 High Street",
        "VAT number GB123456789",
        "Each, without VAT £0.8333",
        "Total without VAT £250.00",
        "VAT at 20% £50.00",
        "Paid, including VAT £300.00",
        "Andreas4 has 300 units",
    ):
        assert words in page
    sign("accounts --output accounts.pdf")
    (page,) = pages_of(tmp_path / "accounts.pdf")
    assert "VAT included, at 20% £49.00" in page
    assert "Owed to clients at the end 294 £294.00" in page
    sign("accounts --output accounts.xlsx")
    workbook = CalamineWorkbook.from_path(tmp_path / "accounts.xlsx")
    assert workbook.sheet_names == ["Receipts", "Summary", "Credit"]
    assert workbook.get_sheet_by_name("Credit").to_python()[1] == ["Andreas4", "Andreas", 294, 294]


@needs_qt
@needs_pdf_reader
def test_credit_notes_say_what_they_are_for_and_the_statement_numbers_them(sign, tmp_path):
    """S1"""
    assert "If you meant 20%" in sign("set --vat-rate 0.2").stderr
    sign(f"{ADD_ANDREAS} 10")
    sign("message add Andreas4 Buns --days 2 --cost 2")
    sign("close-day")
    sign(f"client refund Andreas4 --date {date.today()} --units 1 --money 1")
    sign("client correct Andreas4 0 --refund 2 --reason Goodwill")
    lines = sign("client statement Andreas4 --format json")
    assert [line["receipt"] for line in lines] == [1, None, 2, 3]
    sign("receipt 2 --output charge.pdf")
    (page,) = pages_of(tmp_path / "charge.pdf")
    assert "For advertising on" in page
    assert "Units put back on the credit, besides this money 1" in page
    sign("receipt 3 --output goodwill.pdf")
    (page,) = pages_of(tmp_path / "goodwill.pdf")
    assert "For a reduction in the price" in page
    assert "Units" not in page


def test_damaged_books_name_the_command_that_restores_them(sign, books, tmp_path):
    """S10"""
    (tmp_path / "stick").mkdir()
    sign("backup second-folder stick")
    sign(f"{ADD_ANDREAS} 2")
    (tmp_path / "stick").rename(tmp_path / "pocket")
    made = sign("backup make")
    assert "which is missing" in made.stderr
    assert [backup["file"] for backup in sign("backup list --format json")] == [made.stdout.strip()]
    sign("client top-up Andreas4 3")
    books.write_text("Dear diary")
    refused = sign("client list", succeeds=False)
    assert_refused(refused, "is damaged", "latest good backup", "backup restore", "start-afresh")
    (command,) = (line for line in refused.stderr.splitlines() if "backup restore" in line)
    restored = clubroom(*shlex.split(command)[1:])
    assert "The backup lacks receipt 2." in restored.stderr
    assert sign("client show Andreas4 --format json")["credit"] == 2
    assert [kept.read_text() for kept in tmp_path.glob("shop.db.damaged-*")] == ["Dear diary"]
    assert "void" in sign("accounts").stdout
    listed = sign("accounts --format csv")
    assert len(listed.stdout.splitlines()) == 2
    assert "are left out: 2." in listed.stderr


def test_settings_and_holidays_say_what_was_done(sign):
    for command, news in [
        ("set --price 2", "Saved the settings."),
        ("holiday add 2099-12-25", "Added a holiday: 25 December 2099."),
        ("holiday remove 2099-12-25", "Removed a holiday: 25 December 2099."),
    ]:
        result = sign(command)
        assert (result.stdout, result.stderr.strip()) == ("", news)
