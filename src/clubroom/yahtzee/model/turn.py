"""One turn: a roll, some rerolls and a box."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement

from clubroom.common.domain.text import counted
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.errors import IllegalKeepError, IllegalMoveError
from clubroom.yahtzee.model.sheet import Sheet


@dataclass(frozen=True)
class Turn:
    """A turn in progress: the player's sheet, the dice on the table and the rolls made.

    That is all that a player has to go on. After a keep, `dice` holds only the kept dice.
    """

    sheet: Sheet
    dice: Dice = Dice()  # noqa: RUF009 (it is a tuple)
    rolls_made: int = 0

    @property
    def dice_to_roll(self) -> int:
        """The number of dice that must be thrown before the next move."""
        return self.sheet.rules.dice - len(self.dice)

    @property
    def rerolls_left(self) -> int:
        """The number of rerolls that can still be made, saved ones included."""
        allowed = self.sheet.rules.rerolls.per_turn + self.sheet.saved_rolls
        return allowed - max(0, self.rolls_made - 1)

    @property
    def saved_rolls_left(self) -> int:
        """The number of saved rerolls still unspent. The turn's own are spent first."""
        return min(self.rerolls_left, self.sheet.saved_rolls)

    def roll(self, thrown: Dice) -> "Turn":
        """Return the turn with the thrown dice added to those that were kept."""
        if not self.dice_to_roll:
            raise IllegalMoveError("The dice are already rolled.", "Keep some, or choose a box.")
        if len(thrown) != self.dice_to_roll:
            wanted = counted(self.dice_to_roll, "die", "dice")
            raise IllegalMoveError(
                f"That is the wrong number of dice: {thrown}.", f"Roll {wanted}."
            )
        return Turn(self.sheet, Dice(self.dice + thrown), self.rolls_made + 1)

    def keep(self, kept: Dice) -> "Turn":
        """Return the turn with only these dice on the table, waiting for the rest to be rolled."""
        self._require_dice()
        if not self.rerolls_left:
            raise IllegalKeepError("There are no rolls left.", "Choose a box to score.")
        if not self.dice.includes(kept):
            raise IllegalKeepError(f"The dice are {self.dice}.", "Keep only dice that are there.")
        if kept == self.dice:
            raise IllegalKeepError(
                "Keeping every die leaves none to roll.", "Let one go, or choose a box to score."
            )
        return Turn(self.sheet, kept, self.rolls_made)

    def score(self, box: Box) -> Sheet:
        """Return the sheet as it is once the turn has ended in this box."""
        self._require_dice()
        return self.sheet.scored(box, self.dice, self.rerolls_left)

    def possible_scores(self) -> Mapping[Box, int]:
        """Return what each allowed box would score. None is allowed until the dice are rolled."""
        if self.dice_to_roll:
            return {}
        return self.sheet.offer(self.dice).points

    def most_possible(self) -> int:
        """Return the most that the luckiest dice could still make of this turn, with bonuses."""
        kept = Dice() if self.rerolls_left else self.dice
        throws = combinations_with_replacement(FACES, self.sheet.rules.dice - len(kept))
        endings = [Dice(kept + thrown) for thrown in throws]
        best_total = max(
            self.sheet.scored(box, dice).total
            for dice in endings
            for box in self.sheet.offer(dice).points
        )
        return best_total - self.sheet.total

    def wastes(self, box: Box) -> bool:
        """Say whether this box would take a zero while another would score."""
        points = self.possible_scores()
        return points.get(box) == 0 and any(points.values())

    def _require_dice(self) -> None:
        if self.dice_to_roll:
            raise IllegalMoveError("The dice are not rolled yet.", "Roll them first.")
