"""The board's section of Settings, a message's look in the window, and the screen's extras."""

import os
import signal
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage

from clubroom.common.domain.catalogue import SIGN
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.ports import LoginStart
from clubroom.sign.model.display.look import Colour, Look
from clubroom.sign.views.logo_file import read_logo
from clubroom.sign.views.screen import ScreenBoard
from clubroom.sign.views.window.main import OpenShop, SignWindow
from tests.sign.test_window import ScreenRig
from tests.support.browser import wait_until
from tests.support.system import (
    assert_refused,
    clubroom,
    environment,
    needs_program,
    needs_pseudo_terminal,
)

# This shows a text on the second monitor and then the first, and says where each really was.
ON_EACH_MONITOR = """
from PySide6.QtWidgets import QApplication
from clubroom.sign.boards.clock import SystemClock
from clubroom.sign.model.settings import Settings
from clubroom.sign.views.screen import ScreenBoard

qt = QApplication([])
board = ScreenBoard(SystemClock(), lambda: Settings(speed=100, monitor=monitor))
for monitor in (2, 1):
    board.show("Hi")
    (window,) = qt.topLevelWidgets()
    print(qt.screens().index(window.screen()) + 1, window.isFullScreen())
"""


@pytest.fixture
def user(theme_for, open_window, keeper, location):
    """Someone at the board's settings, whose Test button starts the real command."""
    opened = OpenShop(keeper.shop, Wiring(location).board_command, keeper.board_setup)
    user = open_window(SignWindow(theme_for(SIGN), lambda is_sample: opened))
    user.window.resize(1280, 700)
    user.settle()
    user.choose("Settings")
    user.click("Board")
    return user


@pytest.fixture
def picture(tmp_path):
    """A file that has a large picture, all magenta."""
    image = QImage(3000, 1000, QImage.Format.Format_RGB32)
    image.fill(QColor("magenta"))
    image.setText("Comment", "Private")
    image.save(str(tmp_path / "logo.png"))
    return tmp_path / "logo.png"


def look_in_list(user, name):
    user.find(name).showPopup()
    user.find(name).hidePopup()


def test_a_browser_is_chosen_from_the_list_which_says_what_to_open(user, keeper):
    """S8"""
    user.select("Kind of board", "A TV or tablet on the shop's network")
    assert "open http://192.0.2.7:8765 in" in user.text
    assert "Not saved yet" in user.text
    user.click("Show the time")
    user.click("Save")
    settings = keeper.shop.planning.settings()
    assert (str(settings.board), settings.show_time) == ("browser://0.0.0.0:8765", True)


def test_a_board_and_a_monitor_that_are_not_there_stay_chosen(user, keeper):
    keeper.change_settings(board="alpha://COM9?baud=4800", monitor="3")
    user.choose("Today")
    user.choose("Settings")
    look_in_list(user, "Monitor")
    assert user.find("Monitor").currentText() == "3: not plugged in"
    assert user.find("Address of the board").text() == "alpha://COM9?baud=4800"
    assert "Not saved yet" not in user.text


@needs_pseudo_terminal
def test_a_sign_that_is_plugged_in_late_is_listed_and_tested(user, keeper, qtbot):
    """S8"""
    sign, port = os.openpty()
    keeper.computer.ports[os.ttyname(port)] = ""
    look_in_list(user, "Kind of board")
    user.select("Kind of board", f"An Alpha or BetaBrite sign on {os.ttyname(port)}")
    user.fill("Characters a second", "100")
    user.click("Test")
    qtbot.waitUntil(
        lambda: "The test is done" in user.text and user.has_button("Test"), timeout=30_000
    )
    assert b"Test 1 2 3" in os.read(sign, 100)
    os.close(sign)
    os.close(port)
    user.click("Test")
    qtbot.waitUntil(
        lambda: "Check the cable" in user.text and user.has_button("Test"), timeout=30_000
    )


def test_the_section_fits_the_smallest_window_and_tab_reaches_all_of_it(user):
    user.select("Kind of board", "Another address…")
    user.window.resize(user.window.minimumSize())
    assert not user.has_to_scroll()
    usable, reached = user.tab_stops()
    assert usable <= reached


def test_an_idle_text_that_the_board_can_not_spell_is_warned_of(user, keeper):
    keeper.change_settings(board="alpha://COM3")
    user.click("Hours and charging")
    user.fill("Idle text", "From €1")
    user.click("Save")
    assert "“€” as “EUR”" in user.text


