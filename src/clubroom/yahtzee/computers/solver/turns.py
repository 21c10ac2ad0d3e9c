"""Computing the values of states from those of the states one turn later."""

import numpy as np
from numpy.typing import NDArray

from clubroom.yahtzee.computers.solver.attitudes import Attitude
from clubroom.yahtzee.computers.solver.layout import KeepLayout, slices_covering
from clubroom.yahtzee.computers.solver.scoring import LOWER_BOX_OPEN, OWN_BOX_OPEN, ScoringTables
from clubroom.yahtzee.computers.solver.states import Floats, Future, States
from clubroom.yahtzee.computers.solver.workspace import Workspace, padded_width
from clubroom.yahtzee.model.dice import FACES, Dice

# For each box's number, what the states are worth once that box is filled, not counting the score
# itself. It is −inf for a state in which the box is filled already, so no maximum chooses it.
# The shape is (rolls saved, the box's scores, states). Where the score makes no difference to what
# follows, as in most lower boxes, the middle axis has a length of 1.
NextValues = dict[int, Floats]

# Places along an axis of scores.
_ZERO_SCORE = 0
_TOP_SCORE = -1


class TurnSolver:
    """The calculator of what a batch of states is worth, given the states one turn later.

    It keeps nothing between calls, so threads can share one. What it is given and what it returns
    are points, while the workspace holds utilities.
    """

    def __init__(self, scoring: ScoringTables, attitude: Attitude) -> None:
        self._scoring = scoring
        self._attitude = attitude
        self._layout = KeepLayout(scoring.rules.dice)
        # What a roll scores in a box, with the rolls in the workspace's order: (boxes, rolls).
        points = scoring.points[:, [scoring.rolls.index(roll) for roll in self._layout.rolls]]
        # For each box and each of its scores above zero, slices of the rolls that make that score.
        self._rolls_scoring = [
            [_slices_where(box_points == score) for score in scores[1:]]
            for box_points, scores in zip(points, scoring.scores, strict=True)
        ]

    def solve(self, states: States, future: Future, most_saved: int = 0) -> Floats:
        """Value each state before its turn's first roll. `future` values the states after the turn.

        The shape is (most_saved + 1, states): a row for each count of rolls saved before the turn.
        """
        rerolls = self._scoring.rules.rerolls
        state_count = len(states.open_boxes)
        width = padded_width(state_count)
        padded = states.select(np.arange(width) % state_count)  # The spare columns repeat states.
        workspace = Workspace(self._layout, width)
        next_values = self._next_values(padded, future)
        # No score is worse than a zero in the same box. So every roll can start from the best zero,
        # and need only be raised for the boxes in which it scores. The shape is (saved, states).
        zeros = [after[:, _ZERO_SCORE] for after in next_values.values()]
        best_zeros = self._attitude.utility(np.max(zeros, axis=0))

        # With no reroll left, a roll must be scored.
        workspace.rolls[:] = best_zeros[0]
        self._allow_scoring(workspace.rolls, next_values, saved=0)
        if self._scoring.joker_bit:
            self._apply_joker_rule(workspace.rolls, padded, next_values)

        values = []
        for rerolls_left in range(1, most_saved + rerolls.per_turn + 1):
            workspace.allow_a_reroll()
            # Stopping with rerolls left is worth more than before only if they can be saved.
            if saved := rerolls.saved(rerolls_left):
                np.maximum(workspace.rolls, best_zeros[saved], out=workspace.rolls)
                self._allow_scoring(workspace.rolls, next_values, saved)
            # A turn starts with its own rerolls, and any that were saved.
            if rerolls_left >= rerolls.per_turn:
                values.append(workspace.average()[:state_count])
        return self._attitude.points(np.array(values))

    def _next_values(self, states: States, future: Future) -> NextValues:
        scoring = self._scoring
        next_values = {}
        for box, scores in enumerate(scoring.scores):
            is_open = states.open_boxes & (1 << box)
            if not is_open.any():
                continue
            score_matters = scoring.is_upper[box] or scoring.is_joker_box[box]
            scores_to_try = scores if score_matters else scores[:1]
            after = scoring.states_after(states, box, scores_to_try[:, None])
            next_values[box] = future(after) + np.where(is_open, np.float32(0), -np.inf)
        return next_values

    def _allow_scoring(self, rolls: Floats, next_values: NextValues, saved: int) -> None:
        """Raise each roll's value, in place, to that of the best box in which it makes points."""
        for box, after in next_values.items():
            # Each score with all that follows it. The shape is (the box's scores, states).
            scores = self._scoring.scores[box][:, None].astype(np.float32)
            worths = self._attitude.utility(after[saved] + scores)
            for worth, slices in zip(worths[1:, None], self._rolls_scoring[box], strict=True):
                for rows in slices:
                    scoring_rolls = rolls[rows]
                    np.maximum(scoring_rolls, worth, out=scoring_rolls)

    def _apply_joker_rule(self, rolls: Floats, states: States, next_values: NextValues) -> None:
        """Replace the values of the six rolls of dice all alike, where they would be jokers.

        The arrays made here have an entry for each state.
        """
        scoring = self._scoring
        boxes = scoring.rules.boxes
        is_joker = (states.open_boxes & scoring.joker_bit) == 0
        is_lower_open = (states.open_boxes & scoring.lower_bits) > 0
        lower_flag = LOWER_BOX_OPEN * is_lower_open
        extra = (scoring.joker_extra * states.earns_extra).astype(np.float32)
        for face in FACES:
            own_bit = scoring.mask_of([box for box in boxes if box.face == face])
            is_own_open = (states.open_boxes & own_bit) > 0
            case = OWN_BOX_OPEN * is_own_open + lower_flag
            best = np.full(len(case), -np.inf, np.float32)
            for box, after in next_values.items():
                # A joker makes its own upper box's top score, and nothing in the other upper boxes.
                score = _TOP_SCORE if boxes[box].face == face else _ZERO_SCORE
                # Every case is in range: "wrap" only spares NumPy the check.
                points = scoring.joker_points[face - 1, :, box].take(case, mode="wrap")
                np.maximum(best, after[0, score] + points, out=best)
            row = self._layout.rolls.index(Dice([face] * scoring.rules.dice))
            np.copyto(rolls[row], self._attitude.utility(best + extra), where=is_joker)


def _slices_where(is_wanted: NDArray[np.bool]) -> list[slice]:
    return list(slices_covering(np.flatnonzero(is_wanted).tolist()))
