"""The finish line under load, and when things are killed. Needs PostgreSQL on this computer.

    .venv/bin/python benchmarks/race_day.py [taps] [desks] [kills]

It fails if a tap among 50,000 costs over twice one among 500, or if anything is lost or doubled.
"""

import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path
from random import Random
from unittest import mock

from invented import write_entries

from clubroom.race.cli.wiring import desk_at, sheet_at
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.model.race import Race
from clubroom.race.model.timing.waves import Start

sys.path.append(str(Path(__file__).parents[1]))
from tests.support import crashes
from tests.support.postgres import Postgres

ROUNDS = 200
DESKS, EACH = 8, 500
KILLS = 100


def started_race(location, runners=0):
    desk = desk_at(location)
    desk.settings.create(Race("Benchmark", date(2027, 4, 18)))
    if runners:
        write_entries(Path("entries.csv"), runners)
        desk.importer(RunnerImport(), sheet_at(Path("entries.csv"))).run(RaceImportChoices())
    StartControl(desk.day.line_session).start_now(Start())
    desk.day.line_session.catch_up()
    return desk


def line_with(location, finishers):
    finish = started_race(location, finishers + ROUNDS).day.line_session
    recorder = FinishRecorder(finish)
    for number in range(1, finishers + 1):
        recorder.tap()
        recorder.add_number(str(number))
    finish.catch_up()
    return finish, recorder


def cost_of_a_finisher(finish, recorder):
    """Until the tap is safe and can be shown, and until it and its number are in the results."""
    row, start = len(recorder.pairing), time.perf_counter()
    recorder.tap()
    recorder.arrival(row)
    shown = time.perf_counter()
    recorder.add_number(str(row + 1))
    finish.catch_up()
    assert not finish.waiting
    return shown - start, time.perf_counter() - start


def taps(new_location, _server):
    lines = [line_with(new_location(), finishers) for finishers in (500, 50_000)]
    rounds = [[cost_of_a_finisher(*line) for line in lines] for _ in range(ROUNDS)]
    for step, name in enumerate(("a tap, shown", "a finisher, stored")):
        few, many = (statistics.median(each[size][step] for each in rounds) for size in (0, 1))
        print(f"  {name}: {few * 1000:.2f} ms among 500, {many / few:.2f} × that among 50,000")
        assert many <= 2 * few


def desks(new_location, _server):
    started_race(location := new_location())
    recordings = []
    for desk in range(DESKS):
        with mock.patch.dict(os.environ, CLUBROOM_HOME=tempfile.mkdtemp(dir=Path.cwd())):
            recordings.append((desk, crashes.Recording(location)))

    def record(desk, recording):
        for number in range(desk * EACH + 1, (desk + 1) * EACH + 1):
            recording.confirm("", number)
            time.sleep(0.01)  # So that all eight are sending throughout.
        recording.end()

    with ThreadPoolExecutor(DESKS) as pool:
        list(pool.map(record, *zip(*recordings, strict=True)))
    times, numbers = crashes.stored(location)
    print(f"  {DESKS} desks sent {EACH} finishers each: {times:,} times are stored")
    assert (times, sorted(map(int, numbers))) == (DESKS * EACH, list(range(1, DESKS * EACH + 1)))


def kills(new_location, server):
    started_race(location := new_location())
    confirmed = crashes.kill_while_recording(location, KILLS, Random(1))
    print(f"  {KILLS} kills: none of {confirmed:,} confirmed changes was lost or doubled")
    if server:
        started_race(location := new_location())
        crashes.stop_the_server_while_recording(server, location, 1000)
        print("  the server stopped for 2,000 of 3,000 finishers: all arrived, once")


def main(wanted):
    def new_file():
        return str(Path(tempfile.mkdtemp(dir=Path.cwd()), "benchmark.race"))

    with Postgres() as server:
        for name, *place in (
            ("A file", new_file, None),
            ("PostgreSQL", server.new_database, server),
        ):
            print(name)
            for trial in (taps, desks, kills):
                if trial.__name__ in wanted or not wanted:
                    trial(*place)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["CLUBROOM_HOME"] = scratch
        main(sys.argv[1:])
