"""The use cases within a game."""

from contextlib import suppress

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.controller.chances import WinningChances
from clubroom.yahtzee.controller.coaching import Coach, CoachRemark, Hint, hints_for
from clubroom.yahtzee.controller.ports import (
    Adviser,
    Computers,
    GameStore,
    PlayedElsewhereError,
    SavedGame,
)
from clubroom.yahtzee.controller.settings import RememberedSettings
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Computer
from clubroom.yahtzee.model.steps import CorrectRoll, Keep, Move, Roll, TakeHelp, Undo

_MOVES_IN_A_HINT = 3


class GameController:
    """The controller through which a view plays one game.

    A step counts only once it is on disk (Y3), and so the result is stored too (Y4).
    """

    def __init__(
        self,
        saved: SavedGame,
        store: GameStore,
        computers: Computers,
        settings: RememberedSettings,
    ) -> None:
        self._saved = saved
        self._store = store
        self._computers = computers
        self._chances = WinningChances(saved.game.rules, computers.forecaster_for)
        self._coach = Coach(computers.adviser_for, self._chances)
        self._remark: CoachRemark | None = None
        self._settings = settings
        self._recall_coach()

    @property
    def game(self) -> Game:
        """The game as it is stored."""
        return self._saved.game

    @property
    def number(self) -> int:
        """The number by which users know the game."""
        return self._saved.number

    @property
    def has_real_dice(self) -> bool:
        """Whether people throw real dice in this game, and say what they show."""
        return self._saved.dice.are_real

    @property
    def awaits_real_dice(self) -> bool:
        """Whether the next step is for a person to say what their real dice show."""
        return self._is_thrown_by_hand and self.game.turn.dice_to_roll > 0 and not self.game.is_over

    @property
    def can_correct(self) -> bool:
        """Whether a roll of real dice has been entered, and no move made since."""
        return self._is_thrown_by_hand and self.game.before_roll is not None

    @property
    def remark(self) -> CoachRemark | None:
        """The coach's remark on the latest move by a person, if it made one."""
        return self._remark

    @property
    def coach_tolerance(self) -> float | None:
        """The points that the player to move may lose unremarked, or None if they are uncoached."""
        return self._coach.tolerance_of(self.game.player)

    @property
    def needs_solving(self) -> bool:
        """Whether a computer or the coach waits for `solve` before the first move."""
        return any(
            player.way_of_playing.needs_solving or self._coach.tolerance_of(player) is not None
            for player in self.game.players
        )

    @property
    def chances(self) -> WinningChances:
        """The controller of this game's chances of winning."""
        return self._chances

    @property
    def needs_chances(self) -> bool:
        """Whether anything in this game can use the chances, so that they are worth preparing."""
        return bool(self.game.rivals) or self.game.player.way_of_playing.plays_to_win

    @property
    def computer_awaits_chances(self) -> bool:
        """Whether the computer whose turn it is could not move at once, for want of its tables."""
        return self.game.player.way_of_playing.plays_to_win and not self._chances.is_ready

    def solve(self, progress: Progress) -> None:
        """Do the seconds of work that the expert's first move or hint would otherwise take."""
        self._adviser.prepare(progress)

    def roll(self) -> None:
        """Make the first roll of a turn."""
        self._save(self._rolled(self.game))

    def enter_roll(self, dice: Dice, as_correction: bool = False) -> None:
        """Record what a person's real dice show, as a new roll or in the place of the latest."""
        if not self._is_thrown_by_hand:
            raise IllegalMoveError("Clubroom rolls these dice.", "Start a game with real ones.")
        step = CorrectRoll(dice) if as_correction else Roll(dice)
        self._save(self.game.after(step))

    def play(self, move: Move) -> None:
        """Make a person's move. A keep brings its reroll with it."""
        if not self.game.is_over:  # Otherwise the game itself refuses, with a better reason.
            self._require_persons_turn()
        self._make(move)
        self._remark = self._coach.remark_on(self.game.decisions[-1])

    def computer_choice(self) -> Move:
        """Return the move that the computer is about to make, so that a view can show it first."""
        computer = self.game.player.way_of_playing
        assert isinstance(computer, Computer)
        return computer.choose(self.game.turn, self.game.rivals)

    def play_computer(self) -> None:
        """Make the move of the computer whose turn it is."""
        self._make(self.computer_choice())

    def undo(self) -> None:
        """Take back the last box that a person filled."""
        self._save(self.game.after(Undo()))
        self._remark = None

    def leave(self) -> None:
        """Stop playing. The game is saved already (Y3), but one that has not begun is dropped."""
        if not self.game.has_begun:
            with suppress(StorageError):  # Then it stays among the unfinished games.
                self._store.discard(self._saved)

    def hint(self) -> list[Hint]:
        """Return the best few moves, and mark the player as assisted."""
        if self.game.turn.dice_to_roll:
            raise IllegalMoveError("The dice are not rolled yet.", "Roll them first.")
        self._take_help()
        chances_were_ready = self._chances.is_ready
        play_to_win = self._chances.play_to_win(self.game)
        best, *others = hints_for(self.game.turn, self._adviser, _MOVES_IN_A_HINT, play_to_win)
        if self.game.rivals and not chances_were_ready:
            best = best._replace(ignores_the_win=True)
        return [best, *others]

    def set_coach(self, tolerance: float | None) -> None:
        """Have the coach remark on moves that cost over `tolerance` points, or with None stop it.

        It is for the player whose turn it is, and calling it in marks them as assisted.
        """
        if tolerance is not None:
            self._take_help()
        self._coach.watch(self.game.player, tolerance)
        seat = self.game.players.index(self.game.player)
        self._settings.set_coach(self.number, seat, None if tolerance is None else float(tolerance))

    def _recall_coach(self) -> None:
        players = dict(enumerate(self.game.players))
        for game, seat, tolerance in self._settings.current.coached:
            if game == self.number and seat in players and players[seat].is_assisted:
                self._coach.watch(players[seat], tolerance)

    @property
    def _is_thrown_by_hand(self) -> bool:
        return self.has_real_dice and self.game.player.is_person

    @property
    def _adviser(self) -> Adviser:
        return self._computers.adviser_for(self.game.rules)

    def _require_persons_turn(self) -> None:
        if not self.game.player.is_person:
            raise IllegalMoveError(f"It is {self.game.player}'s turn.", "Wait for yours.")

    def _take_help(self) -> None:
        self._require_persons_turn()
        if not self.game.player.is_assisted:
            self._save(self.game.after(TakeHelp()))

    def _make(self, move: Move) -> None:
        game = self.game.after(move)
        if isinstance(move, Keep) and not self._is_thrown_by_hand:
            game = self._rolled(game)
        self._save(game)

    def _rolled(self, game: Game) -> Game:
        return game.after(self._saved.dice.roll(game))

    def _save(self, game: Game) -> None:
        try:
            self._saved = self._store.save(self._saved, game)
        except PlayedElsewhereError:
            self._saved = self._store.load(self.number)  # So that play can go on from there.
            raise
