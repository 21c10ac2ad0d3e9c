"""Stand-ins for the random generator and the records file."""

from random import Random

from clubroom.common.domain.errors import StorageError
from clubroom.guess.controller import StoredRecords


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
