"""The use case that measures how often one computer beats another."""

import statistics
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from clubroom.yahtzee.model.chances import ChanceEvaluator
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Computer, Entrant
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice

_SEED_BITS = 64


class DuelGame(NamedTuple):
    """One game of a duel, from the side of the computer that is being measured."""

    game: Game
    # 1 for a win, ½ for a tie and 0 for a loss.
    result: float
    # What all the rolls, the opponent's too, added to its chance of winning.
    luck: float


class Share(NamedTuple):
    """An estimated share of wins and its standard error, which one game can't give."""

    share: float
    error: float | None

    @classmethod
    def of(cls, results: Sequence[float]) -> "Share":
        """Average some results. With luck taken off, a few games could fall outside 0 to 1."""
        share = min(1.0, max(0.0, statistics.fmean(results)))
        if len(results) < 2:
            return cls(share, None)
        return cls(share, statistics.stdev(results) / len(results) ** 0.5)


class Duel:
    """A series of games between two computers, who take turns to start. Nothing is stored.

    A roll's *luck* is the chance of winning after it, less the average of that over all the ways
    that it could have fallen. So luck averages exactly zero, even where the chances are poor
    estimates. Taking it from each result leaves the mean as it was, and far less scatter.
    """

    def __init__(
        self, rules: RuleSet, computer: Computer, opponent: Computer, evaluator: ChanceEvaluator
    ) -> None:
        self._rules = rules
        self._computer = computer
        self._opponent = opponent
        self._evaluator = evaluator

    def games(self, count: int, random: Random) -> Iterator[DuelGame]:
        """Play the games one by one, through the real model."""
        for number in range(count):
            yield self._play(number % 2, SeededDice(random.getrandbits(_SEED_BITS)))

    def _play(self, seat: int, dice: SeededDice) -> DuelGame:
        computers = [self._opponent]
        computers.insert(seat, self._computer)
        game = Game.new(self._rules, [Entrant(way_of_playing=each) for each in computers])
        measured = game.players[seat]
        luck = 0.0
        while not game.is_over:
            rivals = game.rivals
            before = self._evaluator.chance(game.turn, rivals)
            game = game.after(dice.roll(game))
            gain = self._evaluator.chance(game.turn, rivals) - before
            if game.player == measured:
                luck += gain
                game = game.after(self._computer.choose(game.turn, rivals))
            else:
                luck -= gain
                game = game.after(self._opponent.choose(game.turn, rivals))
        winners = game.winners()
        return DuelGame(game, (measured in winners) / len(winners), luck)
