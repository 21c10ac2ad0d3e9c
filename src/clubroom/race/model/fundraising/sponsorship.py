"""Sponsors' pledges, and what they have paid."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money, total_of
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.record import GivenDetails, ImportableRecord, OverwrittenField
from clubroom.race.model.timing.outcome import NonFinishReason


class PledgeTerms(NamedTuple):
    """Who promises what (R5)."""

    sponsor: str
    amount: Money
    per_mile: bool = False
    address: str | None = None
    postcode: str | None = None
    gift_aid: bool = False


class Payment(NamedTuple):
    """One that `is_direct` went straight to the charity, and never through the club."""

    amount: Money
    date: date
    is_direct: bool = False
    is_imported: bool = False


@dataclass(frozen=True, slots=True)
class Pledge(ImportableRecord[PledgeTerms]):
    """A sponsor's promise to a runner, with the payments towards it (R5)."""

    runner: Runner = field(kw_only=True, repr=False)
    payments: tuple[Payment, ...] = ()

    def due_on(self, miles: Decimal) -> Money:
        return self.details.amount * miles if self.details.per_mile else self.details.amount

    @property
    def due(self) -> Money:
        return self.due_on(self.runner.outcome.sponsored_miles)

    @property
    def paid(self) -> Money:
        return total_of(each.amount for each in self.payments)

    @property
    def owed(self) -> Money:
        """Paying more than is due makes a larger gift, and no debt to the sponsor."""
        return max(self.due - self.paid, Money())

    @property
    def last_paid(self) -> date | None:
        return max((each.date for each in self.payments), default=None)

    def with_payments(self, payments: Sequence[Payment]) -> "Pledge":
        """As entered by hand."""
        in_order = tuple(sorted(payments, key=lambda each: each.date))
        return replace(self, payments=in_order, typed=self.typed | {"payments"})

    def updated_and_paid_from_file(
        self, given: GivenDetails, paid_on: date | None
    ) -> tuple["Pledge", list[OverwrittenField]]:
        """Return this pledge as a line of a file has it, and what that overwrote that was typed.

        A date paid means that whatever was not paid by hand was paid on that day. If nothing
        differs, the pledge returned is this very one.
        """
        given = self.without_known_parts(given)
        pledge, overwritten = self.updated_from_file(given)
        if paid_on:
            has_new_amount = bool(self.fields_that_differ(given) & {"amount", "per_mile"})
            pledge = pledge.with_imported_payment(paid_on, has_new_amount)
            if "payments" in self.typed and pledge.paid != self.paid:
                overwritten.append(OverwrittenField("sum_paid", str(self.paid), str(pledge.paid)))
        return pledge, overwritten

    def with_imported_payment(self, day: date, has_new_amount: bool) -> "Pledge":
        """Return this pledge with one imported payment, of whatever was not paid by hand.

        A payment that was imported before keeps its amount unless the pledge's own has changed,
        for money that was paid stays paid when a runner drops out.
        """
        payments = [payment for payment in self.payments if not payment.is_imported]
        imported_sum = self.paid - total_of(payment.amount for payment in payments)
        if has_new_amount or not imported_sum:
            imported_sum = replace(self, payments=tuple(payments)).owed
        if imported_sum:
            payments.append(Payment(imported_sum, day, is_imported=True))
        if set(payments) == set(self.payments):
            return self
        return replace(self, payments=tuple(sorted(payments, key=lambda each: each.date)))


class SponsorshipForm:
    """An amateur's sponsors, how many they are and what they come to (R4, R6)."""

    def __init__(self, runner: Runner, pledges: Sequence[Pledge] = ()) -> None:
        if not runner.is_amateur:
            raise ClubroomError(
                f"{runner} is a professional, and has no sponsorship form.",
                "Check the number, or remove the ranking.",
            )
        self._runner = runner
        self._pledges = tuple(pledges)

    @property
    def runner(self) -> Runner:
        return self._runner

    @property
    def charity(self) -> Charity | None:
        return self._runner.details.charity

    @property
    def pledges(self) -> Sequence[Pledge]:
        return self._pledges

    @property
    def count(self) -> int:
        return len(self._pledges)

    @property
    def total(self) -> Money:
        return total_of(each.due for each in self._pledges)

    @property
    def collected(self) -> Money:
        return total_of(each.paid for each in self._pledges)

    @property
    def given_directly(self) -> Money:
        payments = (each for pledge in self._pledges for each in pledge.payments)
        return total_of(each.amount for each in payments if each.is_direct)

    @property
    def owed(self) -> Money:
        return total_of(each.owed for each in self._pledges)

    @property
    def surplus(self) -> Money:
        """What has been paid beyond what is due."""
        return self.collected + self.owed - self.total

    @property
    def awaits_miles(self) -> bool:
        """Whether sums per mile come to nothing only because a drop-out's miles are not known."""
        outcome = self._runner.outcome
        is_unknown = outcome.reason is NonFinishReason.DID_NOT_FINISH and outcome.miles is None
        return is_unknown and any(each.details.per_mile for each in self._pledges)

    def new_pledge(self, terms: PledgeTerms) -> Pledge:
        return Pledge(terms, runner=self._runner)
