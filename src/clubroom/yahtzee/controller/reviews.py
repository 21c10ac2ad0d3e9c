"""The use cases that review finished games."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.common.domain.progress import Progress
from clubroom.yahtzee.controller.lessons import Exercise
from clubroom.yahtzee.controller.ports import Adviser, Computers, GameStore, GameSummary
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.review import Review
from clubroom.yahtzee.model.rules import RuleSet

_MOST_GAMES = 30
_EXERCISES_IN_A_LESSON = 3


class ReviewedGame(NamedTuple):
    """One of a player's past games, with the review of their part in it."""

    number: int
    date: date
    review: Review


class Reviews:
    """The controller that splits stored results (Y4) into par, luck and mistakes."""

    def __init__(
        self,
        open_store: Callable[[], GameStore],
        stored_games: StoredGames,
        computers: Computers,
    ) -> None:
        self._open_store = open_store
        self._stored_games = stored_games
        self._computers = computers

    def of_game(self, number: int, progress: Progress | None = None) -> list[Review]:
        """Review each player of a finished game."""
        game = self._finished_game(number)
        adviser = self._prepared_adviser(game.rules, progress)
        return [Review.of(game, player, adviser) for player in game.players]

    def course_of(self, number: int, progress: Progress | None = None) -> Course | None:
        """Follow the chances of winning through a finished game. One played alone has none."""
        game = self._finished_game(number)
        if not game.rivals:
            return None
        forecaster = self._computers.forecaster_for(game.rules)
        if progress:
            forecaster.prepare(progress)
        return Course.of(game, forecaster).with_decisions(forecaster)

    def of_player(self, name: PlayerName, progress: Progress | None = None) -> list[ReviewedGame]:
        """Review the latest games of the player with this name, oldest first."""
        # The search also finds names that merely hold this one, as Adam holds Ada.
        found = self._stored_games.results(str(name)).games
        summaries = [summary for summary in found if _has_player(summary, name)]
        reviewed = []
        for done, summary in enumerate(summaries[:_MOST_GAMES]):
            if progress:
                progress(done / _MOST_GAMES)
            game = self._open_store().load(summary.number).game
            player = next(player for player in game.players if player.name == name)
            review = Review.of(game, player, self._prepared_adviser(game.rules, progress))
            reviewed.append(ReviewedGame(summary.number, summary.date, review))
        reviewed.reverse()
        return reviewed

    def exercises(self, review: Review, course: Course | None = None) -> list[Exercise]:
        """Return a review's costliest mistakes, to be tried again, but none made for the win."""
        adviser = self._computers.adviser_for(review.player.sheet.rules)
        exercises = []
        for mistake in review.mistakes:
            if course and course.excuses(review.player, mistake):
                continue
            judged = course.decision_at(review.player, mistake.turn) if course else None
            exercises.append(Exercise(mistake, adviser, judged.play_to_win if judged else None))
        return exercises[:_EXERCISES_IN_A_LESSON]

    def _finished_game(self, number: int) -> Game:
        game = self._open_store().load(number).game
        if not game.is_over:
            raise ClubroomError(f"Game {number} is not finished.", "Finish it first.")
        return game

    def _prepared_adviser(self, rules: RuleSet, progress: Progress | None) -> Adviser:
        """Return the adviser. Given no `progress`, it solves on first use and reports by itself."""
        adviser = self._computers.adviser_for(rules)
        if progress:
            adviser.prepare(progress)
        return adviser


def _has_player(summary: GameSummary, name: PlayerName) -> bool:
    return any(PlayerName(player.name) == name for player in summary.players)