def test_the_tick_boxes_show_what_the_desktop_will_start(user, keeper):
    user.click("Start the board at login")
    user.click("and close past days by itself")
    assert keeper.login.start is LoginStart.BOARD_AND_CLOSING
    user.click("Start the board at login")
    assert keeper.login.start is LoginStart.OFF
    keeper.change_settings(board="terminal")
    user.click("Start the board at login")
    assert "can't be seen" in user.text
    assert not user.button("Start the board at login").isChecked()


def test_a_logo_is_made_small_and_kept_until_it_is_removed(user, keeper, picture, tmp_path):
    user.give_file(lambda: user.click("Choose a logo…"), picture)
    png = keeper.board_setup.logo().png
    assert QImage.fromData(png).size().toTuple() == (810, 270)
    assert b"Private" not in png
    (tmp_path / "words.png").write_text("No picture")
    user.give_file(lambda: user.click("Choose a logo…"), tmp_path / "words.png")
    assert "can't be read as a picture" in user.text
    assert user.has("Logo")
    user.answer("Remove", lambda: user.click("Remove the logo"))
    assert keeper.board_setup.logo() is None


def test_the_commands_set_and_remove_a_logo(picture):
    assert_refused(clubroom("sign", "logo", "set", picture.with_stem("lost")), "There is no file")
    clubroom("sign", "logo", "set", picture)
    assert Wiring(None).board_setup.logo()
    clubroom("sign", "logo", "remove")
    assert Wiring(None).board_setup.logo() is None


def test_booking_takes_a_look_and_says_what_the_board_can_not_do(user, keeper, qtbot):
    """S3, S9"""
    keeper.change_settings(board="alpha://COM3")
    user.choose("Messages")

    def book(dialog):
        dialog.fill("Text", "Buns")
        dialog.fill("Days", "2")
        dialog.click("More…")
        dialog.select("Colour", "Blue")
        dialog.click("Stand still if it fits")
        qtbot.waitUntil(lambda: "will not be blue" in dialog.text)
        dialog.click("Book")

    user.use_dialog(lambda: user.click("Own advert…"), book)
    assert keeper.shop.bookings.find(None, "Buns").look == Look(Colour.BLUE, stands_still=True)


def test_the_screen_stands_a_text_in_its_colour_between_the_logo_and_the_time(theme_for, picture):
    """S6"""
    theme_for(SIGN)
    rig = ScreenRig()
    rig.settings = replace(rig.settings, show_time=True)
    logo = read_logo(picture)
    board = ScreenBoard(rig, lambda: rig.settings, lambda: logo)
    board.show_styled("W" * 20, Look(Colour.GREEN, stands_still=True))
    image = rig.strip.window().grab().toImage()
    strip = rig.strip.geometry()
    board.darken()
    dark = rig.strip.window().grab().toImage().scaled(80, 80)
    board.close()

    def bright(y):
        colours = {x: image.pixelColor(x, y) for x in range(image.width())}
        return {x: colour for x, colour in colours.items() if colour.value() > 150}

    assert image.pixelColor(image.width() // 2, strip.top() // 2) == QColor("magenta")
    lamps = bright(strip.center().y())
    assert 0 < min(lamps) < image.width() / 4
    assert image.width() * 3 / 4 < max(lamps) < image.width() - 1
    assert all(colour.green() > colour.red() for colour in lamps.values())
    assert bright((strip.bottom() + image.height()) // 2)
    assert all(dark.pixelColor(x, y).value() < 12 for x in range(80) for y in range(80))


@pytest.fixture
def wayland():
    """The environment of a real Wayland desktop that has two monitors."""
    weston = (
        "weston --backend=x11-backend.so --use-pixman --no-config --socket=sign --output-count=2"
    )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # Its path is short.
        variables = environment(XDG_RUNTIME_DIR=folder, TMPDIR=folder)
        command = ["xvfb-run", "--auto-servernum", *weston.split()]
        with subprocess.Popen(
            command, env=variables, stderr=subprocess.DEVNULL, start_new_session=True
        ) as desktop:
            try:
                wait_until(Path(folder, "sign").exists)
                yield variables | {"WAYLAND_DISPLAY": "sign", "QT_QPA_PLATFORM": "wayland"}
            finally:
                os.killpg(desktop.pid, signal.SIGTERM)


@needs_program("weston")
@needs_program("xvfb-run")
def test_the_chosen_monitor_is_filled_under_wayland_which_ignores_positions(wayland):
    """S6"""
    command = [sys.executable, "-c", ON_EACH_MONITOR]
    said = subprocess.check_output(command, env=wayland, text=True, timeout=60)
    assert said.splitlines() == ["2 True", "1 True"]
