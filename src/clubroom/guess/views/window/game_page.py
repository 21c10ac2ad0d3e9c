"""The page on which a game is played and its result is shown."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.confetti import Confetti
from clubroom.common.qt.layout import TIGHT, column, group, row, scroll_to, with_footer
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import (
    ActionButton,
    Button,
    Label,
    Paragraph,
    TextField,
    WarningLabel,
)
from clubroom.guess.controller.game import GuessController
from clubroom.guess.model.game import Game, Outcome
from clubroom.guess.model.numbers import NotANumberError
from clubroom.guess.model.stars import stars_of
from clubroom.guess.views import star_wording, wording
from clubroom.guess.views.window.balls import SecretBall
from clubroom.guess.views.window.number_line import NumberLine
from clubroom.guess.views.window.stars import StarRow
from clubroom.guess.views.window.verdict_styles import style_of

# Play again is not focused at once, or one Enter too many would sweep the result away.
_MS_BEFORE_FOCUSING_AGAIN = 700


class GamePage(QWidget):
    """The window's page on which a game is played.

    It takes guesses, and shows the answers (G7, G8), the guesses left (G10) and the result (G15).
    """

    guessed = Signal()

    def __init__(
        self,
        theme: Theme,
        controller: GuessController,
        *,
        cancel: QAction,
        again: QAction,
        new: QAction,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._terms = Paragraph(role="strong", ink="muted")
        self._guesses_left = Label(role="heading")
        self._stars_in_reach = StarRow(theme, "Stars in reach", 1.4)
        self._at_stake = Label(ink="muted")
        self._stake = group(row(None, self._stars_in_reach, self._at_stake, None, spacing=TIGHT))
        self._stars_earned = StarRow(theme, "Stars earned", 3)
        self._news = Paragraph(role="heading", centred=True)
        self._ball = SecretBall(theme)
        self._headline = Paragraph(role="display", centred=True)
        self._detail = Paragraph(ink="muted", centred=True)
        self._number_line = NumberLine(theme)
        self._halving = Paragraph(ink="accent", centred=True)
        self._problem = WarningLabel()
        self._entry = TextField("Your guess", role="large")
        self._entry.setPlaceholderText("Your guess")
        self._entry.returnPressed.connect(self._guess)
        self._controls_while_playing = group(
            row(
                (self._entry, 1),
                Button("Guess", self._guess, "primary"),
                ActionButton("Cancel game", cancel),
            )
        )
        self._again_button = ActionButton("Play again", again, "primary")
        self._buttons_afterwards = group(
            row(None, self._again_button, ActionButton("Change the game", new), None)
        )
        words = column(
            row(None, self._stars_earned, None), self._headline, self._detail, self._news, spacing=0
        )
        line = column(self._number_line, self._halving, self._stake, spacing=TIGHT)
        controls = column(self._problem, self._controls_while_playing, self._buttons_afterwards)
        body = with_footer((self._ball, 1), words, line, footer=controls)
        self.setLayout(column(row((self._terms, 1), self._guesses_left), (body, 1)))
        self._focus_again_timer = QTimer(self, singleShot=True, interval=_MS_BEFORE_FOCUSING_AGAIN)
        self._focus_again_timer.timeout.connect(self._focus_again)
        self._confetti = Confetti(theme, over=self)

    def enter(self, warning: str = "") -> None:
        """Show the game as it stands, with a warning if there is one."""
        self._show_game()
        self._problem.warn(warning)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep the focus off Play again while someone types on past the end of the game.

        They would otherwise press it, and miss the result.
        """
        if event.text().isdigit():
            self._focus_again_timer.stop()
            self._headline.setFocus()
        super().keyPressEvent(event)

    def focus_entry(self) -> None:
        """Put the cursor back in the field for guesses."""
        self._entry.setFocus()

    def _focus_again(self) -> None:
        if self._headline.hasFocus():
            self._again_button.setFocus()
            scroll_to(self._again_button)

    def _guess(self) -> None:
        try:
            self._controller.guess(self._entry.text())
        except NotANumberError as error:
            self._problem.warn(f"{error} That cost no guess.")
            self._entry.selectAll()
            self._entry.setFocus()
        else:
            self.guessed.emit()
            self.enter()

    def _show_game(self) -> None:
        game = self._controller.game
        assert game
        self._terms.setText(f"{game.range}  ·  {game.mode.name}")
        self._guesses_left.setText(f"{wording.guesses(game.guesses_left)} left")
        self._ball.show_game(game)
        self._number_line.show_game(game)
        self._entry.clear()
        self._halving.setVisible(bool(game.outcome))
        self._stars_earned.setVisible(game.outcome is Outcome.WON)
        self._news.hide()
        self._stake.setVisible(not game.outcome)
        self._buttons_afterwards.setVisible(bool(game.outcome))
        self._controls_while_playing.setVisible(not game.outcome)
        if game.outcome:
            self._show_result(game)
        else:
            self._show_answer(game)

    def _show_answer(self, game: Game) -> None:
        if game.guesses:
            last = game.guesses[-1]
            style = style_of(last)
            self._headline.show_text(f"{style.symbol} {wording.verdict(last)}", style.ink)
        else:
            self._headline.show_text("I've picked a number", "")
        self._detail.setText(wording.situation(game))
        self._stars_in_reach.show_stars(stars_of(game))
        self._at_stake.setText(star_wording.at_stake(game))
        self._stake.setToolTip(star_wording.scale(game.mode, game.range))
        self._entry.setFocus()

    def _show_result(self, game: Game) -> None:
        result = wording.result(game)
        is_won = game.outcome is Outcome.WON
        self._headline.show_text(result.headline, "good" if is_won else "bad")
        self._detail.setText(result.detail)
        self._halving.setText(wording.halving(game))
        self._show_award(game)
        self._headline.setFocus()
        self._focus_again_timer.start()
        if is_won:
            self._confetti.burst()

    def _show_award(self, game: Game) -> None:
        award = self._controller.award
        assert award
        self._stars_earned.show_stars(award.stars)
        self._stars_earned.setToolTip(star_wording.scale(game.mode, game.range))
        self._stars_earned.pop()
        news = star_wording.news(award, game)
        is_a_record = award.is_new_best or award.is_longest_streak
        self._news.show_text(news, "warm" if is_a_record else "")
        self._news.setVisible(bool(news))
