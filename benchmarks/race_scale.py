"""Importing runners and times and listing the results, beside a bare script that does the least.

    .venv/bin/python benchmarks/race_scale.py

Each step is a process of its own. Exits with 1 if a target is missed. Needs a POSIX system.
"""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from invented import write_entries, write_times

FEW, MANY = 30_000, 300_000
MOST_GROWTH, MOST_OVER_BARE = 12, 5
MOST_MEGABYTES = {FEW: 200, MANY: 1000}
ROUNDS = 3

BARE = """
import csv, sqlite3, sys
database = sqlite3.connect("bare.db")
for table in ("entries", "times"):
    with open(f"{table}.csv", encoding="utf-8", newline="") as file:
        rows = csv.reader(file)
        _, *columns = (f'"{each}"' for each in next(rows))
        database.execute(f"CREATE TABLE {table} (number TEXT UNIQUE, {', '.join(columns)})")
        database.executemany(f"INSERT INTO {table} VALUES (?{', ?' * len(columns)})", rows)
        database.commit()
csv.writer(sys.stdout).writerows(
    database.execute("SELECT * FROM times JOIN entries USING (number) ORDER BY time, times.rowid")
)
"""


def measure(folder, *arguments):
    """CPU seconds, and megabytes at the peak."""
    with (folder / "output").open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=folder,
            env=os.environ | {"CLUBROOM_HOME": str(folder), "PYTHONUNBUFFERED": ""},
            stdout=output,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def one_round(folder, runners):
    for each in ("race.db", "bare.db"):
        (folder / each).unlink(missing_ok=True)
    race = ("-m", "clubroom", "race", "--db", "race.db")
    measure(folder, *race, "init", "--name", "Benchmark", "--date", "2027-04-18")
    steps = [
        measure(folder, *race, *step.split())
        for step in ("import runners entries.csv", "import times times.csv", "results --format csv")
    ]
    with (folder / "output").open(encoding="utf-8", newline="") as results:
        assert sum(1 for _ in csv.reader(results)) == runners + 1
    seconds, megabytes = zip(*steps, strict=True)
    print(f"  {runners:,}: {' + '.join(f'{each:.1f}' for each in seconds)} s", file=sys.stderr)
    return sum(seconds), max(megabytes), measure(folder, "-c", BARE)[0]


def main(folder):
    figures = {}
    for runners in (FEW, MANY):
        write_entries(folder / "entries.csv", runners)
        write_times(folder / "times.csv", runners)
        rounds = [one_round(folder, runners) for _ in range(ROUNDS)]
        seconds, megabytes, bare = zip(*rounds, strict=True)
        figures[runners] = min(seconds), max(megabytes), min(bare)
        print(
            "{:8,} runners: {:5.1f} s, {:4.0f} MB; bare {:.1f} s".format(runners, *figures[runners])
        )
    growth, over_bare = figures[MANY][0] / figures[FEW][0], figures[MANY][0] / figures[MANY][2]
    print(f"{MANY:,} cost {growth:.1f} × {FEW:,}, and {over_bare:.1f} × the bare script")
    is_too_large = any(figures[each][1] > most for each, most in MOST_MEGABYTES.items())
    return int(growth > MOST_GROWTH or over_bare > MOST_OVER_BARE or is_too_large)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
