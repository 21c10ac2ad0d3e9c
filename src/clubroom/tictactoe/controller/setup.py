"""Setting a match up."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.score_keeper import ScoreKeeper, ScoreStore
from clubroom.tictactoe.model.coach import Coach
from clubroom.tictactoe.model.levels import Intermediate, Level
from clubroom.tictactoe.model.players import Computer, Match, Person, Player, Starter

# What a name becomes if it is left empty.
UNNAMED_HOST = "Player 1"
UNNAMED_OPPONENT = "Player 2"


@dataclass(frozen=True)
class Choices:
    """The answers on the set-up form so far (T2, T3). `name` is that of the host."""

    name: str = ""
    against_computer: bool = True
    level: str = Intermediate.name
    opponent_name: str = ""
    starter: Starter = Starter.TAKE_TURNS


class SetupController:
    """The use cases before a match: suggesting choices, and starting a match from them."""

    def __init__(
        self, levels: Mapping[str, Level], store: ScoreStore, coach: Coach, random: Random
    ) -> None:
        self._levels = levels
        self._store = store
        self._coach = coach
        self._random = random

    @property
    def levels(self) -> Mapping[str, Level]:
        """The computer's levels by name, gentlest first."""
        return self._levels

    def last_choices(self) -> Choices:
        """Suggest whoever played last, so that nobody types their name twice."""
        try:
            scores = self._store.load()
        except StorageError:  # The match will report it.
            return Choices()
        if not scores:
            return Choices()
        host, opponent = (tally.player for tally in scores[0].tallies)
        if isinstance(opponent, Computer):
            return Choices(str(host), level=opponent.level.name)
        return Choices(str(host), against_computer=False, opponent_name=str(opponent))

    def start(self, choices: Choices) -> MatchController:
        """Begin a match (T2, T3)."""
        host = Person(PlayerName(choices.name.strip() or UNNAMED_HOST))
        opponent: Player
        if choices.against_computer:
            opponent = Computer(self._levels[choices.level])
        else:
            opponent = Person(PlayerName(choices.opponent_name.strip() or UNNAMED_OPPONENT))
        match = Match(host, opponent, choices.starter)
        return MatchController(match, ScoreKeeper(self._store, match), self._coach, self._random)
