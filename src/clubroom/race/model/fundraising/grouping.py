"""Sorting the whole race's pledges into runners' forms, and those into charities' accounts."""

from collections import defaultdict
from collections.abc import Iterable

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm


def forms_from(pledges: Iterable[Pledge]) -> list[SponsorshipForm]:
    """Make a form for each runner who has any pledge (R4), in the order of their first pledges."""
    pledges_by_number: dict[RaceNumber, list[Pledge]] = defaultdict(list)
    for pledge in pledges:
        pledges_by_number[pledge.runner.number].append(pledge)
    return [SponsorshipForm(own[0].runner, own) for own in pledges_by_number.values()]


def accounts_from(
    charities: Iterable[Charity], pledges: Iterable[Pledge], handovers: Iterable[Handover]
) -> list[CharityAccount]:
    """Make each charity's account, in order of name.

    If any sponsored runner has named no charity yet, a last account without one holds their forms.
    """
    forms_by_charity: dict[Charity | None, list[SponsorshipForm]] = defaultdict(list)
    for form in sorted(forms_from(pledges), key=lambda form: form.runner.number):
        forms_by_charity[form.charity].append(form)

    handovers_by_charity: dict[Charity, list[Handover]] = defaultdict(list)
    for handover in sorted(handovers, key=lambda handover: handover.date):
        handovers_by_charity[handover.charity].append(handover)

    accounts = [
        CharityAccount(charity, forms_by_charity[charity], handovers_by_charity[charity])
        for charity in sorted(charities, key=lambda charity: searchable(charity.name))
    ]
    if forms_by_charity[None]:
        accounts.append(CharityAccount(None, forms_by_charity[None]))
    return accounts
