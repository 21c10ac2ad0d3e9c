"""The use cases that start and resume games."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName, PlayerNames
from clubroom.yahtzee.controller.ports import Computers, GameStore, SavedGame
from clubroom.yahtzee.controller.settings import RememberedSettings
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice

if TYPE_CHECKING:
    from clubroom.yahtzee.controller.game import GameController

_SEED_BITS = 128


class CannotResumeError(ClubroomError):
    """A refusal to resume when there is no unfinished game, or none that this release can play."""


class Lobby:
    """The controller that starts and resumes games, and returns a `GameController` for each.

    The store is opened only when it is first needed, since that is slow.
    """

    def __init__(
        self,
        open_store: Callable[[], GameStore],
        settings: RememberedSettings,
        computers: Computers,
        random: Random,
        player_names: PlayerNames,
    ) -> None:
        self._open_store = open_store
        self._settings = settings
        self._computers = computers
        self._random = random
        self._player_names = player_names

    @property
    def settings(self) -> RememberedSettings:
        """The settings, in which each game that is started leaves its line-up."""
        return self._settings

    @property
    def computers(self) -> Computers:
        """The computers that can be entered for a game."""
        return self._computers

    def known_names(self) -> list[PlayerName]:
        """List the names to offer: the latest from any of the games, and then Yahtzee's older."""
        names = [*self._player_names.latest_first(), *self._settings.current.names]
        return list(dict.fromkeys(names))

    def suggested_entrants(self) -> Sequence[Entrant]:
        """Suggest the last line-up. Until someone has given a name here, use another game's."""
        settings = self._settings.current
        first, *others = settings.entrants
        latest_names = self._player_names.latest_first()
        if first == Entrant() and latest_names and not settings.names:
            return [Entrant(str(latest_names[0])), *others]
        return settings.entrants

    def start(
        self,
        rules: RuleSet,
        entrants: Sequence[Entrant],
        seed: int | None = None,
        real_dice: bool = False,
    ) -> "GameController":
        """Start a game by these rules (Y1) for these players (Y2). A chosen seed is assistance."""
        controller = self._add_game(rules, entrants, seed, real_dice)
        self._settings.remember_line_up(rules, entrants)
        self._player_names.remember(self._settings.current.people)
        return controller

    def rematch(self, game: Game, real_dice: bool = False) -> "GameController":
        """Start a game with the same rules and players as this one. Whoever began now goes last."""
        first, *others = game.players
        entrants = [player.as_entrant() for player in (*others, first)]
        return self._add_game(game.rules, entrants, seed=None, real_dice=real_dice)

    def resume(self, number: int | None = None) -> "GameController":
        """Reopen the unfinished game with this number, or else the one last played (Y3)."""
        store = self._open_store()
        if number is None:
            number = store.latest_unfinished()
        if number is None:
            raise CannotResumeError("There is no unfinished game.", "Start a new one.")
        saved = store.load(number)
        if saved.game.is_over:
            raise CannotResumeError(f"Game {number} is finished.", "It is among the past games.")
        return self._controller_for(saved)

    def _add_game(
        self, rules: RuleSet, entrants: Sequence[Entrant], seed: int | None, real_dice: bool
    ) -> "GameController":
        was_chosen = seed is not None
        game = Game.new(rules, entrants, dice_known=was_chosen)
        if seed is None:
            seed = self._random.getrandbits(_SEED_BITS)
        saved = self._open_store().add(game, SeededDice(seed, was_chosen, real_dice))
        self._settings.forget_coach(saved.number)  # A deleted game may have had this number.
        return self._controller_for(saved)

    def _controller_for(self, saved: SavedGame) -> "GameController":
        # Loaded late, with its coach, so that the form for a new game opens sooner.
        from clubroom.yahtzee.controller.game import GameController

        known_computers = self._computers.by_level.values()
        for player in saved.game.players:
            if not player.is_person and player.way_of_playing not in known_computers:
                raise CannotResumeError(
                    f"Game {saved.number} has a computer player from a newer Clubroom.",
                    "Update Clubroom to resume it.",
                )
        return GameController(saved, self._open_store(), self._computers, self._settings)
