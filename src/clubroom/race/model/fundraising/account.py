"""The account of the money that the club has gathered for one charity."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from clubroom.common.domain.errors import field_error
from clubroom.common.domain.money import Money, total_of
from clubroom.common.domain.text import searchable
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.claims import GiftAidAccount
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm


@dataclass(frozen=True)
class CharityAccount:
    """The totals of one charity's sponsorship forms, and of what was handed over to it (R4).

    The account whose `charity` is None gathers the amateurs who have not named one yet.
    """

    charity: Charity | None
    forms: Sequence[SponsorshipForm]
    handovers: Sequence[Handover] = ()

    @classmethod
    def all_from(
        cls, charities: Iterable[Charity], pledges: Iterable[Pledge], handovers: Iterable[Handover]
    ) -> list[Self]:
        """Make each charity's account, in order of name.

        If a sponsored runner has named no charity yet, a last account without one holds their form.
        """
        forms_by_charity: dict[Charity | None, list[SponsorshipForm]] = defaultdict(list)
        for form in sorted(SponsorshipForm.all_from(pledges), key=lambda form: form.runner.number):
            forms_by_charity[form.charity].append(form)

        handovers_by_charity: dict[Charity, list[Handover]] = defaultdict(list)
        for handover in sorted(handovers, key=lambda handover: handover.date):
            handovers_by_charity[handover.charity].append(handover)

        accounts = [
            cls(charity, forms_by_charity[charity], handovers_by_charity[charity])
            for charity in sorted(charities, key=lambda charity: searchable(charity.name))
        ]
        if forms_by_charity[None]:
            accounts.append(cls(None, forms_by_charity[None]))
        return accounts

    @property
    def name(self) -> str:
        return self.charity.name if self.charity else "No charity yet"

    @property
    def pledged(self) -> Money:
        """The sum that is due on all the pledges, whether paid or not."""
        return total_of(form.total for form in self.forms)

    @property
    def collected(self) -> Money:
        """The sum that sponsors have paid, to the club or straight to the charity."""
        return total_of(form.collected for form in self.forms)

    @property
    def owed(self) -> Money:
        """The sum that sponsors have still to pay."""
        return total_of(form.owed for form in self.forms)

    @property
    def given_directly(self) -> Money:
        """The part of `collected` that went straight to the charity."""
        return total_of(form.given_directly for form in self.forms)

    @property
    def handed_over(self) -> Money:
        """The sum that the club has passed on to the charity."""
        return total_of(handover.amount for handover in self.handovers)

    @property
    def held(self) -> Money:
        """The sum that the club has received and not yet passed on."""
        return self.collected - self.given_directly - self.handed_over

    @property
    def gift_aid(self) -> GiftAidAccount:
        """The donations, by whether they have been claimed or can be."""
        return GiftAidAccount(self.donations())

    def check(self, handover: Handover) -> Handover:
        """Return a new or corrected handover, or refuse it if the club does not hold the money.

        A correction that does not raise the amount is always allowed.
        """
        old_amount = total_of(old.amount for old in self.handovers if old.is_same(handover))
        available = self.held + old_amount
        if handover.amount > available and handover.amount > old_amount:
            raise field_error(
                "amount",
                f"The club holds only {available} for {self.name}.",
                "Record the sponsors' payments first, or hand over less.",
            )
        return handover

    def donations(self) -> list[Donation]:
        """List the payments on which the charity can claim Gift Aid, or has done."""
        donations = []
        for form in self.forms:
            for pledge in form.pledges:
                donations.extend(Donation.all_from(pledge))
        return donations
