"""Stand-ins for the random generator and the files."""

from random import Random

from clubroom.common.domain.errors import StorageError
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.guess.controller.game import GuessController, StoredRecords
from clubroom.guess.storage.achievements import achievements_file
from clubroom.guess.storage.records import RecordsFile
from tests.support.player_names import MemoryNames


class Rigged(Random):
    """A generator that picks the same secret every time, or the nearest number in the range."""

    def __init__(self, secret):
        super().__init__()
        self.secret = secret

    def randint(self, bottom, top):
        return min(max(self.secret, bottom), top)


class MemoryStore:
    """A record store in memory, which refuses to save while `is_full` is set."""

    def __init__(self):
        self.records = []
        self.is_full = False

    def load(self):
        return StoredRecords(list(self.records))

    def add(self, records):
        if self.is_full:
            raise StorageError("The disk is full.", "Free some space.")
        self.records += records


class MemoryAchievements:
    """An achievement store in memory, which refuses to save while `is_full` is set."""

    def __init__(self):
        self.everyone = {}
        self.is_full = False

    def read(self):
        return self.everyone

    def update(self, change):
        if self.is_full:
            raise StorageError("The disk is full.", "Free some space.")
        self.everyone = change(self.everyone)


def in_memory(store, random):
    """Make a controller that touches no file."""
    return GuessController(store, MemoryAchievements(), MemoryNames(), random)


def on_files(records, random):
    """Make a controller on a records file, with its other files beside that."""
    return GuessController(
        RecordsFile(records),
        achievements_file(records.with_name("achievements.json")),
        PlayerNamesFile(records.parent),
        random,
    )
