"""Finding a volunteer type by its name, and creating one that is new."""

import re
from collections.abc import Sequence

from clubroom.common.domain.text import searchable
from clubroom.race.controller.repositories.volunteers import VolunteerRepository
from clubroom.race.model.volunteers.volunteer import VolunteerType

_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^(]*\))")
_MOST_PARTS_IN_A_NAME = 5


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

    def names_in(self, text: str) -> list[str]:
        """Divide a list such as "Marshal, Water" at its commas, but not a known type's own name."""
        parts = [part.strip() for part in _COMMA_OUTSIDE_BRACKETS.split(text) if part.strip()]
        names = []
        while parts:
            lengths = range(min(len(parts), _MOST_PARTS_IN_A_NAME), 1, -1)
            length = next((n for n in lengths if self._is_known(", ".join(parts[:n]))), 1)
            names.append(", ".join(parts[:length]))
            del parts[:length]
        return [text] if self._is_known(text) else names

    def find_or_create(self, name: str) -> VolunteerType:
        key = searchable(name)
        if key not in self._by_name:
            self._by_name[key] = self._repository.save(VolunteerType(name))
            self._created.append(self._by_name[key])
        return self._by_name[key]

    def _is_known(self, name: str) -> bool:
        return searchable(name) in self._by_name
