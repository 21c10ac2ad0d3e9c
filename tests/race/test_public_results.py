"""The public results that phones get, through Flask's client (R2)."""

import gzip
import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from threading import Event, Semaphore, get_ident

import pytest
from flask import Flask

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.results.standings import Standings
from clubroom.race.model.results.placings import EVERYONE
from clubroom.race.views.phones.public.blueprint import public_results
from clubroom.race.views.phones.public.certificate_queue import CertificateQueue
from clubroom.race.views.phones.public.live_results import LiveResults
from clubroom.race.views.results.web_page import render_web_page
from tests.race.checkpoints import add_bridge_and_mill, split
from tests.race.helpers import ENTRIES, correct_settings, enter, finish, sponsor
from tests.race.morning import hold_the_morning
from tests.support.awkward import AWKWARD
from tests.support.system import clubroom


class Spectator:
    """A phone's view of a server that has a desk of its own, and refreshes before each request."""

    def __init__(self, location, paint=lambda _, finisher: finisher.runner.name.encode()):
        self.live = LiveResults(desk_at(location).standings)
        self.site = Flask(__name__)
        self.site.register_blueprint(public_results(self.live, CertificateQueue(paint)))

    def get(self, address="/", **options):
        self.live.refresh()
        return self.site.test_client().get(address, buffered=True, **options)

    def names(self, address="/"):
        found = re.findall(r"<span><bdi>(.*?)</bdi>", self.get(address).text)
        return list(map(unescape, found))

    def link(self, words, address="/"):
        return unescape(re.search(f'href="([^"]*)">{words}<', self.get(address).text)[1])


@pytest.fixture
def spectator(desk, location):
    return Spectator(location)


@pytest.fixture
def morning(desk, import_file):
    hold_the_morning(desk, import_file)


@pytest.mark.usefixtures("morning")
def test_the_html_has_the_race_and_every_events_leaders_with_their_pace(spectator):
    text = spectator.get().text
    for words in ("Spring Marathon", "Provisional", "1st of 2 in FV45", "8:01 per mile"):
        assert words in text
    assert spectator.names() == [
        *("Inés Ruiz", "Tom Vale", "Órla Finch", "Sam Reed"),
        *("Anna van der Berg", "Mary Jane Quill", "Kit", "Pip Oak"),
    ]


@pytest.mark.usefixtures("morning")
def test_a_search_goes_by_name_whole_number_club_and_event(spectator):
    assert spectator.names("/?q=FINCH+orla") == ["Órla Finch"]
    assert spectator.names("/?q=1") == spectator.names("/?q=%23001") == ["Inés Ruiz"]
    assert spectator.names("/?q=millbrook") == ["Inés Ruiz", "Tom Vale"]
    assert spectator.names("/?event=Fun+run") == ["Pip Oak"]
    assert spectator.names("/?q=holt") == ["Bea Holt"]
    assert "Did not finish" in spectator.get("/?q=holt").text
    assert "Nobody matches" in spectator.get("/?q=holt&event=Half").text


@pytest.mark.usefixtures("morning")
def test_nothing_private_is_shown_or_can_be_searched_for(desk, import_file, spectator):
    enter(
        desk, "Dot Dale", number=7, event="Marathon", birth_date="1971-02-03", phone="07700900123"
    )
    finish(desk, 7, "4:00:00")
    sponsor(desk, 7, "Gus Giver", "87.65")
    import_file("times", "number,time\n7,4:05:00\n")
    assert any(each.is_private for each in desk.standings.current().notices)
    everything = "".join(spectator.get(each).text for each in ("/", "/?q=a", "/results.json"))
    assert "Dot Dale" in everything
    for secret in (
        "example.org",
        "Asthma",
        "1234567",
        "1971",
        "900123",
        "Giver",
        "87.65",
        "disagree",
    ):
        assert secret not in everything
        assert spectator.names(f"/?q={secret}") == []


