"""Finding charities and volunteer types by name, and making those that are new."""

from clubroom.common.domain.text import searchable
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.volunteers.volunteer import VolunteerType


class Directory:
    """Lasts for one transaction."""

    def __init__(self, work: UnitOfWork) -> None:
        self._work = work
        self._charities = {key: each for each in work.fundraising.charities() for key in each.keys}
        self._types: dict[str, VolunteerType] | None = None
        self._created: list[Charity | VolunteerType] = []

    @property
    def created(self) -> list[Charity | VolunteerType]:
        return self._created

    def known_charity(self, name: str) -> Charity | None:
        return self._charities.get(searchable(name))

    def charity(self, name: str) -> Charity:
        if (key := searchable(name)) not in self._charities:
            self._charities[key] = self._work.fundraising.save(Charity(name))
            self._created.append(self._charities[key])
        return self._charities[key]

    def volunteer_type(self, name: str) -> VolunteerType:
        if self._types is None:
            self._types = {
                searchable(each.name): each for each in self._work.volunteers.rota().types
            }
        if (key := searchable(name)) not in self._types:
            self._types[key] = self._work.volunteers.save(VolunteerType(name))
            self._created.append(self._types[key])
        return self._types[key]
