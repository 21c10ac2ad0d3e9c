"""What Today and booking say of the board as it is now, and of a choice that may surprise (S6)."""

import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from clubroom.common.cli.listing import show_list
from clubroom.common.domain.catalogue import SIGN
from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.boards.running import is_any_running, marked_as_running
from clubroom.sign.cli import commands
from clubroom.sign.views import columns, wording
from clubroom.sign.views.logo_file import logo_warnings, read_logo
from clubroom.sign.views.window.main import OpenShop, SignWindow
from tests.sign.helpers import day
from tests.sign.test_window import FAKE_BOARD_COMMAND


@pytest.fixture
def user(theme_for, open_window, keeper):
    """Someone at Today, at nine in the morning, in a shop that has only a lunchtime message."""
    keeper.add_client("A", 20)
    keeper.change_settings(opening_hours="9-18", out_of_hours="dark")
    keeper.book("A", "Lunch", 9, hours="12-14")
    opened = OpenShop(keeper.shop, FAKE_BOARD_COMMAND, keeper.board_setup)
    user = open_window(SignWindow(theme_for(SIGN), lambda is_sample: opened))
    user.window.resize(1280, 900)
    user.settle()
    user.choose("Today")
    return user


def test_the_preview_follows_the_time_of_day(user, keeper, qtbot):
    assert "nothing is due now" in user.text
    keeper.clock.go_to(0, "12:00")
    qtbot.waitUntil(lambda: "what is due now" in user.text)
    keeper.clock.go_to(0, "18:00")
    qtbot.waitUntil(lambda: "the sign is dark" in user.text)


def test_a_board_that_was_started_outside_is_not_started_again_unasked(user, keeper, qtbot):
    keeper.is_board_running = True
    qtbot.waitUntil(lambda: "started outside this window" in user.text)
    assert "running already" in user.answer("Go back", lambda: user.click("Start another…"))
    assert not user.has_button("Stop the board")


def test_starting_says_that_another_choice_of_board_is_not_saved(user):
    user.choose("Settings")
    user.click("Board")
    user.select("Kind of board", "A browser on this computer only")
    user.choose("Today")
    assert "is not saved" in user.answer("Go back", lambda: user.click("Start the board"))
    assert not user.has_button("Stop the board")


def test_the_week_books_the_selected_slot_in_a_dialog_that_stays_put(user, keeper, qtbot):
    def book(dialog):
        top = dialog.window.geometry().top()
        dialog.select("Client", "A: Andreas, 20 units")
        dialog.fill("Text", "Buns")
        dialog.fill("Days", "30")
        qtbot.waitUntil(lambda: "will not last" in dialog.text)
        QApplication.processEvents()
        assert dialog.window.geometry().top() == top
        dialog.click("Book")

    user.choose("Week")
    user.use_dialog(lambda: user.click("Book…"), book)
    assert str(keeper.shop.bookings.find("A", "Buns").schedule) == "Mon 09:00-12:00"


def test_a_message_that_is_never_shown_does_not_end_soon(keeper):
    keeper.book(None, "Sundays", 1, on="sun")
    keeper.change_settings(shut_on="Sun")
    assert keeper.shop.overview().ending_soon == []


def test_a_start_that_is_years_away_is_warned_of(keeper):
    (warning,) = wording.booking_warnings(keeper.book(None, "Sale", 1, start=800), day(0))
    assert "over a year from now" in warning


def test_a_narrow_list_keeps_hours_whole(keeper, monkeypatch, capsys):
    keeper.add_client("Andreas4", 20)
    keeper.book("Andreas4", "Late bar with music every night", 9, on="fri,sat", hours="22:00-02:00")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = pick_columns(columns.BOOKED_MESSAGE, "whose text days_left cost start last_day when")
    show_list(shown, keeper.shop.bookings.current(), "table", "")
    assert "22:00-02:00" in capsys.readouterr().out


def test_each_running_board_is_known_of_until_it_stops(tmp_path):
    locks = tmp_path / "locks"
    assert not is_any_running(locks)
    with marked_as_running(locks):
        with marked_as_running(locks):
            assert is_any_running(locks)
        assert is_any_running(locks)
    assert not is_any_running(locks)


@pytest.mark.usefixtures("qapp")
def test_a_board_that_can_not_start_at_login_says_why_on_the_screen(tmp_path, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    (books := tmp_path / "shop.db").write_text("Not books. " * 500)
    said = []

    def read_and_close():
        if box := QApplication.activeModalWidget():
            said.append(box.text())
            box.close()

    timer = QTimer(interval=10)
    timer.timeout.connect(read_and_close)
    timer.start()
    with pytest.raises(ClubroomError) as refusal:
        commands(["--db", str(books), "run", "--show-errors"], standalone_mode=False)
    timer.stop()
    # The terminal's remedy goes on to name commands, which are no use on a screen.
    damage = refusal.value.__cause__
    assert said == [f"The shop sign's board is not running.\n\n{damage}"]
    assert "shop.db is damaged" in said[0]
    assert said[0].endswith("Restore a backup.")


@pytest.mark.parametrize(
    ("ink", "ground", "is_lost"),
    [
        ("black", "transparent", True),
        ("white", "transparent", False),
        ("black", "white", False),
        ("white", "black", False),
    ],
)
def test_a_logo_that_is_lost_on_black_is_warned_of(tmp_path, ink, ground, is_lost):
    image = QImage(10, 10, QImage.Format.Format_ARGB32)
    image.fill(QColor(ground))
    image.setPixelColor(5, 5, QColor(ink))
    image.save(str(tmp_path / "logo.png"))
    assert bool(logo_warnings(read_logo(tmp_path / "logo.png"))) is is_lost
