"""The card that keeps a player's stars, streak and best in view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from clubroom.common.domain.text import shortened
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.guess.controller.achievements import BestHolder
from clubroom.guess.model.achievements import Achievements, GameKind
from clubroom.guess.views import wording

_LONGEST_NAME_SHOWN = 16


class AchievementsCard(Card):
    """The player's stars and streaks, their best in one kind of game, and any better one."""

    def __init__(self) -> None:
        self._stars = Label(role="title", ink="caution")
        self._streak = Label(role="title", ink="warm")
        self._longest = Label(role="title")
        self._best = Paragraph(ink="muted", centred=True)
        self._streak.setToolTip("Three-star wins in a row")
        figures = row(
            (_captioned(self._stars, "Stars"), 1),
            (_captioned(self._streak, "Streak"), 1),
            (_captioned(self._longest, "Longest"), 1),
            spacing=0,
        )
        super().__init__(column(figures, self._best, spacing=TIGHT), GAP)

    def show_achievements(
        self, achievements: Achievements, kind: GameKind, holder: BestHolder | None
    ) -> None:
        """Show a player's figures. The `holder` of the best is named if they are ahead."""
        self._stars.setText(f"{achievements.stars:,}")
        self._streak.setText(f"{achievements.streak:,}")
        self._longest.setText(f"{achievements.longest_streak:,}")
        best = achievements.bests.get(kind)
        text = f"Your best here: {wording.guesses(best)}" if best else "No best here yet"
        if holder and holder.guesses != best:
            name = shortened(str(holder.name), _LONGEST_NAME_SHOWN)
            text += f"\nClub best: {holder.guesses:,}, by {name}"
        self._best.setText(text)
        self._best.setToolTip(f"The fewest guesses for {kind.numbers} in {kind.mode_name}")


def _captioned(figure: Label, caption: str) -> QLayout:
    label = Label(caption, ink="muted")
    for each in (figure, label):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return column(figure, label, spacing=0)
