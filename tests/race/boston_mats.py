"""The Boston Marathon of 2014 as noisy reads at six mats, and the check of what comes back.

The finish times and the places are the published ones. The waves, the waits to cross the start,
the splits and all the noise are invented.
"""

import csv
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import groupby
from math import ceil
from random import Random
from typing import NamedTuple

from clubroom.race.cli.wiring import desk_at, sheet_at
from clubroom.race.controller.chips.importing import ChipImport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.settings import read_race
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.timing.times import read_time
from clubroom.race.model.timing.waves import Start
from tests.race.helpers import KINDS, correct_settings
from tests.support.system import ROOT

BOSTON = ROOT.parent / "shared" / "data" / "boston-2014.csv"

_GUNS = {
    wave: datetime.fromisoformat(f"2014-04-21T{time}")
    for wave, time in (
        ("Wheelchairs", "08:50"),
        ("Elite women", "09:32"),
        ("Red", "10:00"),
        ("White", "10:25"),
        ("Blue", "11:00"),
        ("Yellow", "11:25"),
    )
}
_WAVES_BY_PREFIX = {"W": "Wheelchairs", "F": "Elite women"}
_NUMBERS_IN_A_WAVE = 9000
_MINUTE = 60_000
_UNKNOWN_CHIPS = ("DEAD01", "DEAD02", "DEAD03")
_LINES_TO_A_DAMAGED_ONE = 400


def _clock(when):
    return when.time().isoformat("milliseconds")


def _ipico(chip, when):
    checked = f"00{chip.lower():0>12}0001{when:%y%m%d%H%M%S}{when.microsecond // 10_000:02x}"
    return f"aa{checked}{sum(checked.encode()) % 256:02x}"


def _rfid_timing(chip, when):
    return f'1,{chip},0,"{_clock(when)}",1,3'


def _with_tabs(chip, when):
    return f"{chip}\t{when.date()} {_clock(when)}"


def _race_result(chip, when):
    return f"7;{chip};{when.date()};{_clock(when)};6692;12;-68"


def _chip_and_time(chip, when):
    return f"{chip},{_clock(when)}"


class Mat(NamedTuple):
    """A point, how far it is, its reader's layout, and by how many milliseconds that is fast."""

    point: str
    kilometres: float
    write_line: object
    fast_by: int = 0


_MATS = (
    Mat("start", 0, _rfid_timing),
    Mat("10k", 10, _race_result),
    Mat("20k", 20, _with_tabs, fast_by=-61_000),
    Mat("30k", 30, _chip_and_time),
    Mat("40k", 40, _rfid_timing),
    Mat("finish", 42.195, _ipico, fast_by=2500),
)


