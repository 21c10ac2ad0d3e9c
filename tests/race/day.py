"""Desks on race day, with clocks that a test can move."""

import os
from datetime import datetime
from unittest import mock

from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.timing.line_warnings import list_warnings, quick_warnings
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.controller.timing.undo_history import UndoHistory
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.model.results.unknown_finishers import UnknownFinisher
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.waves import Start

HOUR = 3_600_000
MORNING = int(datetime(2027, 4, 18, 10).timestamp() * 1000)


class FakeComputer:
    """A computer whose clocks stand still until a test moves them."""

    def __init__(self, name="one", fast_by=0):
        self.name, self.boot = name, "first"
        self.since_boot, self.day_clock = 5000, MORNING + fast_by

    def steady(self):
        return self.since_boot

    def time_of_day(self):
        return self.day_clock

    def wait(self, milliseconds):
        self.since_boot += milliseconds
        self.day_clock += milliseconds

    def restart(self):
        self.boot, self.since_boot = self.boot + "+", 0


class Station:
    """One computer's desk, with a data folder of its own."""

    def __init__(self, location, computer):
        self.computer, self.location = computer, location
        self.home = os.path.join(os.environ["CLUBROOM_HOME"], computer.name)  # noqa: PTH118
        self.reopen()

    def reopen(self, location=None):
        self.location = location or self.location
        self.desk = self.desk_at(self.location)
        self.line_session = self.desk.day.line_session
        self.recorder = FinishRecorder(self.line_session)
        self.start_control = StartControl(self.line_session)
        self.history = UndoHistory(self.line_session)

    def desk_at(self, location):
        with mock.patch.dict(os.environ, CLUBROOM_HOME=self.home):
            return desk_at(str(location), computer=self.computer)

    def start(self, wave=MAIN_START, at=None):
        """Start a wave now, or at a time as it would be typed."""
        if at is None:
            return self.start_control.start_now(Start(wave))
        return self.start_control.start_at(Start(wave), read_start_time(at))

    def catch_up(self):
        self.computer.wait(500)
        self.line_session.catch_up()

    def rows(self):
        arrivals = map(self.recorder.arrival, range(len(self.recorder.pairing)))
        return [(e.time and e.time.unrounded, e.pair.bib and e.pair.bib.text) for e in arrivals]

    def numbers(self):
        return " ".join(each.text for each in self.recorder.pairing.bibs)

    def times(self):
        """Give each entered runner's time, as the results have it."""
        self.line_session.catch_up()
        placings = self.desk.standings.current().placings
        return {
            str(each.runner.number): str(each.runner.outcome.time)
            for each in placings
            if not isinstance(each.runner, UnknownFinisher)
        }

    def places(self):
        """List the numbers in the results, with those that only hold a place."""
        return [str(each.runner.number) for each in self.desk.standings.current().placings]

    def notices(self):
        """Give all that the results' notices say."""
        return " ".join(map(str, self.desk.standings.current().notices))

    def warnings(self):
        """Give all that the operator at the finish line is warned of."""
        return " ".join(quick_warnings(self.line_session) + list_warnings(self.line_session))

    def record_finishers(self, *numbers, apart=60_000):
        for number in numbers:
            self.computer.wait(apart)
            self.recorder.tap()
            self.recorder.add_number(str(number))


def wait(milliseconds, *stations):
    """Let time pass at some desks, and have each hear of what the others did."""
    for station in stations:
        station.computer.wait(milliseconds)
    for station in stations * 2:
        station.line_session.catch_up()
