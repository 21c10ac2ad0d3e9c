"""The use cases within a match."""

from functools import partial
from random import Random

from clubroom.tictactoe.controller.score_keeper import ScoreKeeper, ScoreStore
from clubroom.tictactoe.model.board import Cell, GameOverError
from clubroom.tictactoe.model.coach import Advice, LosingMove
from clubroom.tictactoe.model.contests import Contest
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.players import Computer, Match
from clubroom.tictactoe.model.score import Score
from clubroom.tictactoe.model.variants import Variant


class MatchController:
    """The use cases of one match: moving, hints, undo, a rematch and resetting the score.

    The computer replies at once, so in an unfinished game it is always a person's turn.
    """

    def __init__(
        self, contest: Contest, variant: Variant, store: ScoreStore, random: Random
    ) -> None:
        self._contest_before_game = contest
        self._variant = variant
        self._store = store
        self._random = random
        self._keeper = ScoreKeeper(store, contest.match)
        self._advice: tuple[Advice, ...] = ()
        self._added_score: Score | None = None  # Kept so that an undo can take it off again.
        self._new_game()

    @property
    def match(self) -> Match:
        """The players of this game."""
        return self._contest_before_game.match

    @property
    def variant(self) -> Variant:
        return self._variant

    @property
    def contest_before_game(self) -> Contest:
        return self._contest_before_game

    @property
    def contest(self) -> Contest:
        """The contest as it stands, with this game in it once it is finished."""
        if self._game.board.is_over:
            return self._contest_before_game.after(self._game)
        return self._contest_before_game

    @property
    def game(self) -> Game:
        return self._game

    @property
    def score(self) -> Score:
        return self._keeper.score

    @property
    def warning(self) -> str | None:
        """What is wrong with the stored scores, if anything."""
        return self._keeper.warning

    @property
    def advice(self) -> tuple[Advice, ...]:
        """The hint for this position, if one was asked for."""
        return self._advice

    def losing_move(self) -> LosingMove | None:
        """Find the move that lost this game, if there is one."""
        return self._variant.coach.losing_move(self._game)

    def play(self, cell: Cell) -> None:
        """Take a cell (T1), have the computer reply (T2), and score a finished game (T8)."""
        self._game.play(cell)
        self._advice = ()
        self._let_computer_move()
        if self._game.board.is_over:
            self._added_score = Score.of(self.match, self._game)
            self._keeper.change(partial(Score.plus, other=self._added_score))
        self._save_contest()

    def hint(self) -> None:
        """Fill `advice` for this position, and note that the player to move has had help."""
        if self._game.board.is_over:
            raise GameOverError
        self._game.assist()
        self._advice = self._variant.coach.hint(self._game.board)
        self._save_contest()

    def undo(self) -> None:
        """Take back a move. If it ended the game, that comes off the score and any series."""
        self._game.undo()
        self._advice = ()
        if self._added_score:
            self._keeper.change(partial(Score.minus, other=self._added_score))
            self._added_score = None

    @property
    def is_under_way(self) -> bool:
        """Whether the game is unfinished, and a rematch would lose a person's moves or a try."""
        return self.is_try_open or (self._game.can_undo and not self._game.board.is_over)

    @property
    def is_try_open(self) -> bool:
        """Whether leaving this game would count as a failed try, as it can only on the ladder."""
        return False

    @property
    def is_contest_at_stake(self) -> bool:
        """Whether quitting would lose a series that has begun, or fail a try on the ladder."""
        return self.is_try_open or self.contest.is_lost_by_leaving(self._game)

    def rematch(self) -> None:
        """Start the next game. An unfinished one counts for nothing, and has the same starter."""
        contest = self._next_contest()
        if contest.match != self.match:
            self._keeper = ScoreKeeper(self._store, contest.match)
        self._contest_before_game = contest
        self._new_game()

    def reset_score(self) -> None:
        """Set this pair's score back to nil (T8)."""
        self._keeper.change(lambda _: Score.nil(self.match))
        self._added_score = None

    def _save_contest(self) -> None:
        """Keep the contest after a move or a hint. Only a subclass has one that outlasts a run."""

    def _next_contest(self) -> Contest:
        return self.contest.continued()

    def _new_game(self) -> None:
        first, second = self._contest_before_game.order()
        self._game = Game(first, second, self._variant.empty_board)
        self._advice = ()
        self._added_score = None
        self._let_computer_move()

    def _let_computer_move(self) -> None:
        player = self._game.to_move
        if isinstance(player, Computer):
            self._game.play(player.level.choose(self._game.board, self._random))
