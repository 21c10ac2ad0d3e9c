"""The use cases that list, search and delete stored games."""

from collections.abc import Callable
from dataclasses import dataclass

from clubroom.common.domain.text import quoted
from clubroom.yahtzee.controller.ports import (
    Average,
    GameList,
    GameLists,
    GameSummary,
    HighScore,
    NoSuchGameError,
)
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.records import HeadToHead, PersonalBest
from clubroom.yahtzee.model.rules import RuleSet

_HIGH_SCORES_SHOWN = 10
# Far more than any game's number has, and few enough for the database's integers.
_MOST_DIGITS = 15


@dataclass(frozen=True)
class Page(GameList):
    """One page of a list of games. `index` is 0 for the page of the newest."""

    index: int
    has_older: bool


class StoredGames:
    """The controller behind the compact list of games (Y5), the full one (Y6) and the high scores.

    Lists are newest first. A `search` keeps the games with a player whose name holds that text,
    whatever its case or accents. The database is opened only when it is first needed.
    """

    def __init__(self, open_lists: Callable[[], GameLists]) -> None:
        self._open_lists = open_lists

    def unfinished(self, search: str = "") -> GameList:
        """List the games that can be resumed."""
        return self._open_lists().summaries(finished=False, search=search)

    def results(self, search: str = "", limit: int | None = None) -> GameList:
        """List the finished games."""
        return self._open_lists().summaries(finished=True, search=search, limit=limit)

    def page(self, search: str, index: int, size: int, finished: bool = True) -> Page:
        """Return one page of a list, or the last page if deleting has emptied that one.

        It counts nothing, so it costs the same however many games there are.
        """
        lists = self._open_lists()
        found = lists.summaries(finished, search, skip=index * size, limit=size)
        if index > 0 and found.is_empty:
            return self.page(search, index - 1, size, finished)
        older = lists.summaries(finished, search, skip=(index + 1) * size, limit=1)
        return Page(found.games, found.warnings, index, has_older=not older.is_empty)

    def game(self, number: int) -> GameSummary:
        """Return the summary of one game, finished or not."""
        return self._open_lists().summary(number)

    def high_scores(self, rules: RuleSet) -> list[HighScore]:
        """List people's best unassisted results in one rule set."""
        return self._open_lists().high_scores(rules, _HIGH_SCORES_SHOWN)

    def averages(self, rules: RuleSet) -> list[Average]:
        """List each player's average of their unassisted results in one rule set, best first."""
        return self._open_lists().averages(rules)

    def head_to_head(self, game: Game) -> HeadToHead | None:
        """Return the record of a game's players, if they have finished any game together."""
        if len(game.players) == 1:
            return None
        record = self._open_lists().head_to_head(game.players)
        return record if record.games else None

    def personal_bests(self, number: int, game: Game) -> list[PersonalBest]:
        """List the personal bests that were set in the game with this number, once it is over."""
        if not game.is_over:
            return []
        previous_bests = self._open_lists().best_totals(game, other_than=number)
        found = map(PersonalBest.find, game.players, previous_bests)
        return [best for best in found if best]

    def delete(self, number: int) -> None:
        self._open_lists().delete(number)


def parse_game_number(text: str) -> int:
    """Read a game's number as users type it: `12` or `#12`."""
    digits = text.strip().removeprefix("#")
    if not digits.isdecimal() or len(digits) > _MOST_DIGITS:
        raise NoSuchGameError(quoted(text))
    return int(digits)
