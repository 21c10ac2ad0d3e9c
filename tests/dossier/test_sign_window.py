"""Each of the shop sign's sequence diagrams is what really happens in its window or command."""

import errno
import io
import signal
from contextlib import redirect_stdout
from datetime import datetime

import pytest

from clubroom.common.domain.catalogue import SIGN
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.desk.change_watcher import ChangeWatcher
from clubroom.sign.boards.clock import SystemClock
from clubroom.sign.cli import commands
from clubroom.sign.model.calendar import DAY
from clubroom.sign.views.window.main import OpenShop, SignWindow
from tests.sign.helpers import Shopkeeper
from tests.support.system import clubroom

CONTACT = {"Name": "Andreas", "Address": "4 Mill Lane", "Phone": "0123"}


@pytest.fixture
def keeper(tmp_path):
    """A keeper of books in which Andreas4 has 20 units."""
    keeper = Shopkeeper(tmp_path / "shop.db")
    keeper.add_client("Andreas4", 20)
    return keeper


@pytest.fixture
def open_page(open_window, theme_for, keeper, monkeypatch):
    """Open the window on a page. It does not poll the books, which it would do at any moment."""
    monkeypatch.setattr(ChangeWatcher, "start", lambda self: None)

    def turn_to(task):
        window = SignWindow(
            theme_for(SIGN), lambda is_sample: OpenShop(keeper.shop, ["unused"], keeper.board_setup)
        )
        user = open_window(window)
        user.window.resize(1280, 700)
        user.settle()
        user.choose(task)
        return user

    return turn_to


@pytest.fixture
def sign(keeper, tmp_path, monkeypatch):
    """Run a command in this process, where its calls can be recorded."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # Ctrl-C stays with pytest.
    monkeypatch.setattr(SystemClock, "now", datetime.now())  # A new minute would add calls.

    def run(command):
        arguments = ["--db", str(tmp_path / "shop.db"), *command.split()]
        commands.main(arguments, standalone_mode=False)

    return run


class FailingTerminal(io.StringIO):
    """A terminal whose first write fails."""

    encoding = "utf-8"
    _has_failed = False

    def isatty(self):
        return True

    def write(self, text):
        if not self._has_failed:
            self._has_failed = True
            raise OSError(errno.EIO, "Input/output error")
        return super().write(text)


def submit_booking(user, button, scenario, text):
    """Fill in a booking, record its submission alone, and return what the form then says."""

    def fill_in(form):
        if form.has("Client"):
            form.press("Down")
        form.fill("Text", text)
        form.fill("Days", "3")
        with scenario.run():
            form.press("Return")
        return form.text

    return user.use_dialog(lambda: user.click(button), fill_in)


def test_adding_a_client(open_page, scenario_of):
    scenario = scenario_of("sign/sequence-add-client")
    user = open_page("Clients")

    def try_two_ids(form):
        for name, text in (CONTACT | {"Credit in units": "5"}).items():
            form.fill(name, text)
        for client_id in ("andreas4", "Pia"):
            form.fill("ID", client_id)
            form.press("Return")

    with scenario.run():
        user.use_dialogs(
            lambda: user.click("Add…"), try_two_ids, lambda question: question.click("No receipt")
        )
    with scenario.run():
        user.submit("Add…", ID="Walks", **CONTACT)
    scenario.assert_as_drawn()


def test_looking_a_client_up(sign, scenario_of):
    scenario = scenario_of("sign/sequence-find-client")
    with scenario.run():
        sign("client show ANDREAS4")
    with scenario.run(), pytest.raises(ClubroomError, match="There is no client"):
        sign("client show Zoe")
    scenario.assert_as_drawn()


def test_booking_a_message_and_an_advert(open_page, keeper, scenario_of):
    scenario = scenario_of("sign/sequence-book")
    keeper.book("Andreas4", "Buns", 3)
    user = open_page("Messages")
    submit_booking(user, "Book…", scenario, "Fresh bread")
    submit_booking(user, "Own advert…", scenario, "Stamps")
    scenario.assert_as_drawn()


def test_booking_a_duplicate(open_page, keeper, scenario_of):
    scenario = scenario_of("sign/sequence-duplicate")
    keeper.book("Andreas4", "Buns", 3)
    keeper.book("Andreas4", "Fresh bread", 3)
    said = submit_booking(open_page("Messages"), "Book…", scenario, "FRESH BREAD")
    assert "Andreas4 has that text already" in said
    scenario.assert_as_drawn()


def test_running_the_dummy_board(sign, scenario_of):
    scenario = scenario_of("sign/sequence-run")
    with scenario.run():
        sign("run --board dummy --cycles 1")
    sign("message add Andreas4 Buns --days 3")
    sign("advert Stamps --days 3")
    with scenario.run():
        sign("run --board dummy --cycles 1")
    scenario.assert_as_drawn()


def test_running_a_real_board_that_fails_once(sign, scenario_of):
    scenario = scenario_of("sign/sequence-run-real")
    sign("message add Andreas4 Buns --days 3")
    with redirect_stdout(FailingTerminal()), scenario.run():
        sign("run --board terminal --speed 100 --cycles 1")
    scenario.assert_as_drawn()


def test_closing_a_day_and_one_that_another_copy_closes(open_page, keeper, scenario_of, tmp_path):
    scenario = scenario_of("sign/sequence-close")
    keeper.clock.now = datetime(2020, 3, 2, 18)  # The other copy closes only days that have come.
    keeper.book("Andreas4", "Buns", 3)
    user = open_page("Today")
    with scenario.run():
        user.answer("Close it", lambda: user.click("Close the day…"))

    def agree_too_late(dialog):
        clubroom("sign", "--db", tmp_path / "shop.db", "close-day", "--date", keeper.clock.today())
        dialog.click("Close it")

    keeper.clock.now += DAY
    user.choose("Days")
    user.choose("Today")
    with scenario.run():
        user.use_dialog(lambda: user.click("Close the day…"), agree_too_late)
    assert "is closed already" in user.text
    scenario.assert_as_drawn()


def test_charging_and_removing_messages(sign, scenario_of):
    scenario = scenario_of("sign/sequence-settle")
    sign("message add Andreas4 Buns --days 1")
    sign("message add Andreas4 Cakes --days 3")
    with scenario.run():
        sign("close-day")
    scenario.assert_as_drawn()