def test_before_anyone_finishes_it_follows_runners_round_the_course(desk, import_file, spectator):
    assert "The results will appear here" in spectator.get().text
    assert spectator.get("/results.json").json == []
    import_file("runners", ENTRIES)
    assert "3 runners have entered" in spectator.get().text
    assert (spectator.names(), spectator.names("/?q=tom")) == ([], ["Tom Vale"])
    add_bridge_and_mill(desk)
    split(desk, 10, "Bridge", "0:50:00")
    split(desk, 200, "Bridge", "0:45:00")
    split(desk, 406, "Old Mill", "2:30:00")
    assert spectator.names() == ["Órla Finch", "Tom Vale", "Inés Ruiz"]
    assert "Bridge 0:45:00 (7:15/mile)" in spectator.get().text


def test_a_long_list_comes_a_page_at_a_time(import_file, spectator):
    numbers = range(1, 121)
    import_file("runners", "number,name\n" + "".join(f"{n},Entrant {n}\n" for n in numbers))
    times = "".join(f"{n},3:{n // 60:02}:{n % 60:02}\n" for n in numbers)
    import_file("times", f"number,time\n{times}")
    second = spectator.link("Next")
    third = spectator.link("Next", second)
    pages = [spectator.names(each) for each in ("/", second, third)]
    assert list(map(len, pages)) == [50, 50, 20]
    assert [name for page in pages for name in page] == [f"Entrant {n}" for n in numbers]
    assert spectator.link("Previous", third) == second
    assert spectator.names("/?page=99999999999") == pages[2]
    assert spectator.names("/?page=-1") == spectator.names("/?page=x") == pages[0]

    import_file("runners", "number,name,class\n500,Sam Reed,wheelchair\n")
    import_file("times", "number,time\n500,2:00:00\n")
    assert spectator.names() == [*pages[0][:20], "Sam Reed"]
    assert spectator.names(spectator.link("See all 120")) == pages[0]


def test_the_json_stays_the_commands_rows_through_changes(desk, import_file, location, spectator):
    import_file("runners", ENTRIES)
    finish(desk, 10, "3:30:00")
    finish(desk, 406, "3:40:00")
    for change in (
        lambda: None,
        lambda: finish(desk, 200, "3:35:00"),
        lambda: add_bridge_and_mill(desk),
        lambda: split(desk, 10, "Bridge", "0:50:00"),
        lambda: correct_settings(desk, date="2026-01-01"),
    ):
        change()
        assert spectator.get("/results.json").json == Spectator(location).get("/results.json").json
    listed = clubroom("race", "--db", location, "results", "--format", "json")
    assert spectator.get("/results.json").json == json.loads(listed.stdout)


@pytest.mark.usefixtures("morning")
@pytest.mark.parametrize("address", ["/", "/results.json"])
def test_polling_gets_nothing_until_something_changes(desk, spectator, address):
    has_it = {"If-None-Match": spectator.get(address).headers["ETag"]}
    published = spectator.live.latest
    again = spectator.get(address, headers=has_it)
    assert (again.status_code, again.data) == (304, b"")
    assert spectator.live.latest is published
    finish(desk, 104, "2:20:00")
    assert "Lou Marsh" in spectator.get(address, headers=has_it).text


@pytest.mark.usefixtures("morning")
def test_a_browser_that_can_unpack_the_page_gets_it_compressed(spectator):
    answer = spectator.get(headers={"Accept-Encoding": "gzip, deflate"})
    assert answer.content_encoding == "gzip"
    assert gzip.decompress(answer.data) == spectator.get().data


def test_names_stay_text_under_a_policy_that_allows_nothing_inline(desk, spectator):
    enter(desk, AWKWARD, number=1, club=AWKWARD)
    finish(desk, 1, "3:00:00")
    correct_settings(desk, name=AWKWARD)
    answer = spectator.get(query_string={"q": AWKWARD})
    assert spectator.names() == [AWKWARD]
    assert not re.search(r"<b>|<style|style=|<script(?! src=)", answer.text)
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert "unsafe" not in answer.headers["Content-Security-Policy"]


def test_a_race_that_cannot_be_read_is_asked_for_again(tmp_path):
    answer = Spectator(str(tmp_path / "missing.race")).get()
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "3")
    assert "missing.race" not in answer.text


@pytest.mark.usefixtures("morning")
def test_only_a_finisher_has_a_certificate(spectator):
    """R9"""
    assert spectator.get(spectator.link(r"Certificate \(PDF\)", "/?q=tom")).text == "Tom Vale"
    assert "Certificate" not in spectator.get("/?q=holt").text
    for number in ("5", "999", "nonsense"):
        assert spectator.get(f"/results/certificate/{number}.pdf").status_code == 404


