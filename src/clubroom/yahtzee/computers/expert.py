"""A player who knows what every move is worth, and can say why."""

from functools import cached_property
from pathlib import Path

import numpy as np

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.yahtzee.computers import lattice
from clubroom.yahtzee.computers.solver.cache import Values, values_for
from clubroom.yahtzee.computers.solver.scoring import Scoring, States, Whole
from clubroom.yahtzee.model.advice import Advice, Aim
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.model.turn import Turn


class Expert:
    """Plays for the most points on average, and not for the win (Y2). It solves on first need."""

    def __init__(self, rules: RuleSet, cache: Path, progress: Progress = ignore_progress) -> None:
        self._rules = rules
        self._cache = cache
        self._progress = progress
        self._values: Values | None = None
        self._latest: _TurnValues | None = None

    def prepare(self, progress: Progress) -> None:
        self._values = self._values or values_for(self._scoring, self._cache, progress)

    def choose(self, turn: Turn) -> Move:
        return self.options(turn)[0].move

    def options(self, turn: Turn) -> list[Advice]:
        values, sheet = self._turn_values(turn.sheet), turn.sheet
        row, left = self._lattice.index(turn.dice), turn.rerolls_left
        worths = dict(zip(sheet.open_boxes, values.boxes(left)[:, row].tolist(), strict=True))
        options = [Advice(Score(box), worths[box]) for box in sheet.offer(turn.dice).points]
        if left:
            keeps = self._lattice.keeps(turn.dice, values.rolls(left - 1))
            options += [Advice(Keep(kept), worth) for kept, worth in keeps.items()]
        return sorted(options, key=lambda each: -round(each.value, 4))

    def outlook(self, sheet: Sheet) -> float:
        if not sheet.open_boxes:
            return 0
        rolls = self._turn_values(sheet).rolls(Turn(sheet).rerolls_left)
        return float(self._lattice.average(rolls))

    def worth_of_keeping_open(self, sheet: Sheet, box: Box) -> float:
        zero = self._turn_values(sheet).after(
            np.array([self._rules.boxes.index(box)]), np.array([0])
        )
        return self.outlook(sheet) - float(zero[sheet.saved_rolls, 0])

    def aims(self, turn: Turn, keep: Keep) -> list[Aim]:
        values, boxes = self._turn_values(turn.sheet), turn.sheet.open_boxes
        chances, ends = self._lattice.chances_after(keep.dice), np.zeros(len(boxes))
        for left in reversed(range(turn.rerolls_left)):
            worths = values.boxes(left)
            stops = worths.max(axis=0) >= values.rolls(left) - 1e-9
            best = worths.argmax(axis=0)
            scores = values.points[best, np.arange(len(best))] > 0
            ends += np.bincount(best, chances * stops * scores, len(boxes))
            if left:
                chances = self._lattice.follow_best_keeps(chances * ~stops, values.rolls(left - 1))
        return sorted(map(Aim, boxes, ends.tolist()), key=lambda each: -each.chance)

    def is_estimate(self, sheet: Sheet) -> bool:
        return self._solved().is_estimate(len(sheet.open_boxes) - 1)

    @cached_property
    def _scoring(self) -> Scoring:
        return Scoring(self._rules)

    @cached_property
    def _lattice(self) -> lattice.Lattice:
        return lattice.Lattice(self._rules.dice)

    def _solved(self) -> Values:
        self.prepare(self._progress)
        assert self._values
        return self._values

    def _turn_values(self, sheet: Sheet) -> "_TurnValues":
        if (
            not self._latest or self._latest.sheet is not sheet
        ):  # It is the same all through a turn.
            self._latest = _TurnValues(sheet, self._scoring, self._solved(), self._lattice)
        return self._latest


class _TurnValues:
    """The points still to come from one sheet, for every roll and any number of rerolls left."""

    def __init__(
        self, sheet: Sheet, scoring: Scoring, values: Values, dice: lattice.Lattice
    ) -> None:
        self.sheet = sheet
        self._scoring = scoring
        self._future = values.future(len(sheet.open_boxes) - 1)
        self._lattice = dice
        self._rolls: list[lattice.Values] = []
        numbers = np.array([sheet.rules.boxes.index(each) for each in sheet.open_boxes])
        self.points = scoring.points[numbers]
        self._extras = np.zeros(self.points.shape)
        self._play_jokers()
        ceiling = self.points.max() + 1
        outcomes, self._which = np.unique(
            numbers[:, None] * ceiling + self.points, return_inverse=True
        )
        self._outcomes = self.after(*np.divmod(outcomes, ceiling))

    def after(self, boxes: Whole, points: Whole) -> lattice.Values:
        """Each score with all that follows it, by the count of rolls saved."""
        state: States = self._scoring.state_of(self.sheet)
        earned = self.sheet.rules.bonus.earned(self.sheet.upper_total)
        return np.asarray(
            self._future(self._scoring.after(state, boxes, points)) + points - earned, float
        )

    def boxes(self, rerolls_left: int) -> lattice.Values:
        """By open box and by roll."""
        worths = self._outcomes[self.sheet.rules.rerolls.saved(rerolls_left)]
        return np.asarray(worths[self._which].reshape(self.points.shape) + self._extras)

    def rolls(self, rerolls_left: int) -> lattice.Values:
        while (left := len(self._rolls)) <= rerolls_left:
            stopping = self.boxes(left).max(axis=0)
            going_on = self._lattice.after_reroll(self._rolls[-1]) if left else stopping
            self._rolls.append(np.maximum(stopping, going_on))
        return self._rolls[rerolls_left]

    def _play_jokers(self) -> None:
        sheet = self.sheet
        for roll in (each for each in self._scoring.rolls if each[0] == each[-1]):
            if sheet.rules.joker.is_joker(roll, sheet.filled):
                offer, row = sheet.offer(roll), self._lattice.index(roll)
                for place, box in enumerate(sheet.open_boxes):
                    self.points[place, row] = offer.points.get(box, 0)
                    self._extras[place, row] = offer.extra if box in offer.points else -np.inf
