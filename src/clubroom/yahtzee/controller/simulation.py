"""The use case that measures a computer's strategy over many games."""

from collections.abc import Iterator
from random import Random

from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant, Strategy
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice

_SEED_BITS = 64


def simulate(rules: RuleSet, strategy: Strategy, games: int, random: Random) -> Iterator[int]:
    """Yield the total of each game that the strategy plays alone, through the real model.

    Nothing is stored.
    """
    start = Game.new(rules, [Entrant()])
    for _ in range(games):
        game = start
        dice = SeededDice(random.getrandbits(_SEED_BITS))
        while not game.is_over:
            game = game.after(dice.roll(game))
            game = game.after(strategy.choose(game.turn))
        yield game.player.sheet.total
