"""What the club has gathered for a charity."""

from collections.abc import Sequence
from dataclasses import dataclass

from clubroom.common.domain.errors import field_error
from clubroom.common.domain.money import Money, total_of
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.gift_aid import Donation, donations_of
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm


@dataclass(frozen=True)
class CharityAccount:
    """Collected, less what was given directly or handed over, is what the club holds (R4).

    With no charity, it is of the amateurs who have not named one yet.
    """

    charity: Charity | None
    forms: Sequence[SponsorshipForm]
    handovers: Sequence[Handover] = ()

    @property
    def name(self) -> str:
        return self.charity.name if self.charity else "No charity yet"

    @property
    def pledged(self) -> Money:
        return total_of(form.total for form in self.forms)

    @property
    def collected(self) -> Money:
        return total_of(form.collected for form in self.forms)

    @property
    def owed(self) -> Money:
        return total_of(form.owed for form in self.forms)

    @property
    def given_directly(self) -> Money:
        return total_of(form.given_directly for form in self.forms)

    @property
    def handed_over(self) -> Money:
        return total_of(each.amount for each in self.handovers)

    @property
    def held(self) -> Money:
        return self.collected - self.given_directly - self.handed_over

    def check(self, handover: Handover) -> Handover:
        """Refuse a new or corrected handover of money that the club does not hold."""
        before = total_of(each.amount for each in self.handovers if each.is_same(handover))
        if handover.amount > max(self.held + before, before):
            raise field_error(
                "amount",
                f"The club holds only {self.held + before} for {self.name}.",
                "Record the sponsors' payments first, or hand over less.",
            )
        return handover

    def donations(self) -> list[Donation]:
        """The payments that carry Gift Aid."""
        pledges = (pledge for form in self.forms for pledge in form.pledges)
        return [each for pledge in pledges for each in donations_of(pledge)]
