"""The computer player that looks ahead to the end of the turn."""

from collections.abc import Sequence

import numpy as np

from clubroom.yahtzee.computers.lattice import DECIMALS_COMPARED, Lattice, Values
from clubroom.yahtzee.computers.outlook import Outlook
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.model.turn import Turn


class Medium:
    """A computer player that is exact about this turn's rolls, and estimates later turns (Y2).

    Unless a comment says otherwise, each array has a value for each roll, in the lattice's order.
    """

    def __init__(self, rules: RuleSet) -> None:
        self._lattice = Lattice(rules.dice)
        rolls = self._lattice.rolls
        # The shape is (rolls, boxes).
        points = np.array([[box.points(roll) for box in rules.boxes] for roll in rolls], float)
        self._points: dict[Box, Values] = dict(zip(rules.boxes, points.T, strict=True))
        self._outlook = Outlook(rules, self._lattice, points)
        self._rolls_all_alike = [roll for roll in rolls if len(set(roll)) == 1]
        self._latest_sheet: Sheet | None = None
        self._latest_worths: dict[Box, Values] = {}

    def choose(self, turn: Turn, rivals: Sequence[Sheet] = ()) -> Move:
        sheet = turn.sheet
        worths = self._box_worths(sheet)
        roll = self._lattice.index(turn.dice)
        best_box = max(worths, key=lambda box: round(float(worths[box][roll]), DECIMALS_COMPARED))
        if not turn.rerolls_left:
            return Score(best_box)

        # Work back from the turn's last roll to the next one. Each is scored or rerolled.
        scoring = np.max(list(worths.values()), axis=0)
        next_roll = scoring
        for unused in range(1, turn.rerolls_left):
            stopping = scoring + self._outlook.worth_of_saving(sheet, unused)
            next_roll = np.maximum(stopping, self._lattice.after_reroll(next_roll))

        keep = self._lattice.best_keep(turn.dice, next_roll)
        stopping_now = scoring[roll] + self._outlook.worth_of_saving(sheet, turn.rerolls_left)
        if keep.worth > round(stopping_now, DECIMALS_COMPARED):
            return Keep(keep.dice)
        return Score(best_box)

    def _box_worths(self, sheet: Sheet) -> dict[Box, Values]:
        """Say how good each open box would be with each roll."""
        if sheet is not self._latest_sheet:  # The sheet is the same all through a turn.
            self._latest_worths = self._work_out_box_worths(sheet)
            self._latest_sheet = sheet
        return self._latest_worths

    def _work_out_box_worths(self, sheet: Sheet) -> dict[Box, Values]:
        points = {box: self._points[box].copy() for box in sheet.open_boxes}
        # A joker's extra points, or −inf in a box that the joker may not go in.
        extras = {box: np.zeros(len(self._lattice.rolls)) for box in points}
        for dice in self._rolls_all_alike:
            if not sheet.rules.joker.is_joker(dice, sheet.filled):
                continue
            offer = sheet.offer(dice)
            roll = self._lattice.index(dice)
            for box in points:
                points[box][roll] = offer.points.get(box, 0)
                extras[box][roll] = offer.extra if box in offer.points else -np.inf
        return {
            box: self._outlook.worth_of_scoring(sheet, box, points[box]) + extras[box]
            for box in points
        }
