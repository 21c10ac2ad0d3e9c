"""What the use cases need of the stored prizes."""

from typing import Protocol

from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.results.prizes import PrizeRules


class ResultsRepository(Repository, Protocol):
    """The repository of the prize rules."""

    def prize_rules(self) -> PrizeRules: ...
