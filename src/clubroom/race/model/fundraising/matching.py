"""The rule for telling which lines of a club's sponsor sheet are pledges already on record."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.fundraising.donor import Donor
from clubroom.race.model.fundraising.namesakes import NamesakeMatcher
from clubroom.race.model.fundraising.pledge_line import (
    PledgeLine,
    PledgeMatch,
    was_corrected_at_desk,
)
from clubroom.race.model.fundraising.renamed_donors import match_renamed
from clubroom.race.model.fundraising.sponsorship import Pledge


class PledgeMatcher:
    """The matching of a whole sheet's lines with the pledges on record, given oldest first (R5).

    A line can only be a pledge to the same runner, under the same name or one that was corrected
    at the desk, and never an online gift. Another title, address or postcode means another donor.
    Among the rest the best evidence decides, and the order of the lines never does.
    """

    def __init__(self, pledges: Iterable[Pledge], answer: NamesakeAnswer | None = None) -> None:
        self._answer = answer
        self._on_record: dict[tuple[RaceNumber, str], list[Pledge]] = defaultdict(list)
        for pledge in pledges:
            if not pledge.is_online:
                name = Donor.of(pledge.details).name
                self._on_record[pledge.runner.number, name].append(pledge)

    def match(self, lines: Sequence[PledgeLine]) -> dict[int, PledgeMatch]:
        """Say what each line is, by its number. No pledge is given to two lines."""
        namesakes = defaultdict(list)
        for line in lines:
            namesakes[line.runner.number, Donor.of(line.terms).name].append(line)
        matches: dict[int, PledgeMatch] = {}
        for key, own_lines in namesakes.items():
            pledges = self._on_record.get(key, [])
            matches |= NamesakeMatcher(own_lines, pledges, self._answer).match()

        taken = {match.pledge.identity for match in matches.values() if match.pledge}
        renamed = [
            pledge
            for pledges in self._on_record.values()
            for pledge in pledges
            if was_corrected_at_desk(pledge, ["sponsor"]) and pledge.identity not in taken
        ]
        new_lines = [
            line for line in lines if not (matches[line.line].pledge or matches[line.line].doubt)
        ]
        return matches | match_renamed(new_lines, renamed, self._answer)
