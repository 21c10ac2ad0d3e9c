"""A player who looks ahead to the end of the turn."""

import numpy as np

from clubroom.yahtzee.computers.lattice import Lattice, Values
from clubroom.yahtzee.computers.outlook import Outlook
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.model.turn import Turn


class Medium:
    """Is exact about the rolls left in this turn, and estimates what follows it (Y2)."""

    def __init__(self, rules: RuleSet) -> None:
        self._lattice = Lattice(rules.dice)
        rolls = self._lattice.rolls
        points = np.array([[box.points(roll) for box in rules.boxes] for roll in rolls], float)
        self._points = dict(zip(rules.boxes, points.T, strict=True))
        self._outlook = Outlook(rules, self._lattice, points)
        self._all_alike = [roll for roll in rolls if len(set(roll)) == 1]
        self._sheet: Sheet | None = None
        self._box_worths: dict[Box, Values] = {}

    def choose(self, turn: Turn) -> Move:
        sheet = turn.sheet
        worths = self._worths(sheet)
        row = self._lattice.index(turn.dice)
        box = max(worths, key=lambda each: round(float(worths[each][row]), 6))
        if not turn.rerolls_left:
            return Score(box)
        stopping = values = np.max(list(worths.values()), axis=0)
        for unused in range(1, turn.rerolls_left):
            saving = self._outlook.saving(sheet, unused)
            values = np.maximum(stopping + saving, self._lattice.after_reroll(values))
        kept, worth = self._lattice.best_keep(turn.dice, values)
        worth_now = stopping[row] + self._outlook.saving(sheet, turn.rerolls_left)
        return Keep(kept) if worth > round(worth_now, 6) else Score(box)

    def _worths(self, sheet: Sheet) -> dict[Box, Values]:
        """For each open box, how good it would be with each roll."""
        if sheet is not self._sheet:  # It is the same all through a turn.
            self._sheet, self._box_worths = sheet, self._work_out_worths(sheet)
        return self._box_worths

    def _work_out_worths(self, sheet: Sheet) -> dict[Box, Values]:
        points = {box: self._points[box].copy() for box in sheet.open_boxes}
        extras = {box: np.zeros(len(self._lattice.rolls)) for box in points}
        jokers = (
            each for each in self._all_alike if sheet.rules.joker.is_joker(each, sheet.filled)
        )
        for roll in jokers:
            offer, row = sheet.offer(roll), self._lattice.index(roll)
            for box in points:
                points[box][row] = offer.points.get(box, 0)
                extras[box][row] = offer.extra if box in offer.points else -np.inf
        return {box: self._outlook.worth(sheet, box, points[box]) + extras[box] for box in points}
