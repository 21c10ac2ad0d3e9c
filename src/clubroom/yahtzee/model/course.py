"""The course of a finished game: how the chances of winning went, and what decided them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from clubroom.yahtzee.model.chances import ChanceEvaluator, PlayToWinDecision
from clubroom.yahtzee.model.game import FilledBox, Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.review import Mistake
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.turn import Turn

_MOST_TURNING_POINTS = 3
_LEAST_SWING = 0.05


class TurningPoint(NamedTuple):
    """A box that changed its player's chance of winning, from `before` their turn to `after` it."""

    # How many turns had then been played, by everyone.
    turns_played: int
    filled_box: FilledBox
    before: float
    after: float

    @property
    def round(self) -> int:
        return len(self.filled_box.player.sheet.filled)

    @property
    def swing(self) -> float:
        """The size of the change, whether up or down."""
        return abs(self.after - self.before)


class Course(NamedTuple):
    """A finished game, seen by the chance of winning and not by the points."""

    game: Game
    # Each player's chance at the start, and after every turn of anyone's.
    chances: Mapping[Player, Sequence[float]]
    # The moves at which playing for the win and for points differed, in the order of play.
    decisions: Sequence[PlayToWinDecision] = ()

    @classmethod
    def of(cls, game: Game, evaluator: ChanceEvaluator) -> "Course":
        """Go through a finished game turn by turn. A box that was taken back is no part of it."""
        sheets = dict.fromkeys(game.players, Sheet(game.rules))
        moments = [evaluator.shares(list(sheets.values()))]
        for filled_box in game.filled_boxes:
            sheets[filled_box.player] = filled_box.player.sheet
            moments.append(evaluator.shares(list(sheets.values())))
        chances = dict(zip(game.players, zip(*moments, strict=True), strict=True))
        return cls(game, chances)

    def with_decisions(self, evaluator: ChanceEvaluator) -> "Course":
        """Add the decisions, which take far longer to find than the chances."""
        found = [PlayToWinDecision.find(decision, evaluator) for decision in self.game.decisions]
        return self._replace(decisions=[decision for decision in found if decision])

    def turning_points(self) -> list[TurningPoint]:
        """Return the few turns that changed a chance most, in the order of play."""
        turns = []
        for number, filled_box in enumerate(self.game.filled_boxes, start=1):
            chances = self.chances[filled_box.player]
            turns.append(TurningPoint(number, filled_box, chances[number - 1], chances[number]))
        by_swing = sorted(turns, key=lambda turn: turn.swing, reverse=True)
        largest = [turn for turn in by_swing[:_MOST_TURNING_POINTS] if turn.swing >= _LEAST_SWING]
        return sorted(largest, key=lambda turn: turn.turns_played)

    def decisions_of(self, player: Player) -> list[PlayToWinDecision]:
        return [each for each in self.decisions if each.decision.player == player]

    def weightiest_decisions(
        self, player: Player, most: int, except_in_rounds: Collection[int] = ()
    ) -> list[PlayToWinDecision]:
        """Return those of a player's decisions on which most depended, weightiest first."""
        weighty = [
            each
            for each in self.decisions_of(player)
            if each.play_to_win.is_worth_saying and each.round not in except_in_rounds
        ]
        return sorted(weighty, key=lambda each: -each.play_to_win.gain)[:most]

    def excuses(self, player: Player, mistake: Mistake) -> bool:
        """Say whether a player gave up those points for a better chance of winning."""
        judged = self.decision_at(player, mistake.turn)
        return judged is not None and judged.was_for_the_win

    def decision_at(self, player: Player, turn: Turn) -> PlayToWinDecision | None:
        """Return what the win called for when a player had this turn, if that was not points."""
        return next(
            (each for each in self.decisions_of(player) if each.decision.turn == turn), None
        )
