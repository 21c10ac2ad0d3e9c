"""Finding a charity by any of its spellings, and creating one that is new."""

from clubroom.common.domain.text import searchable
from clubroom.race.controller.repositories.fundraising import FundraisingRepository
from clubroom.race.model.fundraising.charity import Charity


class CharityDirectory:
    """An index of the race's charities by name, whatever the case and accents (R4).

    It reads them once, so it must last no longer than its repository's transaction.
    """

    def __init__(self, repository: FundraisingRepository) -> None:
        self._repository = repository
        self._by_spelling = {
            spelling: charity for charity in repository.charities() for spelling in charity.keys
        }

    def find(self, name: str) -> Charity | None:
        return self._by_spelling.get(searchable(name))

    def find_or_create(self, name: str) -> Charity:
        charity = self.find(name)
        if charity is None:
            charity = self._repository.save(Charity(name))
            self._by_spelling[searchable(name)] = charity
        return charity
