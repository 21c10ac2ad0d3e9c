"""One turn back: from what the next states are worth, to what these are."""

import numpy as np

from clubroom.yahtzee.computers.solver.layout import Layout, slices_of
from clubroom.yahtzee.computers.solver.scoring import Future, Scoring, States
from clubroom.yahtzee.computers.solver.workspace import Floats, Workspace, width_for
from clubroom.yahtzee.model.dice import FACES, Dice

# By box: what follows it, by the count of rolls saved, by its score if that matters, and by state.
Sequels = dict[int, Floats]


class TurnSolver:
    """Solves a batch of states at once. Threads can share one."""

    def __init__(self, scoring: Scoring) -> None:
        self._scoring = scoring
        self._layout = Layout(scoring.rules.dice)
        in_order = scoring.points[:, [scoring.rolls.index(each) for each in self._layout.rolls]]
        # For each box and each of its scores above zero, the rolls that make it.
        self._scorers = [
            [list(slices_of(np.flatnonzero(points == score).tolist())) for score in scores[1:]]
            for points, scores in zip(in_order, scoring.scores, strict=True)
        ]

    def solve(self, states: States, future: Future, most_saved: int = 0) -> Floats:
        """A row for each count of rolls saved before the turn."""
        count, rerolls = len(states.boxes), self._scoring.rules.rerolls
        states = states.part(np.arange(width_for(count)) % count)
        work = Workspace(self._layout, width_for(count))
        sequels = self._sequels(states, future)
        # No score is worse than a zero in the same box, so one row serves for all the zeros.
        zeros = np.max([each[:, 0] for each in sequels.values()], axis=0)
        work.rolls[:] = zeros[0]
        self._allow_scoring(work.rolls, sequels, 0)
        if self._scoring.joker_bit:
            self._play_jokers(work.rolls, states, sequels)
        values = []
        for unused in range(1, most_saved + rerolls.per_turn + 1):
            work.allow_a_reroll()
            if saved := rerolls.saved(unused):
                np.maximum(work.rolls, zeros[saved], out=work.rolls)
                self._allow_scoring(work.rolls, sequels, saved)
            if unused >= rerolls.per_turn:
                values.append(work.average()[:count])
        return np.array(values)

    def _sequels(self, states: States, future: Future) -> Sequels:
        """Without the score itself. Where the box is filled already, they are −inf."""
        scoring, sequels = self._scoring, {}
        for box, scores in enumerate(scoring.scores):
            if (is_open := states.boxes & 1 << box).any():
                matters = scoring.is_upper[box] or scoring.is_joker_box[box]
                after = scoring.after(states, box, scores[: None if matters else 1, None])
                sequels[box] = future(after) + np.where(is_open, np.float32(0), -np.inf)
        return sequels

    def _allow_scoring(self, rolls: Floats, sequels: Sequels, saved: int) -> None:
        for box, follows in sequels.items():
            worths = follows[saved] + self._scoring.scores[box][:, None].astype(np.float32)
            for worth, slices in zip(worths[1:, None], self._scorers[box], strict=True):
                for rows in slices:
                    np.maximum(scorers := rolls[rows], worth, out=scorers)

    def _play_jokers(self, rolls: Floats, states: States, sequels: Sequels) -> None:
        scoring, boxes = self._scoring, self._scoring.rules.boxes
        is_joker = states.boxes & scoring.joker_bit == 0
        has_lower = states.boxes & scoring.lower_bits > 0
        extra = (scoring.joker_extra * states.earns).astype(np.float32)
        for face in FACES:
            row = self._layout.rolls.index(Dice([face] * scoring.rules.dice))
            own = sum(1 << n for n, box in enumerate(boxes) if box.face == face)
            case = 2 * (states.boxes & own > 0) + has_lower
            best = np.full(len(case), -np.inf, np.float32)
            for box, follows in sequels.items():
                # A joker makes its own upper box's top score, and nothing in the others.
                after = follows[0, -1 if boxes[box].face == face else 0]
                points = scoring.joker_points[face - 1, :, box].take(case, mode="wrap")
                np.maximum(best, after + points, out=best)
            np.copyto(rolls[row], best + extra, where=is_joker)
