"""The phones' web application and its guards, through Flask's test client."""

import socket

import pytest

from clubroom.common import network
from clubroom.common.db.database import Database
from clubroom.common.domain.errors import UnreachableError
from clubroom.race.model.phones.access import Job
from clubroom.race.model.phones.waiting_entry import FIELDS_ASKED
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.views.phones.addresses import EVERY_NETWORK, OwnHosts, urls_for
from clubroom.race.views.phones.app import MOST_BODY_BYTES, create_app
from clubroom.race.views.phones.thread_pools import threads_for_phones
from clubroom.race.views.phones.wrong_codes import MOST_WRONG_CODES_IN_A_MINUTE
from tests.race.checkpoints import add_checkpoint
from tests.race.day import HOUR
from tests.race.helpers import wearer_of
from tests.race.phones import code_for
from tests.race.rota import add_shift, add_volunteer

READERS = {
    "/api/finish": {"finish"},
    "/api/runners?q=zoe": {"finish", "checkpoint", "check-in"},
    "/api/entry-form": {"enter"},
    "/api/shifts?q=ann": {"shifts"},
}


class Site:
    """The application of a race that has been going for an hour, and its phones' requests."""

    def __init__(self, laptop):
        self.laptop, self.desk = laptop, laptop.desk
        self.desk.phone_access.codes()
        self.service = laptop.desk_at(laptop.location).phone_service()
        self.client = create_app(self.service, OwnHosts(["laptop.test"])).test_client()

    def headers(self, job):
        code = code_for(self.desk, job, "Bridge" if job == "checkpoint" else None)
        return {"Authorization": f"Bearer {code.secret}", "X-Phone": f"token-{job}"}

    def get(self, job, path):
        return self.client.get(path, headers=self.headers(job))

    def post(self, job, body, path="/api/actions", **headers):
        return self.client.post(path, json=body, headers=self.headers(job) | headers)

    def send(self, job, *actions):
        numbered = [{"id": f"a{n}", **action} for n, action in enumerate(actions)]
        return self.post(job, {"actions": numbered, "waiting": len(actions)}).json["results"]


@pytest.fixture
def site(at_the_line):
    add_checkpoint(at_the_line.desk, "Bridge", "10k")
    at_the_line.start()
    at_the_line.line_session.catch_up()
    at_the_line.computer.wait(HOUR)
    return Site(at_the_line)


def statuses(results):
    return [each["status"] for each in results]


def test_a_finish_phone_names_itself_takes_a_time_and_sees_it(site):
    """R2"""
    hello = site.post("finish", {"name": " Ann "}, "/api/hello").json
    assert (hello["race"], hello["job"], hello["phone"]) == ("Spring Marathon", "finish", "Ann")
    assert site.post("finish", {"name": ""}, "/api/hello").json["phone"] == "Ann"
    now = site.client.get("/api/clock").json["now"]
    actions = {"kind": "tap", "moment": now - 0.2}, {"kind": "number", "text": "3", "moment": now}
    for _ in range(2):
        assert statuses(site.send("finish", *actions)) == ["done", "done"]
    line = site.get("finish", "/api/finish").json
    assert (line["gun"], line["times"], line["numbers"]) == (now - HOUR, 1, 1)
    (row,) = line["rows"]
    assert (row["time"], row["number"], row["name"]) == ("1:00:00", "3", "Entrant 3")


def test_each_job_reads_only_its_own_and_nobody_sees_personal_details(site, import_file):
    """R10"""
    import_file(
        "runners",
        "number,name,date of birth,email,phone,Shirt size,Medical\n"
        "70,Zoë Ash,1990-02-01,zoe@example.org,07700900123,XL,Asthma\n",
        keep_rest=True,
    )
    ann = add_volunteer(site.desk, "Ann Lee", email="ann@example.org")
    add_shift(site.desk, "Gate", "08:00", "14:00", ann)
    seen = ""
    for path, jobs in READERS.items():
        assert site.client.get(path).status_code == 401
        for job in Job:
            answer = site.get(job.value, path)
            assert answer.status_code == (200 if job in jobs else 403)
            seen += answer.text
    for private in ("1990", "example.org", "07700", "Asthma"):
        assert private not in seen
        assert site.get("check-in", f"/api/runners?q={private}").json["runners"] == []
    assert site.get("check-in", "/api/runners?q=70").json["runners"][0]["shirt"] == "XL"
    assert site.get("checkpoint", "/api/runners?q=ash+z").json["runners"] == [
        {"number": "70", "name": "Zoë Ash"}
    ]


