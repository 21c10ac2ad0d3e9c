"""The chance of winning, and the moves at which playing for it is not playing for points."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.game import Decision, Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Move
from clubroom.yahtzee.model.turn import Turn

# What a player is playing for: at least so many more points, or to beat these rivals' sheets.
Goal = int | tuple[Sheet, ...]

# A smaller gain would not show in whole percentages, and is within an estimate's error.
_LEAST_GAIN = 0.01


class Prospect(NamedTuple):
    """A legal move, its chance of a goal, and the points that it leaves to come on average."""

    move: Move
    chance: float
    value: float


class ChanceEvaluator(Protocol):
    """A source of chances, if everyone plays their best from now on. A tie is half a win."""

    def prospects(self, turn: Turn, goal: Goal) -> Sequence[Prospect]:
        """Return every legal move, by its chance and then by its points."""

    def chance(self, turn: Turn, goal: Goal) -> float:
        """Return the chance as the turn stands, averaged over any dice still to be thrown."""

    def shares(self, sheets: Sequence[Sheet]) -> Sequence[float]:
        """Return each sheet's chance of winning between turns. They add up to 1."""

    def need(self, sheet: Sheet, rivals: Sequence[Sheet]) -> int:
        """Return the points that would as likely as not be enough to win outright."""

    def best_hope(self, turn: Turn, keep: Keep, goal: Goal) -> Box | None:
        """Return the box that this keep is after, unless no score in this turn would help."""

    def is_estimate(self, sheet: Sheet) -> bool:
        """Say whether this sheet's chances of making so many points are estimated."""


def chances_of_winning(game: Game, evaluator: ChanceEvaluator) -> dict[Player, float]:
    """Return each player's chance of winning as a game stands, dice on the table included."""
    shares = evaluator.shares([player.sheet for player in game.players])
    chances = dict(zip(game.players, shares, strict=True))
    if not game.turn.rolls_made or not game.rivals:
        return chances
    # The dice change the chance of whoever has them, and the others share what is left as before.
    own_chance = min(1, evaluator.chance(game.turn, game.rivals))
    others = [player for player in game.players if player != game.player]
    weights: Sequence[float] = [chances[player] for player in others]
    if not any(weights):  # A sure win can still be thrown away.
        weights = evaluator.shares(game.rivals)
    for player, weight in zip(others, weights, strict=True):
        chances[player] = (1 - own_chance) * weight / sum(weights)
    chances[game.player] = own_chance
    return chances


class PlayToWin(NamedTuple):
    """A position in which the move that wins most often is not the one that scores most."""

    for_the_win: Prospect
    for_points: Prospect
    # The points that the player needs to win. It is a fair guess while a rival has a box open.
    need: int
    is_need_known: bool
    # The box that the move for the win is after, if it is a keep.
    hope: Box | None
    # Whether that box is filled already, so that the hope is for a joker.
    hopes_for_joker: bool = False

    @classmethod
    def find(
        cls, turn: Turn, rivals: tuple[Sheet, ...], evaluator: ChanceEvaluator
    ) -> "PlayToWin | None":
        """Return the two moves, or None if playing for points wins just as often."""
        if not rivals:
            return None
        prospects = evaluator.prospects(turn, rivals)
        for_the_win = prospects[0]
        for_points = max(prospects, key=lambda prospect: round(prospect.value, 2))
        if for_the_win.chance == for_points.chance:
            return None
        is_need_known = not any(rival.open_boxes for rival in rivals)
        hope = None
        if isinstance(for_the_win.move, Keep):
            hope = evaluator.best_hope(turn, for_the_win.move, rivals)
        need = evaluator.need(turn.sheet, rivals)
        return cls(for_the_win, for_points, need, is_need_known, hope, hope in turn.sheet.filled)

    @property
    def gain(self) -> float:
        """How much playing for the win adds to the chance of it."""
        return self.for_the_win.chance - self.for_points.chance

    @property
    def is_worth_saying(self) -> bool:
        """Whether the gain is large enough to advise on, or is all the hope that there is."""
        return self.gain >= _LEAST_GAIN or (self.is_need_known and not self.for_points.chance)

    @property
    def is_gamble(self) -> bool:
        """Whether the player needs more than they would average, and so must take a risk."""
        return self.need > self.for_points.value


class PlayToWinDecision(NamedTuple):
    """A move that was made where the win and the points called for different ones."""

    decision: Decision
    play_to_win: PlayToWin
    # The chance of winning after the move that was made.
    chance: float

    @classmethod
    def find(cls, decision: Decision, evaluator: ChanceEvaluator) -> "PlayToWinDecision | None":
        """Return the decision with its chances, unless there is nothing to say or to excuse."""
        play_to_win = PlayToWin.find(decision.turn, decision.rivals, evaluator)
        if not play_to_win:
            return None
        prospects = evaluator.prospects(decision.turn, decision.rivals)
        played = next(prospect for prospect in prospects if prospect.move == decision.move)
        judged = cls(decision, play_to_win, played.chance)
        return judged if play_to_win.is_worth_saying or judged.was_for_the_win else None

    @property
    def round(self) -> int:
        return len(self.decision.turn.sheet.filled) + 1

    @property
    def was_for_the_win(self) -> bool:
        """Whether the move made won more often than the best for points, and so is no mistake."""
        return self.chance > self.play_to_win.for_points.chance
