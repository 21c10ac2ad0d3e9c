"""Setting a match up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import InvalidNameError, PlayerName, PlayerNames
from clubroom.tictactoe.controller.ladder import LadderController
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.progress_keeper import ProgressKeeper, ProgressStore
from clubroom.tictactoe.controller.score_keeper import ScoreStore
from clubroom.tictactoe.model.contests import Contest, Series, SingleGames
from clubroom.tictactoe.model.ladder import Climb, ClimbProgress
from clubroom.tictactoe.model.levels import Intermediate, Level
from clubroom.tictactoe.model.players import Computer, Match, Person, Player, Starter
from clubroom.tictactoe.model.score import Score
from clubroom.tictactoe.model.variants import CLASSIC, Variant

# What a name becomes if it is left empty.
UNNAMED_HOST = "Player 1"
UNNAMED_OPPONENT = "Player 2"


class ContestKind(Enum):
    """The choice of what the games are played for."""

    SINGLE_GAMES = auto()
    BEST_OF_THREE = auto()
    BEST_OF_FIVE = auto()
    LADDER = auto()


@dataclass(frozen=True)
class Choices:
    """The answers on the set-up form so far (T2, T3). `name` is that of the host.

    The ladder chooses the opponent and the starter itself, and ignores those answers.
    """

    name: str = ""
    against_computer: bool = True
    level: str = Intermediate.name
    opponent_name: str = ""
    starter: Starter = Starter.TAKE_TURNS
    contest: ContestKind = ContestKind.SINGLE_GAMES
    variant: str = CLASSIC


class Stores(NamedTuple):
    """The places that keep one variant's results, apart from those of the other."""

    scores: ScoreStore
    progress: ProgressStore


class SetupController:
    """The use cases before a match: suggesting choices, and starting a match from them.

    `variants` and `stores` both go by a variant's name.
    """

    def __init__(
        self,
        variants: Mapping[str, Variant],
        stores: Mapping[str, Stores],
        player_names: PlayerNames,
        random: Random,
    ) -> None:
        self._variants = variants
        self._stores = stores
        self._player_names = player_names
        self._random = random

    @property
    def variants(self) -> Mapping[str, Variant]:
        return self._variants

    @property
    def levels(self) -> Mapping[str, Level]:
        """The computer's levels by name, gentlest first. Both variants have the same ones."""
        return self._variants[CLASSIC].levels

    def known_names(self) -> list[PlayerName]:
        """List the names that all the games share, and then any others that the scores hold."""
        names = list(self._player_names.latest_first())
        for variant in self._variants:
            players = [tally.player for score in self._scores(variant) for tally in score.tallies]
            names += _given_names(players)
        return list(dict.fromkeys(names))

    def last_choices(self) -> Choices:
        """Suggest a plain game for whoever played one last, so that nobody types a name twice."""
        scores = self._scores(CLASSIC)
        if not scores:
            names = self.known_names()
            return Choices(str(names[0])) if names else Choices()
        host, opponent = (tally.player for tally in scores[0].tallies)
        if isinstance(opponent, Computer):
            return Choices(str(host), level=opponent.level.name)
        return Choices(str(host), against_computer=False, opponent_name=str(opponent))

    def climb_of(self, choices: Choices) -> Climb:
        """Find where the host stands on the ladder. A name that can't be used is at the foot."""
        ladder = self._variants[choices.variant].ladder
        try:
            host = _host(choices)
            return Climb(host, ladder, self._stores[choices.variant].progress.load(host))
        except (InvalidNameError, StorageError):  # Starting will report it.
            return Climb(_host(Choices()), ladder, ClimbProgress())

    def start(self, choices: Choices) -> MatchController:
        """Begin a match (T2, T3)."""
        variant = self._variants[choices.variant]
        stores = self._stores[choices.variant]
        controller: MatchController
        if choices.contest is ContestKind.LADDER:
            host = _host(choices)
            keeper = ProgressKeeper(stores.progress, host)
            climb = Climb(host, variant.ladder, keeper.latest()).continued()
            controller = LadderController(climb, variant, stores.scores, keeper, self._random)
        else:
            match = Match(_host(choices), _opponent(choices, variant), choices.starter)
            contest = _contest(choices.contest, match)
            controller = MatchController(contest, variant, stores.scores, self._random)
        if names := _given_names(controller.match.players):
            self._player_names.remember(names)
        return controller

    def _scores(self, variant: str) -> Sequence[Score]:
        try:
            return self._stores[variant].scores.load()
        except StorageError:  # The match will report it.
            return []


def _host(choices: Choices) -> Person:
    return Person(PlayerName(choices.name.strip() or UNNAMED_HOST))


def _opponent(choices: Choices, variant: Variant) -> Player:
    if choices.against_computer:
        return Computer(variant.levels[choices.level])
    return Person(PlayerName(choices.opponent_name.strip() or UNNAMED_OPPONENT))


def _contest(kind: ContestKind, match: Match) -> Contest:
    if kind is ContestKind.SINGLE_GAMES:
        return SingleGames(match)
    return Series(match, length=3 if kind is ContestKind.BEST_OF_THREE else 5)


def _given_names(players: Sequence[Player]) -> list[PlayerName]:
    """Pick out the names of the people who gave one."""
    names = [player.name for player in players if isinstance(player, Person)]
    return [name for name in names if str(name) not in (UNNAMED_HOST, UNNAMED_OPPONENT)]
