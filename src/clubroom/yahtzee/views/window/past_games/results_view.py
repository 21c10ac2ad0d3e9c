"""The lists of finished games, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import (
    GAP,
    TIGHT,
    clear,
    column,
    group,
    row,
    scrolling,
    tab_in_reading_order,
)
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.paper.document import Document, font_warnings
from clubroom.common.qt.paper.printing import ask_and_print, ask_and_save_pdf
from clubroom.common.qt.widgets import (
    Button,
    Card,
    ElidedLabel,
    Label,
    PageStack,
    TextField,
    WarningLabel,
)
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.controller.stored_games import Page, StoredGames
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.printed_sheet import PrintedSheet
from clubroom.yahtzee.views.sheet_table import SheetTable
from clubroom.yahtzee.views.window.compact_list import CompactList, agrees_to_delete
from clubroom.yahtzee.views.window.pager import Pager
from clubroom.yahtzee.views.window.sheet_view import SheetView

_ROWS_PER_PAGE = 15
_SHEETS_PER_PAGE = 5


class ResultsView(QWidget):
    """A list of finished games, compact (Y5) or as full sheets (Y6), with a search by player.

    Each game can be reviewed, printed or deleted: by buttons on its own card in the full list, and
    by one row of buttons for the selected game in the compact one.
    """

    def __init__(
        self, theme: Theme, stored_games: StoredGames, review: Callable[[int], None], is_full: bool
    ) -> None:
        super().__init__()
        self._theme = theme
        self._stored_games = stored_games
        self._review = review
        self._is_full = is_full
        self._search = TextField("Search by player")
        self._search.setPlaceholderText("Search by player")
        self._search.setClearButtonEnabled(True)
        self._problem = WarningLabel()
        self._list = CompactList(theme, "Results")
        self._list_card = Card(column(self._list), GAP)
        self._sheets = column()
        self._sheet_area = scrolling(group(column(self._sheets, None)))
        self._sheet_area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._body = PageStack()
        self._buttons_for_selected = group(
            row(*self._buttons_for(lambda: self._list.selected), spacing=TIGHT)
        )
        self._pager = Pager(self._show_page)
        footer = row(self._buttons_for_selected, None, self._pager)
        self.setLayout(column(self._search, self._problem, (self._body, 1), footer))
        self._list.opened.connect(self._open_selected)
        self._search.textChanged.connect(lambda _: self._show_page(0))

    def refresh(self) -> None:
        """Read the list afresh, and show its newest games."""
        self._show_page(0)

    def _show_page(self, index: int) -> None:
        search = self._search.text()
        size = _SHEETS_PER_PAGE if self._is_full else _ROWS_PER_PAGE
        try:
            page = self._stored_games.page(search, index, size)
        except ClubroomError as error:
            page = Page(games=(), warnings=[str(error)], index=0, has_older=False)
        shows_sheets = self._is_full and bool(page.games)
        self._problem.warn(" ".join(page.warnings))
        if_empty = wording.NO_MATCHES if search else wording.NO_RESULTS
        # What could not be read may hold games.
        self._list.show_games(page.games, "" if page.warnings else if_empty)
        self._show_sheets(page.games if shows_sheets else ())
        self._body.turn_to(self._sheet_area if shows_sheets else self._list_card)
        self._buttons_for_selected.setVisible(bool(page.games) and not self._is_full)
        self._pager.follow(page)
        tab_in_reading_order(self)

    def _show_sheets(self, games: Sequence[GameSummary]) -> None:
        clear(self._sheets)
        for game in games:
            self._sheets.addWidget(self._sheet_card(game))
        self._sheet_area.verticalScrollBar().setValue(0)

    def _open_selected(self) -> None:
        game = self._list.selected
        if game:
            sheet = Card(column(SheetView(self._theme, SheetTable.of_summary(game))), GAP)
            show_in_dialog(self, wording.heading(game), sheet, ems=44)

    def _sheet_card(self, game: GameSummary) -> Card:
        table = SheetTable.of_summary(game)
        title = ElidedLabel(wording.heading(game), "heading")
        note = Label(table.footnote, ink="muted")
        heading = row((title, 1), note, *self._buttons_for(lambda: game), spacing=TIGHT)
        return Card(column(heading, SheetView(self._theme, table)), GAP)

    def _buttons_for(self, get_game: Callable[[], GameSummary | None]) -> list[Button]:
        """Make the buttons that act on whichever game `get_game` returns when one is clicked."""

        def act_on_game(action: Callable[[GameSummary], None]) -> None:
            game = get_game()
            if not game:
                return
            try:
                action(game)
            except ClubroomError as error:
                self._problem.warn(str(error))

        return [
            Button("Review", partial(act_on_game, self._review_game)),
            Button("Print…", partial(act_on_game, self._print)),
            Button("Save as PDF…", partial(act_on_game, self._save_pdf)),
            Button("Delete", partial(act_on_game, self._delete)),
        ]

    def _review_game(self, game: GameSummary) -> None:
        self._review(game.number)

    def _print(self, game: GameSummary) -> None:
        ask_and_print(self._document_of(game), self)

    def _save_pdf(self, game: GameSummary) -> None:
        ask_and_save_pdf(self._document_of(game), self)

    def _document_of(self, game: GameSummary) -> Document:
        """Make a game's printed sheet, and warn of any name that no font can print."""
        document = PrintedSheet(game)
        self._problem.warn(" ".join(font_warnings(document)))
        return document

    def _delete(self, game: GameSummary) -> None:
        if agrees_to_delete(self, game):
            self._stored_games.delete(game.number)
            self._show_page(self._pager.index)
