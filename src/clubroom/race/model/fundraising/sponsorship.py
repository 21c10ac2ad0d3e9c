"""Sponsors' pledges and payments, and the form that lists them for each amateur."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple, Self

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money, total_of
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.record import GivenDetails, ImportableRecord, OverwrittenField
from clubroom.race.model.timing.outcome import NonFinishReason

_Day = date  # For where a field called `date` hides the type.
# The terms that a claim for Gift Aid has told to HMRC, or rests on.
_CLAIMED_TERMS = frozenset(("sponsor", "address", "postcode", "gift_aid"))


class PledgeTerms(NamedTuple):
    """What a sponsor writes on a form: their name, their address and the sum promised (R5).

    If `per_mile` is set, `amount` is due for each mile that is run.
    """

    sponsor: str
    amount: Money
    per_mile: bool = False
    address: str | None = None
    postcode: str | None = None
    gift_aid: bool = False


class Payment(NamedTuple):
    """A sum that a sponsor has paid towards a pledge.

    One that `is_direct` went straight to the charity, and never through the club. One that
    `is_imported` came from a file's "Date paid" column, so a later import may replace it. Once
    Gift Aid has been claimed on it, it has `claimed_on`, and nothing may change it.
    """

    amount: Money
    date: date
    is_direct: bool = False
    is_imported: bool = False
    claimed_on: _Day | None = None


@dataclass(frozen=True, slots=True)
class Pledge(ImportableRecord[PledgeTerms]):
    """A sponsor's promise to a runner, with the payments towards it (R5).

    A gift through a giving site is a pledge that is paid already. It has an `online_reference`,
    which is the site's own, or is empty if the site gave none.
    """

    runner: Runner = field(kw_only=True, repr=False)
    payments: tuple[Payment, ...] = ()
    online_reference: str | None = None

    @property
    def is_online(self) -> bool:
        """Whether this was given through a site, which pays the charity and claims Gift Aid."""
        return self.online_reference is not None

    @property
    def has_gift_aid(self) -> bool:
        """Whether its payments belong in the club's claim for Gift Aid."""
        return self.details.gift_aid and not self.is_online

    @property
    def last_claimed(self) -> date | None:
        """The date of the latest claim for Gift Aid on any of its payments."""
        return max((each.claimed_on for each in self.payments if each.claimed_on), default=None)

    def due_on(self, miles: Decimal) -> Money:
        """Work out what the sponsor must pay if the runner covers this distance."""
        return self.details.amount * miles if self.details.per_mile else self.details.amount

    @property
    def due(self) -> Money:
        """The whole sum that the sponsor must pay, by the runner's outcome so far."""
        return self.due_on(self.runner.sponsored_miles)

    @property
    def paid(self) -> Money:
        return total_of(payment.amount for payment in self.payments)

    @property
    def owed(self) -> Money:
        """The sum that is still to pay. It is never negative, since paying more is a gift."""
        return max(self.due - self.paid, Money())

    @property
    def last_paid(self) -> date | None:
        """The date of the latest payment, if there is any."""
        return max((payment.date for payment in self.payments), default=None)

    def corrected(self, details: PledgeTerms) -> Self:
        """Return this pledge with terms that were edited by hand."""
        edited = self.fields_that_differ(details._asdict())
        if edited & {"amount", "per_mile"}:
            self._refuse_if_online()
        if edited & _CLAIMED_TERMS:
            self.refuse_if_claimed()
        return ImportableRecord.corrected(self, details)

    def with_payments(self, payments: Sequence[Payment]) -> "Pledge":
        """Return this pledge with a list of payments that was edited by hand."""
        self._refuse_if_online()
        for payment in Counter(self.payments) - Counter(payments):
            if payment.claimed_on:
                raise self._claimed_error(payment.claimed_on)
        return replace(self, payments=_by_date(payments), typed=self.typed | {"payments"})

    def with_claim(self, position: int, day: date | None) -> "Pledge":
        """Return this pledge with one payment claimed on a day, or with its claim taken back."""
        payments = list(self.payments)
        payments[position] = payments[position]._replace(claimed_on=day)
        return replace(self, payments=tuple(payments))

    def refuse_if_claimed(self) -> None:
        """Refuse to lose the record of a gift on which Gift Aid has been claimed."""
        if self.last_claimed:
            raise self._claimed_error(self.last_claimed)

    def updated_and_paid_from_file(
        self, given: GivenDetails, paid_on: date | None
    ) -> tuple["Pledge", list[OverwrittenField]]:
        """Return this pledge as a line of a file has it, and what that overwrote that was typed.

        A date paid means that whatever was not paid by hand was paid on that day. If nothing
        differs, the pledge returned is this very one. What a claim has told HMRC stays as it is.
        """
        given = self.without_known_parts(given)
        if self.last_claimed:
            given = {name: value for name, value in given.items() if name not in _CLAIMED_TERMS}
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
        for money that was paid stays paid when a runner drops out. A claimed one is never replaced.
        """
        was_imported = any(payment.is_imported for payment in self.payments)
        payments = [each for each in self.payments if each.claimed_on or not each.is_imported]
        imported_sum = self.paid - total_of(payment.amount for payment in payments)
        if has_new_amount or not was_imported:
            imported_sum = replace(self, payments=tuple(payments)).owed
        if imported_sum:
            payments.append(Payment(imported_sum, day, is_imported=True))
        if set(payments) == set(self.payments):
            return self
        return replace(self, payments=_by_date(payments))

    def _claimed_error(self, day: date) -> ClubroomError:
        return ClubroomError(
            f"Gift Aid was claimed on the gift by {self.details.sponsor} on {date_in_words(day)}, "
            "so it must stay on record as it is.",
            "If the claim was not made, or is being corrected, take it back first.",
        )

    def _refuse_if_online(self) -> None:
        # The sum and the date are how the gift is known again, if the site gave no reference.
        if self.is_online:
            raise ClubroomError(
                f"{self.details.sponsor} gave online, so the sum and its date are the site's.",
                "Import the site's latest file, or remove the gift.",
            )


class PledgedSums(NamedTuple):
    """Just enough of one runner's pledges to total them, for a list of everyone's totals (R4).

    The rates are kept apart, since each sponsor's sum is rounded to the penny by itself.
    """

    fixed: Money
    rates_per_mile: Sequence[Money]

    def due_on(self, miles: Decimal) -> Money:
        """Work out the total of the runner's form, if they cover this distance."""
        total = self.fixed
        for rate in self.rates_per_mile:
            total += rate * miles
        return total


