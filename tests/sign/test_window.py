"""The window, with real clicks and keys, and the screen as a board."""

import sys
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import SIGN
from clubroom.sign.cli.wiring import Wiring, board_for
from clubroom.sign.controller.ports import BoardError, StoppedError
from clubroom.sign.model.display.look import Colour
from clubroom.sign.model.settings import Settings
from clubroom.sign.views.leds import LedStrip
from clubroom.sign.views.screen import ScreenBoard
from clubroom.sign.views.window.main import TASKS, OpenShop, SignWindow
from tests.sign.contract import UnpluggableContract
from tests.sign.helpers import FakeClock, day
from tests.support.dropping import drop
from tests.support.pdf import needs_pdf_reader, pages_of

# A process that gives one notice and then waits, in place of a running board.
FAKE_BOARD_COMMAND = [
    sys.executable,
    "-c",
    "import sys, time; print('Unplugged', file=sys.stderr); time.sleep(60)",
]


@pytest.fixture
def open_page(theme_for, open_window, keeper):
    """Open the window on a task's page, and return its user."""

    def turn_to(task):
        def open_shop(is_sample):
            if is_sample:
                return Wiring(None).open_shop(is_sample=True)
            return OpenShop(keeper.shop, FAKE_BOARD_COMMAND, keeper.board_setup)

        user = open_window(SignWindow(theme_for(SIGN), open_shop))
        user.window.resize(1280, 700)
        QApplication.processEvents()
        user.choose(task)
        return user

    return turn_to


def test_a_client_book_is_chosen_dropped_or_pasted_and_previewed_first(open_page, keeper, tmp_path):
    """S1, S2"""
    (path := tmp_path / "book.csv").write_text(
        "Name,Lives at,Near,Tel,Credit\nEdda Quill,4 Mill Lane,Wexcombe,7700900201,12 units\n"
        "Bram Sedge,,,,£5\n",
        "utf-8",
    )

    def put_right(dialog):
        assert "No column was recognised as the ID" in dialog.text
        dialog.select("IDs", "Make up missing IDs")
        dialog.select("Read Lives at as", "Address")
        dialog.select("Read Near as", "Address")
        assert dialog.rows("Rows")[1][3:] == ["07700900201", "12"]
        assert "is money" in dialog.find("Report").toPlainText()
        assert keeper.shop.clients.all() == []
        dialog.click("Import the rest")
        dialog.click("Close")

    def import_and_close(dialog):
        dialog.click("Import")
        dialog.click("Close")

    user = open_page("Clients")
    user.use_dialog(lambda: drop(user, path, onto=user.button("Import…")), put_right)
    assert "Edda Quill  ·  4 Mill Lane, Wexcombe  ·  07700900201" in user.text
    assert "brought forward" in user.rows("Statement")[0]

    QApplication.clipboard().setText("ID\tName\nAsh1\tWyn Ash\n")
    user.choose("Find")
    user.use_dialog(lambda: user.press("Ctrl+V"), import_and_close)
    path.write_text("ID,Name\nIvo1,Ivo Tansy\n")
    user.use_dialogs(
        lambda: user.click("Import…"), lambda asked: asked.enter(str(path)), import_and_close
    )
    assert [client.id for client in keeper.shop.clients.all()] == ["Ash1", "Edda1", "Ivo1"]


def test_the_sample_is_one_click_away_and_fits_the_smallest_window(open_page, keeper):
    """S10"""
    user = open_page("Today")
    user.click("Try a sample shop")
    assert "sample shop of invented people" in user.text
    user.window.resize(user.window.minimumSize())
    for number, task in enumerate(TASKS, start=1):
        user.press(f"Ctrl+{number}")
        assert not user.has_to_scroll(), task
        usable, reached = user.tab_stops()
        assert usable <= reached, task
    user.choose("My own shop")
    assert keeper.shop.overview().is_new
    assert "add a client, and book" in user.text


@needs_pdf_reader
def test_a_client_is_added_topped_up_and_given_a_receipt(open_page, tmp_path):
    """S1, S2"""
    user = open_page("Clients")
    user.submit("Add…", ID="Andreas4", Name="Andreas", Address="4 Mill Lane", Phone="0123")
    path = tmp_path / "receipt.pdf"
    user.use_dialogs(
        lambda: user.click("Top up…"),
        lambda form: form.enter("20\t18"),
        lambda question: question.click("Print…"),
        lambda preview: preview.give_file(lambda: preview.click("Save as PDF…"), path),
    )
    assert "Paid £18.00" in pages_of(path)[0]
    user.submit("Correct…", Units_to_add_or_take_off="-2", Reason="=Slip")
    assert user.rows("Clients") == [["Andreas4", "Andreas", "18"]]
    user.give_file(lambda: user.click("Export…"), tmp_path / "statement")
    assert "2027-03-01,correction,'=Slip,,,-2,18" in (tmp_path / "statement.csv").read_text("utf-8")
    user.choose("Accounts")
    assert user.rows("Months") == [["March 2027", "£18.00"]]


