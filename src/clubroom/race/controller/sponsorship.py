"""Keeping amateurs' sponsorship forms."""

from collections.abc import Callable
from datetime import date

from clubroom.common.forms import Typed, read_form
from clubroom.race.controller.fields import PAYMENT_FIELDS, pledge_fields
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.registration import runner_wearing
from clubroom.race.model.runner import Runner
from clubroom.race.model.sponsorship import Payment, Pledge, SponsorshipForm, Terms


class Sponsorship:
    """Shows a form (R4, R6), adds sponsors to it (R5), and records what they pay."""

    def __init__(self, store: RaceStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def form_of(self, runner: Runner) -> SponsorshipForm:
        with self._store.reading() as work:
            work.confirm(runner)
            current = runner_wearing(work, runner.number)
            return SponsorshipForm(current, work.pledges(current))

    def add_sponsor(self, runner: Runner, typed: Typed) -> Pledge:
        terms = Terms(**read_form(pledge_fields(), typed))
        with self._store.changing() as work:
            work.confirm(runner)
            return work.save(SponsorshipForm(runner).new_pledge(terms).as_typed())

    def correct(self, seen: Pledge, typed: Typed) -> Pledge:
        return self._save(seen.corrected(Terms(**read_form(pledge_fields(), typed))))

    def remove(self, seen: Pledge) -> None:
        with self._store.changing() as work:
            work.remove(seen)

    def pay(self, seen: Pledge, typed: Typed, in_place_of: Payment | None = None) -> Pledge:
        payment = Payment(**read_form(PAYMENT_FIELDS, typed, date=self._today()))
        return self._save(seen.with_payments([*_without(seen, in_place_of), payment]))

    def remove_payment(self, seen: Pledge, payment: Payment) -> Pledge:
        return self._save(seen.with_payments(_without(seen, payment)))

    def _save(self, pledge: Pledge) -> Pledge:
        with self._store.changing() as work:
            return work.save(pledge)


def _without(pledge: Pledge, payment: Payment | None) -> list[Payment]:
    payments = list(pledge.payments)
    if payment:
        payments.remove(payment)
    return payments
