"""Importing a file again when all of its rows have one name, at two sizes.

    .venv/bin/python benchmarks/race_namesakes.py

Only the second import is timed, with no start-up. Exits with 1 if the target is missed.
"""

import gc
import os
import sys
import tempfile
import time
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from clubroom.common.imports.report import FaultyFileError
from clubroom.race.cli.wiring import desk_at, sheet_at
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.volunteers.importing import VolunteerImport
from clubroom.race.forms.settings import read_race

FEW, MANY = 1000, 10_000
MOST_GROWTH = 12
ROUNDS = 5

# The type of import, the headings after the name, and those cells in the first and second files.
SHAPES = {
    "One email": (RunnerImport, "email", "ann@example.org", "ann@example.org"),
    "One email, clubs changed": (RunnerImport, "email,club", "a@x.org,A{n}", "a@x.org,B{n}"),
    "One email, dates added": (RunnerImport, "email,dob", "a@x.org,", "a@x.org,{born}"),
    "One date of birth": (RunnerImport, "dob", "1990-03-04", "1990-03-04"),
    "Only the name": (RunnerImport, "club", "Club {n}", "Club {n}"),
    "Only the name, clubs changed": (RunnerImport, "club", "A{n}", "B{n}"),
    "All new emails": (RunnerImport, "email", "a{n}@example.org", "b{n}@example.org"),
    "Volunteers": (VolunteerImport, "email", "a{n}@example.org", "a{n}@example.org"),
}


def write_file(path, headings, cells, rows):
    lines = [f"name,{headings}"]
    for n in range(rows):
        lines.append("Ann Lee," + cells.format(n=n, born=date(1960, 1, 1) + timedelta(days=n)))
    path.write_text("\n".join(lines), encoding="utf-8")


def seconds_to_import_again(shape, rows):
    import_type, headings, first_cells, second_cells = shape
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CLUBROOM_HOME"] = folder
        desk = desk_at(str(Path(folder, "race.db")))
        desk.settings.create(read_race({"name": "Benchmark", "date": "2027-04-18"}))
        path = Path(folder, "entries.csv")
        importer = desk.importer(import_type(), sheet_at(path))
        write_file(path, headings, first_cells, rows)
        importer.run(RaceImportChoices())
        write_file(path, headings, second_cells, rows)
        gc.collect()
        started = time.process_time()
        with suppress(FaultyFileError):  # A refusal must be quick too.
            importer.run(RaceImportChoices())
        return time.process_time() - started


def main():
    gc.disable()  # As the `import` command does.
    worst_growth = 0
    for name, shape in SHAPES.items():
        few, many = (
            min(seconds_to_import_again(shape, rows) for _ in range(ROUNDS)) for rows in (FEW, MANY)
        )
        worst_growth = max(worst_growth, many / few)
        print(f"{name:30} {few:.3f} s, and {many:.3f} s for {MANY:,}: {many / few:.1f} ×")
    return int(worst_growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
