"""Where a score came from."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.yahtzee.model.advice import Judge
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Move, Score
from clubroom.yahtzee.model.turn import Turn

_NOTICEABLE = 0.005


class Mistake(NamedTuple):
    turn: Turn
    played: Move
    best: Move
    cost: float

    @property
    def round(self) -> int:
        return len(self.turn.sheet.filled) + 1


class Review(NamedTuple):
    """Par, plus luck, less the cost of mistakes, is the total (Y4).

    `course` is the total to be expected at the start, and after each turn.
    """

    player: Player
    course: Sequence[float]
    mistakes: Sequence[Mistake]
    is_estimate: bool

    @property
    def total(self) -> int:
        return round(self.course[-1])

    @property
    def par(self) -> float:
        return round(self.course[0], 2)

    @property
    def cost(self) -> float:
        return round(sum(each.cost for each in self.mistakes), 2)

    @property
    def luck(self) -> float:
        """Only rolls and moves change what is to be expected, so this is all that the rolls did."""
        return round(self.total - self.par + self.cost, 2)

    @property
    def accuracy(self) -> float:
        """The part of par that was not thrown away, as a percentage."""
        return round(100 * max(0, 1 - self.cost / self.par), 1)


def mistake_in(turn: Turn, move: Move, judge: Judge) -> Mistake | None:
    best, *_ = options = judge.options(turn)
    cost = best.value - next(each.value for each in options if each.move == move)
    return Mistake(turn, move, best.move, cost) if cost >= _NOTICEABLE else None


def review_of(game: Game, player: Player, judge: Judge) -> Review:
    """Of a finished game. A box that was taken back is no part of it."""
    course = [judge.outlook(Sheet(game.rules))]
    mistakes: list[Mistake] = []
    for who, turn, move in game.decisions:
        if who == player:
            mistakes += filter(None, [mistake_in(turn, move, judge)])
            if isinstance(move, Score):
                sheet = turn.score(move.box)
                course.append(sheet.total + judge.outlook(sheet))
    mistakes.sort(key=lambda each: -each.cost)
    return Review(player, course, mistakes, judge.is_estimate(Sheet(game.rules)))