@pytest.mark.usefixtures("morning")
def test_a_certificate_that_cannot_be_made_keeps_the_reason_private(location):
    def fail(*_):
        raise ClubroomError("Can't read secret.race.", "Try again.")

    for paint in (fail, None):
        answer = Spectator(location, paint).get("/results/certificate/1.pdf")
        assert answer.status_code == 503
        assert "Ask for it" in answer.text
        assert "secret" not in answer.text


@pytest.mark.usefixtures("morning")
def test_certificates_are_painted_on_one_thread_and_a_full_queue_refuses(location):
    """R9"""
    may_finish = Event()
    answered = Semaphore(0)

    def paint(*_):
        may_finish.wait(30)
        return str(get_ident()).encode()

    spectator = Spectator(location, paint)
    spectator.live.refresh()

    def ask():
        answer = spectator.site.test_client().get("/results/certificate/1.pdf", buffered=True)
        answered.release()
        return answer

    with ThreadPoolExecutor(3) as phones:
        requests = [phones.submit(ask) for _ in range(3)]
        assert answered.acquire(timeout=30)
        may_finish.set()
    first, second, refused = sorted((each.result() for each in requests), key=lambda a: a.status)
    assert (first.status_code, second.status_code, refused.status_code) == (200, 200, 503)
    assert first.text == second.text
    assert "Refresh" in refused.headers


def test_an_impossible_time_keeps_its_place_as_provisional_until_the_referee_accepts_it(
    desk, location, spectator
):
    add_bridge_and_mill(desk)
    for number, name, time in ((1, "Ann Lee", "1:05:00"), (2, "Bo Ray", "3:00:00")):
        enter(desk, name, number=number, sex="F", birth_date="1980-01-01")
        finish(desk, number, time)
    split(desk, 1, "Bridge", "0:45:00")  # Bo has only missed it.
    certificate = "/results/certificate/1.pdf"

    doubted = spectator.get("/?q=ann").text.partition("<main>")[2]
    assert all(words in doubted for words in ("Provisional", "1st of 2", "1:05:00"))
    assert not any(words in doubted for words in ("Age grade", "per mile<", "Certificate"))
    assert spectator.get(certificate).status_code == 404
    assert "being checked" in spectator.get(certificate).text
    assert all(words in spectator.get("/?q=ray").text for words in ("Age grade", "Certificate"))
    rows = clubroom("race", "--db", location, "results", "--format", "json").stdout
    assert spectator.get("/results.json").json == json.loads(rows)
    exported = render_web_page(desk.standings.current(), EVERYONE, False).decode()
    assert (exported.count("being checked"), exported.count("Age grade")) == (1, 1)

    desk.refereeing.accept(desk.refereeing.flagged().waiting[0])
    assert "being checked" not in spectator.get("/?q=ann").text
    assert spectator.get(certificate).status_code == 200


def test_an_imported_impossible_time_has_no_certificate_until_it_is_corrected(
    desk, import_file, spectator
):
    """R9"""
    enter(desk, "Ann Lee", number=1, sex="F", birth_date="1980-01-01")
    import_file("times", "Bib,Time\n1,1:05:00\n")
    assert "Certificate" not in spectator.get("/?q=ann").text.partition("<main>")[2]
    assert "being checked" in spectator.get("/results/certificate/1.pdf").text
    finish(desk, 1, "3:05:00")
    assert "Certificate" in spectator.get("/?q=ann").text.partition("<main>")[2]


@pytest.mark.usefixtures("morning")
def test_a_fault_in_updating_is_told_to_spectators_and_the_desk_while_it_lasts(
    spectator, monkeypatch
):
    assert "not being updated" not in spectator.get().text
    with monkeypatch.context() as faulty:
        faulty.setattr(Standings, "current", lambda _: 1 / 0)
        assert "not being updated" in spectator.get().text
        assert spectator.names("/?q=1") == ["Inés Ruiz"]
        assert "ZeroDivisionError" in spectator.live.trouble
        assert "ZeroDivisionError" not in spectator.get().text
    assert "not being updated" not in spectator.get().text
    assert spectator.live.trouble is None
