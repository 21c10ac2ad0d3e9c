"""The rule for telling which lines of a file are pledges that are already on record."""

from collections import defaultdict, deque
from collections.abc import Iterable

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.sponsorship import Pledge


class PledgeMatcher:
    """The matching of one file's lines with the pledges on record, given oldest first (R5).

    It goes by the runner and the sponsor's name, whatever its title. A sponsor may pledge to a
    runner twice, so their first line is their first pledge, and their second line their second.
    """

    def __init__(self, pledges: Iterable[Pledge]) -> None:
        self._unmatched: dict[tuple[RaceNumber, str], deque[Pledge]] = defaultdict(deque)
        for pledge in pledges:
            sponsor = _comparable_name(pledge.details.sponsor)
            self._unmatched[pledge.runner.number, sponsor].append(pledge)

    def match_next(self, runner: Runner, sponsor: str) -> Pledge | None:
        """Take this sponsor's oldest unmatched pledge to the runner, or None if there is none."""
        pledges = self._unmatched.get((runner.number, _comparable_name(sponsor)))
        return pledges.popleft() if pledges else None


def _comparable_name(sponsor: str) -> str:
    _title, name = split_title(sponsor)
    return searchable(name)