def test_booking_shows_the_cost_the_last_day_and_the_boards_text(open_page, keeper, qtbot):
    """S3, S4, S5"""
    keeper.add_client("Andreas4", 5)
    keeper.change_settings(board="alpha://COM3", usual_cost="2")

    def book(dialog):
        dialog.press("Down")
        dialog.type("\tBuns €1\t3")
        qtbot.waitUntil(lambda: "6 units in all (£6.00)" in dialog.text)
        assert dialog.find("Preview of the board").accessibleDescription() == "Buns EUR1"
        for words in (
            "The last is Wednesday 3 March 2027",
            "“€” as “EUR”",
            "runs out on 3 March 2027",
        ):
            assert words in dialog.text
        dialog.press("Return")

    def book_again(dialog):
        dialog.press("Down")
        dialog.type("\tBUNS €1\t3")
        qtbot.waitUntil(lambda: "has that text already" in dialog.text)
        dialog.press("Return")
        return dialog.text

    user = open_page("Messages")
    user.use_dialog(lambda: user.click("Book…"), book)
    said = user.use_dialog(lambda: user.click("Book…"), book_again)
    assert said.count("has that text already") == 1


def test_booking_for_the_selected_client_starts_at_the_text(open_page, keeper):
    for client_id in ("Andreas10", "Andreas4", "Bikes"):
        keeper.add_client(client_id, 5)
    user = open_page("Clients")
    assert [row[0] for row in user.rows("Clients")] == ["Andreas4", "Andreas10", "Bikes"]
    user.sort("Clients", "ID")
    assert [row[0] for row in user.rows("Clients")] == ["Andreas4", "Andreas10", "Bikes"]
    user.pick("Clients", "Andreas10")
    user.use_dialog(lambda: user.click("Book…"), lambda dialog: dialog.enter("Buns\t3"))
    (message,) = keeper.shop.bookings.message_set().current
    assert (message.client.id, message.text) == ("Andreas10", "Buns")


def test_a_lunchtime_message_is_booked_and_found_in_the_week(open_page, keeper, qtbot):
    """S5, S6"""
    keeper.change_settings(opening_hours="9-18")

    def book(dialog):
        dialog.type("Soup\t3")
        assert not dialog.has("Only in these hours")
        dialog.click("More…")
        dialog.enter("Tue-Thu\t12-2")
        assert "could be 12:00-14:00 or 12:00-02:00" in dialog.text
        dialog.fill("Only in these hours", "12-2pm")
        qtbot.waitUntil(lambda: "comes round about every 4 s" in dialog.text)
        dialog.press("Return")

    user = open_page("Messages")
    user.use_dialog(lambda: user.click("Own advert…"), book)
    assert user.rows("Messages")[0][:3] == ["The shop", "Soup", "Tue-Thu 12:00-14:00"]
    user.choose("Week")
    assert "Monday 1 March 2027, 09:00-18:00: free" in user.text
    user.press("Down", "Right", "Down")
    assert "Wednesday 3 March 2027, 12:00-14:00: 1 message, about every 4 s" in user.text
    assert user.rows("In this slot") == [["The shop", "Soup", "Tue-Thu 12:00-14:00", "0"]]
    chart = user.find("The week")
    user.click(chart, chart.rect().bottomRight() - QPoint(60, 10))
    assert "Sunday 7 March 2027, 09:00-18:00: free" in user.text
    user.click("Later")
    assert "8 March 2027 to 14 March 2027" in user.text


def test_a_power_cut_is_recorded_under_days(open_page, keeper):
    """S7"""
    keeper.add_client("A", 9)
    keeper.book("A", "Buns", 5)
    keeper.clock.go_to(3)
    user = open_page("Days")
    user.answer("Record it", lambda: user.click("Board was off…"))
    user.pick("Open days", "3 Mar 2027")
    assert "on 2 days" in user.answer("Record it", lambda: user.click("Board was off…"))
    past = user.use_dialog(
        lambda: user.click("Past days…"), lambda dialog: dialog.rows("Past days")
    )
    assert past == [["1 Mar 2027", "3 Mar 2027", "board did not run", ""]]
    assert (keeper.credit("A"), keeper.days_left()) == (9, {"Buns": 5})


