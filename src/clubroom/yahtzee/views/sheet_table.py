"""The score sheet as rows and columns, for the window, the console and paper alike (Y6)."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import MOST_PLAYERS, Player
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import UPPER_BONUS
from clubroom.yahtzee.views import chance_wording, wording


class PlayerColumn(NamedTuple):
    """One player's column of the table. By default it is blank, to be filled in with a pencil."""

    name: str = ""
    # The points on each line of their sheet, as `Sheet.lines` gives them.
    lines: Mapping[str, int] = MappingProxyType({})
    total: int | None = None
    is_assisted: bool = False
    saved_rolls: int | None = None


class SheetRow(NamedTuple):
    """One row of the table: a label, and a text for each player. A row of sums has no `box`."""

    label: str
    cells: Sequence[str]
    box: Box | None = None
    # The length of a bar in each cell, from 0 to 1, such as how near the upper bonus is.
    progress: Sequence[float] = ()
    # What the row is for, in a line. A row that needs no explaining has none.
    explanation: str = ""


class SheetTable(NamedTuple):
    """All the players' score sheets side by side, as texts that are ready to be shown."""

    rules: RuleSet
    columns: Sequence[PlayerColumn]
    # Each player's chance of winning. It is empty until they are known, and None for no such row.
    chances: Sequence[float] | None = None

    @classmethod
    def of_game(cls, game: Game, chances: Sequence[float] | None = None) -> "SheetTable":
        """Make the table of a game that is being played, or has just ended."""
        columns = [
            PlayerColumn(
                name=str(player),
                lines=player.sheet.lines(),
                total=player.sheet.total,
                is_assisted=player.is_assisted,
                saved_rolls=_saved_rolls(game, player),
            )
            for player in game.players
        ]
        return cls(game.rules, columns, chances)

    @classmethod
    def of_summary(cls, game: GameSummary) -> "SheetTable":
        """Make the table of a stored game, for the full list (Y6)."""
        columns = [
            PlayerColumn(player.name, player.sheet, player.total, player.is_assisted)
            for player in game.players
        ]
        return cls(game.rules, columns)

    @classmethod
    def blank(cls, rules: RuleSet) -> "SheetTable":
        """Make an empty table, with room for the most players that a game can have."""
        return cls(rules, [PlayerColumn()] * MOST_PLAYERS)

    @property
    def footnote(self) -> str:
        """The key to the star on an assisted total, if any total has one."""
        return "* assisted" if any(column.is_assisted for column in self.columns) else ""

    def sections(self) -> list[list[SheetRow]]:
        """Return the rows in four groups: upper boxes, their bonus, lower boxes and totals."""
        boxes = self.rules.boxes
        upper = [self._box_row(box) for box in boxes if box.face]
        lower = [self._box_row(box) for box in boxes if not box.face]
        label = f"Bonus ({self.rules.bonus.points})"
        bonus = SheetRow(label, self._points(UPPER_BONUS), explanation=str(self.rules.bonus))
        return [upper, [self._upper_total_row(), bonus], lower, self._total_rows()]

    def rows(self) -> list[SheetRow]:
        """Return every row, from the top down. The last is the grand total."""
        return [row for section in self.sections() for row in section]

    def _box_row(self, box: Box) -> SheetRow:
        return SheetRow(str(box), self._points(box.name), box, explanation=wording.box_rule(box))

    def _points(self, line_name: str) -> list[str]:
        return [_text(column.lines.get(line_name)) for column in self.columns]

    def _upper_total_row(self) -> SheetRow:
        threshold = self.rules.bonus.threshold
        if not all(column.lines for column in self.columns):
            return SheetRow(f"Upper total / {threshold}", [""] * len(self.columns))
        names = [box.name for box in self.rules.boxes if box.face]
        totals = [sum(column.lines.get(name, 0) for name in names) for column in self.columns]
        return SheetRow(
            "Upper total",
            cells=[f"{total} / {threshold}" for total in totals],
            progress=[min(1, total / threshold) for total in totals],
            explanation=str(self.rules.bonus),
        )

    def _total_rows(self) -> list[SheetRow]:
        rows = []
        joker_bonus = self.rules.joker.bonus_name
        if joker_bonus:
            label = joker_bonus.replace("-", " ").capitalize()
            explanation = f"The extra points for each {self.rules.joker.box} after the first."
            rows.append(SheetRow(label, self._points(joker_bonus), explanation=explanation))
        saved_rolls = [_text(column.saved_rolls) for column in self.columns]
        if any(saved_rolls):
            explanation = "Rerolls that were not used, to spend in any later turn."
            rows.append(SheetRow("Rolls saved", saved_rolls, explanation=explanation))
        if self.chances is not None:
            rows.append(self._chances_row(self.chances))
        rows.append(SheetRow("Total", [_total_text(column) for column in self.columns]))
        return rows

    def _chances_row(self, chances: Sequence[float]) -> SheetRow:
        label = "Likely to win"  # "Chance" is the name of a box.
        if not chances:
            return SheetRow(label, ["…"] * len(self.columns), explanation=chance_wording.PREPARING)
        cells = [chance_wording.percent(chance) for chance in chances]
        return SheetRow(label, cells, progress=chances, explanation=chance_wording.ASSUMPTION)


def column_of(player: Player, game: Game) -> int:
    """Return the index of a player's column in the table of a game."""
    return game.players.index(player)


def _saved_rolls(game: Game, player: Player) -> int | None:
    if game.is_over or not game.rules.rerolls.can_be_saved:
        return None
    if player == game.player:
        return game.turn.saved_rolls_left
    return player.sheet.saved_rolls


def _total_text(column: PlayerColumn) -> str:
    return f"{column.total}*" if column.is_assisted else _text(column.total)


def _text(number: int | None) -> str:
    return "" if number is None else str(number)
