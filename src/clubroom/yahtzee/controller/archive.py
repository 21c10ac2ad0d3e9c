"""Looking through stored games."""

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
from clubroom.yahtzee.model.rules import RuleSet

_HIGH_SCORES = 10


@dataclass(frozen=True)
class Page(GameList):
    index: int
    has_older: bool


class Archive:
    """The use cases behind the compact (Y5) and the full list (Y6). Lists are newest first."""

    def __init__(self, open_lists: Callable[[], GameLists]) -> None:
        self._open_lists = open_lists

    def unfinished(self, search: str = "") -> GameList:
        return self._open_lists().summaries(finished=False, search=search)

    def results(self, search: str = "", limit: int | None = None) -> GameList:
        """Finished games with a player whose name holds `search`, whatever its case or accents."""
        return self._open_lists().summaries(finished=True, search=search, limit=limit)

    def page(self, search: str, index: int, size: int, finished: bool = True) -> Page:
        """That page, or the last if deleting has emptied it.

        It counts nothing, so it costs the same however many games there are.
        """
        lists = self._open_lists()
        found = lists.summaries(finished, search, skip=index * size, limit=size)
        if index and not (found.games or found.warnings):
            return self.page(search, index - 1, size, finished)
        older = lists.summaries(finished, search, skip=(index + 1) * size, limit=1)
        return Page(found.games, found.warnings, index, bool(older.games or older.warnings))

    def game(self, number: int) -> GameSummary:
        return self._open_lists().summary(number)

    def high_scores(self, rules: RuleSet) -> list[HighScore]:
        return self._open_lists().high_scores(rules, _HIGH_SCORES)

    def averages(self, rules: RuleSet) -> list[Average]:
        return self._open_lists().averages(rules)

    def delete(self, number: int) -> None:
        self._open_lists().delete(number)


def parse_game_number(text: str) -> int:
    digits = text.strip().removeprefix("#")
    if not digits.isdecimal() or len(digits) > 15:
        raise NoSuchGameError(quoted(text))
    return int(digits)
