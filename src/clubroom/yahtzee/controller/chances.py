"""The use case that says who is likely to win a game in play."""

from collections.abc import Callable

from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.controller.ports import Forecaster
from clubroom.yahtzee.model.chances import PlayToWin, PlayToWinDecision, chances_of_winning
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.game import Decision, Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.rules import RuleSet


class WinningChances:
    """The controller of one game's chances of winning. Asking for them is no assistance.

    Their tables take seconds to prepare, which a view may do on another thread while play goes on.
    Until then every question gets an empty answer at once.
    """

    def __init__(self, rules: RuleSet, forecaster_for: Callable[[RuleSet], Forecaster]) -> None:
        self._rules = rules
        self._forecaster_for = forecaster_for
        self._forecaster: Forecaster | None = None

    @property
    def is_ready(self) -> bool:
        return self._forecaster is not None

    def prepare(self, progress: Progress) -> None:
        """Load or solve the tables. Any thread may call this."""
        forecaster = self._forecaster_for(self._rules)
        forecaster.prepare(progress)
        self._forecaster = forecaster

    def of_players(self, game: Game) -> dict[Player, float]:
        """Return each player's chance, in the order of play. Someone who plays alone has none."""
        if not self._forecaster or not game.rivals:
            return {}
        return chances_of_winning(game, self._forecaster)

    def course(self, game: Game) -> Course | None:
        """Return how the chances went in a game that is over."""
        if not self._forecaster or not game.rivals:
            return None
        return Course.of(game, self._forecaster)

    def play_to_win(self, game: Game) -> PlayToWin | None:
        """Return the move that wins most often, if it is clearly better than the one for points."""
        if not self._forecaster:
            return None
        found = PlayToWin.find(game.turn, game.rivals, self._forecaster)
        return found if found and found.is_worth_saying else None

    def judge(self, decision: Decision) -> PlayToWinDecision | None:
        """Return a move with its chances, if the win called for another move than the points."""
        if not self._forecaster:
            return None
        return PlayToWinDecision.find(decision, self._forecaster)
