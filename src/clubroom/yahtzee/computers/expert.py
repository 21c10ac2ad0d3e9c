"""The computer player that knows what every move is worth, and can say why."""

from functools import cached_property
from pathlib import Path

import numpy as np

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.yahtzee.computers.lattice import Lattice
from clubroom.yahtzee.computers.solver.cache import SheetValues, load_or_solve
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.turn_values import TurnValues
from clubroom.yahtzee.model.advice import Advice, Aim
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.model.turn import Turn

# Moves whose worths agree to so many places are equal, and keep the order in which they are listed.
_DECIMALS_COMPARED = 4
_ROUNDING_ERROR = 1e-9


class Expert:
    """The computer player and adviser that plays for the most points on average (Y2).

    It does not play for the win. It solves the rule set on first need, which takes seconds, and
    keeps the solution in the folder `cache`.
    """

    def __init__(self, rules: RuleSet, cache: Path, progress: Progress = ignore_progress) -> None:
        self._rules = rules
        self._cache = cache
        self._progress: Progress = progress
        self._sheet_values: SheetValues | None = None
        self._latest_turn: TurnValues | None = None

    def prepare(self, progress: Progress) -> None:
        """Load or solve the rule set's values, unless that has been done."""
        if not self._sheet_values:
            self._sheet_values = load_or_solve(self._scoring, self._cache, progress)

    def choose(self, turn: Turn) -> Move:
        return self.options(turn)[0].move

    def options(self, turn: Turn) -> list[Advice]:
        """List every legal move with the points that it leaves to come, best first."""
        sheet = turn.sheet
        values = self._turn_values(sheet)
        roll = self._lattice.index(turn.dice)
        worths = values.of_scoring(turn.rerolls_left)[:, roll].tolist()
        box_worths = dict(zip(sheet.open_boxes, worths, strict=True))
        options = [Advice(Score(box), box_worths[box]) for box in sheet.offer(turn.dice).points]
        if turn.rerolls_left:
            keeps = self._lattice.keep_worths(turn.dice, values.of_rolls(turn.rerolls_left - 1))
            options += [Advice(Keep(kept), worth) for kept, worth in keeps.items()]
        return sorted(options, key=lambda option: -round(option.value, _DECIMALS_COMPARED))

    def outlook(self, sheet: Sheet) -> float:
        """Give the points that a sheet will still earn on average, before its turn's first roll."""
        if not sheet.open_boxes:
            return 0
        first_rolls = self._turn_values(sheet).of_rolls(Turn(sheet).rerolls_left)
        return float(self._lattice.average(first_rolls))

    def worth_of_keeping_open(self, sheet: Sheet, box: Box) -> float:
        """Give the points that would be lost on average if this box held a zero."""
        return self.outlook(sheet) - self._turn_values(sheet).of_a_zero_in(box)

    def aims(self, turn: Turn, keep: Keep) -> list[Aim]:
        """Follow the rest of the turn, and list the boxes in which it may score, likeliest first.

        At each roll to come, the chance of the dice that are best scored at once goes to their best
        box, and the rest is carried on to the next roll. A zero counts for no box.
        """
        values = self._turn_values(turn.sheet)
        boxes = turn.sheet.open_boxes
        box_chances = np.zeros(len(boxes))
        roll_chances = self._lattice.chances_after(keep.dice)
        for rerolls_left in reversed(range(turn.rerolls_left)):
            worths = values.of_scoring(rerolls_left)
            # These three have an entry for each roll.
            best_boxes = worths.argmax(axis=0)
            stops = worths.max(axis=0) >= values.of_rolls(rerolls_left) - _ROUNDING_ERROR
            makes_points = values.points[best_boxes, np.arange(len(best_boxes))] > 0
            box_chances += np.bincount(best_boxes, roll_chances * stops * makes_points, len(boxes))
            if rerolls_left:
                next_rolls = values.of_rolls(rerolls_left - 1)
                roll_chances = self._lattice.follow_best_keeps(roll_chances * ~stops, next_rolls)
        return sorted(map(Aim, boxes, box_chances.tolist()), key=lambda aim: -aim.chance)

    def is_estimate(self, sheet: Sheet) -> bool:
        """Tell whether the worths of this sheet's moves are estimates, and not exact."""
        return self._solved().is_estimate(len(sheet.open_boxes) - 1)

    @cached_property
    def _scoring(self) -> ScoringTables:
        return ScoringTables(self._rules)

    @cached_property
    def _lattice(self) -> Lattice:
        return Lattice(self._rules.dice)

    def _solved(self) -> SheetValues:
        self.prepare(self._progress)
        assert self._sheet_values
        return self._sheet_values

    def _turn_values(self, sheet: Sheet) -> TurnValues:
        # The sheet is the same all through a turn.
        if not self._latest_turn or self._latest_turn.sheet is not sheet:
            self._latest_turn = TurnValues(sheet, self._scoring, self._solved(), self._lattice)
        return self._latest_turn
