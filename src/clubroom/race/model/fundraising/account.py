"""The account of the money that the club has gathered for one charity."""

from collections.abc import Sequence
from dataclasses import dataclass

from clubroom.common.domain.errors import field_error
from clubroom.common.domain.money import Money, total_of
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.gift_aid import Donation, donations_of
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm


@dataclass(frozen=True)
class CharityAccount:
    """The totals of one charity's sponsorship forms, and of what was handed over to it (R4).

    The account whose `charity` is None gathers the amateurs who have not named one yet.
    """

    charity: Charity | None
    forms: Sequence[SponsorshipForm]
    handovers: Sequence[Handover] = ()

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
        """List the payments on which the charity can claim Gift Aid."""
        donations = []
        for form in self.forms:
            for pledge in form.pledges:
                donations.extend(donations_of(pledge))
        return donations
