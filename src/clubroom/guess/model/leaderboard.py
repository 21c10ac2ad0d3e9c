"""Everyone's wins and losses."""

from collections.abc import Iterable
from dataclasses import dataclass

from clubroom.common.domain.names import PlayerName


@dataclass(frozen=True)
class Record:
    """One player's wins and losses (G11)."""

    name: PlayerName
    wins: int = 0
    losses: int = 0


class Leaderboard:
    """The records of any number of players (G20), most wins first (G16)."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._records: dict[PlayerName, Record] = {}
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        """Add to a player's counts. The first spelling of their name stays."""
        old = self.record_of(record.name)
        self._records[old.name] = Record(
            old.name, old.wins + record.wins, old.losses + record.losses
        )

    def record_of(self, name: PlayerName) -> Record:
        """Give a player's record, which is all zeros for a newcomer."""
        return self._records.get(name, Record(name))

    def ranking(self) -> list[Record]:
        """List the records by most wins, then fewest losses, then name."""
        return sorted(
            self._records.values(), key=lambda record: (-record.wins, record.losses, record.name)
        )
