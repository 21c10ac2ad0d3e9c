"""The simulation's servers, computers and desks. Only the network and the clocks are made up."""

import shutil
from collections import Counter
from contextlib import ExitStack, contextmanager
from datetime import date
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

from clubroom.common.db.database import Database
from clubroom.common.domain.errors import UnreachableError
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.timing import finish_line_session, recorder
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.race import Race
from clubroom.race.model.timing.marks import Change
from clubroom.race.storage.chips.local_readers import LocalReaderFiles
from clubroom.race.storage.migrations import SCHEMA
from clubroom.race.storage.store import SqlRaceStore, SqlRaceStores
from clubroom.race.storage.timing.local_files import LocalRaceFolder
from tests.race.day import MORNING, FakeComputer
from tests.support.quick_database import QuickDatabase

RUNNERS = 12
RACE_DAY = date(2027, 4, 18)
MOST_SERVERS = 4
_CHANCE_OF_A_LOST_ANSWER = 0.05


class Server:
    """A database that can die. It is an SQLite file, which the desks take for a server."""

    def __init__(self, path):
        self.path = path
        self.database = QuickDatabase(path, SCHEMA)  # Shared, since compiling its queries is slow.
        self.is_alive = True
        self.made_from = None

    @property
    def ancestry(self):
        """This server, and those that the race passed through on its way here."""
        return [self, *self.made_from.ancestry] if self.made_from else [self]


class Connection(SqlRaceStore):
    """One desk's way to a server, which fails if either is down, and may lose a commit's answer."""

    is_server = True

    def __init__(self, server, desk):
        self._location = server.path
        self._database = server.database
        self._file_code = None
        self._race_id = None
        self._server = server
        self._desk = desk

    def reading(self):
        self._require_network()
        return super().reading()

    def read_clock(self):
        self._require_network()
        return super().read_clock()

    @contextmanager
    def changing(self):
        self._require_network()
        with super().changing() as work:
            yield work
        world = self._desk.world
        if world.loses_answers and world.chance.random() < _CHANCE_OF_A_LOST_ANSWER:
            raise UnreachableError("The answer was lost.", "Wait.")

    def _require_network(self):
        if not (self._desk.is_plugged_in and self._server.is_alive):
            raise UnreachableError("Out of reach.", "Wait.")


class Confirmed(NamedTuple):
    """A change that an operator saw confirmed, with the true time at which it was made."""

    change: Change
    desk: "Desk"
    server: Server
    true_time: int

    @property
    def clock_error(self):
        return self.change.moment - self.true_time


class Desk(SqlRaceStores):
    """One computer, with its own data folder, running Clubroom on one of the servers."""

    def __init__(self, world, name, fast_by):
        self.world = world
        self.computer = FakeComputer(name, fast_by)
        self.is_plugged_in = True
        self.open(world.server)

    def at(self, location):
        (server,) = (each for each in self.world.servers if str(each.path) == location)
        return Connection(server, self)

    def race_at(self, server):
        """Wire a race desk as a newly started program would."""
        store = Connection(server, self)
        folder = self.world.homes / self.computer.name
        files = LocalRaceFolder(folder, server.path, store.back_up)
        return RaceDesk(store, files, self.computer, self, LocalReaderFiles(), lambda: RACE_DAY)

    def open(self, server):
        """Start the program afresh. All that was only in memory is lost."""
        self.server = server
        self.race = self.race_at(server)
        self.session = self.race.day.line_session


class World:
    """Everything in the simulation. Its files are reused from one morning to the next."""

    def __init__(self, folder):
        self.homes = folder / "homes"
        self.servers = [Server(folder / f"server-{index}.race") for index in range(MOST_SERVERS)]
        self.tally = Counter()
        self._empty = folder / "empty.race"
        self._entered = folder / "entered.race"
        with Database(self._empty, SCHEMA).writing():
            pass
        with SqlRaceStore(self._entered).create(Race("Simulated", RACE_DAY)) as work:
            event = work.settings.race().first_event
            for digits in range(1, RUNNERS + 1):
                entry = Entry(RaceNumber("", digits), f"Entrant {digits}", event=event)
                work.entries.save(Runner(entry))

    @property
    def server(self):
        """The server that the race is now meant to be on."""
        return self.servers[self.moves]

    @contextmanager
    def morning(self, chance):
        """Begin with three desks on an unstarted race. Every id comes from `chance` too."""
        self.chance = chance
        self.now = MORNING
        self.server_clock_error = 0
        self.moves = 0
        self.loses_answers = False
        self.confirmed = []
        self.story = []
        shutil.rmtree(self.homes, ignore_errors=True)
        for server in self.servers:
            server.database.file.close()
            shutil.copy(self._entered if server is self.server else self._empty, server.path)
            server.is_alive = True
            server.made_from = None

        def random_hex(*_):
            return f"{chance.getrandbits(64):016x}"

        with ExitStack() as patches:
            for owner, name, stand_in in (
                (Database, "time_of_day", lambda *_: self.now + self.server_clock_error),
                (recorder, "token_hex", random_hex),
                (finish_line_session, "uuid4", lambda: SimpleNamespace(hex=random_hex())),
            ):
                patches.enter_context(mock.patch.object(owner, name, stand_in))
            self.desks = [Desk(self, name, chance.randrange(-90_000, 90_000)) for name in "ABC"]
            try:
                yield
            except AssertionError as error:
                error.add_note("\n".join(self.story))
                raise

    def wait(self, milliseconds):
        self.now += milliseconds
        for desk in self.desks:
            desk.computer.wait(milliseconds)
