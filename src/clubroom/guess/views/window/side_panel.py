"""The panel beside the window's pages."""

from functools import cached_property

from clubroom.common.qt.layout import GAP, TIGHT, column
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import TextTable, TextTablePanel
from clubroom.common.qt.widgets import Card, Label, PageStack
from clubroom.guess.model.game import Game
from clubroom.guess.model.leaderboard import Record
from clubroom.guess.model.search import Search
from clubroom.guess.views import search_wording, wording
from clubroom.guess.views.window.verdict_styles import style_of


class SidePanel(Card):
    """The panel that lists everyone's scores between games (G16), and the guesses during one."""

    def __init__(self, theme: Theme) -> None:
        self._title = Label(role="heading")
        self._title.setIndent(TIGHT)
        scores = TextTable(theme, ("Name", "Wins", "Losses"), "Name", ("Wins", "Losses"))
        self._scores = TextTablePanel("Scores", scores)
        self._theme = theme
        self._listings = PageStack()
        super().__init__(column(self._title, (self._listings, 1), spacing=TIGHT), GAP)

    @cached_property
    def _guesses(self) -> TextTablePanel:
        return self._new_list_of_guesses("Your guesses")

    @cached_property
    def _answers(self) -> TextTablePanel:
        return self._new_list_of_guesses("Your answers")

    def show_scores(self, ranking: list[Record], player: Record | None) -> None:
        """List the records in the order given, with the player's own selected."""
        rows = [(str(record.name), f"{record.wins:,}", f"{record.losses:,}") for record in ranking]
        selected = ranking.index(player) if player in ranking else None
        self._scores.show_rows(rows, wording.NO_SCORES, selected)
        self._show("Scores", self._scores)

    def show_guesses(self, game: Game) -> None:
        """List the game's guesses and their answers, newest first."""
        rows = [
            (wording.number(guess.number), f"{style_of(guess).symbol}  {wording.verdict(guess)}")
            for guess in reversed(game.guesses)
        ]
        advice = "Type a number and press Enter. The middle is a good place to start."
        self._guesses.show_rows(rows, advice, selected=0)
        self._show("Your guesses", self._guesses)

    def show_answers(self, search: Search) -> None:
        """List the computer's guesses and the player's answers, newest first."""
        conflicting = search.contradiction.answers if search.contradiction else ()
        rows = []
        for answer in reversed(search.guesses):
            symbol = "!" if answer in conflicting else style_of(answer).symbol
            text = f"{symbol}  {search_wording.direction(answer)}"
            rows.append((wording.number(answer.number), text))
        advice = "Answer with the buttons, or with the arrow keys and Y."
        self._answers.show_rows(rows, advice, selected=0)
        self._show("Your answers", self._answers)

    def _new_list_of_guesses(self, name: str) -> TextTablePanel:
        table = TextTable(self._theme, ("Guess", "Answer"), "Answer", ("Guess",))
        return TextTablePanel(name, table)

    def _show(self, title: str, listing: TextTablePanel) -> None:
        self._title.setText(title)
        self._listings.turn_to(listing)
