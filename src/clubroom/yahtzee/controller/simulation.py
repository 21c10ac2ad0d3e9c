"""Measuring a computer player."""

from collections.abc import Iterator
from random import Random

from clubroom.yahtzee.controller.ports import Computer
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant, seat
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.seeded_dice import SeededDice


def simulate(rules: RuleSet, computer: Computer, games: int, random: Random) -> Iterator[int]:
    """The total of each game, played alone through the real model and not stored."""
    start = Game.new(rules, seat([Entrant()]))
    for _ in range(games):
        game, dice = start, SeededDice(random.getrandbits(64))
        while not game.is_over:
            game = game.after(dice.roll(game))
            game = game.after(computer.choose(game.turn))
        yield game.sheets[0].total
