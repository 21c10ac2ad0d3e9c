"""The browser board: what it believes, what it serves, and its page in a real browser (S6, S8)."""

import base64
import http.client
import json
import signal
import socket
import subprocess
import time
from contextlib import closing
from dataclasses import replace

import pytest

from clubroom.sign.boards.browser.turns import Turn, TurnTracker
from clubroom.sign.cli.wiring import board_for
from clubroom.sign.controller.ports import BoardError, StoppedError, UnwatchedError
from clubroom.sign.model.board import read_board
from clubroom.sign.model.display.logo import Logo
from clubroom.sign.model.display.look import Colour, Look
from clubroom.sign.model.settings import Settings
from tests.sign.contract import UnpluggableContract
from tests.sign.helpers import FakeClock
from tests.support.browser import chromium, complaints, free_port, needs_chromium, wait_until
from tests.support.system import CLUBROOM, clubroom, environment, needs_signals

pytest.importorskip("flask")

BUNS = Turn("turn-1", "Buns", Colour.AMBER, stands_still=False, seconds=3)
ONE_PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
# Run in the page, this notes where the text is in every frame, as parts of the page's width.
WATCHER = """
    window.drawn = {};
    (function look() {
        const text = document.getElementById("text"), box = text.getBoundingClientRect();
        if (text.textContent) {
            (drawn[text.textContent] ??= []).push([box.left / innerWidth, box.right / innerWidth]);
        }
        requestAnimationFrame(look);
    })();
"""


class TestWhatIsBelieved:
    """The rules for a page's reports, on a clock that the test sets."""

    @pytest.fixture
    def turns(self):
        self.now = 0
        turns = TurnTracker(lambda: self.now)
        turns.offer(BUNS)
        assert turns.report("tv", "") == BUNS
        return turns

    def test_a_report_that_comes_sooner_than_the_scroll_could_is_not(self, turns):
        self.now = 2.9
        turns.report("tv", BUNS.id)
        assert not turns.is_finished
        self.now = 3
        turns.report("tv", BUNS.id)
        assert turns.is_finished

    def test_each_page_must_have_had_the_whole_time_itself(self, turns):
        self.now = 5
        turns.report("latecomer", BUNS.id)
        turns.report("tv", "")
        assert not turns.is_finished

    def test_a_second_pages_report_does_not_finish_the_next_turn(self, turns):
        turns.report("tablet", "")
        self.now = 3
        turns.report("tv", BUNS.id)
        turns.offer(BUNS._replace(id="turn-2"))
        for self.now in (3, 9):
            turns.report("tablet", BUNS.id)
        assert not turns.is_finished

    def test_a_turn_that_is_withdrawn_is_neither_given_nor_finished(self, turns):
        turns.withdraw()
        self.now = 9
        assert turns.report("tv", BUNS.id) is None
        assert not turns.is_finished

    def test_silence_means_that_nobody_is_watching(self, turns):
        assert turns.is_watched
        self.now = 4
        assert not turns.is_watched


class Served:
    """The board on this computer, with this as its clock. `during` is called at each wait."""

    def __init__(self):
        self.port = free_port()
        self.settings = Settings(board=read_board(f"browser://127.0.0.1:{self.port}"), speed=40)
        self.logo = None
        self.clock = FakeClock()
        self.during = lambda: None
        self.board = board_for(lambda: self.settings, self, lambda: self.logo)

    @property
    def now(self):
        return self.clock.now

    def wait(self, seconds):
        self.clock.wait(seconds)
        self.during()
        time.sleep(seconds)

    def show_until(self, text, condition):
        """Show a text, but stop the board once a condition holds."""

        def stop_if_so():
            if condition():
                raise StoppedError

        self.during = stop_if_so
        with pytest.raises(StoppedError):
            self.board.show(text)
        self.during = lambda: None

    def listen(self):
        self.show_until("", lambda: True)

    def ask(self, method, path, body=None, kind="application/json"):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request(method, path, body, {"Content-Type": kind})
            response = connection.getresponse()
            response.body = response.read()
            return response