def test_messages_are_corrected_extended_and_withdrawn(open_page):
    """S9"""
    user = open_page("Messages")
    user.submit("Own advert…", Text="Stamsp", Days="2")
    user.submit("Edit…", Text="Stamps")
    user.submit("Extend…", More_days="3")
    assert user.rows("Messages") == [
        ["The shop", "Stamps", "Always", "5", "0", "1 Mar 2027", "5 Mar 2027"]
    ]
    user.answer("Withdraw", lambda: user.click("Withdraw"))
    user.click("Removed")
    assert user.rows("History") == [["The shop", "Stamps", "0", "5", "1 Mar 2027", "withdrawn"]]
    user.submit("Book again…")
    assert user.rows("Messages")[0][1:4] == ["Stamps", "Always", "5"]


def test_an_extension_is_quoted_and_the_last_day_allows_for_the_credit(open_page, keeper, qtbot):
    """S5"""
    keeper.add_client("A", 3)
    keeper.book("A", "Buns", 2)
    user = open_page("Messages")

    def extend(dialog):
        dialog.type("3")
        qtbot.waitUntil(lambda: "5 units in all (£5.00)" in dialog.text)
        assert "runs out on 3 March" in dialog.text
        dialog.press("Return")

    user.use_dialog(lambda: user.click("Extend…"), extend)
    assert user.rows("Messages")[0][-1] == "3 Mar 2027 (credit)"


@needs_pdf_reader
def test_a_disputed_charge_is_refunded_once_in_units_or_in_money(open_page, keeper, tmp_path):
    """S1"""
    keeper.add_client("A", 9)
    keeper.book("A", "Buns", 5)
    keeper.clock.go_to(1)
    keeper.shop.days.close_through(day(1))
    user = open_page("Clients")
    path = tmp_path / "refund.pdf"

    def refund_in_money(form):
        form.press("Backspace")
        form.enter("\t1\tIt was dim")

    user.pick("Statement", "top-up")
    user.click("Refund…")
    assert "not a charge" in user.text
    user.pick("Statement", "charge")
    assert "shown 0 times that day" in user.answer("Save", lambda: user.click("Refund…"))
    assert user.rows("Clients")[0][2] == "8"
    user.click("Refund…")
    assert "was refunded on 2 March 2027" in user.text
    user.find("Statement").setFocus()
    user.press("Down")
    user.use_dialogs(
        lambda: user.click("Refund…"),
        refund_in_money,
        lambda question: question.click("Print…"),
        lambda preview: preview.give_file(lambda: preview.click("Save as PDF…"), path),
    )
    assert "Given back £1.00" in pages_of(path)[0]
    assert "A has 8 units" in pages_of(path)[0]
    user.choose("Days")
    asked = user.answer("Reverse it", lambda: user.click("Reverse the latest closing…"))
    assert "gives back 0 units" in asked  # That day's unit has been refunded already.
    assert "twice" not in asked
    assert "twice" in user.answer("Cancel", lambda: user.click("Reverse the latest closing…"))


def test_the_sidebar_makes_way_for_large_text(open_page):
    user = open_page("Clients")
    user.press(*["Ctrl++"] * 5)
    user.window.resize(1366, 700)
    user.choose("Messages")
    assert user.has("Tasks") is False
    assert user.sees(user.button("Book…")) is True
    user.press("Ctrl+0")
    user.window.resize(1366, 700)
    assert user.has("Tasks")


def test_settings_say_when_they_are_not_saved(open_page):
    user = open_page("Settings")
    user.type("Corner shop")
    user.choose("Today")
    user.answer("Go back", user.window.close)
    assert "Not saved yet" in user.text
    user.press("Return")
    assert "Not saved yet" not in user.text


def test_settings_turn_to_the_section_that_has_a_problem(open_page):
    user = open_page("Settings")
    user.fill("Price of a unit", "dear")
    user.click("Board")
    assert not user.has("Price of a unit")
    user.click("Save")
    assert user.focus is user.find("Price of a unit")


def test_today_shows_what_closing_will_do_before_it_does_it(open_page, keeper):
    """S6, S7"""
    keeper.add_client("A", 1)
    keeper.book("A", "Buns", 5)
    user = open_page("Today")
    assert user.find("Preview of the board").accessibleDescription() == "Buns"
    assert user.rows("Low credit") == [["Andreas", "1", "1 Mar 2027"]]
    rows = user.use_dialog(
        lambda: user.click("Close the day…"), lambda dialog: dialog.rows("What it will do")
    )
    assert rows == [["Andreas", "Buns", "No", "1", "Removed: no credit left"]]
    assert keeper.credit("A") == 1
    assert "nobody saw" in user.answer("Close it", lambda: user.click("Close the day…"))
    assert user.rows("Low credit") == [["Andreas", "0", ""]]
    assert "charged 1 unit, and removed 1 message" in user.text
    assert [line.showings for line in keeper.statement("A")] == [None, 0]


