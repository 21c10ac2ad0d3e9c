"""Dice that can't be rolled again by quitting or undoing."""

from dataclasses import dataclass
from hashlib import sha256

from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.steps import Roll


@dataclass(frozen=True)
class SeededDice:
    """Each roll depends only on the seed, the player's seat, the round and the roll's number.

    It comes from a hash and not from `random`, so it is the same in every version of Python.
    """

    seed: int
    was_chosen: bool = False
    # People then throw their own, and only computers use these.
    are_real: bool = False

    def roll(self, game: Game) -> Roll:
        occasion = f"{self.seed} {game.seat} {game.round} {game.turn.rolls_made}"
        number = int.from_bytes(sha256(occasion.encode()).digest())
        return Roll(Dice(number // 6**each % 6 + 1 for each in range(game.turn.dice_to_roll)))