@pytest.fixture
def served():
    served = Served()
    served.listen()
    yield served
    served.board.close()


def test_it_serves_the_sign_under_a_strict_policy_and_nothing_else(served):
    for path in ("/", "/page/sign.js", "/page/sign.css", "/typeface.ttf"):
        response = served.ask("GET", path)
        assert response.status == 200
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none';")
        assert "unsafe" not in response.headers["Content-Security-Policy"]
    for path in ("/logo.png", "/shop.db", "/page/", "/page/../site.py", "/page/%2e%2e/site.py"):
        assert served.ask("GET", path).status == 404


@pytest.mark.parametrize(
    ("body", "kind", "status"),
    [
        ('{"page": "tv", "finished": ""}', "application/json", 200),
        ('{"page": "tv", "finished": ""}', "text/plain", 415),
        ('{"page": ["tv"], "finished": ""}', "application/json", 400),
        ("[]", "application/json", 400),
        ("{", "application/json", 400),
    ],
)
def test_only_a_well_formed_report_is_heard(served, body, kind, status):
    assert served.ask("POST", "/report", body, kind).status == status


def test_a_large_report_is_refused(served):
    """It is sent in one piece. A body that came after the refusal would reset the connection."""
    body = json.dumps({"page": "tv" * 200, "finished": ""})
    request = (
        "POST /report HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}"
    )
    with socket.create_connection(("127.0.0.1", served.port), timeout=30) as connection:
        connection.sendall(request.encode())
        assert connection.recv(1024).split()[1] == b"413"


def test_a_port_that_is_taken_fails_the_showing_and_closing_frees_it(served):
    second = board_for(lambda: served.settings, served)
    with pytest.raises(BoardError, match=r"Can't listen on browser://127\.0\.0\.1:\d+: "):
        second.show("Buns")
    served.board.close()
    socket.create_server(("127.0.0.1", served.port)).close()


def test_a_page_that_never_finishes_does_not_hold_the_board(served, monkeypatch):
    monkeypatch.setattr("clubroom.sign.boards.browser.board._SECONDS_OF_GRACE", -1)
    with pytest.raises(BoardError, match="No browser reached the end"):
        served.board.show("Buns")


def test_the_address_to_open_is_where_it_listens():
    own = ["192.0.2.7"]
    assert read_board("browser://0.0.0.0").page_urls(own) == ["http://192.0.2.7:8765"]
    assert read_board("browser://0.0.0.0:81").page_urls([]) == ["http://127.0.0.1:81"]
    assert read_board("browser://[::1]:81").page_urls(own) == ["http://[::1]:81"]


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


class BrowserRig(Served):
    """The board with its page open. A text is seen if it came in at one edge and left the other."""

    def __init__(self, browser):
        super().__init__()
        self.browser = browser
        self.listen()
        browser.get(f"http://127.0.0.1:{self.port}")
        browser.execute_script(WATCHER)

    def boxes(self):
        return dict(self.browser.execute_script("return Object.entries(drawn)"))

    def seen(self):
        return " ".join(
            text
            for text, boxes in self.boxes().items()
            if boxes[0][0] > 0.7 and boxes[-1][1] < 0.01
        )

    def text_of(self, element_id):
        return self.browser.find_element("id", element_id).get_property("textContent")

    def unplug(self):
        self.browser.set_network_conditions(offline=True, latency=0, throughput=0)

    def plug_in(self):
        self.browser.set_network_conditions(offline=False, latency=0, throughput=-1)


