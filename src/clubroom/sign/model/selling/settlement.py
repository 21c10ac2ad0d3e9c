"""The outcome of closing one day."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.calendar import Closing
from clubroom.sign.model.selling.message import Message


class Settlement(NamedTuple):
    """All that closing one day does: its charges, and the messages as it leaves them.

    `missed` has those that were due, but cost nothing because they were not shown. `to_come` has
    those that are charged ahead of their hours, which is when the day is closed early. If the day
    `may_lack_showings`, a restore has lost the record of what the board showed on it.
    """

    closing: Closing
    charges: Sequence[LedgerEntry] = ()
    changed: Sequence[Message] = ()
    missed: Sequence[Message] = ()
    to_come: Sequence[Message] = ()
    may_lack_showings: bool = False

    @property
    def units(self) -> int:
        """The units that the closing takes from all the clients together."""
        return -sum(charge.units for charge in self.charges)

    @property
    def unshown(self) -> list[LedgerEntry]:
        """The charges for messages with no showing on record for the day, and none to come."""
        to_come = {message.identity for message in self.to_come}
        return [
            charge
            for charge in self.charges
            if charge.units
            and charge.message
            and charge.day not in charge.message.shown_days
            and charge.message.identity not in to_come
        ]

    @property
    def known_unshown(self) -> list[Message]:
        """The messages that were due and are known not to have been shown, charged or not."""
        charges = [] if self.may_lack_showings else self.unshown
        return [*self.missed, *(charge.message for charge in charges if charge.message)]

    @property
    def ended(self) -> list[Message]:
        """The messages that the closing removes from the set."""
        return [
            message for message in self.changed if message.was_removed_by_closing(self.closing.day)
        ]
