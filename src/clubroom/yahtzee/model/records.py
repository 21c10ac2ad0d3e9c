"""What a game means beside the earlier ones: its players' rivalry, and their personal bests."""

from collections.abc import Mapping
from typing import NamedTuple

from clubroom.yahtzee.model.players import Player


class HeadToHead(NamedTuple):
    """The record of the finished games between just these players, by any rules, in any order.

    `wins` counts only the games that a player won alone. Assisted games count like any others.
    """

    games: int
    wins: Mapping[Player, int]

    @property
    def ties(self) -> int:
        """The number of games whose win was shared."""
        return self.games - sum(self.wins.values())

    def most_wins_first(self) -> list[Player]:
        return sorted(self.wins, key=lambda player: self.wins[player], reverse=True)


class PersonalBest(NamedTuple):
    """A person's unassisted total that beats all their others by the same rules."""

    player: Player
    previous: int

    @classmethod
    def find(cls, player: Player, previous: int | None) -> "PersonalBest | None":
        """Return a finished sheet as a personal best, if it is one.

        `previous` is the player's best so far. A first game has none to beat, and so is no best.
        """
        if not player.is_person or player.is_assisted or previous is None:
            return None
        return cls(player, previous) if player.sheet.total > previous else None