def test_days_left_open_are_settled_and_reversed(open_page, keeper):
    """S7"""
    keeper.add_client("A", 9)
    keeper.book("A", "Buns", 5)
    keeper.run_board()
    keeper.clock.go_to(2)
    user = open_page("Today")
    assert "2 earlier days are still open" in user.text
    user.choose("Days")
    assert [row[2] for row in user.rows("Open days")] == [
        "Ran: 1 showing",
        "Did not run",
        "Did not run",
    ]
    assert "nobody saw" not in user.answer("Close it", lambda: user.click("Close it…"))
    user.answer("Mark it shut", lambda: user.click("Shop was shut…"))
    past = user.use_dialog(
        lambda: user.click("Past days…"), lambda dialog: dialog.rows("Past days")
    )
    assert past == [["2 Mar 2027", "2 Mar 2027", "shop was shut", ""]]
    asked = user.answer("Reverse it", lambda: user.click("Reverse the latest closing…"))
    assert "gives back 0 units" in asked
    user.click("Holidays")
    user.click("Tue")
    user.submit("Add…", First_day=str(day(2)))
    user.click("Open days")
    assert "No day has anything to charge" in user.text
    assert keeper.credit("A") == 8


def test_a_reversed_day_is_the_next_to_be_closed(open_page, keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "Buns", 5)
    keeper.close(0)
    keeper.clock.go_to(2)
    user = open_page("Days")
    user.answer("Reverse it", lambda: user.click("Reverse the latest closing…"))
    assert "1 March 2027" in user.answer("Cancel", lambda: user.click("Close it…"))


def test_the_board_is_started_and_its_notices_shown(open_page, qtbot):
    """S6"""
    user = open_page("Today")
    user.click("Start the board")
    qtbot.waitUntil(lambda: "Unplugged" in user.text, timeout=20_000)
    assert "will stop" in user.answer("Go back", user.window.close)
    user.click("Stop the board")
    assert user.button("Start the board")


class ScreenRig:
    """The screen board, with this rig as its clock, so that it can look at every frame.

    A text is seen if its lamps lit up at the right edge first, and the left edge last.
    """

    def __init__(self):
        self.settings = Settings(speed=100, colour=Colour.WHITE)
        self.clock = FakeClock()
        self.lit = {}
        self.board = ScreenBoard(self, lambda: self.settings)

    @property
    def now(self):
        return self.clock.now

    def wait(self, seconds):
        self.clock.wait(seconds)
        image = (
            self.strip.grab()
            .toImage()
            .scaled(40, 8, mode=Qt.TransformationMode.SmoothTransformation)
        )
        bright = [x for x in range(40) for y in range(8) if image.pixelColor(x, y).value() > 45]
        self.lit.setdefault(self.strip.accessibleDescription(), []).extend(bright)

    @property
    def strip(self):
        windows = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
        (window,) = (widget for widget in windows if widget.isFullScreen())
        return window.findChild(LedStrip)

    def seen(self):
        crossed = [text for text, lit in self.lit.items() if lit and lit[0] > 30 and lit[-1] < 9]
        return " ".join(crossed)

    def unplug(self):
        self.settings = replace(self.settings, monitor=9)

    def plug_in(self):
        self.settings = replace(self.settings, monitor=1)


class TestScreen(UnpluggableContract):
    """The contract, for the full-screen board."""

    @pytest.fixture
    def rig(self, theme_for, monkeypatch):
        theme_for(SIGN)
        rig = ScreenRig()
        # By the real clock, a busy computer's text would jump past the edges that the rig watches.
        stopped_clock = SimpleNamespace(monotonic=lambda: 0)
        monkeypatch.setattr("clubroom.sign.views.screen.time", stopped_clock)
        yield rig
        rig.board.close()

    def test_a_second_board_waits_until_the_monitor_is_free(self, rig, monkeypatch):
        monkeypatch.setattr("clubroom.sign.cli.wiring.has_display", lambda: True)
        monkeypatch.setattr("clubroom.common.qt.startup.start_qt", QApplication.instance)
        first, rig.board = (board_for(lambda: rig.settings, rig.clock) for _ in range(2))
        with closing(first):
            first.darken()
            with pytest.raises(BoardError, match="Another board is on monitor 1"):
                rig.board.show("Cakes")
        rig.board.darken()
        assert any(window.isFullScreen() for window in QApplication.topLevelWidgets())

    def test_escape_stops_it(self, rig):
        rig.board.show("Hi")
        QTest.keyClick(rig.strip.window(), Qt.Key.Key_Escape)
        with pytest.raises(StoppedError):
            rig.board.show("Again")
