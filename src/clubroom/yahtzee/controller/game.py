"""The use cases within a game."""

from collections.abc import Mapping

from clubroom.yahtzee.controller.ports import Computer, GameStore, PlayedElsewhereError, SavedGame
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.steps import Keep, Move, Undo


class GameController:
    """Plays one game. Nothing happens until it is on disk (Y3), and so the result is too (Y4)."""

    def __init__(
        self, saved: SavedGame, store: GameStore, computers: Mapping[str, Computer]
    ) -> None:
        self._saved = saved
        self._store = store
        self._computers = computers

    @property
    def game(self) -> Game:
        return self._saved.game

    @property
    def number(self) -> int:
        return self._saved.number

    def roll(self) -> None:
        """Make the first roll of a turn."""
        self._save(self._rolled(self.game))

    def play(self, move: Move) -> None:
        """Make a person's move. A keep brings its reroll with it."""
        if not (self.game.player.is_person or self.game.is_over):
            raise IllegalMoveError(f"It is {self.game.player}'s turn.", "Wait for yours.")
        self._make(move)

    def computer_choice(self) -> Move:
        """What the computer is about to do, so that a view can show it first."""
        level = self.game.player.level
        assert level
        return self._computers[level].choose(self.game.turn)

    def play_computer(self) -> None:
        self._make(self.computer_choice())

    def undo(self) -> None:
        self._save(self.game.after(Undo()))

    def _make(self, move: Move) -> None:
        game = self.game.after(move)
        self._save(self._rolled(game) if isinstance(move, Keep) else game)

    def _rolled(self, game: Game) -> Game:
        return game.after(self._saved.dice.roll(game))

    def _save(self, game: Game) -> None:
        try:
            self._saved = self._store.save(self._saved, game)
        except PlayedElsewhereError:
            self._saved = self._store.load(self.number)
            raise
