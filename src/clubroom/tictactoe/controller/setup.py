"""Setting a match up."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.score_keeper import ScoreKeeper, ScoreStore
from clubroom.tictactoe.model.coach import Coach
from clubroom.tictactoe.model.levels import Intermediate, Level
from clubroom.tictactoe.model.players import Computer, Match, Person, Starter

# What a name left empty becomes.
UNNAMED = ("Player 1", "Player 2")


@dataclass(frozen=True)
class Choices:
    """The set-up form, as filled in so far (T2, T3)."""

    name: str = ""
    against_computer: bool = True
    level: str = Intermediate.name
    opponent_name: str = ""
    starter: Starter = Starter.TAKE_TURNS


class SetupController:
    """Suggests choices, and turns them into a match."""

    def __init__(
        self, levels: Mapping[str, Level], store: ScoreStore, coach: Coach, random: Random
    ) -> None:
        self._levels = levels
        self._store = store
        self._coach = coach
        self._random = random

    @property
    def levels(self) -> Mapping[str, Level]:
        return self._levels

    def last_choices(self) -> Choices:
        """Whoever played last, so that nobody types their name twice."""
        with contextlib.suppress(StorageError):  # The match will report it.
            for score in self._store.load():
                host, opponent = (tally.player for tally in score.tallies)
                if isinstance(opponent, Computer):
                    return Choices(str(host), level=opponent.level.name)
                return Choices(str(host), against_computer=False, opponent_name=str(opponent))
        return Choices()

    def start(self, choices: Choices) -> MatchController:
        """Begin a match (T2, T3)."""
        host = Person(PlayerName(choices.name.strip() or UNNAMED[0]))
        opponent = (
            Computer(self._levels[choices.level])
            if choices.against_computer
            else Person(PlayerName(choices.opponent_name.strip() or UNNAMED[1]))
        )
        match = Match(host, opponent, choices.starter)
        return MatchController(match, ScoreKeeper(self._store, match), self._coach, self._random)
