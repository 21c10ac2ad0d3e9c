"""The shop sign, case by case."""

import json
from contextlib import suppress
from datetime import datetime

import pytest

from clubroom.common.domain.catalogue import SIGN
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.shop import Shop
from clubroom.sign.views.window.main import OpenShop, SignWindow

CONTACT = {"Name": "Andreas", "Address": "4 Mill Lane", "Phone": "0123"}


@pytest.fixture
def user(case, open_window, theme_for, tmp_path):
    case.given("on 1 March 2027, open the window on empty books")
    wiring = Wiring(str(tmp_path / "shop.db"))
    opened = OpenShop(
        Shop(wiring.store, lambda: datetime(2027, 3, 1)), ["unused"], wiring.board_setup
    )
    user = open_window(SignWindow(theme_for(SIGN), lambda is_sample: opened))
    user.window.resize(1280, 700)
    user.settle()
    return case.at(user)


@pytest.fixture
def user_with_a_board(case, open_window, theme_for):
    """Someone at the window as the command wires it, so that it starts a real board."""
    case.given("open the window on empty books")
    user = open_window(SignWindow(theme_for(SIGN), Wiring(None).open_shop))
    user.window.resize(1280, 700)
    user.settle()
    yield case.at(user)
    user.choose("Today")
    if user.has_button("Stop the board"):
        user.click("Stop the board")


def wait_for(qtbot, condition):
    """Give the board's process time. The comparison that follows reports a failure."""
    with suppress(qtbot.TimeoutError):
        qtbot.waitUntil(condition, timeout=30_000)


def add_client_in_the_window(case, user, client_id, credit):
    with case.summarised(f"on Clients, add {client_id} with a credit of {credit}"):
        user.choose("Clients")

        def fill_in(form):
            for name, text in {"ID": client_id, "Credit in units": str(credit), **CONTACT}.items():
                form.fill(name, text)
            form.press("Return")

        receipt = [lambda question: question.click("No receipt")] if credit else []
        user.use_dialogs(lambda: user.click("Add…"), fill_in, *receipt)


def book_in_the_window(case, user, text, days):
    """Book for the client who is selected on Clients."""
    with case.summarised(f"click Book…, and book “{text}” (days {days}, cost 1)"):
        user.submit("Book…", Text=text, Days=str(days), Units_a_day="1")


def choose_on_the_board_section(case, user, name, choice):
    with case.summarised(f"on Settings, choose “{choice}” for {name}"):
        user.choose("Settings")
        user.click("Board")
        user.select(name, choice)


def add_client(case, client_id, credit):
    with case.summarised(f"add {client_id} with a credit of {credit}"):
        contact = "--name Andreas --address '4 Mill Lane' --phone 0123"
        assert case.run(f"sign client add {client_id} {contact} --credit {credit}").returncode == 0


def book(case, client_id, text, days, cost):
    with case.summarised(f"book “{text}” for {client_id} (days {days}, cost {cost})"):
        booked = case.run(f"sign message add {client_id} '{text}' --days {days} --cost {cost}")
        assert booked.returncode == 0


def listed(case, command, fields):
    """Run a command that lists things, and give some fields of each."""
    with case.summarised(f"run `sign {command}`"):
        rows = json.loads(case.run(f"sign {command} --format json").stdout)
    return [[row[field] for field in fields.split()] for row in rows]


def shown_on_the_dummy(case, cycles=1):
    return case.run(f"sign run --board dummy --cycles {cycles}").stdout.splitlines()


def test_adding_clients_and_searching_for_one(case, user):
    """S1, S2"""
    user.choose("Clients")
    user.submit("Add…", ID="Andreas4", **CONTACT)
    case.expect("S2", "The book", [["Andreas4", "Andreas", "0"]], actual=user.rows("Clients"))
    case.expect_words("S1", "Andreas  ·  4 Mill Lane  ·  0123", within=user.text)
    with case.summarised("add another client with the ID “ANDREAS4”"):
        said = user.submit("Add…", ID="ANDREAS4", **CONTACT)
    case.expect_words("S1", "The ID Andreas4 is taken", within=said)
    with case.summarised("add Pia with a credit of “2.5”"):
        said = user.submit("Add…", ID="Pia", Credit_in_units="2.5", **CONTACT)
    case.expect_words("S1", "not a whole number", within=said)


