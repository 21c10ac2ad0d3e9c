"""The players of a game, and the ways in which they play (Y2)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Move
from clubroom.yahtzee.model.turn import Turn

MOST_PLAYERS = 5


class LineUpError(ClubroomError):
    """A refusal of too few or too many players, or of two with the same name."""


class Strategy(Protocol):
    """An algorithm that chooses a computer player's moves (Y2)."""

    def choose(self, turn: Turn, rivals: Sequence[Sheet] = ()) -> Move:
        """Return the move to make, against players who have these sheets.

        The same position always gets the same move, so a resumed game goes on as it would have.
        """


class Person:
    """The marker that a human chooses a player's moves. Its counterpart is `Computer`."""

    level = None
    needs_solving = False
    plays_to_win = False

    def default_name(self, number: int) -> PlayerName:
        """Return the first, second … name for a person who gave none."""
        return PlayerName(f"Player {number}")


@dataclass(frozen=True)
class Computer:
    """The way of playing in which a strategy chooses each move.

    `level` is what users and stored games call it, such as "easy". `strategy_for` is not called
    before a move is wanted, so a game can be opened without loading NumPy or solving anything.
    """

    level: str
    summary: str = field(compare=False)
    strategy_for: Callable[[RuleSet], Strategy] = field(compare=False, repr=False)
    # Whether its first move may take seconds, while the rule set is solved.
    needs_solving: bool = field(default=False, compare=False)
    # Whether it goes by the chances of winning, which take longer still.
    plays_to_win: bool = field(default=False, compare=False)

    def choose(self, turn: Turn, rivals: Sequence[Sheet] = ()) -> Move:
        """Return the move that this computer's strategy makes."""
        return self.strategy_for(turn.sheet.rules).choose(turn, rivals)

    def default_name(self, number: int) -> PlayerName:
        """Return the first, second … name for a computer that was given none."""
        if number == 1:
            return PlayerName(f"{self.level.capitalize()} bot")
        return PlayerName(f"{self.level.capitalize()} bot {number}")


WayOfPlaying = Person | Computer
PERSON = Person()


class Entrant(NamedTuple):
    """A person or a computer put down for a new game. The name is as typed, and may be blank."""

    name: str = ""
    way_of_playing: WayOfPlaying = PERSON


@dataclass(frozen=True)
class Player:
    """A person or a computer in a game, with their score sheet (Y2).

    A player is immutable, so each box that they fill gives a new `Player`. It equals the earlier
    ones, since it is still the same player: the sheet and `is_assisted` are not compared.
    """

    name: PlayerName
    way_of_playing: WayOfPlaying
    sheet: Sheet = field(compare=False)
    # Whether they have had advice or known dice beforehand, which bars them from the high scores.
    is_assisted: bool = field(default=False, compare=False)

    @property
    def is_person(self) -> bool:
        return self.way_of_playing is PERSON

    def with_sheet(self, sheet: Sheet) -> "Player":
        return Player(self.name, self.way_of_playing, sheet, self.is_assisted)

    def as_assisted(self) -> "Player":
        return Player(self.name, self.way_of_playing, self.sheet, is_assisted=True)

    def as_entrant(self) -> Entrant:
        """Put this player down for another game."""
        return Entrant(str(self.name), self.way_of_playing)

    def __str__(self) -> str:
        return str(self.name)


def name_entrants(entrants: Sequence[Entrant]) -> list[PlayerName]:
    """Return each entrant's name, with an unused one for whoever gave none.

    Refuses unless there are one to five, all with different names (Y2).
    """
    if not 1 <= len(entrants) <= MOST_PLAYERS:
        raise LineUpError(
            f"A game can't have {len(entrants)} players.", f"Choose from 1 to {MOST_PLAYERS}."
        )
    given = [PlayerName(entrant.name) for entrant in entrants if entrant.name.strip()]
    names: list[PlayerName] = []
    for entrant in entrants:
        if entrant.name.strip():
            name = PlayerName(entrant.name)
        else:
            name = _unused_name(entrant.way_of_playing, taken=given + names)
        if name in names:
            raise LineUpError(f"Two players are called {name}.", "Add an initial to one of them.")
        names.append(name)
    return names


def _unused_name(way_of_playing: WayOfPlaying, taken: Sequence[PlayerName]) -> PlayerName:
    number = 1
    while way_of_playing.default_name(number) in taken:
        number += 1
    return way_of_playing.default_name(number)
