"""The keeping of every player's stars, streaks and bests."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.guess.model.achievements import Achievements, Award, GameKind
from clubroom.guess.model.game import Game

AchievementsByPlayer = Mapping[PlayerName, Achievements]


class AchievementStore(Protocol):
    """A place that keeps achievements between runs, which is never the records file (G18).

    Either operation may raise StorageError.
    """

    def read(self) -> AchievementsByPlayer:
        """Read everyone's achievements."""

    def update(self, change: Callable[[AchievementsByPlayer], AchievementsByPlayer]) -> None:
        """Apply a change to whatever is stored at that moment."""


class BestHolder(NamedTuple):
    """The player with the fewest guesses in a kind of game, and that number."""

    name: PlayerName
    guesses: int


class AchievementTracker:
    """Everyone's achievements, kept in step with a store.

    Trouble with the store never stops play. It becomes a warning, and a game that could not be
    saved is tried again with the next one.
    """

    def __init__(self, store: AchievementStore) -> None:
        self._store = store
        self._everyone: AchievementsByPlayer = {}
        self._unsaved: list[tuple[PlayerName, Game]] = []
        self._warning: str | None = None

    @property
    def warning(self) -> str | None:
        """What is wrong with the store, as of the last sync."""
        return self._warning

    def of(self, player: PlayerName) -> Achievements:
        """Give a player's achievements, which are all zeros for a newcomer."""
        return self._everyone.get(player, Achievements())

    def best_holder(self, kind: GameKind) -> BestHolder | None:
        """Find who has won this kind of game in the fewest guesses, if anyone has a best."""
        holders = [
            BestHolder(name, achievements.bests[kind])
            for name, achievements in self._everyone.items()
            if kind in achievements.bests
        ]
        return min(holders, key=lambda holder: holder.guesses, default=None)

    def record(self, player: PlayerName, game: Game) -> Award:
        """Count a finished game, and say what it earned."""
        self.sync()  # The player may have played in another copy meanwhile.
        before = self.of(player)
        self._unsaved.append((player, game))
        self.sync()
        return Award(GameKind.of(game), before, before.after(game))

    def sync(self) -> None:
        """Save new games, and pick up those of other running copies."""
        self._warning = None
        try:
            if self._unsaved:
                self._store.update(self._with_unsaved)
                self._unsaved = []
        except StorageError as error:
            self._warning = f"{error} New stars are kept only until you leave."
        try:
            stored = self._store.read()
        except StorageError as error:
            stored = {}
            self._warning = self._warning or str(error)
        self._everyone = self._with_unsaved(stored)

    def _with_unsaved(self, stored: AchievementsByPlayer) -> AchievementsByPlayer:
        everyone = dict(stored)
        for player, game in self._unsaved:
            everyone[player] = everyone.get(player, Achievements()).after(game)
        return everyone