def test_looking_a_client_up(case):
    """S1, S2"""
    add_client(case, "Andreas4", 20)
    found = json.loads(case.run("sign client show andreas4 --format json").stdout)
    expected = {"id": "Andreas4", "credit": 20}
    case.expect("S1 S2", "The client", expected, actual={key: found[key] for key in expected})
    case.expect_words("S2", "There is no client", within=case.run("sign client show Zoe").stderr)


def test_what_a_message_has(case):
    """S3"""
    add_client(case, "Andreas4", 20)
    case.run("sign message add Andreas4 Buns --days 3 --cost 2")
    messages = listed(case, "message list", "client text days_left cost")
    case.expect(
        "S3", "Client, text, when, days and cost", [["Andreas4", "Buns", 3, 2]], actual=messages
    )
    said = case.run("sign message add Andreas4 Cakes --days 1 --cost 0").stderr
    case.expect_words("S3", "0 units in all, for 1 day", within=said)
    said = case.run("sign message add Andreas4 Pies --days 0").stderr
    case.expect_words("S3", "not a whole number from 1", within=said)
    said = case.run("sign message add Zoe Pies --days 1").stderr
    case.expect_words("S3", "There is no client", within=said)


def test_the_same_text_twice(case):
    """S4"""
    add_client(case, "Andreas4", 20)
    book(case, "Andreas4", "Hot buns", 3, 1)
    for text in ("Hot buns", "HOT   BUNS"):
        said = case.run(f"sign message add Andreas4 '{text}' --days 1").stderr
        case.expect_words("S4", "Andreas4 has that text already", within=said)
    add_client(case, "Pia", 20)
    booked = case.run("sign message add Pia 'Hot buns' --days 1")
    case.expect("S4", "It is booked", True, actual=booked.returncode == 0)
    case.run("sign message withdraw Andreas4 'Hot buns'")
    booked = case.run("sign message add Andreas4 'Hot buns' --days 1")
    case.expect("S4", "It is booked", True, actual=booked.returncode == 0)


def test_adding_to_the_current_set_in_the_window(case, user):
    """S5"""
    add_client_in_the_window(case, user, "Andreas4", 5)
    book_in_the_window(case, user, "Buns", 2)
    book_in_the_window(case, user, "Cakes", 1)
    user.choose("Messages")
    expected = [[CONTACT["Name"], "Buns", "Always", "2"], [CONTACT["Name"], "Cakes", "Always", "1"]]
    booked = [row[:4] for row in user.rows("Messages")]
    case.expect("S5", "The set, with days left", expected, actual=booked)
    add_client_in_the_window(case, user, "Pia", 0)
    user.click("Book…")
    case.expect_words("S5", "Pia has no credit", within=user.text)


def test_adding_to_the_current_set_by_command(case):
    """S5"""
    add_client(case, "Andreas4", 5)
    said = case.run("sign message add Andreas4 Pies --days 9 --cost 1").stderr
    case.expect_words("S5", "will not last", within=said)
    case.expect("S5", "The set", [["Pies"]], actual=listed(case, "message list", "text"))


def test_running_the_board_from_the_window(case, user_with_a_board, qtbot):
    """S6, S8"""
    user = user_with_a_board
    add_client_in_the_window(case, user, "Andreas4", 5)
    book_in_the_window(case, user, "Buns", 2)
    case.run("sign set --monitor 9 --speed 100")
    user.choose("Today")
    preview = user.find("Preview of the board").accessibleDescription()
    case.expect("S6", "The preview", "Buns", actual=preview)
    user.click("Start the board")
    wait_for(qtbot, lambda: "There is no monitor 9" in user.text)
    case.expect_words("S8", "There is no monitor 9", within=user.text)
    choose_on_the_board_section(case, user, "Monitor", "1: Monitor, 800 × 800")
    user.click("Save")
    user.choose("Days")
    case.given("wait for the text to cross the screen")
    wait_for(qtbot, lambda: user.rows("Open days")[0][2] != "Did not run")
    case.expect_words("S6 S8", "Ran:", within=user.rows("Open days")[0][2])


