"""The source of a game's rolls, which can't be made to roll again by quitting or undoing."""

from typing import NamedTuple

from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.steps import Roll


class SeededDice(NamedTuple):
    """The dice of one game, whose every roll is fixed by a seed.

    A roll depends only on the seed, the player's place in the order, the round and the roll's
    number. It comes from a hash and not from `random`, so it is the same in every version of
    Python.
    """

    seed: int
    # Whether a user chose the seed, and so could know the dice beforehand.
    was_chosen: bool = False
    # Whether people throw real dice, so that only computers use these.
    are_real: bool = False

    def roll(self, game: Game) -> Roll:
        """Throw the dice that the game's turn is waiting for."""
        from hashlib import sha256  # It loads OpenSSL, for which the window need not wait.

        place = game.players.index(game.player)
        occasion = f"{self.seed} {place} {game.round} {game.turn.rolls_made}"
        number = int.from_bytes(sha256(occasion.encode()).digest())
        faces = []
        for _ in range(game.turn.dice_to_roll):  # Each die is one of the number's digits in base 6.
            number, digit = divmod(number, len(FACES))
            faces.append(FACES[digit])
        return Roll(Dice(faces))
