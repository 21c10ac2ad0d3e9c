"""A whole game, as the result of its steps."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.errors import IllegalMoveError, NothingToUndoError
from clubroom.yahtzee.model.players import Entrant, Player, name_entrants
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import CorrectRoll, Keep, Move, Roll, Score, Step, TakeHelp, Undo
from clubroom.yahtzee.model.turn import Turn


class FilledBox(NamedTuple):
    """A box that a player filled, with its points and the bonuses that came with it."""

    player: Player
    box: Box
    points: int
    bonus: int


class Decision(NamedTuple):
    """A move that a player made, with the turn as they saw it. Reviews are made from these."""

    player: Player
    turn: Turn
    move: Move
    rivals: tuple[Sheet, ...]


class Standing(NamedTuple):
    """A player's place in a game's ranking, from 1."""

    place: int
    player: Player


@dataclass(frozen=True)
class Game:
    """A game at one moment: its players, the turn in progress, and all that led here.

    A step gives a new game, so replaying `log` from the start gives this one again (Y3). `log`
    has every step, undone ones too, while `filled_boxes` and `decisions` have those that stand.
    """

    # In the order in which they take turns.
    players: tuple[Player, ...]
    turn: Turn
    log: tuple[Step, ...] = ()
    filled_boxes: tuple[FilledBox, ...] = ()
    decisions: tuple[Decision, ...] = ()
    # The turn as it was before its latest roll, until a move is made.
    before_roll: Turn | None = None
    # The game just before a person's last move, while that move is a box.
    _before_box: "Game | None" = field(default=None, repr=False)

    @classmethod
    def new(cls, rules: RuleSet, entrants: Sequence[Entrant], dice_known: bool = False) -> "Game":
        """Start a game. Whoever could know the dice beforehand is assisted from the start."""
        empty_sheet = Sheet(rules)
        players = tuple(
            Player(name, entrant.way_of_playing, empty_sheet, is_assisted=dice_known)
            for name, entrant in zip(name_entrants(entrants), entrants, strict=True)
        )
        return cls(players, Turn(empty_sheet))

    @property
    def rules(self) -> RuleSet:
        return self.turn.sheet.rules

    @property
    def round(self) -> int:
        """The number of the round being played, from 1."""
        return len(self.filled_boxes) // len(self.players) + 1

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[len(self.filled_boxes) % len(self.players)]

    @property
    def rivals(self) -> tuple[Sheet, ...]:
        """The sheets of everyone but the player whose turn it is."""
        return tuple(player.sheet for player in self.players if player != self.player)

    @property
    def is_over(self) -> bool:
        return self.round > len(self.rules.boxes)

    @property
    def has_begun(self) -> bool:
        """Whether anyone has moved, or a person has seen their first dice."""
        return bool(self.decisions) or (self.player.is_person and self.turn.rolls_made > 0)

    @property
    def lead(self) -> int | None:
        """In the last round, how far the player is ahead of the best rival. Behind is negative."""
        if self.round != len(self.rules.boxes) or not self.rivals:
            return None
        return self.player.sheet.total - max(rival.total for rival in self.rivals)

    @property
    def points_to_win(self) -> int | None:
        """What the game's very last turn must make to win it, unless it is won already."""
        if self.lead is None or self.lead > 0 or any(rival.open_boxes for rival in self.rivals):
            return None
        return 1 - self.lead

    @property
    def undoable(self) -> FilledBox | None:
        """The box that undo would take back, if there is one."""
        if not self._before_box:
            return None
        return self.filled_boxes[len(self._before_box.filled_boxes)]

    @property
    def undo_would_assist(self) -> bool:
        """Whether whoever would undo has seen their next dice, and is not assisted already."""
        if not self.undoable or self.undoable.player != self.player:
            return False
        return self.turn.rolls_made > 0 and not self.player.is_assisted

    def after(self, step: Step) -> "Game":
        """Return the game that follows from this step, or refuse a step that the rules forbid."""
        if self.is_over and not isinstance(step, Undo):
            raise IllegalMoveError("This game is over.", "Start another.")
        match step:
            case Roll(dice):
                game = replace(self, turn=self.turn.roll(dice), before_roll=self.turn)
            case CorrectRoll(dice):
                if not self.before_roll:
                    raise IllegalMoveError(
                        "There is no roll to correct.", "One can be, until a move is made."
                    )
                game = replace(self, turn=self.before_roll.roll(dice))
            case TakeHelp():
                game = replace(self, players=self._players_with(self.player.as_assisted()))
            case Keep(dice):
                before_box = None if self.player.is_person else self._before_box
                game = replace(self, turn=self.turn.keep(dice), _before_box=before_box)
            case Score(box):
                game = self._scored(box)
            case Undo():
                game = self._undone()
        if isinstance(step, Move):
            decisions = (*self.decisions, Decision(self.player, self.turn, step, self.rivals))
            game = replace(game, decisions=decisions, before_roll=None)
        return replace(game, log=(*self.log, step))

    def ranking(self) -> list[Standing]:
        """Return the players' places, best first. Equal totals share a place (Y4)."""
        standings = []
        for player in self.players:
            ahead = [other for other in self.players if other.sheet.total > player.sheet.total]
            standings.append(Standing(len(ahead) + 1, player))
        return sorted(standings, key=lambda standing: standing.place)

    def winners(self) -> list[Player]:
        """Return the players in first place."""
        return [standing.player for standing in self.ranking() if standing.place == 1]

    def _scored(self, box: Box) -> "Game":
        scorer = self.player.with_sheet(self.turn.score(box))
        points = scorer.sheet.filled[box]
        bonus = scorer.sheet.total - self.turn.sheet.total - points
        filled_boxes = (*self.filled_boxes, FilledBox(scorer, box, points, bonus))
        players = self._players_with(scorer)
        next_player = players[len(filled_boxes) % len(players)]
        # Undo goes back past computers' turns, but never past more than one box of a person's.
        before_box = replace(self, _before_box=None) if scorer.is_person else self._before_box
        return replace(
            self,
            players=players,
            turn=Turn(next_player.sheet),
            filled_boxes=filled_boxes,
            _before_box=before_box,
        )

    def _undone(self) -> "Game":
        if not self._before_box:
            raise NothingToUndoError(
                "There is nothing to take back.",
                "A box can be, until the next move by a person. A roll never can.",
            )
        players = self.players
        if self.undo_would_assist:
            players = self._players_with(self.player.as_assisted())
        # Everyone gets their earlier sheet back, but whoever is assisted stays so.
        players = tuple(
            player.with_sheet(earlier.sheet)
            for player, earlier in zip(players, self._before_box.players, strict=True)
        )
        return replace(self._before_box, players=players)

    def _players_with(self, changed: Player) -> tuple[Player, ...]:
        """Return the players, with this one in the place of their earlier self."""
        return tuple(changed if player == changed else player for player in self.players)
