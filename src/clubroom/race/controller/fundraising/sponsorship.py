"""Keeping amateurs' sponsorship forms."""

from collections.abc import Callable
from datetime import date

from clubroom.common.parsing.forms import FormData, read_form
from clubroom.race.controller.entries.registration import runner_wearing
from clubroom.race.controller.ports import RaceStore
from clubroom.race.forms.fundraising import PAYMENT_FIELDS, pledge_fields
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.sponsorship import (
    Payment,
    Pledge,
    PledgeTerms,
    SponsorshipForm,
)


class Sponsorship:
    """Shows a form (R4, R6), adds sponsors to it (R5), and records what they pay."""

    def __init__(self, store: RaceStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def form_of(self, runner: Runner) -> SponsorshipForm:
        with self._store.reading() as work:
            work.entries.confirm(runner)
            current = runner_wearing(work, runner.number)
            return SponsorshipForm(current, work.fundraising.pledges_to(current))

    def add_sponsor(self, runner: Runner, typed: FormData) -> Pledge:
        terms = PledgeTerms(**read_form(pledge_fields(), typed))
        with self._store.changing() as work:
            work.entries.confirm(runner)
            return work.fundraising.save(
                SponsorshipForm(runner).new_pledge(terms).marked_as_typed()
            )

    def correct(self, seen: Pledge, typed: FormData) -> Pledge:
        return self._save(seen.corrected(PledgeTerms(**read_form(pledge_fields(), typed))))

    def remove(self, seen: Pledge) -> None:
        with self._store.changing() as work:
            work.fundraising.remove(seen)

    def pay(self, seen: Pledge, typed: FormData, in_place_of: Payment | None = None) -> Pledge:
        payment = Payment(**read_form(PAYMENT_FIELDS, typed, date=self._today()))
        return self._save(seen.with_payments([*_without(seen, in_place_of), payment]))

    def remove_payment(self, seen: Pledge, payment: Payment) -> Pledge:
        return self._save(seen.with_payments(_without(seen, payment)))

    def _save(self, pledge: Pledge) -> Pledge:
        with self._store.changing() as work:
            return work.fundraising.save(pledge)


def _without(pledge: Pledge, payment: Payment | None) -> list[Payment]:
    payments = list(pledge.payments)
    if payment:
        payments.remove(payment)
    return payments
