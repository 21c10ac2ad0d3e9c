"""Ten phones record 3,000 finishers while 300 spectators follow a race of 30,000, on loopback.

    .venv/bin/python benchmarks/race_phones.py

It fails if anything is lost or doubled, if a phone's tap takes over two seconds to reach the
laptop's finish line, or if the laptop's own tap costs over twice its usual.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import chdir, closing, contextmanager
from datetime import date, timedelta
from functools import partial
from http.client import HTTPConnection
from multiprocessing import get_context
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from invented import write_entries, write_times

from clubroom.common.speed_tricks import collect_garbage_seldom, switch_threads_often
from clubroom.race.cli.wiring import desk_at, sheet_at, start_session
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.model.phones.access import Job
from clubroom.race.model.race import Race
from clubroom.race.model.timing.marks import ChangeKind
from clubroom.race.model.timing.waves import Start

RUNNERS, ALREADY_FINISHED = 30_000, 26_800
PHONES, EACH = 10, 300
SPECTATORS = 300
USUAL_TAPS, BUSY_TAPS = 20, 100
SECONDS = 40
SECONDS_BETWEEN_POLLS = 5  # As the public page has it.
SECONDS_BETWEEN_TICKS = 0.1  # As the window has it.
TICKS_BETWEEN_OWN_TAPS = 3
FIRST_FOR_PHONES = ALREADY_FINISHED + 1
FIRST_FOR_THE_LAPTOP = FIRST_FOR_PHONES + PHONES * EACH


def race_under_way():
    """Make a race that began seven hours ago, in which most have finished."""
    desk = desk_at("phones.race")
    desk.settings.create(Race("Benchmark", date.today()))
    write_entries(Path("entries.csv"), RUNNERS)
    desk.importer(RunnerImport(), sheet_at(Path("entries.csv"))).run(RaceImportChoices())
    line = desk.day.line_session
    StartControl(line).start_now(Start(), delay=timedelta(hours=7) // timedelta(milliseconds=1))
    line.catch_up()
    write_times(Path("times.csv"), ALREADY_FINISHED)
    desk.importer(TimeImport(), sheet_at(Path("times.csv"))).run(RaceImportChoices())
    return desk


@contextmanager
def serving():
    """Run the phones' server, and give its port."""
    command = [sys.executable, "-m", "clubroom", "race", "--db", "phones.race", "serve"]
    command += ["--host", "127.0.0.1", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            announcement = next(line for line in server.stdout if line.startswith("Results:"))
            yield urlsplit(announcement.split()[-1]).port
        finally:
            server.terminate()


def ask(port, path, headers=None, body=None):
    """Make one request, and give its status, ETag and body."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(
            "POST" if body else "GET", path, body and json.dumps(body), headers or {}
        )
        answer = connection.getresponse()
        return answer.status, answer.getheader("ETag"), answer.read()


def sleep_until(when):
    time.sleep(max(0, when - time.time()))


def phone(port, secret, began, first_moment, index):
    """Take a time and a number at a steady rate. Every tenth batch is sent twice."""
    headers = {
        "Authorization": f"Bearer {secret}",
        "X-Phone": f"benchmark-{index}",
        "Content-Type": "application/json",
    }
    assert ask(port, "/api/hello", headers, {"name": f"Phone {index}"})[0] == 200
    due = [SECONDS * place / (PHONES * EACH) for place in range(index, PHONES * EACH, PHONES)]
    sent = batches = 0
    while sent < EACH:
        sleep_until(began + due[sent])
        # A slow answer delays no finisher: those who came meanwhile go in one batch.
        actions = []
        while sent < EACH and began + due[sent] <= time.time() and len(actions) < 100:
            moment = first_moment + round(due[sent] * 1000)
            number = str(FIRST_FOR_PHONES + sent * PHONES + index)
            actions += [
                {"id": f"tap-{sent}", "kind": "tap", "moment": moment, "uncertainty": 5},
                {"id": f"number-{sent}", "kind": "number", "moment": moment, "text": number},
            ]
            sent += 1
        batches += 1
        for _ in range(2 if batches % 10 == 0 else 1):
            *_, body = ask(port, "/api/actions", headers, {"actions": actions, "waiting": 0})
            assert [each["status"] for each in json.loads(body)["results"]] == ["done"] * len(
                actions
            )
        if batches % 15 == 0:
            assert ask(port, "/api/finish", headers)[0] == 200
    return batches // 10


def spectator(port, began, index):
    """Poll the leaders, or one runner. Give each answer's seconds and bytes."""
    chance = Random(index)
    path = f"/?q={chance.randint(1, RUNNERS)}" if index % 2 else "/"
    first = began + chance.uniform(0, SECONDS_BETWEEN_POLLS)
    headers, answers = {"Accept-Encoding": "gzip"}, []
    for poll in range(SECONDS // SECONDS_BETWEEN_POLLS):
        sleep_until(first + poll * SECONDS_BETWEEN_POLLS)
        start = time.perf_counter()
        status, etag, body = ask(port, path, headers)
        assert status in (200, 304), status
        answers.append((time.perf_counter() - start, len(body)))
        headers["If-None-Match"] = etag
    return answers


def all_at_once(person, count):
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(person, range(count)))


class Laptop:
    """The window's session, polled as often as the window does it, with a timekeeper of its own."""

    def __init__(self, desk):
        self.session = start_session(desk)
        self.clock = desk.day.clock
        self.recorder = FinishRecorder(self.session.line_session)
        self.delays = {}
        self._next_number = FIRST_FOR_THE_LAPTOP

    def tick(self):
        """Wait for the next poll, and note how long ago each new tap from a phone was made."""
        time.sleep(SECONDS_BETWEEN_TICKS)
        self.session.poll()
        now = self.clock.now()
        for entry in self.session.line_session.line.log:
            change = entry.change
            if change.kind is ChangeKind.TAP and change.desk.startswith("Phone "):
                self.delays.setdefault(change.id, (now - change.moment) / 1000)

    def median_cost_of_taps(self, count):
        """Time some taps until each is journalled and ready to show."""
        costs = []
        for _ in range(count):
            for _ in range(TICKS_BETWEEN_OWN_TAPS):
                self.tick()
            start = time.perf_counter()
            self.recorder.tap()
            self.recorder.arrival(len(self.recorder.pairing) - 1)
            costs.append(time.perf_counter() - start)
            self.recorder.add_number(str(self._next_number))
            self._next_number += 1
            self.session.send_now()
        return statistics.median(costs)


def seconds_until_published(port, finishers):
    start = time.monotonic()
    while f"{finishers:,} finishers" not in ask(port, "/")[2].decode():
        assert time.monotonic() < start + 30, "The public results lack some finishers."
        time.sleep(0.1)
    return time.monotonic() - start


def measure():
    desk = race_under_way()
    secret = next(code.secret for code in desk.phone_access.codes() if code.job is Job.FINISH)
    laptop = Laptop(desk)
    laptop.session.line_session.catch_up()
    usual = laptop.median_cost_of_taps(USUAL_TAPS)
    finishers = PHONES * EACH + USUAL_TAPS + BUSY_TAPS

    with serving() as port, ProcessPoolExecutor(2, get_context("spawn")) as processes:
        lead = 4  # For those processes to start.
        began, first_moment = time.time() + lead, laptop.clock.now() + lead * 1000
        phones = processes.submit(
            all_at_once, partial(phone, port, secret, began, first_moment), PHONES
        )
        crowd = processes.submit(all_at_once, partial(spectator, port, began), SPECTATORS)
        sleep_until(began)
        busy = laptop.median_cost_of_taps(BUSY_TAPS)
        while len(laptop.delays) < PHONES * EACH and time.time() < began + 2 * SECONDS:
            laptop.tick()
        resent = sum(phones.result())
        lag = seconds_until_published(port, ALREADY_FINISHED + finishers)
        waits, sizes = zip(*(each for polls in crowd.result() for each in polls), strict=True)
        rows = json.loads(ask(port, "/results.json")[2])
    laptop.session.stop()

    stored = desk_at("phones.race").day.line_session.line.pairing()
    delays = list(laptop.delays.values())
    print(
        f"{len(stored.taps):,} times and {len(stored.bibs):,} numbers of {finishers:,} are stored"
    )
    print(f"{resent} batches were sent twice")
    print(f"A phone's tap reached the laptop in {spread(delays)}")
    print(f"The laptop's own tap: {usual * 1000:.2f} ms as usual, and {busy / usual:.2f} × that")
    print(
        f"{len(waits):,} polls were answered in {spread(waits)}, with {max(sizes):,} bytes at most"
    )
    print(f"The last finisher was on the public page {lag:.1f} s after reaching the laptop")
    everyone = list(range(1, ALREADY_FINISHED + finishers + 1))
    assert len(stored.taps) == finishers
    assert sorted(int(bib.text) for bib in stored.bibs) == everyone[ALREADY_FINISHED:]
    assert sorted(int(row["number"]) for row in rows) == everyone
    assert max(delays) <= 2
    assert busy <= 2 * usual


def spread(seconds):
    return f"{statistics.median(seconds):.3f} s (median) and {max(seconds):.2f} s at worst"


def main():
    collect_garbage_seldom()  # These two are as in the window.
    switch_threads_often()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["CLUBROOM_HOME"] = folder
        measure()


if __name__ == "__main__":
    main()