class SponsorshipForm:
    """The list of one amateur's pledges, with their count and their totals (R4, R6).

    A professional has no such form, so making one for a professional is refused.
    """

    def __init__(self, runner: Runner, pledges: Sequence[Pledge] = ()) -> None:
        if not runner.is_amateur:
            raise ClubroomError(
                f"{runner} is a professional, and has no sponsorship form.",
                "Check the number, or remove the ranking.",
            )
        self._runner = runner
        self._pledges = tuple(pledges)

    @classmethod
    def all_from(cls, pledges: Iterable[Pledge]) -> list[Self]:
        """Make a form for each runner with any pledge (R4), in order of their first pledges."""
        pledges_by_number: dict[RaceNumber, list[Pledge]] = defaultdict(list)
        for pledge in pledges:
            pledges_by_number[pledge.runner.number].append(pledge)
        return [cls(own[0].runner, own) for own in pledges_by_number.values()]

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
        """The number of pledges."""
        return len(self._pledges)

    @property
    def total(self) -> Money:
        """The sum that is due on all the pledges, whether paid or not."""
        return total_of(pledge.due for pledge in self._pledges)

    @property
    def collected(self) -> Money:
        """The sum that sponsors have paid, to the club or straight to the charity."""
        return total_of(pledge.paid for pledge in self._pledges)

    @property
    def given_directly(self) -> Money:
        """The part of `collected` that went straight to the charity."""
        payments = (payment for pledge in self._pledges for payment in pledge.payments)
        return total_of(payment.amount for payment in payments if payment.is_direct)

    @property
    def given_online(self) -> Money:
        """The part of `given_directly` that went through a giving site."""
        return total_of(pledge.paid for pledge in self._pledges if pledge.is_online)

    @property
    def owed(self) -> Money:
        """The sum that sponsors have still to pay."""
        return total_of(pledge.owed for pledge in self._pledges)

    @property
    def surplus(self) -> Money:
        """The sum that sponsors have paid beyond what is due."""
        return self.collected + self.owed - self.total

    @property
    def awaits_miles(self) -> bool:
        """Whether sums per mile come to nothing only because a drop-out's miles are not known."""
        has_dropped_out = self._runner.outcome.reason is NonFinishReason.DID_NOT_FINISH
        if not has_dropped_out or self._runner.drop_out_miles is not None:
            return False
        return any(pledge.details.per_mile for pledge in self._pledges)

    def new_pledge(self, terms: PledgeTerms) -> Pledge:
        """Make a pledge to this form's runner (R5). The form itself is not changed."""
        return Pledge(terms, runner=self._runner)


def _by_date(payments: Iterable[Payment]) -> tuple[Payment, ...]:
    return tuple(sorted(payments, key=lambda payment: payment.date))
