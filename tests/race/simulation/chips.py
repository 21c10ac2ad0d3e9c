"""Chip timing in the simulation: two mats' growing files, typed splits, and their checks."""

from contextlib import suppress
from datetime import datetime, timedelta

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime
from tests.race.simulation.world import RUNNERS, Connection

HALF = Checkpoint("Half", read_distance("half"))
TYPED_SPLIT = RaceTime(5_000_000)
# Late enough to count, however wrong the clock that set the gun.
_READS_BEGIN = {"Half": datetime(2027, 4, 18, 14), "finish": datetime(2027, 4, 18, 17)}
_LINE_LENGTH = len("01,17:00:00\n")


class Mat:
    """A reader whose file one desk follows. Its software may stop in the middle of a line."""

    def __init__(self, point, desk):
        self.point = point
        self.desk = desk
        self.path = desk.world.homes / f"{point}.txt"
        self.reads = []
        self._unwritten = ""
        desk.race.read_following.follow(str(self.path), point)

    def read_a_chip(self, chance):
        chip = chance.randint(1, RUNNERS)
        when = _READS_BEGIN[self.point] + timedelta(seconds=len(self.reads))
        self.reads.append((chip, when))
        self._unwritten += f"{chip:02},{when.time()}\n"
        self.write(but_for=chance.choice((0, chance.randrange(_LINE_LENGTH))))

    def write(self, but_for=0):
        length = len(self._unwritten) - but_for
        with self.path.open("a", encoding="utf-8") as file:
            file.write(self._unwritten[:length])
        self._unwritten = self._unwritten[length:]

    def times_from(self, gun):
        """Give each chip's first read, as a time from the gun."""
        if gun is None:
            return {}
        return {
            chip: RaceTime((when - gun) // timedelta(milliseconds=1))
            for chip, when in reversed(self.reads)
        }


class ChipTiming:
    """One morning's mats, the steps that concern them, and the checks at its end."""

    def __init__(self, world):
        self._world = world
        first, second, _ = world.desks
        first.race.checkpoint_setup.add(first.race.settings.race().first_event, HALF)
        world.homes.mkdir(exist_ok=True)
        self._mats = [Mat("Half", first), Mat("finish", second)]
        self._with_typed_splits = set()

    def take_a_step(self):
        """Have a mat read a chip, and a desk do something. A refusal changes nothing."""
        chance = self._world.chance
        mat, desk = chance.choice(self._mats), chance.choice(self._world.desks)
        mat.read_a_chip(chance)
        actions = (self.follow, self.follow, self.import_file, self.type_split, self.undo_import)
        action = chance.choice(actions)
        with suppress(ClubroomError):
            self._world.loses_answers = True
            action(desk, mat)
            self._world.tally[action.__name__] += 1
            self._world.story.append(f"{desk.computer.name}: {action.__name__}, {mat.point}")
        self._world.loses_answers = False

    def follow(self, desk, mat):
        mat.desk.race.read_following.poll()
        desk.race.roster.refresh()

    def import_file(self, desk, mat):
        desk.race.reader_inputs.import_file(str(mat.path), mat.point)

    def undo_import(self, desk, _mat):
        desk.race.import_undo.undo()

    def type_split(self, desk, _mat):
        runner = self._world.chance.choice(desk.race.roster.refresh().runners)
        self._with_typed_splits.add(runner.number.digits)
        desk.race.split_keeping.record(runner, {HALF: TYPED_SPLIT})

    def check(self):
        """Check a world in which every desk has reconnected."""
        for mat in self._mats:
            mat.write()
            mat.desk.race.read_following.poll()
        desk = self._world.desks[0]
        newcomer = desk.race_at(desk.server)
        summaries = newcomer.reader_inputs.summaries()
        for mat in self._mats:
            stored = sum(each.reads for each in summaries if each.input.point == mat.point)
            assert stored == len(mat.reads), f"Reads at {mat.point} are lost or doubled."
        runners = newcomer.roster.refresh().runners
        for each in self._world.desks:
            shown = each.race.roster.refresh().runners
            assert _times_of(shown) == _times_of(runners), "A desk shows stale times."
        with Connection(desk.server, desk).reading() as work:
            self._check_times(runners, min(work.chips.gun_times().values(), default=None))

    def _check_times(self, runners, gun):
        at_half, at_finish = (mat.times_from(gun) for mat in self._mats)
        for runner in runners:
            digits, split = runner.number.digits, runner.split_at(HALF)
            if digits in at_finish:
                assert runner.outcome.time == at_finish[digits], "A finish is not the first read."
                self._world.tally["chip finishes"] += 1
            # A restore may have taken a typed split back.
            if split and split.source is TimeSource.TYPED:
                assert digits in self._with_typed_splits, "A split is on the wrong runner."
                self._world.tally["typed splits"] += 1
            else:
                assert (split and split.time) == at_half.get(digits), "A split is not the mat's."


def _times_of(runners):
    return [(each.outcome.time, each.outcome.chip_time, each.splits) for each in runners]
