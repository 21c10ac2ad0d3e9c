"""What the use cases need of the stored charities and pledges."""

from typing import Protocol

from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgedSums


class FundraisingRepository(Repository, Protocol):
    """The repository of charities, sponsors' pledges, and the money handed over."""

    def charities(self) -> list[Charity]: ...

    def remove_charity(self, charity: Charity, successor: Charity | None = None) -> None:
        """Remove a charity. Its runners and handovers pass to the successor, if there is one."""

    def handovers(self) -> list[Handover]: ...

    def pledges(self) -> list[Pledge]:
        """Read everyone's pledges, oldest first."""

    def pledged_sums(self) -> dict[object, PledgedSums]:
        """Read quickly what was pledged to each sponsored runner, by the runner's identity."""

    def pledges_to(self, runner: Runner) -> list[Pledge]:
        """Read one runner's pledges, oldest first."""
