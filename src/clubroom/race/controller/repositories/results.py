"""What the use cases need of the stored prizes and clubs."""

from collections.abc import Collection
from typing import Protocol

from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.clubs import Club
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.model.results.prize_rules import FundraiserRule, PrizeRules


class ResultsRepository(Repository, Protocol):
    """The repository of the prize rules, the judged prizes and the clubs that were merged."""

    def prize_rules(self, event: Event) -> PrizeRules:
        """Read an event's rules. Until some are saved, they are the usual ones, with no stamp."""

    def fundraiser_rule(self) -> FundraiserRule:
        """Read the whole race's rule. Until one is saved, it is the usual one, with no stamp."""

    def judged_prizes(self) -> list[JudgedPrize]:
        """Read the judged prizes, in the order in which they were added."""

    def runners_in_costume(self) -> list[Runner]: ...

    def clubs(self) -> list[Club]:
        """Read the clubs that others have been merged into."""

    def runners_by_spelling(self) -> dict[str, int]:
        """Count the runners whose stored entry has each spelling of a club."""

    def note_spellings(self, spellings: Collection[str]) -> None:
        """Remember which runners have these spellings, unless theirs is noted already.

        A runner is read with their club's kept name, so saving them again loses their own.
        """

    def give_back_spelling(self, spelling: str, club: Club) -> None:
        """Give a spelling back to the runners who were noted with it and are still in the club."""
