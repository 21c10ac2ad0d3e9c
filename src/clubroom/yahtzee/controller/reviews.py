"""Looking back over finished games."""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.yahtzee.controller.archive import Archive
from clubroom.yahtzee.controller.ports import Adviser, GameStore
from clubroom.yahtzee.model.review import Review, review_of
from clubroom.yahtzee.model.rules import RuleSet

_MOST_GAMES = 30


class Played(NamedTuple):
    number: int
    date: date
    review: Review


class Reviews:
    """Splits stored results (Y4) into par, luck and mistakes."""

    def __init__(
        self,
        open_store: Callable[[], GameStore],
        archive: Archive,
        new_adviser: Callable[[RuleSet], Adviser],
    ) -> None:
        self._open_store = open_store
        self._archive = archive
        self._adviser = cache(new_adviser)

    def of_game(self, number: int, progress: Progress | None = None) -> list[Review]:
        game = self._open_store().load(number).game
        if not game.is_over:
            raise ClubroomError(f"Game {number} is not finished.", "Finish it first.")
        judge = self._judge(game.rules, progress)
        return [review_of(game, each, judge) for each in game.players]

    def of_player(self, name: PlayerName, progress: Progress | None = None) -> list[Played]:
        """Their latest games, oldest first."""
        summaries = self._archive.results(str(name)).games
        theirs = [s for s in summaries if any(PlayerName(each.name) == name for each in s.players)]
        played = []
        for count, summary in enumerate(theirs[:_MOST_GAMES]):
            (progress or ignore_progress)(count / _MOST_GAMES)
            game = self._open_store().load(summary.number).game
            player = next(each for each in game.players if each.name == name)
            review = review_of(game, player, self._judge(game.rules, progress))
            played.append(Played(summary.number, summary.date, review))
        return played[::-1]

    def _judge(self, rules: RuleSet, progress: Progress | None) -> Adviser:
        if progress:
            self._adviser(rules).prepare(progress)
        return self._adviser(rules)
