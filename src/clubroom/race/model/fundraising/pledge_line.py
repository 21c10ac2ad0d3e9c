"""One line of a club's sponsor sheet, and the answer to which pledge on record it is."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.donor import Donor
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms
from clubroom.race.model.record import GivenDetails, OverwrittenField

# How the remedy ends, for any line that may or may not be a pledge on record.
ASK_IF_SAME = "say whether a name alone means the same person."


class PledgeLine(NamedTuple):
    """What one line of a sponsor sheet says, with its number in the file."""

    line: int
    runner: Runner
    given: GivenDetails
    paid_on: date | None

    @property
    def terms(self) -> PledgeTerms:
        return PledgeTerms(**self.given)

    def applied_to(self, pledge: Pledge) -> tuple[Pledge, list[OverwrittenField]]:
        """Update a pledge from this line, as `Pledge.updated_and_paid_from_file` does.

        A name that lacks the title on record erases nothing, nor an address that stops short.
        A name that was corrected at the desk stays so.
        """
        given = dict(self.given)
        in_file = Donor.of(self.terms)
        on_record = Donor.of(pledge.details)
        if in_file.name != on_record.name or (on_record.title and not in_file.title):
            del given["sponsor"]
        is_shorter = len(in_file.address) < len(on_record.address)
        if is_shorter and "address" not in in_file.conflicts_with(on_record):
            given.pop("address", None)
        return pledge.updated_and_paid_from_file(given, self.paid_on)


class PledgeMatch(NamedTuple):
    """The pledge on record that a line is, or None for a new one.

    `notice` tells the user of a judgement that could be wrong. A `doubt` refuses the line.
    """

    pledge: Pledge | None
    notice: str | None = None
    doubt: AmbiguousInputError | None = None


def was_corrected_at_desk(pledge: Pledge, details: Iterable[str]) -> bool:
    """Whether a pledge came from a file, and all these details of its donor were typed since."""
    was_entered_at_desk = {"sponsor", "amount"} <= pledge.typed
    fields = {"sponsor" if detail == "title" else detail for detail in details}
    return fields <= pledge.typed and not was_entered_at_desk
