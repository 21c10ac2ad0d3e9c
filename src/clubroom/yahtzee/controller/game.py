"""The use cases within a game."""

from collections.abc import Callable

from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.controller.ports import (
    Adviser,
    Computer,
    GameStore,
    PlayedElsewhereError,
    SavedGame,
)
from clubroom.yahtzee.controller.tutor import Coach, Hint, Remark, hints_for
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.steps import Correct, Help, Keep, Move, Roll, Undo


class GameController:
    """Plays one game. Nothing happens until it is on disk (Y3), and so the result is too (Y4)."""

    def __init__(
        self, saved: SavedGame, store: GameStore, computer: Callable[[str], Computer]
    ) -> None:
        self._saved = saved
        self._store = store
        self._computer = computer
        self._coach = Coach(lambda: self._adviser)
        self._remark: Remark | None = None

    @property
    def game(self) -> Game:
        return self._saved.game

    @property
    def number(self) -> int:
        return self._saved.number

    @property
    def has_real_dice(self) -> bool:
        return self._saved.dice.are_real

    @property
    def awaits_real_dice(self) -> bool:
        return (
            self._is_thrown_by_hand and bool(self.game.turn.dice_to_roll) and not self.game.is_over
        )

    @property
    def can_correct(self) -> bool:
        return self._is_thrown_by_hand and bool(self.game.before_roll)

    @property
    def remark(self) -> Remark | None:
        """The coach's, on the latest move by a person."""
        return self._remark

    @property
    def coach_tolerance(self) -> float | None:
        return self._coach.tolerance_of(self.game.player)

    def prepare(self, progress: Progress) -> None:
        self._adviser.prepare(progress)

    def enter_roll(self, dice: Dice, as_correction: bool = False) -> None:
        if not self._is_thrown_by_hand:
            raise IllegalMoveError("Clubroom rolls these dice.", "Start a game with real ones.")
        self._save(self.game.after(Correct(dice) if as_correction else Roll(dice)))

    def hint(self) -> list[Hint]:
        """The best few moves. It marks this player as assisted."""
        if self.game.turn.dice_to_roll:
            raise IllegalMoveError("The dice are not rolled yet.", "Roll them first.")
        self._take_help()
        return hints_for(self.game.turn, self._adviser, most=3)

    def set_coach(self, tolerance: float | None) -> None:
        """For the player whose turn it is, who is then assisted. None sends it away."""
        if tolerance is not None:
            self._take_help()
        self._coach.watch(self.game.player, tolerance)

    def roll(self) -> None:
        """Make the first roll of a turn."""
        self._save(self._rolled(self.game))

    def play(self, move: Move) -> None:
        """Make a person's move. A keep brings its reroll with it."""
        if not (self.game.player.is_person or self.game.is_over):
            raise IllegalMoveError(f"It is {self.game.player}'s turn.", "Wait for yours.")
        before = self.game
        self._make(move)
        self._remark = self._coach.remark_on(before.player, before.turn, move)

    def computer_choice(self) -> Move:
        """What the computer is about to do, so that a view can show it first."""
        level = self.game.player.level
        assert level
        return self._computer(level).choose(self.game.turn)

    def play_computer(self) -> None:
        self._make(self.computer_choice())

    def undo(self) -> None:
        self._save(self.game.after(Undo()))
        self._remark = None

    def _make(self, move: Move) -> None:
        game = self.game.after(move)
        is_rerolled = isinstance(move, Keep) and not self._is_thrown_by_hand
        self._save(self._rolled(game) if is_rerolled else game)

    @property
    def _is_thrown_by_hand(self) -> bool:
        return self.has_real_dice and self.game.player.is_person

    @property
    def _adviser(self) -> Adviser:
        expert = self._computer("expert")
        assert isinstance(expert, Adviser)
        return expert

    def _take_help(self) -> None:
        if not self.game.player.is_person:
            raise IllegalMoveError(f"It is {self.game.player}'s turn.", "Wait for yours.")
        if self.game.player not in self.game.assisted:
            self._save(self.game.after(Help()))

    def _rolled(self, game: Game) -> Game:
        return game.after(self._saved.dice.roll(game))

    def _save(self, game: Game) -> None:
        try:
            self._saved = self._store.save(self._saved, game)
        except PlayedElsewhereError:
            self._saved = self._store.load(self.number)
            raise
