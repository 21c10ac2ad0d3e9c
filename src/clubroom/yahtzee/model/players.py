"""Who is playing (Y2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName

MOST_PLAYERS = 5


class SeatingError(ClubroomError):
    pass


@dataclass(frozen=True)
class Player:
    """A person, or with a level the computer (Y2)."""

    name: PlayerName
    level: str | None = None

    @property
    def is_person(self) -> bool:
        return self.level is None

    def __str__(self) -> str:
        return str(self.name)


@dataclass(frozen=True)
class Entrant:
    """Someone who wants to play, and who may not have given a name."""

    name: str = ""
    level: str | None = None


def seat(entrants: Sequence[Entrant]) -> tuple[Player, ...]:
    """One to five players with different names (Y2). Whoever gave none gets a free one."""
    if not 1 <= len(entrants) <= MOST_PLAYERS:
        raise SeatingError(
            f"A game can't have {len(entrants)} players.", f"Choose from 1 to {MOST_PLAYERS}."
        )
    given = [PlayerName(each.name) if each.name.strip() else None for each in entrants]
    players: list[Player] = []
    for name, entrant in zip(given, entrants, strict=True):
        seated = [player.name for player in players]
        if name in seated:
            raise SeatingError(f"Two players are called {name}.", "Add an initial to one of them.")
        players.append(Player(name or _free_name(entrant, [*given, *seated]), entrant.level))
    return tuple(players)


def _free_name(entrant: Entrant, taken: Sequence[PlayerName | None]) -> PlayerName:
    def name(number: int) -> PlayerName:
        if not entrant.level:
            return PlayerName(f"Player {number}")
        return PlayerName(f"{entrant.level.capitalize()} bot {number if number > 1 else ''}")

    return next(each for each in map(name, count(1)) if each not in taken)
