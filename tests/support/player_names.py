"""A stand-in for the list of names that the games share."""

from clubroom.common.domain.names import PlayerName


class MemoryNames:
    def __init__(self, *names):
        self.names = [PlayerName(name) for name in names]

    def latest_first(self):
        return list(self.names)

    def remember(self, names):
        self.names = list(dict.fromkeys([*names, *self.names]))
