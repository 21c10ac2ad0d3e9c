"""Keeping amateurs' sponsorship forms: who has promised what, and what they have paid."""

from collections.abc import Iterable

from clubroom.common.domain.money import Money
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.sponsorship import (
    Payment,
    Pledge,
    PledgeTerms,
    SponsorshipForm,
)


class Sponsorship:
    """The use cases that show an amateur's form (R4, R6), add sponsors (R5) and record payments."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def form_of(self, runner: Runner) -> SponsorshipForm:
        """Read an amateur's form, with their latest outcome, on which sums per mile depend."""
        with self._store.reading() as work:
            work.entries.confirm(runner)
            current = runner_wearing(work, runner.number)
            return SponsorshipForm(current, work.fundraising.pledges_to(current))

    def totals_of(self, runners: Iterable[Runner]) -> dict[object, Money]:
        """Total the forms of those of these runners who have sponsors, by their identities (R4)."""
        with self._store.reading() as work:
            sums = work.fundraising.pledged_sums()
        return {
            runner.identity: pledged.due_on(runner.sponsored_miles)
            for runner in runners
            if (pledged := sums.get(runner.identity))
        }

    def add_sponsor(self, runner: Runner, terms: PledgeTerms) -> Pledge:
        """Add a pledge to an amateur's form, even if a sponsor of that name is on it already."""
        with self._store.changing() as work:
            work.entries.confirm(runner)
            pledge = SponsorshipForm(runner).new_pledge(terms)
            return work.fundraising.save(pledge.marked_as_typed())

    def correct(self, seen: Pledge, terms: PledgeTerms) -> Pledge:
        """Replace a pledge's terms, and keep its payments."""
        return self._save(seen.corrected(terms))

    def remove(self, seen: Pledge) -> None:
        """Remove a pledge, with its payments, unless Gift Aid was claimed on one."""
        seen.refuse_if_claimed()
        with self._store.changing() as work:
            work.fundraising.remove(seen)

    def pay(self, seen: Pledge, payment: Payment, in_place_of: Payment | None = None) -> Pledge:
        """Record a payment towards a pledge, or correct the one that `in_place_of` names."""
        payments = list(seen.payments)
        if in_place_of:
            payments.remove(in_place_of)
        payments.append(payment)
        return self._save(seen.with_payments(payments))

    def remove_payment(self, seen: Pledge, payment: Payment) -> Pledge:
        payments = list(seen.payments)
        payments.remove(payment)
        return self._save(seen.with_payments(payments))

    def _save(self, pledge: Pledge) -> Pledge:
        with self._store.changing() as work:
            return work.fundraising.save(pledge)
