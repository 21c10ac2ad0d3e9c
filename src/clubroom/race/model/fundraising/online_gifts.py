"""Gifts made through a giving site, and the rule for telling which are on record already."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple, Self

from clubroom.common.domain.dates import swap_day_and_month
from clubroom.common.domain.money import Money
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.donor import comparable_name
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge, PledgeTerms
from clubroom.race.model.record import OverwrittenField

_Likeness = tuple[RaceNumber, Money, str | None]


class OnlineGift(NamedTuple):
    """One donation as a giving site lists it (R5). `reference` is empty if the site gives none."""

    runner: Runner
    sponsor: str
    amount: Money
    day: date | None
    reference: str

    @classmethod
    def of(cls, pledge: Pledge) -> Self:
        """Give back the gift that a pledge was made from."""
        dates = (payment.date for payment in pledge.payments if payment.is_imported)
        terms = pledge.details
        reference = pledge.online_reference or ""
        return cls(pledge.runner, terms.sponsor, terms.amount, next(dates, None), reference)

    def as_pledge(self, race_day: date) -> Pledge:
        """Make a pledge that was paid straight to the charity, on race day if no date is known."""
        has_date = self.day is not None
        payment = Payment(self.amount, self.day or race_day, is_direct=True, is_imported=has_date)
        return Pledge(
            PledgeTerms(self.sponsor, self.amount),
            runner=self.runner,
            payments=(payment,),
            online_reference=self.reference,
        )

    def applied_to(self, pledge: Pledge, race_day: date) -> tuple[Pledge, list[OverwrittenField]]:
        """Bring this gift's pledge up to date, and list what that overwrote that was typed."""
        known = OnlineGift.of(pledge)
        latest = self._replace(
            day=self.day or known.day, reference=known.reference or self.reference
        ).as_pledge(race_day)
        given = {"sponsor": self.sponsor, "amount": self.amount}
        updated, overwritten = pledge.updated_from_file(given)
        updated = replace(
            updated,
            runner=self.runner,
            payments=latest.payments,
            online_reference=latest.online_reference,
        )
        return updated, overwritten

    def is_version_of(self, other: "OnlineGift") -> bool:
        """Whether two gifts that have one reference are one gift, which may have been corrected.

        Two sites can give out the same reference, so the donor or the amount must agree too.
        """
        same_runner = self.runner.number == other.runner.number
        same_donor = comparable_name(self.sponsor) == comparable_name(other.sponsor)
        same_day = self.day == other.day or None in (self.day, other.day)
        same_payment = same_day and self.amount == other.amount
        if same_runner:
            return same_donor or same_payment
        return same_donor and same_payment

    def version_keys(self) -> list[Hashable]:
        """List the keys of which two versions of a gift share one, if they are dated alike.

        They find what `is_version_of` would, without comparing every gift with every other.
        """
        reference = comparable_reference(self.reference)
        runner = self.runner.number
        donor = comparable_name(self.sponsor)
        payment = self.day, self.amount
        return [
            (reference, runner, donor),
            (reference, runner, payment),
            (reference, donor, payment),
        ]


class OnlineGiftMatcher:
    """The matching of a giving site's file with the online gifts on record (R5).

    It goes by the site's reference. Where either lacks one, the runner, the donor, the sum and the
    date must all agree. No gift on record is given out twice, so two equal gifts stay two.
    """

    def __init__(self, pledges: Iterable[Pledge]) -> None:
        self._pledges = [pledge for pledge in pledges if pledge.is_online]

    def match(self, gifts: Mapping[int, OnlineGift]) -> dict[int, Pledge]:
        """Find the pledge of each gift that is on record, by the gift's line."""
        by_reference = defaultdict(list)
        for pledge in self._pledges:
            if pledge.online_reference:
                by_reference[comparable_reference(pledge.online_reference)].append(pledge)
        matches = {}
        for line, gift in gifts.items():
            candidates = by_reference.get(comparable_reference(gift.reference), [])
            for pledge in candidates:
                if gift.is_version_of(OnlineGift.of(pledge)):
                    matches[line] = pledge
                    candidates.remove(pledge)
                    break

        taken = {pledge.identity for pledge in matches.values()}
        free = [pledge for pledge in self._pledges if pledge.identity not in taken]
        others = {line: gift for line, gift in gifts.items() if line not in matches}
        return matches | _match_by_details(others, free)


def comparable_reference(reference: str) -> str:
    """Drop a reference's leading zeros, as a spreadsheet does when it saves 007001."""
    return reference.lstrip("0") or reference


def _match_by_details(gifts: Mapping[int, OnlineGift], pledges: list[Pledge]) -> dict[int, Pledge]:
    # A gift with a reference is none that has another, so it has fewer to choose from and is first.
    with_reference = {line: gift for line, gift in gifts.items() if gift.reference}
    unreferenced = [pledge for pledge in pledges if not pledge.online_reference]
    matches = _pair_off(with_reference, unreferenced)
    taken = {pledge.identity for pledge in matches.values()}
    without_reference = {line: gift for line, gift in gifts.items() if not gift.reference}
    free = [pledge for pledge in pledges if pledge.identity not in taken]
    return matches | _pair_off(without_reference, free)


def _days_that_may_be(day: date | None, known: Iterable[date | None]) -> list[date | None]:
    """List the other dates that a gift may be on record under.

    A short file may not have shown that its dates put the month first.
    """
    return [swap_day_and_month(day), None] if day else list(known)


def _pair_off(gifts: Mapping[int, OnlineGift], pledges: Iterable[Pledge]) -> dict[int, Pledge]:
    """Pair gifts with pledges that say the same, and then with those that may say the same."""
    # By runner, amount and name, and then by date. A name that was edited at the desk is None.
    free: dict[_Likeness, dict[date | None, list[Pledge]]] = defaultdict(lambda: defaultdict(list))
    for pledge in pledges:
        known = OnlineGift.of(pledge)
        name = None if "sponsor" in pledge.typed else comparable_name(known.sponsor)
        free[known.runner.number, known.amount, name][known.day].append(pledge)

    matches: dict[int, Pledge] = {}
    for by_name, by_day in ((True, True), (True, False), (False, True), (False, False)):
        for line, gift in gifts.items():
            name = comparable_name(gift.sponsor) if by_name else None
            alike = free.get((gift.runner.number, gift.amount, name))
            if line in matches or not alike:
                continue
            days = [gift.day] if by_day else _days_that_may_be(gift.day, alike)
            if candidates := next((alike[day] for day in days if alike.get(day)), None):
                matches[line] = candidates.pop(0)
    return matches