@needs_chromium
class TestInChromium(UnpluggableContract):
    """The contract, and what only a page does."""

    @pytest.fixture
    def rig(self, browser):
        rig = BrowserRig(browser)
        yield rig
        browser.get("about:blank")
        rig.board.close()
        assert complaints(browser) == []

    def test_markup_stays_text(self, rig):
        rig.board.show("<b>Hi</b>&amp;")
        assert rig.seen() == "<b>Hi</b>&amp;"

    def test_hebrew_comes_from_the_left(self, rig):
        rig.board.show("שלום")
        (boxes,) = rig.boxes().values()
        assert boxes[0][1] < 0.3
        assert boxes[-1][0] > 0.99

    def test_a_standing_text_shrinks_to_fit_and_has_its_colour(self, rig):
        rig.board.show_styled("W" * 28, Look(Colour.GREEN, stands_still=True))
        boxes = rig.boxes()["W" * 28]
        assert len(boxes) > 1
        # The first frames may be drawn before the typeface has come.
        assert all(0 < left < 0.1 and 0.9 < right < 1 for left, right in boxes[len(boxes) // 2 :])
        colour = rig.browser.find_element("id", "text").value_of_css_property("color")
        assert colour == "rgba(80, 240, 112, 1)"

    def test_it_shows_the_logo_and_the_time_until_it_is_darkened(self, rig):
        rig.logo = Logo(ONE_PIXEL)
        rig.settings = replace(rig.settings, show_time=True)
        rig.board.show("Hi")
        assert rig.text_of("time") == "09:00"
        logo = rig.browser.find_element("id", "logo")
        assert "/logo.png?" in logo.value_of_css_property("background-image")
        assert rig.ask("GET", "/logo.png").body == ONE_PIXEL
        rig.board.darken()
        wait_until(lambda: not rig.browser.find_element("id", "strip").get_attribute("class"))
        assert rig.text_of("time") == rig.text_of("text") == ""
        assert logo.value_of_css_property("background-image") == "none"
        assert rig.ask("GET", "/").status == 200

    def test_a_hidden_page_counts_for_nothing_until_it_is_back(self, rig):
        rig.browser.minimize_window()
        wait_until(lambda: rig.browser.execute_script("return document.hidden"))
        with pytest.raises(UnwatchedError, match=f"Open http://127.0.0.1:{rig.port} "):
            rig.board.show("Unseen")
        rig.browser.set_window_size(640, 480)
        rig.board.show("Seen")
        assert rig.seen() == "Seen"

    def test_it_goes_dark_with_the_server_and_finds_a_new_one(self, rig):
        rig.settings = replace(rig.settings, speed=1)
        rig.show_until("No longer paid for", lambda: rig.text_of("text"))
        rig.board.close()
        wait_until(lambda: not rig.text_of("text"))
        rig.settings = replace(rig.settings, speed=40)
        rig.board = board_for(lambda: rig.settings, rig)
        rig.board.show("Restarted")
        assert rig.seen() == "Restarted"


@needs_chromium
@needs_signals
def test_the_command_counts_once_for_two_pages_and_nothing_for_none(browser):
    def showings():
        (today,) = json.loads(clubroom("sign", "open-days", "--format", "json").stdout)
        return today["showings"]

    port = free_port()
    clubroom("sign", "advert", "Buns", "--days", "1")
    command = [*CLUBROOM, "sign", "run", f"--board=browser://127.0.0.1:{port}", "--speed=10"]

    def start(*options):
        return subprocess.Popen(
            [*command, *options], stderr=subprocess.PIPE, text=True, env=environment()
        )

    with start() as unwatched:
        try:
            assert "No browser is showing the sign" in unwatched.stderr.readline()
            unwatched.send_signal(signal.SIGTERM)
            assert unwatched.wait(30) == 0
        finally:
            unwatched.kill()
    assert showings() == 0

    first_window = browser.current_window_handle
    with start("--cycles=2") as watched:
        try:
            watched.stderr.readline()
            browser.get(f"http://127.0.0.1:{port}")
            browser.switch_to.new_window("window")
            browser.get(f"http://127.0.0.1:{port}")
            assert watched.wait(60) == 0
        finally:
            watched.kill()
    browser.close()
    browser.switch_to.window(first_window)
    assert showings() == 2
