"""The games that are waiting to be resumed."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Button, Card, Label, WarningLabel
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.window.actions import Actions
from clubroom.yahtzee.views.window.compact_list import CompactList, agrees_to_delete
from clubroom.yahtzee.views.window.pager import Pager

_GAMES_PER_PAGE = 8


class UnfinishedPanel(Card):
    """Lists unfinished games, and resumes or deletes one (Y3)."""

    resumed = Signal(GameController)

    def __init__(
        self, theme: Theme, lobby: Lobby, stored_games: StoredGames, actions: Actions
    ) -> None:
        self._lobby = lobby
        self._stored_games = stored_games
        self._list = CompactList(theme, "Unfinished games", is_narrow=True)
        self._pager = Pager(self._show_page)
        self._problem = WarningLabel()
        self._buttons = (
            Button("Resume", lambda: self._with_selected(self._resume)),
            Button("Delete", lambda: self._with_selected(self._delete)),
        )
        self._buttons[0].setToolTip("Ctrl+O")
        past_games = ActionButton("Past games and high scores", actions.past_games)
        buttons = column(row(*self._buttons, spacing=TIGHT), past_games, spacing=TIGHT)
        super().__init__(
            column(
                Label("Unfinished games", "heading"),
                (self._list, 1),
                self._pager,
                self._problem,
                buttons,
            )
        )
        QShortcut(QKeySequence("Ctrl+O"), self, self._buttons[0].click)
        self._list.opened.connect(self._buttons[0].click)
        # The database is slow to open, so the window is drawn first.
        self._once_drawn = QTimer(self, singleShot=True, interval=80)
        self._once_drawn.timeout.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._once_drawn.start()

    def _refresh(self) -> None:
        self._show_page(self._pager.index)

    def _show_page(self, index: int) -> None:
        try:
            found = self._stored_games.page("", index, _GAMES_PER_PAGE, finished=False)
        except ClubroomError as error:
            self._list.show_games((), "")
            self._problem.warn(str(error))
        else:
            self._list.show_games(found.games, wording.NO_UNFINISHED)
            self._pager.follow(found)
            self._problem.warn(" ".join(found.warnings))
        for button in self._buttons:
            button.setEnabled(self._list.selected is not None)

    def _with_selected(self, use_case: Callable[[GameSummary], None]) -> None:
        try:
            if game := self._list.selected:
                use_case(game)
        except ClubroomError as error:
            self._refresh()
            self._problem.warn(str(error))

    def _resume(self, game: GameSummary) -> None:
        self.resumed.emit(self._lobby.resume(game.number))

    def _delete(self, game: GameSummary) -> None:
        if agrees_to_delete(self, game):
            self._stored_games.delete(game.number)
            self._refresh()
