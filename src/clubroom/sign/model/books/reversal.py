"""The undoing of a day's closing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.model.selling.settlement import Settlement


class Reversal(NamedTuple):
    """The undoing of one closing: what that closing did, and the refunds of its charges since."""

    settlement: Settlement
    refunds: Sequence[LedgerEntry]

    @property
    def units(self) -> int:
        """The units that go back to all the clients together."""
        return sum(entry.units for entry in self.ledger_entries())

    @property
    def refunds_in_money(self) -> list[LedgerEntry]:
        """The refunds that were paid in money, which can't be netted off units."""
        return [refund for refund in self.refunds if refund.money]

    def ledger_entries(self) -> list[LedgerEntry]:
        """Make the entries that give back each charge, less the units refunded for it already."""
        refunded_units = {
            refund.refunded_charge.identity: refund.units
            for refund in self.refunds
            if refund.refunded_charge
        }
        return [
            _reversal_entry(charge, refunded_units.get(charge.identity, 0))
            for charge in self.settlement.charges
        ]

    def restored_messages(self, current: MessageSet) -> list[Message]:
        """Give each charged message its day back, and put back those that the closing removed."""
        charged = {charge.message.identity for charge in self.settlement.charges if charge.message}
        restored = []
        for settled in self.settlement.changed:
            message = settled.with_a_day_given_back() if settled.identity in charged else settled
            if message.was_removed_by_closing(self.settlement.closing.day):
                _check_not_booked_again(message, current)
                message = replace(message, ending=None)
            restored.append(message)
        return restored


def _reversal_entry(charge: LedgerEntry, refunded_units: int) -> LedgerEntry:
    cost = -charge.units
    # Units beyond the cost were a gift, and units taken off were sold back. Both of those stand.
    already_back = min(max(refunded_units, 0), cost)
    return replace(charge, kind=EntryKind.REVERSAL, units=cost - already_back, stamp=None)


def _check_not_booked_again(message: Message, current: MessageSet) -> None:
    if current.has_repeat_of(message):
        raise ClubroomError(
            f"{quoted(message.text)} would come back, but has been booked again since.",
            "Withdraw the new booking first.",
        )