def test_a_search_puts_the_exact_number_first_and_says_when_there_are_more(site, import_file):
    import_file("runners", "number,name\n" + "".join(f"{n},Pat {n}\n" for n in range(100, 130)))
    found = site.get("check-in", "/api/runners?q=1").json
    assert (found["runners"][0]["number"], len(found["runners"]), found["more"]) == ("1", 20, True)


def test_a_volunteer_finds_their_shift_and_signs_in(site):
    add_shift(site.desk, "Gate", "08:00", "14:00", add_volunteer(site.desk, "Ann Lee"))
    (ann,) = site.get("shifts", "/api/shifts?q=lee").json["volunteers"]
    site.send(
        "shifts", {"kind": "sign-in", "volunteer": ann["id"], "shift": ann["shifts"][0]["id"]}
    )
    (ann,) = site.get("shifts", "/api/shifts?q=lee").json["volunteers"]
    assert ann["shifts"][0]["signedIn"] == "11:00"


def test_an_entry_is_checked_by_field_and_cannot_choose_its_number(site):
    sexes = site.get("enter", "/api/entry-form").json["fields"][1]["choices"]
    good = [{"name": "Zoë", "sex": sex, "number": "500", "ranking": "1"} for sex in sexes]
    forms = [{"name": "", "birth_date": "never"}, *good]
    bad, *rest = site.send("enter", *({"kind": "entry", "fields": form} for form in forms))
    assert (set(bad["problems"]), statuses(rest)) == ({"name", "birth_date"}, ["done"] * 3)
    runner = site.desk.entry_approval.approve(site.desk.entry_approval.waiting()[0])
    assert (str(runner.number), runner.details.ranking) == ("7", None)


def test_a_bad_action_is_refused_and_holds_up_no_other(site):
    now = site.service.now()
    bad_moments = [None, "soon", True, -1, 10**400, float("nan"), 0, now + HOUR]
    bad = [{"kind": "tap", "moment": moment} for moment in bad_moments]
    bad += [{"kind": ["tap"]}, {"kind": "number", "text": 7}, {"kind": "undo", "action": "\ud800"}]
    bad += [{"kind": "check-in", "number": "1", "isHere": True}]
    results = site.send("finish", *bad, {"kind": "number", "text": "<b>\ud800\0"})
    assert statuses(results) == ["refused"] * len(bad) + ["done"]
    assert not wearer_of(site.desk, 1).is_checked_in
    site.service.exchange()
    assert site.service.poll() is None
    awkward = ["\ud800", "a\0b", "x" * 5000]
    entries = [{"kind": "entry", "fields": {"name": name, "event": name}} for name in awkward]
    assert statuses(site.send("enter", *entries)) == ["refused"] * 3
    passings = [{"kind": "passing", "number": text, "moment": now} for text in [*awkward, "9" * 30]]
    assert statuses(site.send("checkpoint", *passings)) == ["refused"] * 4


def test_a_malformed_or_oversized_request_is_refused_in_words(site):
    def status_of(data, content_type="application/json"):
        headers = site.headers("finish")
        answer = site.client.post(
            "/api/actions", data=data, content_type=content_type, headers=headers
        )
        assert answer.json["error"]
        return answer.status_code

    for data in ("", "{", "[]", "[" * 50_000, '{"actions": [1]}', '{"actions": [{"id": ""}]}'):
        assert status_of(data) == 400
    assert status_of('{"actions": []}', "text/plain") == 400
    assert status_of(" " * (MOST_BODY_BYTES + 1)) == 413
    assert site.post("finish", {"actions": [{"id": "a"}] * 101}).status_code == 413
    assert site.post("finish", {"actions": []}, **{"X-Phone": "short"}).status_code == 400
    assert site.post("finish", {"name": "x" * 41}, "/api/hello").status_code == 400


