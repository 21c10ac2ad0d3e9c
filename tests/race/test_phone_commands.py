"""`serve` as a process on loopback, and the commands for codes, phones and waiting entries."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from http.client import HTTPConnection
from threading import Event, Semaphore
from urllib.parse import urlsplit

import pytest

from clubroom.common import web_server
from clubroom.common.web_server import ReservedThreads, WebServer
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.entries import read_entry
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.model.phones.actions import AskToEnter
from clubroom.race.model.timing.waves import Start
from tests.race.phones import Handset, code_for
from tests.support.system import (
    CLUBROOM,
    assert_refused,
    clubroom,
    environment,
    needs_pseudo_terminal,
    needs_signals,
    only_on_linux,
)

LOOPBACK = "127.0.0.1"


def serve_command(location, *options):
    return [
        *CLUBROOM,
        "race",
        "--db",
        location,
        "serve",
        "--host",
        LOOPBACK,
        "--port",
        "0",
        *options,
    ]


@contextmanager
def serving(location, *options):
    """Run the server, and give its process and its port."""
    with subprocess.Popen(
        serve_command(location, *options),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=environment(),
    ) as process:
        try:
            yield process, urlsplit(process.stdout.readline().split()[-1]).port
        finally:
            process.kill()


def ask(port, path, body=None, **headers):
    with closing(HTTPConnection(LOOPBACK, port, timeout=30)) as connection:
        headers["Content-Type"] = "application/json"
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        answer = connection.getresponse()
        return answer.status, answer.read()


def test_a_tap_outlasts_a_killed_server_and_counts_once(desk, location, tmp_path):
    """R10"""
    secret = code_for(desk, "finish").secret
    phone = {"Authorization": f"Bearer {secret}", "X-Phone": "one-phone", "Host": "laptop.test"}
    stop_file = tmp_path / "stop"
    options = ("--also-host", "laptop.test", "--stop-file", str(stop_file))
    with serving(location, *options) as (_, port):
        now = json.loads(ask(port, "/api/clock")[1])["now"]
        body = {"actions": [{"id": "a", "kind": "tap", "moment": now}]}
        assert b'"done"' in ask(port, "/api/actions", body, **phone)[1]
    with serving(location, *options) as (process, port):
        assert json.loads(ask(port, "/api/finish", **phone)[1])["times"] == 1
        assert b'"done"' in ask(port, "/api/actions", body, **phone)[1]
        assert json.loads(ask(port, "/results.json")[1]) == []
        assert ask(port, "/", Host="example.org")[0] == 403
        stop_file.touch()
        assert process.wait(30) == 0
        assert secret not in process.stdout.read()
    assert [tap.moment for tap in desk.day.line_session.line.pairing().taps] == [now]


def test_by_itself_it_backs_up_and_follows_a_readers_file(desk, location, tmp_path):
    """R10"""
    StartControl(desk.day.line_session).start_at(Start(), read_start_time("-60"))
    desk.day.line_session.catch_up()
    (reads := tmp_path / "reads.csv").write_text("chip,time\n1,10:00:00\n2,10:00:01\n")
    desk.read_following.follow(str(reads), "finish")
    with serving(location) as (process, _):
        for _ in range(600):
            if process.poll() is not None or (
                desk.backups.all() and desk.reader_inputs.summaries()
            ):
                break
            time.sleep(0.05)
    assert (len(desk.backups.all()), len(desk.reader_inputs.summaries())) == (1, 1)


def test_it_says_which_phones_last_used_another_address(desk, location):
    service = desk.phone_service()
    phone = service.gate.admit(code_for(desk, "finish").secret, "token", "Ann", "old.test:8642")
    service.gate.note_waiting(phone, 7)
    service.gate.save_news()
    with serving(location) as (process, _):
        process.stdout.readline()
        assert "another address, old.test:8642, with 7 actions" in process.stdout.readline()


def test_beside_a_window_it_leaves_a_readers_file_alone(desk, location, tmp_path):
    (reads := tmp_path / "reads.csv").write_text("chip,time\n1,10:00:00\n")
    desk.read_following.follow(str(reads), "finish")
    (stop_file := tmp_path / "stop").touch()
    with serving(location, "--phones-only", "--stop-file", str(stop_file)) as (process, _):
        assert process.wait(30) == 0
    assert desk.reader_inputs.summaries() == []


@needs_signals
def test_it_stops_cleanly_when_the_system_asks(desk, location):
    with serving(location) as (process, _):
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 0
        assert "Traceback" not in process.stdout.read()


@needs_pseudo_terminal
def test_a_terminal_is_shown_each_link_and_ctrl_c_stops_it_cleanly(desk, location):
    screen, terminal = os.openpty()
    with (
        subprocess.Popen(serve_command(location), stdout=terminal, env=environment()) as process,
        os.fdopen(screen, encoding="utf-8") as lines,
    ):
        os.close(terminal)
        try:
            shown = "".join(lines.readline() for _ in range(5))
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()
    assert all(f"/phone#{code.secret}" in shown for code in desk.phone_access.codes())


def test_a_taken_port_and_a_missing_race_are_refused(desk, location, tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        options = ("serve", "--host", LOOPBACK, "--port", taken.getsockname()[1])
        assert_refused(clubroom("race", "--db", location, *options), "Choose another port")
        assert_refused(clubroom("race", "--db", tmp_path / "no.race", *options), "There is no race")


def test_a_crowd_that_holds_every_usual_thread_does_not_hold_up_a_reserved_one():
    has_arrived, may_leave = Semaphore(0), Event()

    def site(environ, start_response):
        if environ["PATH_INFO"] == "/crowd":
            has_arrived.release()
            may_leave.wait(60)
        start_response("200 OK", [("Content-Length", "2")])
        return [b"ok"]

    reserved = ReservedThreads({"finish": 1}, lambda path, _: "finish" if path == "/tap" else None)
    with closing(WebServer(site, LOOPBACK, 0, 100, reserved)) as server:
        crowd = [HTTPConnection(LOOPBACK, server.port, timeout=30) for _ in range(12)]
        try:
            for spectator in crowd:
                spectator.request("GET", "/crowd")
            assert all(has_arrived.acquire(timeout=30) for _ in range(4))
            assert ask(server.port, "/tap") == (200, b"ok")
        finally:
            may_leave.set()
        for spectator in crowd:
            with closing(spectator), spectator.getresponse() as answer:
                assert answer.getheader("Connection") == "close"


@only_on_linux("Elsewhere 127.0.0.2 may not be loopback")
def test_one_address_with_idle_connections_shuts_nobody_out(monkeypatch):
    """R10"""

    def site(_, start_response):
        start_response("200 OK", [("Content-Length", "2")])
        return [b"ok"]

    def tap(phone):
        phone.request("GET", "/tap")
        return phone.getresponse().read()

    monkeypatch.setattr(web_server, "_MOST_CONNECTIONS", 20)
    monkeypatch.setattr(web_server, "_CONNECTIONS_BEFORE_MAKING_ROOM", 15)
    monkeypatch.setattr(web_server, "_LONGEST_SILENCE", 600)
    with closing(WebServer(site, LOOPBACK, 0, 100)) as server, ExitStack() as stack:
        phone = stack.enter_context(closing(HTTPConnection(LOOPBACK, server.port, timeout=30)))
        assert tap(phone) == b"ok"
        for _ in range(40):
            idle = socket.create_connection((LOOPBACK, server.port), 30, ("127.0.0.2", 0))
            stack.enter_context(idle)
        assert ask(server.port, "/tap") == (200, b"ok")
        assert tap(phone) == b"ok"  # On the connection that had been silent for longest.


@pytest.fixture
def race(desk, location):
    return lambda *arguments: clubroom("race", "--db", location, *arguments)


def test_codes_and_phones_are_listed_and_revoked(desk, race):
    phone = Handset(desk, desk.phone_service(), "finish")
    assert (
        f"Finish: http://{LOOPBACK}:8642/phone#{phone.secret}"
        in race("phone", "codes", "--host", LOOPBACK).stdout
    )
    assert race("phone", "revoke", "ann").returncode == 0
    (row,) = json.loads(race("phone", "list", "--format", "json").stdout)
    assert (row["name"], row["job"], row["revoked"]) == ("Ann", "finish", True)
    assert race("phone", "readmit", "ann").returncode == 0
    assert phone.admitted().name == "Ann"
    assert_refused(race("phone", "readmit", "ann"), "is not revoked")
    assert race("phone", "revoke-code", "finish").returncode == 0
    rows = json.loads(race("phone", "codes", "--format", "json").stdout)
    assert [row["job"] for row in rows] == ["finish", "check-in", "enter", "shifts"]
    assert phone.secret not in rows[0]["link"]
    assert_refused(race("phone", "revoke", "Bo"), "phone list")
    assert_refused(race("phone", "revoke-code", "checkpoint", "Mill"), "no code for")


def test_waiting_entries_are_listed_approved_and_refused(desk, race):
    """R1"""
    phone = Handset(desk, desk.phone_service(), "enter")
    for name in ("Zoë Ash", "Bo Ray"):
        phone.send(AskToEnter(read_entry({"name": name, "birth_date": "1990-02-01"}, date.max)))
    assert desk.entry_approval.waiting_count() == 2
    rows = json.loads(race("waiting", "list", "--format", "json").stdout)
    assert [(row["id"], row["name"]) for row in rows] == [(1, "Zoë Ash"), (2, "Bo Ray")]
    assert race("waiting", "approve", "1", "--number", "40").stdout == "40\n"
    assert_refused(race("waiting", "approve", "Bo Ray", "--number", "40"), "is taken")
    assert race("waiting", "refuse", "bo ray").returncode == 0
    assert_refused(race("waiting", "refuse", "2"), "waiting list")
    assert [each.name for each in desk.roster.refresh().runners] == ["Zoë Ash"]
