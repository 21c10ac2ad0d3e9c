"""A whole game, as the result of its steps."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.errors import IllegalMoveError, NothingToUndoError
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Correct, Help, Keep, Move, Roll, Score, Step, Undo
from clubroom.yahtzee.model.turn import Turn


class Entry(NamedTuple):
    """A box that someone filled, and the bonuses that came with it."""

    player: Player
    box: Box
    points: int
    bonus: int


class Decision(NamedTuple):
    player: Player
    turn: Turn
    move: Move


class Standing(NamedTuple):
    place: int
    player: Player
    total: int
    is_assisted: bool


@dataclass(frozen=True)
class Game:
    """A step gives a new game, so replaying `log` from the start gives this one again (Y3)."""

    players: tuple[Player, ...]
    sheets: tuple[Sheet, ...]
    turn: Turn
    assisted: frozenset[Player]
    log: tuple[Step, ...] = ()
    entries: tuple[Entry, ...] = ()
    decisions: tuple[Decision, ...] = ()
    # The turn as it was before its latest roll, until a move is made.
    before_roll: Turn | None = None
    # The game just before a person's last move, while that move is a box.
    _before_box: "Game | None" = field(default=None, repr=False)

    @classmethod
    def new(cls, rules: RuleSet, players: tuple[Player, ...], dice_known: bool = False) -> "Game":
        """Whoever could know the dice beforehand is assisted from the start."""
        sheet = Sheet(rules)
        assisted = frozenset(players if dice_known else ())
        return cls(players, (sheet,) * len(players), Turn(sheet), assisted)

    @property
    def rules(self) -> RuleSet:
        return self.turn.sheet.rules

    @property
    def seat(self) -> int:
        """Whose turn it is, from 0."""
        return len(self.entries) % len(self.players)

    @property
    def round(self) -> int:
        """From 1."""
        return len(self.entries) // len(self.players) + 1

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def is_over(self) -> bool:
        return self.round > len(self.rules.boxes)

    @property
    def undoable(self) -> Entry | None:
        """The box that undo would take back."""
        return self.entries[len(self._before_box.entries)] if self._before_box else None

    @property
    def undo_would_assist(self) -> bool:
        """Whether whoever would undo has seen their next dice, and is not assisted already."""
        entry = self.undoable
        has_seen = bool(entry and entry.player == self.player and self.turn.rolls_made)
        return has_seen and self.player not in self.assisted

    def after(self, step: Step) -> "Game":
        if self.is_over and not isinstance(step, Undo):
            raise IllegalMoveError("This game is over.", "Start another.")
        match step:
            case Roll(dice):
                game = replace(self, turn=self.turn.roll(dice), before_roll=self.turn)
            case Correct(dice):
                if not self.before_roll:
                    raise IllegalMoveError(
                        "There is no roll to correct.", "One can be, until a move is made."
                    )
                game = replace(self, turn=self.before_roll.roll(dice))
            case Help():
                game = replace(self, assisted=self.assisted | {self.player})
            case Keep(dice):
                before_box = None if self.player.is_person else self._before_box
                game = replace(self, turn=self.turn.keep(dice), _before_box=before_box)
            case Score(box):
                game = self._scored(box)
            case Undo():
                game = self._undone()
        if isinstance(step, Move):
            decisions = (*self.decisions, Decision(self.player, self.turn, step))
            game = replace(game, decisions=decisions, before_roll=None)
        return replace(game, log=(*self.log, step))

    def ranking(self) -> list[Standing]:
        """Best first. Equal totals share a place (Y4)."""
        totals = [sheet.total for sheet in self.sheets]
        standings = (
            Standing(
                1 + sum(each > total for each in totals), player, total, player in self.assisted
            )
            for player, total in zip(self.players, totals, strict=True)
        )
        return sorted(standings, key=lambda standing: standing.place)

    def _scored(self, box: Box) -> "Game":
        sheet = self.turn.score(box)
        points = sheet.filled[box]
        entry = Entry(self.player, box, points, sheet.total - self.turn.sheet.total - points)
        sheets = (*self.sheets[: self.seat], sheet, *self.sheets[self.seat + 1 :])
        return replace(
            self,
            sheets=sheets,
            turn=Turn(sheets[(self.seat + 1) % len(sheets)]),
            entries=(*self.entries, entry),
            _before_box=replace(self, _before_box=None)
            if self.player.is_person
            else self._before_box,
        )

    def _undone(self) -> "Game":
        if not self._before_box:
            raise NothingToUndoError(
                "There is nothing to take back.",
                "A box can be, until the next move by a person. A roll never can.",
            )
        newly_assisted = {self.player} if self.undo_would_assist else set()
        return replace(self._before_box, assisted=self.assisted | newly_assisted)
