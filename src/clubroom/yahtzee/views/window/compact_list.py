"""The compact list of stored games."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import TextTable, TextTablePanel
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.views import wording


class CompactList(TextTablePanel):
    """A table of stored games: the date, the players and each one's total (Y5).

    Enter or a double click on a game emits `opened`.
    """

    opened = Signal()

    def __init__(self, theme: Theme, name: str, is_narrow: bool = False) -> None:
        """A narrow list has the date under the game, which leaves room for the players."""
        self._is_narrow = is_narrow
        headings = ("Game", "Players") if is_narrow else ("Game", "Date", "Players")
        table = TextTable(theme, headings, "Players")
        table.wrap_rows()
        super().__init__(name, table)
        self._games: Sequence[GameSummary] = ()
        table.activated.connect(self.opened)

    @property
    def selected(self) -> GameSummary | None:
        index = self._table.selected
        return None if index is None else self._games[index]

    def show_games(self, games: Sequence[GameSummary], if_empty: str) -> None:
        """List these games with the first selected, or say `if_empty` when there are none."""
        self._games = games
        self.show_rows([self._cells(game) for game in games], if_empty, selected=0)

    def _cells(self, game: GameSummary) -> list[str]:
        title = f"{game.number} · {game.rules.title}"
        day = wording.day(game.date)
        if self._is_narrow:
            return [f"{title}\n{day}", wording.totals(game, separator="\n")]
        return [title, day, wording.totals(game)]


def agrees_to_delete(parent: QWidget, game: GameSummary) -> bool:
    """Ask whether to delete a game, and return the answer."""
    return confirm(parent, "Delete the game?", wording.delete_question(game), "Delete", "Keep it")
