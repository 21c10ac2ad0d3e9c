"""The panel beside the pages."""

from clubroom.common.qt.layout import GAP, TIGHT, column, group
from clubroom.common.qt.table import Table
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.guess.model.game import Game
from clubroom.guess.model.leaderboard import Record
from clubroom.guess.views import wording
from clubroom.guess.views.window.signs import sign_of


class SidePanel(Card):
    """Everyone's scores before and after a game (G16), and the guesses so far during one."""

    def __init__(self, theme: Theme) -> None:
        self._title = Label(role="heading")
        self._title.setIndent(TIGHT)
        self._scores = Table(theme, ("Name", "Wins", "Losses"), "Name", ("Wins", "Losses"))
        self._scores.setAccessibleName("Scores")
        self._guesses = Table(theme, ("Guess", "Answer"), "Answer", ("Guess",))
        self._guesses.setAccessibleName("Your guesses")
        self._advice = Paragraph(ink="muted", centred=True)
        self._empty = group(column(None, self._advice, None))
        parts = (self._scores, self._guesses, self._empty)
        super().__init__(column(self._title, *((each, 1) for each in parts), spacing=TIGHT), GAP)

    def show_scores(self, ranking: list[Record], player: Record | None) -> None:
        rows = [(str(each.name), f"{each.wins:,}", f"{each.losses:,}") for each in ranking]
        self._scores.show_rows(rows, ranking.index(player) if player in ranking else None)
        self._show("Scores", self._scores if rows else None, wording.NO_SCORES)

    def show_guesses(self, game: Game) -> None:
        rows = [
            (wording.number(each.number), f"{sign_of(each).symbol}  {wording.verdict(each)}")
            for each in reversed(game.guesses)
        ]
        self._guesses.show_rows(rows, 0 if rows else None)
        advice = "Type a number and press Enter. The middle is a good place to start."
        self._show("Your guesses", self._guesses if rows else None, advice)

    def _show(self, title: str, table: Table | None, advice: str) -> None:
        self._title.setText(title)
        self._advice.setText(advice)
        for part in (self._scores, self._guesses, self._empty):
            part.setVisible(part is (table or self._empty))
