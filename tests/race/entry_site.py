"""An invented entry site, whose successive exports are imported while a secretary edits."""

from contextlib import suppress
from datetime import date
from random import Random

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.entries.numbers import read_number

EVENTS = ("Marathon", "Half", "Fun run")
# So few values that namesakes, twins and families keep turning up.
_VALUES = {
    "name": [f"{first} {last}" for first in ("Ann", "Anne", "Bo", "Cy") for last in ("Lee", "Ray")],
    "dob": [None, date(1987, 11, 2), date(1987, 2, 11), date(1980, 12, 25), date(1960, 3, 4)],
    "email": ["", *(f"{letter}@example.org" for letter in "abcd")],
    "phone": ["", "07700 900001", "07700 900002"],
    "sex": ["", "F", "M"],
    "club": ["", "Harriers", "Striders"],
    "event": EVENTS,
    "shirt": ["S", "M", "L"],
}


class EntrySite:
    """A site that has its own columns and order of dates, and a list of entries that changes."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._columns = ["name", "status", *(n for n in list(_VALUES)[1:] if random.random() < 0.8)]
        if random.random() < 0.3:
            self._columns.append("bib")
        self._date_format = random.choice(("%d/%m/%Y", "%m/%d/%Y"))
        self._entries = []
        for _ in range(3):
            self._add({})

    def change(self) -> None:
        random = self._random
        entry = random.choice(self._entries)
        field = random.choice(list(_VALUES))
        match random.choice(("enter", "copy", "second event", "correct", "cancel", "renumber")):
            case "enter":
                self._add({})
            case "copy":
                self._add(entry)  # A re-entry, if that one was cancelled.
            case "second event":
                self._add(entry | {"event": random.choice(EVENTS)})
            case "correct":
                entry[field] = random.choice(_VALUES[field])
            case "cancel":
                entry["status"] = "Cancelled"
            case "renumber":
                other = random.choice(self._entries)
                entry["bib"], other["bib"] = other["bib"], random.choice((entry["bib"], ""))

    def export(self) -> str:
        """Give all the entries or, now and then, only the latest."""
        entries = self._entries if self._random.random() < 0.8 else self._entries[-2:]
        rows = [[self._text(entry[column]) for column in self._columns] for entry in entries]
        return "\n".join(",".join(row) for row in (self._columns, *rows))

    def _add(self, details) -> None:
        fresh = {field: self._random.choice(values) for field, values in _VALUES.items()}
        own = {"status": "Confirmed", "bib": len(self._entries) + 1}
        self._entries.append(fresh | details | own)

    def _text(self, value) -> str:
        return value.strftime(self._date_format) if isinstance(value, date) else str(value or "")


def edit_by_hand(desk, random: Random) -> None:
    """Remove, renumber or correct a runner."""
    if not (runners := desk.roster.refresh().runners):
        return
    runner = random.choice(runners)
    changes = random.choice(
        (
            None,
            {"number": read_number(str(random.randint(1, 30)))},
            {"club": "Joggers"},
            {"name": random.choice(_VALUES["name"])},
            {"birth_date": random.choice(_VALUES["dob"])},
            {"event": random.choice(desk.settings.race().events)},
        )
    )
    with suppress(ClubroomError):
        if changes:
            desk.registration.correct(runner, runner.details._replace(**changes))
        else:
            desk.registration.remove(runner)
