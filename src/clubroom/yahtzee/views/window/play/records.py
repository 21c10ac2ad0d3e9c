"""The players' head-to-head record and personal bests, as the game page shows them."""

from contextlib import suppress

from clubroom.common.domain.errors import StorageError
from clubroom.common.qt.widgets import Paragraph
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.records import PersonalBest
from clubroom.yahtzee.views import record_wording


class RecordsView:
    """The part of the game page that shows the records.

    The page puts `at_start` under the dice, until a person fills a box, and `at_end` under the
    ranking. The stored games are read once for each.
    """

    def __init__(self, controller: GameController, stored_games: StoredGames) -> None:
        self._controller = controller
        self._stored_games = stored_games
        self.at_start = Paragraph(role="strong", ink="accent", centred=True)
        self.at_end = Paragraph(role="heading", centred=True)
        self._personal_bests: list[PersonalBest] = []
        self._label_in_use: Paragraph | None = None

    @property
    def personal_bests(self) -> list[PersonalBest]:
        """Those that the game set, once it is over."""
        return self._personal_bests

    def refresh(self) -> None:
        wanted = self._label_for_now()
        if wanted and wanted is not self._label_in_use:
            wanted.setText("\n".join(self._read()))
        self._label_in_use = wanted
        for label in (self.at_start, self.at_end):
            label.setVisible(label is wanted and bool(label.text()))

    def _label_for_now(self) -> Paragraph | None:
        game = self._controller.game
        if game.is_over:
            return self.at_end
        if game.round > 1 or any(filled.player.is_person for filled in game.filled_boxes):
            return None
        return self.at_start

    def _read(self) -> list[str]:
        number, game = self._controller.number, self._controller.game
        self._personal_bests = []
        record = None
        with suppress(StorageError):  # The game can do without them, and a failed save is reported.
            self._personal_bests = self._stored_games.personal_bests(number, game)
            record = self._stored_games.head_to_head(game)
        lines = [f"◆ {record_wording.personal_best_cheer(best)}" for best in self._personal_bests]
        if record:
            lines.append(record_wording.head_to_head(record))
        return lines
