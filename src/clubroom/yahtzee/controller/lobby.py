"""Starting and resuming games."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from clubroom.common.domain.errors import ClubroomError
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.ports import LEVELS, ComputerFactory, GameStore, SavedGame
from clubroom.yahtzee.controller.settings import Memory
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant, Player, seat
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice


class CannotResumeError(ClubroomError):
    pass


class Lobby:
    """Hands out games to play. The store is opened only when first needed, since that is slow."""

    def __init__(
        self,
        open_store: Callable[[], GameStore],
        memory: Memory,
        new_computer: ComputerFactory,
        random: Random,
    ) -> None:
        self._open_store = open_store
        self._memory = memory
        self._new_computer = new_computer
        self._random = random

    @property
    def memory(self) -> Memory:
        return self._memory

    def start(
        self,
        rules: RuleSet,
        entrants: Sequence[Entrant],
        seed: int | None = None,
        real_dice: bool = False,
    ) -> GameController:
        """A new game by these rules (Y1) for these players (Y2). A chosen seed is assistance."""
        game = self._begin(rules, seat(entrants), seed, real_dice)
        self._memory.remember_line_up(rules, entrants)
        return game

    def rematch(self, game: Game, real_dice: bool = False) -> GameController:
        return self._begin(game.rules, game.players, None, real_dice)

    def resume(self, number: int | None = None) -> GameController:
        """That unfinished game, or else the one last played (Y3)."""
        store = self._open_store()
        if number is None and (number := store.latest_unfinished()) is None:
            raise CannotResumeError("There is no unfinished game.", "Start a new one.")
        saved = store.load(number)
        if saved.game.is_over:
            raise CannotResumeError(f"Game {number} is finished.", "It is among the past games.")
        return self._controller(saved)

    def _begin(
        self, rules: RuleSet, players: tuple[Player, ...], seed: int | None, real_dice: bool
    ) -> GameController:
        is_chosen = seed is not None
        dice = SeededDice(
            self._random.getrandbits(128) if seed is None else seed, is_chosen, real_dice
        )
        return self._controller(self._open_store().add(Game.new(rules, players, is_chosen), dice))

    def _controller(self, saved: SavedGame) -> GameController:
        levels = {player.level for player in saved.game.players if player.level}
        if not levels <= LEVELS.keys():
            raise CannotResumeError(
                f"Game {saved.number} has a computer player from a newer Clubroom.",
                "Update Clubroom to resume it.",
            )
        computer = cache(lambda level: self._new_computer(level, saved.game.rules))
        return GameController(saved, self._open_store(), computer)