class Athlete:
    """One published row, with the milliseconds from their gun to each mat that reads them."""

    def __init__(self, row, finish, chance):
        self.row = row
        self.bib = row["bib"]
        self.finish = finish
        self.wave = _WAVES_BY_PREFIX.get(self.bib[0])
        if self.wave is None:
            self.wave = list(_GUNS)[2 + min(int(self.bib) // _NUMBERS_IN_A_WAVE, 3)]
        # In hundredths, as the finish mat's reader counts.
        wait = 10 * chance.randrange(200, finish // 300)
        self.passings = {
            mat.point: wait + round((finish - wait) * mat.kilometres / 42.195, -1)
            for mat in _MATS
            if chance.random() > 0.02
        }

    def reads_at(self, point, chance):
        """List their reads at one mat, of which only the passing itself should count."""
        passing = self.passings.get(point)
        reads = []
        if point in ("start", "finish") and chance.random() < 0.2:  # Warming up.
            reads.append(-chance.randrange(_MINUTE, 40 * _MINUTE))
        if passing is None:
            return reads
        burst = [0, *chance.sample(range(10, 2000, 10), chance.choice((0, 1, 1, 2, 3, 11)))]
        if point == "start":
            return reads + [passing - each for each in burst]
        if point == "finish" and chance.random() < 0.1:  # Lingering.
            burst.append(chance.randrange(5000, 30 * _MINUTE))
        return reads + [passing + each for each in burst]


def athletes_of(runners=None):
    """Make every wheelchair athlete and the first so many runners, in the published order."""
    with BOSTON.open(encoding="utf-8") as file:
        rows = sorted(csv.DictReader(file), key=lambda r: (r["class"], int(r["published_overall"])))
    on_foot = [row for row in rows if row["class"] == "runner"]
    chance, athletes = Random(1), []
    # A published time is rounded up, so those who share one are spread over the second before it.
    for time, sharing in groupby(on_foot[:runners] + rows[len(on_foot) :], lambda r: r["time"]):
        for place, row in enumerate(sharing):
            athletes.append(Athlete(row, read_time(time).milliseconds - 990 + 10 * place, chance))
    return athletes


def time_by_chips(athletes, folder):
    """Time a new race from the mats' files. Give its desk, and counts of what went in."""
    chance, counts = Random(2), Counter()
    desk = desk_at(str(folder / "boston.race"))
    desk.settings.create(read_race({"name": "Boston", "date": "2014-04-21"}))
    correct_settings(desk, bands="18,40,45,50,55,60,65,70,75,80")
    for mat in _MATS[1:-1]:
        checkpoint = Checkpoint(mat.point, read_distance(mat.point))
        desk.checkpoint_setup.add(desk.settings.race().first_event, checkpoint)

    def import_sheet(kind, headings, lines):
        (folder / "sheet.csv").write_text("\n".join([headings, *lines]), "utf-8")
        desk.importer(kind, sheet_at(folder / "sheet.csv")).run(RaceImportChoices())

    # Shuffled, so that the order of entry can't be what settles a place.
    shuffled = chance.sample(athletes, len(athletes))
    chips = {each.bib: str(500_000 + index) for index, each in enumerate(shuffled)}
    entry = "{bib},Entrant {bib},{sex},{age},{class},"
    entries = [entry.format_map(each.row) + each.wave for each in shuffled]
    import_sheet(KINDS["runners"], "bib,name,sex,age,class,wave", entries)
    import_sheet(ChipImport(), "bib,chip", map(",".join, chips.items()))
    for mat in chance.sample(_MATS, len(_MATS)):
        lines, damaged = _lines_at(mat, athletes, chips, chance)
        path = folder / f"{mat.point}.txt"
        path.write_text("\n".join(lines), "utf-8")
        report = desk.reader_inputs.import_file(str(path), mat.point, -mat.fast_by)
        assert [each.number for each in report.damaged] == damaged, mat.point
        assert tuple(each.chip for each in report.unknown_chips) == _UNKNOWN_CHIPS, mat.point
        counts.update({"reads": report.added, "damaged lines": len(damaged)})
    for wave in {each.wave: None for each in athletes}:
        StartControl(desk.day.line_session).start_at(Start(wave), _GUNS[wave])
    missed = [each for each in athletes if "finish" not in each.passings]
    times = [f"{a.bib},{_clock(datetime.min + timedelta(milliseconds=a.finish))}" for a in missed]
    import_sheet(KINDS["times"], "bib,time", times)
    counts["missed crossings"] = sum(len(_MATS) - len(each.passings) for each in athletes)
    counts["finishes typed"] = len(missed)
    return desk, counts


def _lines_at(mat, athletes, chips, chance):
    """Write a reader's lines, and list the numbers of those that are cut short."""
    reads = [(_GUNS["Blue"], chip) for chip in _UNKNOWN_CHIPS]
    for athlete in athletes:
        for time in athlete.reads_at(mat.point, chance):
            when = _GUNS[athlete.wave] + timedelta(milliseconds=time + mat.fast_by)
            reads.append((when, chips[athlete.bib]))
    lines, damaged = [], []
    for when, chip in sorted(reads):
        line = mat.write_line(chip, when)
        if chance.randrange(_LINES_TO_A_DAMAGED_ONE) == 0:
            lines.append(line[: line.rindex(":")] if ":" in line else line[:-5])
            damaged.append(len(lines))
        lines.append(line)
    return lines, damaged


def differences(athletes, desk):
    """List, under what differs, the numbers of those whose result is not as it should be."""
    placings = {str(each.runner.number): each for each in desk.standings.current().placings}
    wrong = defaultdict(list)
    for athlete in athletes:
        expected = _expected(athlete)
        found = _found(placings[athlete.bib]) if athlete.bib in placings else {}
        for name, value in expected.items():
            if found.get(name) != value:
                wrong[name].append(f"{athlete.bib}: {found.get(name)}, not {value}")
    return dict(wrong)


def _expected(athlete):
    row, start = athlete.row, athlete.passings.get("start", 0)
    expected = {
        "time": read_time(row["time"]).milliseconds / 1000,
        "place": int(row["published_overall"]),
        "sex place": int(row["published_gender"]),
        "splits": {
            point: ceil((time - start) / 1000)
            for point, time in athlete.passings.items()
            if point not in ("start", "finish")
        },
    }
    if "finish" in athlete.passings:
        expected["chip time"] = ceil((athlete.finish - start) / 1000)
    if row["class"] == "runner":  # Wheelchair divisions had other bands.
        expected["band place"] = int(row["published_division"])
    return expected


def _found(placing):
    def seconds(time):
        return time and ceil(time.milliseconds / 1000)

    runner = placing.runner
    return {
        "time": seconds(runner.outcome.time),
        "chip time": seconds(runner.outcome.chip_time),
        "place": placing.place,
        "sex place": placing.sex_place,
        "band place": placing.band_place,
        "splits": {each.checkpoint.name: seconds(each.time) for each in runner.splits},
    }
