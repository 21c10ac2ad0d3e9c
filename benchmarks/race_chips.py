"""Timing 30,000 runners from chip readers' files, beside a bare script that does the least.

    .venv/bin/python benchmarks/race_chips.py [ROUNDS]

Each step is a process of its own. Exits with 1 if a target is missed. Needs a POSIX system.
"""

import csv
import os
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from invented import write_entries
from race_scale import measure

from clubroom.common.speed_tricks import collect_garbage_seldom, switch_threads_often
from clubroom.race.cli.wiring import desk_at, start_session

RUNNERS = 30_000
FEW, MANY = 50_000, 500_000
MOST_GROWTH, MOST_OVER_BARE, MOST_MEGABYTES, MOST_SECONDS_TO_SHOW = 12, 6, 1000, 2
ROUNDS = 3
GUN = datetime(2027, 4, 18, 10)
KILOMETRES = {"start": 0, "10k": 10, "20k": 20, "30k": 30, "40k": 40, "finish": 42.195}
RACE = ("-m", "clubroom", "race", "--db", "race.db")
FIRST_CHIP = 700_001

BARE = """
import csv, sqlite3, sys
database = sqlite3.connect("bare.db")
for table in ("entries", "chips"):
    with open(f"{table}.csv", encoding="utf-8", newline="") as file:
        rows = csv.reader(file)
        _, *columns = (f'"{each}"' for each in next(rows))
        database.execute(f"CREATE TABLE {table} (number TEXT UNIQUE, {', '.join(columns)})")
        database.executemany(f"INSERT INTO {table} VALUES (?{', ?' * len(columns)})", rows)
        database.commit()
database.execute("CREATE TABLE reads (point, port, chip, bib, time, reader, antenna)")
for point in sys.argv[1:]:
    with open(f"{point}.txt", encoding="utf-8", newline="") as file:
        insert = f"INSERT INTO reads VALUES ('{point}', ?, ?, ?, ?, ?, ?)"
        database.executemany(insert, csv.reader(file))
        database.commit()
query = "SELECT chip, entries.* FROM chips JOIN entries USING (number)"
runners = {chip: entry for chip, *entry in database.execute(query)}
for chip, _, first in database.execute("SELECT chip, point, min(time) FROM reads GROUP BY 1, 2"):
    runners[chip].append(first)
csv.writer(sys.stdout).writerows(runners.values())
"""

# The same commands with the program loaded once, as it is in the window.
IN_ONE_PROCESS = """
import sys
from clubroom.cli import clubroom
for command in sys.argv[1:]:
    clubroom(["race", "--db", "race.db", *command.split()], standalone_mode=False)
"""
COMMANDS = [
    "import runners entries.csv",
    "import chips chips.csv",
    *(f"import reads {point}.txt --at {point}" for point in KILOMETRES),
    "results --format csv",
]


def line_of(chip, seconds):
    clock = (GUN + timedelta(seconds=seconds)).time().isoformat("milliseconds")
    return f'1,{chip},0,"{clock}",1,3\n'


def write_race(folder, runners, reads):
    """Write the entries, the chips and each mat's file. Every mat reads every runner."""
    chance = Random(3)
    write_entries(folder / "entries.csv", runners)
    chips = range(FIRST_CHIP, FIRST_CHIP + runners)
    listed = "".join(f"{number},{chip}\n" for number, chip in enumerate(chips, start=1))
    (folder / "chips.csv").write_text(f"number,chip\n{listed}", "utf-8")
    crossings = []
    for chip in chips:
        delay, pace = chance.uniform(1, 900), chance.uniform(180, 600)
        crossings += [(point, delay + pace * far, chip) for point, far in KILOMETRES.items()]
    lines = {point: [] for point in KILOMETRES}
    repeats = chance.choices(crossings, k=reads - len(crossings))
    for point, seconds, chip in crossings + repeats:
        lines[point].append((seconds + chance.random(), chip))
    for point, at_mat in lines.items():
        text = "".join(line_of(chip, seconds) for seconds, chip in sorted(at_mat))
        (folder / f"{point}.txt").write_text(text, "utf-8")