def test_with_the_database_away_a_check_in_waits_and_a_tap_does_not(site, monkeypatch):
    def be_away(*_):
        raise UnreachableError("Can't reach db.example.org.", "Wait.")

    monkeypatch.setattr(SqlRaceStore, "reading", be_away)
    monkeypatch.setattr(SqlRaceStore, "changing", be_away)
    check_in = {"id": "a", "kind": "check-in", "number": "1", "isHere": True}
    answer = site.post("check-in", {"actions": [check_in], "waiting": 4})
    assert answer.status_code == 503
    assert "example.org" not in answer.text
    assert site.post("finish", {}, "/api/hello").json["race"] == "Spring Marathon"
    assert statuses(site.send("finish", {"kind": "tap", "moment": site.service.now()})) == ["done"]
    site.service.gate.save_news()
    assert [each.waiting for each in site.desk.phone_access.phones()] == [0, 4]


def test_with_the_race_s_file_away_a_passing_waits_and_is_not_refused(site, monkeypatch):
    passing = {"id": "a", "kind": "passing", "number": "1", "moment": site.service.now()}
    headers = site.headers("checkpoint")
    with monkeypatch.context() as patch:
        patch.setattr(Database, "exists", False)
        answer = site.client.post("/api/actions", json={"actions": [passing]}, headers=headers)
    assert answer.status_code == 503
    assert statuses(site.send("checkpoint", passing)) == ["done"]


def test_a_revoked_phone_may_keep_asking_and_the_desk_sees_what_it_holds(site):
    access = site.desk.phone_access
    site.send("finish")
    access.revoke_phone(*access.phones())
    for waiting in range(MOST_WRONG_CODES_IN_A_MINUTE + 2):
        tap = {"id": "a", "kind": "tap", "moment": site.service.now()}
        assert site.post("finish", {"actions": [tap], "waiting": waiting}).status_code == 403
    site.service.gate.save_news()
    (phone,) = access.phones()
    assert (phone.waiting, phone.is_revoked) == (waiting, True)
    assert site.service.finish_line.summary().times == 0
    access.readmit_phone(phone)
    assert statuses(site.send("finish", tap)) == ["done"]


def test_wrong_codes_are_limited_and_never_lock_out_a_right_one(site, caplog):
    wrong = site.headers("finish")
    wrong["Authorization"] += "x"
    tries = range(MOST_WRONG_CODES_IN_A_MINUTE + 1)
    answers = [site.client.get("/api/finish", headers=wrong) for _ in tries]
    assert [each.status_code for each in answers[-2:]] == [401, 429]
    assert site.get("finish", "/api/finish").status_code == 200
    site.laptop.computer.wait(60_000)
    assert site.client.get("/api/finish", headers=wrong).status_code == 401
    said = caplog.text + "".join(each.text for each in answers)
    assert code_for(site.desk, "finish").secret not in said


def test_only_this_computers_names_are_served(site):
    own = ["localhost", "127.0.0.1:8642", "[::1]:80", "LAPTOP.test:1", socket.gethostname()]
    own.append(socket.gethostname().partition(".")[0] + ".local")
    foreign = ["example.org", "localhost.example.org", "example.org@localhost", "localhost/x", "["]
    for host in own + foreign:
        answer = site.client.get("/api/clock", environ_overrides={"HTTP_HOST": host})
        assert answer.status_code == (200 if host in own else 403), host


def test_the_addresses_on_its_networks_are_this_computers(monkeypatch):
    monkeypatch.setattr(network, "addresses", lambda: ["192.0.2.7"])
    assert OwnHosts().includes("192.0.2.7:8642")
    assert not OwnHosts().includes("192.0.2.8:8642")
    assert urls_for(EVERY_NETWORK, 8642) == ["http://192.0.2.7:8642/"]
    assert urls_for("::1", 80) == ["http://[::1]:80/"]


