"""A prize that judges give, and that no time or sum decides."""

from dataclasses import dataclass

from clubroom.common.domain.entity import Entity
from clubroom.race.model.entries.runner import Runner


@dataclass(frozen=True, slots=True)
class JudgedPrize(Entity):
    """A prize such as best fancy dress, which a runner in any event may win (R7).

    It has no `winner` until it is judged, nor if the winner's entry is removed.
    """

    title: str
    winner: Runner | None = None

    def __str__(self) -> str:
        return self.title
