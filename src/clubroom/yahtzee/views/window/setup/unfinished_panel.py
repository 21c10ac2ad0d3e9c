"""The games that are waiting to be resumed."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.keys import add_shortcut, spell
from clubroom.common.qt.layout import TIGHT, column, group, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Button, Card, Label, PageStack, WarningLabel
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.window.actions import GameActions
from clubroom.yahtzee.views.window.pager import Pager

if TYPE_CHECKING:
    from clubroom.yahtzee.views.window.compact_list import CompactList

_GAMES_PER_PAGE = 8
_RESUME_KEY = "Ctrl+O"
_MILLISECONDS_TO_DRAW_THE_WINDOW = 80


class UnfinishedPanel(Card):
    """A panel that lists the unfinished games, and resumes or deletes one (Y3)."""

    resumed = Signal(object)  # It carries the game's controller.

    def __init__(
        self, theme: Theme, lobby: Lobby, stored_games: StoredGames, actions: GameActions
    ) -> None:
        self._lobby = lobby
        self._stored_games = stored_games
        self._theme = theme
        self._place_for_list = PageStack()
        self._pager = Pager(self._show_page)
        self._problem = WarningLabel()
        self._resume_button = Button("Resume", lambda: self._act_on_selected(self._resume))
        self._resume_button.setToolTip(spell(_RESUME_KEY))
        delete_button = Button("Delete", lambda: self._act_on_selected(self._delete))
        self._for_selected = group(row(self._resume_button, delete_button, spacing=TIGHT))
        self._for_selected.hide()
        past_games = ActionButton("Past games and high scores", actions.past_games)
        buttons = column(self._for_selected, past_games, spacing=TIGHT)
        super().__init__(
            column(
                Label("Unfinished games", "heading"),
                (self._place_for_list, 1),
                self._pager,
                self._problem,
                buttons,
            )
        )
        add_shortcut(self, self._resume_button.click, _RESUME_KEY)
        # The database and the table are slow to load, so the window is drawn first.
        self._once_drawn = QTimer(self, singleShot=True, interval=_MILLISECONDS_TO_DRAW_THE_WINDOW)
        self._once_drawn.timeout.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._once_drawn.start()

    @cached_property
    def _list(self) -> "CompactList":
        from clubroom.yahtzee.views.window.compact_list import CompactList

        games = CompactList(self._theme, "Unfinished games", is_narrow=True)
        games.opened.connect(self._resume_button.click)
        self._place_for_list.turn_to(games)
        tab_in_reading_order(self)
        return games

    def _refresh(self) -> None:
        self._show_page(self._pager.index)

    def _show_page(self, index: int) -> None:
        try:
            found = self._stored_games.page("", index, _GAMES_PER_PAGE, finished=False)
        except ClubroomError as error:
            self._list.show_games((), "")
            self._problem.warn(str(error))
        else:
            self._list.show_games(found.games, "" if found.warnings else wording.NO_UNFINISHED)
            self._pager.follow(found)
            self._problem.warn(" ".join(found.warnings))
        self._for_selected.setVisible(self._list.selected is not None)

    def _act_on_selected(self, action: Callable[[GameSummary], None]) -> None:
        game = self._list.selected
        if not game:
            return
        try:
            action(game)
        except ClubroomError as error:
            self._refresh()
            self._problem.warn(str(error))

    def _resume(self, game: GameSummary) -> None:
        self.resumed.emit(self._lobby.resume(game.number))

    def _delete(self, game: GameSummary) -> None:
        from clubroom.yahtzee.views.window.compact_list import agrees_to_delete

        if agrees_to_delete(self, game):
            self._stored_games.delete(game.number)
            self._refresh()