def test_choosing_a_board_in_the_window(case, user):
    """S8"""
    choose_on_the_board_section(case, user, "Kind of board", "Another address…")
    user.fill("Address of the board", "hologram")
    user.click("Save")
    case.expect_words("S8", "is not a board", within=user.text)


def test_showing_the_current_set(case):
    """S6, S8"""
    case.given("with nothing booked")
    case.expect("S6", "Shown", ["Advertise here. Ask inside."], actual=shown_on_the_dummy(case))
    add_client(case, "Andreas4", 20)
    book(case, "Andreas4", "Buns", 3, 1)
    book(case, "Andreas4", "Cakes", 3, 1)
    shown = shown_on_the_dummy(case, cycles=2)
    case.expect("S6 S8", "Shown", ["Buns", "Cakes", "Buns", "Cakes"], actual=shown)
    case.expect("S8", "Showings counted", [[0]], actual=listed(case, "open-days", "showings"))


def test_a_text_scrolls_on_another_board(case):
    """S6"""
    case.run("sign advert Tea --days 1")
    drawn = case.run("sign run --board terminal --speed 100 --cycles 1").stdout
    frames = list(dict.fromkeys(drawn.split()))
    case.expect("S6", "In view, in turn", ["T", "Te", "Tea", "ea", "a"], actual=frames)


def test_closing_a_day(case):
    """S7"""
    add_client(case, "Andreas4", 20)
    book(case, "Andreas4", "Buns", 1, 2)
    book(case, "Andreas4", "Cakes", 3, 1)
    said = case.run("sign close-day").stdout
    case.expect_words("S7", "charged 3 units, and removed 1 message", within=said)
    left = listed(case, "message list", "text days_left")
    case.expect("S7", "The set, with days left", [["Cakes", 2]], actual=left)
    case.run("sign close-day")
    credit = listed(case, "client list", "credit")
    case.expect("S7", "The credit, charged only once", [[17]], actual=credit)


def test_a_last_day_can_overdraw(case):
    """S7"""
    add_client(case, "Pia", 2)
    for text in ("Piano", "Flute", "Harp"):
        book(case, "Pia", text, 5, 1)
    case.run("sign close-day")
    case.expect("S7", "The credit", [[-1]], actual=listed(case, "client list", "credit"))
    removed = listed(case, "message history", "why")
    case.expect("S7", "Why each went", [["no credit left"]] * 3, actual=removed)


def test_the_shops_own_adverts(case, user):
    """S9"""
    user.choose("Messages")
    user.submit("Own advert…", Text="Stamps", Days="2")
    adverts = [row[:5] for row in user.rows("Messages")]
    expected = [["The shop", "Stamps", "Always", "2", "0"]]
    case.expect("S9", "Client, text, days and cost", expected, actual=adverts)
    said = user.submit("Own advert…", Text="stamps", Days="1")
    case.expect_words("S4 S9", "The shop has that text already", within=said)
    user.choose("Today")
    user.answer("Close it", lambda: user.click("Close the day…"))
    case.expect_words("S9", "charged 0 units, and removed 0 messages", within=user.text)


def test_an_advert_is_shown_until_its_days_end(case):
    """S9"""
    case.run("sign advert Stamps --days 1")
    case.expect("S9", "Shown", ["Stamps"], actual=shown_on_the_dummy(case))
    case.run("sign close-day")
    removed = listed(case, "message history", "text why")
    case.expect("S9", "Removed", [["Stamps", "no days left"]], actual=removed)


def test_the_books_are_kept_in_a_file(case, home):
    """S10"""
    add_client(case, "Andreas4", 20)
    book(case, "Andreas4", "Buns", 3, 1)
    case.given("in a new run of the program")
    kept = listed(case, "message list", "client text")
    case.expect("S10", "The set", [["Andreas4", "Buns"]], actual=kept)
    books = home / "sign" / "shop.db"
    case.given("look in the data folder")
    case.expect("S10", "sign/shop.db is there", True, actual=books.is_file())
    case.given("replace that file with a shopping list")
    books.write_text("Eggs and milk")
    refused = case.run("sign client list")
    case.expect("S10", "It is refused", True, actual=refused.returncode == 1)
    case.expect("S10", "The file", "Eggs and milk", actual=books.read_text())
