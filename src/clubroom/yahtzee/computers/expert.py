"""The computer player that knows what every move is worth, and can say why."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.yahtzee.computers.lattice import Lattice, Values
from clubroom.yahtzee.computers.solver.attitudes import Neutral
from clubroom.yahtzee.computers.solver.cache import SheetValues, sheet_values
from clubroom.yahtzee.computers.solver.outcomes import Outcomes
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.computers.solver.states import Integers
from clubroom.yahtzee.computers.solving_lock import SolvingLock
from clubroom.yahtzee.computers.turn_values import TurnValues
from clubroom.yahtzee.model.advice import Advice, Aim
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move
from clubroom.yahtzee.model.turn import Turn

# Moves whose worths agree to so many places are equal, and keep the order in which they are listed.
_DECIMALS_COMPARED = 4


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
        self._solving = SolvingLock()
        self._latest_turn: TurnValues | None = None

    def prepare(self, progress: Progress) -> None:
        """Load or solve the values, unless that has been done. Any thread may call this."""
        with self._solving.held(progress) as report:
            if not self._sheet_values:
                self._sheet_values = sheet_values(self.scoring, Neutral(), self._cache, report)

    def sheet_values(self) -> SheetValues:
        """Give what every sheet is worth, solving that first if need be."""
        self.prepare(self._progress)
        assert self._sheet_values
        return self._sheet_values

    def choose(self, turn: Turn, rivals: Sequence[Sheet] = ()) -> Move:
        return self.options(turn)[0].move

    def options(self, turn: Turn) -> list[Advice]:
        """List every legal move with the points that it leaves to come, best first."""
        worths = self._turn_values(turn.sheet).of_moves(turn)
        options = [Advice(move, worth) for move, worth in worths.items()]
        return sorted(options, key=lambda option: -round(option.value, _DECIMALS_COMPARED))

    def outlook(self, sheet: Sheet) -> float:
        """Give the points that a sheet will still earn on average, before its turn's first roll."""
        if not sheet.open_boxes:
            return 0
        return self._turn_values(sheet).of_turn(Turn(sheet))

    def worth_of_keeping_open(self, sheet: Sheet, box: Box) -> float:
        """Give the points that would be lost on average if this box held a zero."""
        box_number = self._rules.boxes.index(box)
        with_a_zero = self._worths_after(sheet, np.array([box_number]), np.array([0]))
        return self.outlook(sheet) - float(with_a_zero[sheet.saved_rolls, 0])

    def aims(self, turn: Turn, keep: Keep) -> list[Aim]:
        """List the boxes in which the turn may score, likeliest first. A zero counts for none."""
        values = self._turn_values(turn.sheet)
        scoring_endings = values.endings(turn, keep) * (values.outcomes.points > 0)
        chances = values.outcomes.totals_by_box(scoring_endings)
        return sorted(map(Aim, chances, chances.values()), key=lambda aim: -aim.chance)

    def chance_of_joker_bonus(self, turn: Turn, keep: Keep) -> float:
        """Give the chance that after this keep the turn earns a joker's extra points."""
        values = self._turn_values(turn.sheet)
        return float(values.endings(turn, keep) @ (values.outcomes.extras > 0))

    def is_estimate(self, sheet: Sheet) -> bool:
        """Tell whether the worths of this sheet's moves are estimates, and not exact."""
        return self.sheet_values().is_estimate(len(sheet.open_boxes) - 1)

    @cached_property
    def scoring(self) -> ScoringTables:
        """The rule set as arrays, which the champion shares."""
        return ScoringTables(self._rules)

    @cached_property
    def lattice(self) -> Lattice:
        """The chances of the dice, which the champion shares."""
        return Lattice(self._rules.dice)

    def _turn_values(self, sheet: Sheet) -> TurnValues:
        # The sheet is the same all through a turn.
        if not self._latest_turn or self._latest_turn.outcomes.sheet is not sheet:
            outcomes = Outcomes(sheet, self.scoring)
            worths = self._worths_after(sheet, outcomes.boxes, outcomes.points) + outcomes.extras
            self._latest_turn = TurnValues(outcomes, lambda saved: worths[saved], self.lattice)
        return self._latest_turn

    def _worths_after(self, sheet: Sheet, boxes: Integers, points: Integers) -> Values:
        """Value each score with all that follows it. The shape is (rolls saved, scores)."""
        future = self.sheet_values().future(len(sheet.open_boxes) - 1)
        after = self.scoring.states_after(self.scoring.state_of(sheet), boxes, points)
        # The solver's values include the bonus even when the sheet has it already.
        earned = self._rules.bonus.earned(sheet.upper_total)
        return np.asarray(future(after) + points - earned, float)
