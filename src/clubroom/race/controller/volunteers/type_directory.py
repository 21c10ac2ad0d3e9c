"""Finding a volunteer type by its name, and creating one that is new."""

from collections.abc import Sequence

from clubroom.common.domain.text import searchable
from clubroom.race.controller.repositories.volunteers import VolunteerRepository
from clubroom.race.model.volunteers.volunteer import VolunteerType


class VolunteerTypeDirectory:
    """An index of the race's volunteer types by name, whatever the case and accents (R8).

    It reads them once, so it must last no longer than its repository's transaction.
    """

    def __init__(self, repository: VolunteerRepository) -> None:
        self._repository = repository
        self._by_name = {searchable(known.name): known for known in repository.rota().types}
        self._created: list[VolunteerType] = []

    @property
    def created(self) -> Sequence[VolunteerType]:
        """The types that `find_or_create` has had to create."""
        return self._created

    def find_or_create(self, name: str) -> VolunteerType:
        key = searchable(name)
        if key not in self._by_name:
            self._by_name[key] = self._repository.save(VolunteerType(name))
            self._created.append(self._by_name[key])
        return self._by_name[key]
