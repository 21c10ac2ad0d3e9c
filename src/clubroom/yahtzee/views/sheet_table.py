"""The score sheet as rows and columns, for the window, the console and paper alike (Y6)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import MOST_PLAYERS, Player
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import UPPER_BONUS


class Column(NamedTuple):
    """One player's. With no total it is blank, to be filled in with a pencil."""

    name: str = ""
    lines: Mapping[str, int] | None = None
    total: int | None = None
    is_assisted: bool = False
    saved_rolls: int | None = None


class Row(NamedTuple):
    label: str
    cells: Sequence[str]
    box: Box | None = None
    # How near each player is to the upper bonus, from 0 to 1.
    progress: Sequence[float] = ()


class SheetTable(NamedTuple):
    rules: RuleSet
    columns: Sequence[Column]

    @classmethod
    def of_game(cls, game: Game) -> "SheetTable":
        shows_saved = game.rules.rerolls.can_be_saved and not game.is_over
        columns = [
            Column(
                str(player),
                player.sheet.lines(),
                player.sheet.total,
                player.is_assisted,
                _saved_rolls(game, player) if shows_saved else None,
            )
            for player in game.players
        ]
        return cls(game.rules, columns)

    @classmethod
    def of_summary(cls, game: GameSummary) -> "SheetTable":
        columns = [
            Column(each.name, each.sheet, each.total, each.is_assisted) for each in game.players
        ]
        return cls(game.rules, columns)

    @classmethod
    def blank(cls, rules: RuleSet) -> "SheetTable":
        return cls(rules, [Column()] * MOST_PLAYERS)

    @property
    def footnote(self) -> str:
        return "* assisted" if any(each.is_assisted for each in self.columns) else ""

    def sections(self) -> list[list[Row]]:
        """The upper boxes, their bonus, the lower boxes, and the totals, the grand one last."""
        rules = self.rules
        boxes = [self._line(str(box), box.name, box) for box in rules.boxes]
        bonus = [self._upper_total(), self._line(f"Bonus ({rules.bonus.points})", UPPER_BONUS)]
        totals = []
        if name := rules.joker.bonus_name:
            totals.append(self._line(name.replace("-", " ").capitalize(), name))
        if any(each.saved_rolls is not None for each in self.columns):
            totals.append(Row("Rolls saved", [_text(each.saved_rolls) for each in self.columns]))
        totals.append(
            Row("Total", [_text(each.total) + "*" * each.is_assisted for each in self.columns])
        )
        upper = [row for row in boxes if row.box and row.box.face]
        return [upper, bonus, [row for row in boxes if row not in upper], totals]

    def _line(self, label: str, name: str, box: Box | None = None) -> Row:
        return Row(label, [_text((each.lines or {}).get(name)) for each in self.columns], box)

    def _upper_total(self) -> Row:
        threshold = self.rules.bonus.threshold
        if not all(each.lines for each in self.columns):
            return Row(f"Upper total / {threshold}", [""] * len(self.columns))
        upper = [box.name for box in self.rules.boxes if box.face]
        sums = [sum((each.lines or {}).get(name, 0) for name in upper) for each in self.columns]
        cells = [f"{each} / {threshold}" for each in sums]
        return Row("Upper total", cells, progress=[min(1, each / threshold) for each in sums])


def _saved_rolls(game: Game, player: Player) -> int:
    return game.turn.saved_rolls_left if player == game.player else player.sheet.saved_rolls


def _text(number: int | None) -> str:
    return "" if number is None else str(number)
