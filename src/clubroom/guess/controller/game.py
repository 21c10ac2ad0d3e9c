"""The use cases of signing in, and of playing the game in which the player guesses."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.names import PlayerName, PlayerNames
from clubroom.guess.controller.achievements import AchievementStore, AchievementTracker, BestHolder
from clubroom.guess.controller.search import SearchController
from clubroom.guess.model.achievements import Achievements, Award, GameKind
from clubroom.guess.model.game import Game, GameOverError, Guess, Outcome
from clubroom.guess.model.leaderboard import Leaderboard, Record
from clubroom.guess.model.modes import Mode
from clubroom.guess.model.numbers import USUAL_RANGE, InvalidRangeError, NumberRange, parse_number


class StoredRecords(NamedTuple):
    """The records that a store could read, and a warning for each part that it could not."""

    records: Sequence[Record] = ()
    warnings: Sequence[str] = ()


class RecordStore(Protocol):
    """A place that keeps players' records between runs (G18).

    Either operation may raise StorageError.
    """

    def load(self) -> StoredRecords:
        """Read every record. One player may have several, which add up."""

    def add(self, records: Sequence[Record]) -> None:
        """Add these wins and losses to whatever is stored at that moment."""


class GameInProgressError(ClubroomError):
    """A refusal to change the player or start a game while one is being played."""

    def __init__(self) -> None:
        super().__init__("A game is being played.", "Finish it or cancel it first.")


class NoPlayerError(ClubroomError):
    """A refusal to start a game before anyone has given a name."""

    def __init__(self) -> None:
        super().__init__("Nobody is playing yet.", "Give a name first.")


class ChosenRange(NamedTuple):
    """The range that a game will use, and a warning if it is not the one that was typed."""

    numbers: NumberRange
    warning: str | None = None


def choose_range(bottom: str, top: str) -> ChosenRange:
    """Take the range that was typed (G3), or else 1–100 (G4) with a warning (G5)."""
    try:
        return ChosenRange(NumberRange.parse(bottom, top))
    except InvalidRangeError as error:
        return ChosenRange(USUAL_RANGE, f"{error} Using {USUAL_RANGE} instead.")


class GuessController:
    """The use cases by which one player at a time (G19) plays any number of games (G12).

    Trouble with the store never stops play. It becomes a warning, and a result that could not be
    saved is tried again with the next one.
    """

    def __init__(
        self,
        store: RecordStore,
        achievement_store: AchievementStore,
        player_names: PlayerNames,
        random: Random,
    ) -> None:
        self._store = store
        self._tracker = AchievementTracker(achievement_store)
        self._player_names = player_names
        self._random = random
        self._player: PlayerName | None = None
        self._game: Game | None = None
        self._award: Award | None = None
        self._unsaved: list[Record] = []
        self._leaderboard = Leaderboard()
        self._warnings: list[str] = []
        self.sync()

    @property
    def game(self) -> Game | None:
        """The game being played, or the one just finished."""
        return self._game

    @property
    def award(self) -> Award | None:
        """What the game earned, once it has been won or lost."""
        return self._award if self._game and self._game.outcome else None

    @property
    def is_playing(self) -> bool:
        """Whether a game has started and has not yet ended."""
        return self._game is not None and self._game.outcome is None

    @property
    def standing(self) -> Record | None:
        """The player's name, wins and losses (G11), or None before anyone has signed in."""
        return self._leaderboard.record_of(self._player) if self._player else None

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is wrong with the stored records and achievements, as of the last sync."""
        return tuple(self._warnings)

    def last_name(self) -> PlayerName | None:
        """Give the name of whoever last played any of the games, to be filled in (G2)."""
        return next(iter(self._player_names.latest_first()), None)

    def known_names(self) -> list[PlayerName]:
        """List the names to offer: the latest players of any game, and then all with a record."""
        with_records = [record.name for record in self._leaderboard.ranking()]
        return list(dict.fromkeys([*self._player_names.latest_first(), *with_records]))

    def achievements_of(self, player: PlayerName) -> Achievements:
        """Give a player's stars, streaks and bests."""
        return self._tracker.of(player)

    def best_holder(self, kind: GameKind) -> BestHolder | None:
        """Find who has won this kind of game in the fewest guesses."""
        return self._tracker.best_holder(kind)

    def ranking(self) -> list[Record]:
        """List everyone's record, best first (G16)."""
        return self._leaderboard.ranking()

    def sign_in(self, name: str) -> None:
        """Make the person with this name the player (G2)."""
        self._refuse_in_mid_game()
        self._player = PlayerName(name)
        self._game = None
        self.sync()
        self._player_names.remember([self._leaderboard.record_of(self._player).name])

    def start(self, bottom: str, top: str, mode: Mode) -> str | None:
        """Start a game, and return the warning if its range was invalid (G5)."""
        chosen = choose_range(bottom, top)
        self._begin(chosen.numbers, mode)
        return chosen.warning

    def play_again(self) -> None:
        """Start a game like the one just finished (G12)."""
        if not self._game:
            raise GameOverError
        self._begin(self._game.range, self._game.mode)

    def swap_roles(self, numbers: NumberRange) -> SearchController:
        """Start "you think, I guess", which touches no record."""
        self._refuse_in_mid_game()
        self._game = None
        return SearchController(numbers)

    def guess(self, text: str) -> Guess:
        """Make a guess. What is no number raises NotANumberError and costs nothing (G8)."""
        if not (self._game and self._player):
            raise GameOverError
        guess = self._game.guess(parse_number(text))
        if self._game.outcome:
            self._record(self._player, self._game)
        return guess

    def cancel(self) -> None:
        """Drop the game. Unfinished, it is neither a win nor a loss, and ends no streak (G13)."""
        self._game = None

    def sync(self) -> None:
        """Save new results, and pick up those of other running copies of the game."""
        self._warnings = []
        try:
            if self._unsaved:
                self._store.add(self._unsaved)
                self._unsaved = []
        except StorageError as error:
            self._warnings.append(f"{error} New results are kept only until you leave.")
        try:
            stored = self._store.load()
        except StorageError as error:
            stored = StoredRecords()
            if not self._warnings:  # A failed save has told of the same trouble.
                self._warnings.append(str(error))
        self._warnings += stored.warnings
        self._leaderboard = Leaderboard([*stored.records, *self._unsaved])
        self._tracker.sync()
        if self._tracker.warning:
            self._warnings.append(self._tracker.warning)

    def _begin(self, numbers: NumberRange, mode: Mode) -> None:
        """Start a game, with a secret drawn at random (G21)."""
        self._refuse_in_mid_game()
        if not self._player:
            raise NoPlayerError
        self._game = Game(numbers, mode, self._random.randint(numbers.bottom, numbers.top))

    def _record(self, player: PlayerName, game: Game) -> None:
        is_won = game.outcome is Outcome.WON
        self._unsaved.append(Record(player, wins=1) if is_won else Record(player, losses=1))
        self._award = self._tracker.record(player, game)
        self.sync()

    def _refuse_in_mid_game(self) -> None:
        if self.is_playing:
            raise GameInProgressError
