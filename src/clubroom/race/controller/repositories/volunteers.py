"""What the use cases need of the stored volunteers and shifts."""

from typing import Protocol

from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.volunteers.rota import Rota


class VolunteerRepository(Repository, Protocol):
    """The repository of volunteers, their types and their shifts."""

    def rota(self) -> Rota: ...