def test_another_site_changes_nothing(site):
    body = {"actions": [{"id": "a", "kind": "check-in", "number": "1", "isHere": True}]}
    origins = ("http://example.org", "null", "http://localhost:81")
    for headers in [*({"Origin": each} for each in origins), {"Sec-Fetch-Site": "cross-site"}]:
        assert site.post("check-in", body, **headers).status_code == 403
    assert not wearer_of(site.desk, 1).is_checked_in
    assert site.post("check-in", body, Origin="http://localhost").status_code == 200


def test_every_answer_has_the_strict_headers_and_only_the_pages_files_are_served(site):
    for path in ("/api/clock", "/api/finish", "/nowhere"):
        headers = site.client.get(path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert "Access-Control-Allow-Origin" not in headers
    for path in ("/page/..%2fapp.py", "/page/none.js", "/page/tsconfig.json", "/page/%00.js"):
        assert site.client.get(path).status_code == 404


def test_only_a_finish_code_reaches_the_finish_lines_threads(site):
    choose = threads_for_phones(site.service.gate).choose
    finish = site.headers("finish")["Authorization"]
    assert choose("/api/actions", finish) == "finish"
    assert choose("/api/runners", finish) != "finish"
    assert choose("/api/actions", site.headers("enter")["Authorization"]) == "self-service"
    assert choose("/api/actions", "Bearer guess") is None
    assert choose("/results.json", finish) is None


_AWKWARD_VALUES = (None, True, -1, 1e400, 2**52, [], {}, "", "\ud800", "\0", "9" * 5000, "²", "1")
_GOOD_ACTIONS = [
    ("finish", {"kind": "tap", "moment": 0, "uncertainty": 0}),
    ("finish", {"kind": "number", "text": "1", "moment": None}),
    ("finish", {"kind": "undo", "action": "a"}),
    ("checkpoint", {"kind": "passing", "number": "1", "moment": 0}),
    ("checkpoint", {"kind": "drop-out", "number": "1"}),
    ("check-in", {"kind": "check-in", "number": "1", "isHere": True}),
    ("shifts", {"kind": "sign-in", "volunteer": 1, "shift": 1}),
    ("enter", {"kind": "entry", "fields": {}}),
]


def test_every_action_is_answered_whatever_its_members_hold(site):
    """An action with no answer would hold up its phone's queue for good."""
    trials = [(job, good, name) for job, good in _GOOD_ACTIONS for name in good]
    for serial, (job, good, name) in enumerate(trials):
        timed = good | {"moment": site.service.now()}
        actions = [
            timed | {name: value, "id": f"{serial}-{n}"} for n, value in enumerate(_AWKWARD_VALUES)
        ]
        assert len(site.send(job, *actions)) == len(actions), (good, name)
    for name in (*FIELDS_ASKED, "event"):
        actions = [
            {"kind": "entry", "id": f"{name}-{n}", "fields": {"name": "Al Fry", name: value}}
            for n, value in enumerate(_AWKWARD_VALUES)
        ]
        assert len(site.send("enter", *actions)) == len(actions), name
    for value in _AWKWARD_VALUES:
        assert site.post("finish", {"name": value}, "/api/hello").status_code in (200, 400)
    site.service.gate.save_news()
    site.service.exchange()
    assert site.service.poll() is None
    assert site.get("finish", "/api/finish").status_code == 200


def test_one_phones_wild_count_of_what_is_waiting_shuts_out_no_other(site):
    """R10"""
    assert site.post("enter", {"actions": [], "waiting": 2**53 - 1}).status_code == 200
    site.service.gate.save_news()
    assert [each.waiting for each in site.desk.phone_access.phones()] == [999_999]
    assert statuses(site.send("finish", {"kind": "tap", "moment": site.service.now()})) == ["done"]
