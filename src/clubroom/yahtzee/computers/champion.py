"""The computer player that plays for the win, and knows everyone's chance of it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from clubroom.common.domain.progress import Progress, ignore_progress, progress_between
from clubroom.yahtzee.computers.expert import Expert
from clubroom.yahtzee.computers.forecast import Forecast, Target
from clubroom.yahtzee.computers.last_turn import LastTurnChances
from clubroom.yahtzee.computers.solver.attitudes import Cautious
from clubroom.yahtzee.computers.solver.cache import exact_chances, is_small, sheet_values
from clubroom.yahtzee.computers.solver.outcomes import Outcomes
from clubroom.yahtzee.computers.solving_lock import SolvingLock
from clubroom.yahtzee.computers.turn_values import TurnValues
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.chances import Goal, Prospect
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move
from clubroom.yahtzee.model.turn import Turn

# Chances that agree to so many places are equal, and the points to come then decide.
_DECIMALS_COMPARED = 5
# Anything less is a rounding error.
_LEAST_LIFT = 1e-6


class Champion:
    """The computer player that makes the move with the best chance of winning (Y2).

    So it gambles when behind and plays safe when ahead. Where the chances are equal, as in a game
    that is decided, it plays as its `expert` does. It solves its tables on first need, which takes
    seconds, and keeps them in the folder `cache`.
    """

    def __init__(self, expert: Expert, cache: Path, progress: Progress = ignore_progress) -> None:
        self._expert = expert
        self._cache = cache
        self._progress: Progress = progress
        self._forecast: Forecast | None = None
        self._solving = SolvingLock()
        self._latest_turn: TurnValues | None = None
        self._latest_goal: Goal | None = None

    def prepare(self, progress: Progress) -> None:
        """Load or solve the tables, unless that has been done. Any thread may call this."""
        with self._solving.held(progress) as report:
            if not self._forecast:
                self._forecast = self._new_forecast(report)

    def choose(self, turn: Turn, rivals: Sequence[Sheet] = ()) -> Move:
        if not rivals:
            return self._expert.choose(turn)
        return self.prospects(turn, tuple(rivals))[0].move

    def prospects(self, turn: Turn, goal: Goal) -> list[Prospect]:
        """List every legal move with its chance of the goal, best first."""
        chances = self._turn_values(turn.sheet, goal).of_moves(turn)
        prospects = [
            Prospect(move, round(chances[move], _DECIMALS_COMPARED), value)
            for move, value in self._expert.options(turn)
        ]
        # The sort is stable, so equal chances stay in the expert's order.
        return sorted(prospects, key=lambda prospect: -prospect.chance)

    def chance(self, turn: Turn, goal: Goal) -> float:
        """Give the chance of the goal as the turn stands, whether or not its dice are thrown."""
        return self._turn_values(turn.sheet, goal).of_turn(turn)

    def shares(self, sheets: Sequence[Sheet]) -> list[float]:
        """Give each sheet's chance of winning, between turns."""
        return self._solved().shares(sheets)

    def need(self, sheet: Sheet, rivals: Sequence[Sheet]) -> int:
        """Give the points that would as likely as not be enough to win outright."""
        target = self._solved().target_to_beat(rivals, sheet.total)
        # Against a known total, exactly half the chance is that of a tie, which must be passed.
        more_than_half = 0.5 + 10**-_DECIMALS_COMPARED
        return int(target.needs[np.searchsorted(target.chances.cumsum(), more_than_half)])

    def best_hope(self, turn: Turn, keep: Keep, goal: Goal) -> Box | None:
        """Name the box whose scores do most to lift this keep's chance above its average."""
        values = self._turn_values(turn.sheet, goal)
        outcomes = values.outcomes
        endings = values.endings(turn, keep)
        chances = values.of_outcomes(rerolls_left=0)
        lifts = endings * (chances - endings @ chances).clip(0)
        # A joker may go in any box, but what the player hopes for is the dice all alike.
        is_joker = outcomes.extras > 0
        by_box = outcomes.totals_by_box(lifts * (outcomes.points > 0) * ~is_joker)
        joker_box = turn.sheet.rules.joker.box
        if joker_box and is_joker.any():
            by_box[joker_box] = lifts[is_joker].sum()
        best = max(by_box, key=by_box.__getitem__)
        return best if by_box[best] > _LEAST_LIFT else None

    def is_estimate(self, sheet: Sheet) -> bool:
        """Tell whether this sheet's chances of making so many points are estimates."""
        return not self._solved().is_exact(len(sheet.open_boxes))

    def _new_forecast(self, progress: Progress) -> Forecast:
        scoring, cache = self._expert.scoring, self._cache
        # Exact chances take half of the time, in the rule sets that have them.
        end = 0.5 if is_small(scoring) else 1
        self._expert.prepare(progress_between(progress, 0, end / 2))
        cautious = sheet_values(
            scoring, Cautious(), cache, progress_between(progress, end / 2, end)
        )
        chances = exact_chances(scoring, cache, progress_between(progress, end, 1))
        last_turn = LastTurnChances(scoring, self._expert.lattice)
        return Forecast(scoring, self._expert.sheet_values(), cautious, chances, last_turn)

    def _solved(self) -> Forecast:
        self.prepare(self._progress)
        assert self._forecast
        return self._forecast

    def _turn_values(self, sheet: Sheet, goal: Goal) -> TurnValues:
        # The sheet and the rivals' sheets are the same all through a turn.
        latest = self._latest_turn
        if latest and latest.outcomes.sheet is sheet and goal == self._latest_goal:
            return latest
        forecast = self._solved()
        if isinstance(goal, int):
            target = Target.sure(goal)
        else:
            target = forecast.target_to_beat(goal, sheet.total)
        outcomes = Outcomes(sheet, self._expert.scoring)
        chances_of_outcomes = partial(forecast.of_outcomes, outcomes, target)
        self._latest_turn = TurnValues(outcomes, chances_of_outcomes, self._expert.lattice)
        self._latest_goal = goal
        return self._latest_turn
