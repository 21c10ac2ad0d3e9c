"""Entry lists and times of any length. Everyone in them is invented."""

import csv
from datetime import date, timedelta
from random import Random

from clubroom.race.cli.wiring import desk_at, sheet_at
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.model.race import Race

SYLLABLES = (
    "al",
    "be",
    "co",
    "di",
    "en",
    "fa",
    "go",
    "ha",
    "is",
    "jo",
    "ka",
    "lu",
    "mi",
    "né",
    "or",
)


def name(chance):
    return " ".join("".join(chance.choices(SYLLABLES, k=size)).title() for size in (2, 4))


def write_entries(path, count):
    chance = Random(1)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["number", "name", "sex", "date of birth", "club", "email", "charity"])
        for number in range(1, count + 1):
            born = date(1950, 1, 1) + timedelta(chance.randrange(20_000))
            club, charity = f"Club {chance.randrange(500)}", f"Charity {chance.randrange(50)}"
            sex, email = chance.choice("FM"), f"runner{number}@example.org"
            writer.writerow([number, name(chance), sex, born, club, email, charity])


def write_times(path, count):
    chance = Random(2)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["number", "time"])
        for number in chance.sample(range(1, count + 1), count):
            writer.writerow([number, timedelta(seconds=chance.randrange(7500, 25_000))])


def invented_race(folder, count):
    """The desk of a race in which everyone has finished."""
    desk = desk_at(str(folder / f"{count}.race"))
    desk.settings.create(Race("Benchmark", date(2027, 4, 18)))
    for kind, write in ((RunnerImport(), write_entries), (TimeImport(), write_times)):
        write(folder / "rows.csv", count)
        desk.importer(kind, sheet_at(folder / "rows.csv")).run(RaceImportChoices())
    return desk
