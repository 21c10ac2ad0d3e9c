"""The compact list of stored games."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.table import Listing, Table
from clubroom.common.qt.theme import Theme
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.views import wording


class CompactList(Listing):
    """The date, the players and each one's total (Y5). Enter or a double click opens a game."""

    opened = Signal()

    def __init__(self, theme: Theme, name: str) -> None:
        table = Table(theme, ("Game", "Date", "Players"), "Players")
        table.wrap_rows()
        super().__init__(name, table)
        self._games: Sequence[GameSummary] = ()
        table.activated.connect(self.opened)

    @property
    def selected(self) -> GameSummary | None:
        index = self._table.selected
        return None if index is None else self._games[index]

    def show_games(self, games: Sequence[GameSummary], if_empty: str) -> None:
        self._games = games
        rows = [
            (f"{each.number} · {each.rules.title}", wording.day(each.date), wording.totals(each))
            for each in games
        ]
        self.show_rows(rows, if_empty, selected=0)


def agrees_to_delete(parent: QWidget, game: GameSummary) -> bool:
    return confirm(parent, "Delete the game?", wording.delete_question(game), "Delete", "Keep it")