def set_out_race(folder):
    measure(folder, *RACE, "init", "--name", "Benchmark", "--date", GUN.date().isoformat())
    for name in list(KILOMETRES)[1:-1]:
        measure(folder, *RACE, "checkpoint", "add", name, "--at", name)
    measure(folder, *RACE, "start", "--at", GUN.isoformat())
    return (folder / "race.db").read_bytes()


def one_round(folder, empty_race, runners):
    """CPU seconds, megabytes at the peak, and the bare script's CPU seconds."""
    (folder / "race.db").write_bytes(empty_race)
    (folder / "bare.db").unlink(missing_ok=True)
    steps = [measure(folder, *RACE, *command.split()) for command in COMMANDS]
    with (folder / "output").open(encoding="utf-8", newline="") as results:
        assert sum(bool(row["split_40k"]) for row in csv.DictReader(results)) == runners
    seconds, megabytes = zip(*steps, strict=True)
    print(f"  {runners:,}: {' + '.join(f'{each:.1f}' for each in seconds)} s", file=sys.stderr)
    return sum(seconds), max(megabytes), measure(folder, "-c", BARE, *KILOMETRES)[0]


def seconds_in_one_process(folder, empty_race):
    (folder / "race.db").write_bytes(empty_race)
    return measure(folder, "-c", IN_ONE_PROCESS, *COMMANDS)[0]


def seconds_until_a_read_shows(folder):
    """The longest of ten waits, with the background work and the roster that a window has."""
    collect_garbage_seldom()
    switch_threads_often()
    os.environ["CLUBROOM_HOME"] = str(folder)
    desk = desk_at(str(folder / "race.db"))
    desk.read_following.follow(str(folder / "finish.txt"), "finish")
    desk.read_following.poll()
    runners = desk.roster.refresh().runners
    session = start_session(desk)
    waits = []
    for index, runner in enumerate(runners[:10]):
        written_at = time.perf_counter()
        with (folder / "finish.txt").open("a", encoding="utf-8") as file:
            # A second sooner than their finish so far, so that it counts instead.
            file.write(line_of(FIRST_CHIP + index, runner.outcome.time.milliseconds / 1000 - 1))
        while desk.roster.refresh().runners[index].outcome == runner.outcome:
            assert time.perf_counter() - written_at < 60, "The read never showed."
            time.sleep(0.1)
            session.poll()
        waits.append(time.perf_counter() - written_at)
    session.stop()
    return max(waits)


def main(folder, rounds=ROUNDS):
    empty_race = set_out_race(folder)
    figures = {}
    for reads in (FEW, MANY):
        runners = RUNNERS * reads // MANY
        write_race(folder, runners, reads)
        measured = [one_round(folder, empty_race, runners) for _ in range(rounds)]
        seconds, megabytes, bare = zip(*measured, strict=True)
        figures[reads] = min(seconds), max(megabytes), min(bare)
        print("{:8,} reads: {:5.1f} s, {:4.0f} MB; bare {:.1f} s".format(reads, *figures[reads]))
    seconds, megabytes, bare = figures[MANY]
    growth, over_bare = seconds / figures[FEW][0], seconds / bare
    print(f"{MANY:,} cost {growth:.1f} × {FEW:,}, and {over_bare:.1f} × the bare script")
    loaded_once = min(seconds_in_one_process(folder, empty_race) for _ in range(rounds))
    print(
        f"In one process they cost {loaded_once:.1f} s, {loaded_once / bare:.1f} × the bare script"
    )
    wait = seconds_until_a_read_shows(folder)
    print(f"A followed file's new read showed within {wait:.2f} s")
    is_too_slow = growth > MOST_GROWTH or over_bare > MOST_OVER_BARE or wait > MOST_SECONDS_TO_SHOW
    return int(is_too_slow or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch), *map(int, sys.argv[1:])))
