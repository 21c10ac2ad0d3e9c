"""Keeping the list of charities, and accounting to each for the money raised."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import quoted, searchable
from clubroom.common.imports.sheet import SheetSource
from clubroom.race.controller.fundraising.charity_directory import CharityDirectory
from clubroom.race.controller.fundraising.claim_file import read_claim
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.claims import Claim, pledges_with_claim


class RepeatedClaimError(ClubroomError):
    """The refusal of an export that was either marked before, or is of new and equal gifts."""

    def __init__(self) -> None:
        super().__init__(
            "Every gift in the file is marked as claimed already, but each has an equal that is "
            "not. Nothing was marked.",
            "Mark those only if this is a later export, which was sent as well.",
        )


class CharityAccounts:
    """The use cases that keep the charities, and record each one's handovers and claims (R4)."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def charities(self) -> list[Charity]:
        """List the charities in order of name."""
        with self._store.reading() as work:
            charities = work.fundraising.charities()
        return sorted(charities, key=lambda charity: searchable(charity.name))

    def find(self, name: str) -> Charity:
        """Find a charity by any of its spellings, or refuse."""
        with self._store.reading() as work:
            charity = CharityDirectory(work.fundraising).find(name)
        if charity is None:
            raise ClubroomError(
                f"There is no charity {quoted(name)}.", "See the list of charities."
            )
        return charity

    def accounts(self) -> list[CharityAccount]:
        """List each charity's account, and then any money for which no charity has been named."""
        with self._store.reading() as work:
            return _all_accounts(work)

    def account_of(self, charity: Charity) -> CharityAccount:
        with self._store.reading() as work:
            return _account_of(work, charity)

    def save(self, wanted: Charity, seen: Charity | None = None) -> Charity:
        """Add a charity, or give `seen` its name and spellings.

        A name that is replaced is kept as another spelling, so that old files still import.
        """
        before = seen or wanted
        charity = before.with_spellings(wanted.name, (*wanted.other_spellings, before.name))
        with self._store.changing() as work:
            for other in work.fundraising.charities():
                if not other.is_same(seen):
                    _refuse_shared_spelling(charity, other)
            return work.fundraising.save(charity)

    def merge(self, spare: Charity, kept: Charity) -> Charity:
        """Make two charities one. The kept one gains the spare's spellings, runners and money."""
        if spare.is_same(kept):
            raise ClubroomError(f"Both are {kept} already.", "Name two different charities.")
        with self._store.changing() as work:
            merged = work.fundraising.save(kept.merged_with(spare))
            work.fundraising.remove_charity(spare, successor=merged)
            return merged

    def remove(self, seen: Charity) -> None:
        """Remove a charity that has been handed nothing. Its runners are left with no charity."""
        with self._store.changing() as work:
            if _account_of(work, seen).handovers:
                raise ClubroomError(
                    f"Money has been handed over to {seen}.",
                    "Remove those handovers first, or merge it with another charity.",
                )
            work.fundraising.remove_charity(seen)

    def hand_over(self, handover: Handover, seen: Handover | None = None) -> Handover:
        """Record money passed on to a charity, or correct `seen`. It can't exceed what is held."""
        if seen:
            handover = replace(handover, stamp=seen.stamp)
        with self._store.changing() as work:
            account = _account_of(work, handover.charity)
            return work.fundraising.save(account.check(handover))

    def remove_handover(self, seen: Handover) -> None:
        with self._store.changing() as work:
            work.fundraising.remove(seen)

    def mark_claimed(
        self, charity: Charity, files: Iterable[SheetSource], day: date, *, again: bool = False
    ) -> Claim:
        """Record that Gift Aid was claimed on the gifts in an export's files, and on no others.

        The files say what was sent, however much has been paid or exported since. `again` is the
        user's word that they are a later export, though they read just as an earlier one did.
        """
        rows = [row for source in files for row in read_claim(source)]
        with self._store.changing() as work:
            account = _account_of(work, charity).gift_aid
            donations = account.unclaimed_among(rows)
            if donations and account.has_claimed_all(rows):
                if len(donations) < len(rows):  # A later export would have none that is claimed.
                    donations = []
                elif not again:
                    raise RepeatedClaimError
            if not donations:
                raise ClubroomError(
                    "The file has no gift that is not marked as claimed already.",
                    "Check that it is the export that was sent.",
                )
            work.fundraising.save_all(pledges_with_claim(donations, day))
        return Claim(day, donations)

    def take_back_claim(self, charity: Charity, day: date | None = None) -> Claim:
        """Make the gifts of one day's claim claimable again. With no day, it is the latest."""
        with self._store.changing() as work:
            claims = _account_of(work, charity).gift_aid.claims
            claims = [claim for claim in claims if day in (None, claim.day)]
            if not claims:
                when = f" on {date_in_words(day)}" if day else ""
                raise ClubroomError(
                    f"No claim for {charity} is marked as made{when}.", "See its list of claims."
                )
            work.fundraising.save_all(pledges_with_claim(claims[-1].donations, None))
        return claims[-1]


def _refuse_shared_spelling(charity: Charity, other: Charity) -> None:
    if other.keys & charity.keys:
        field = "name" if searchable(charity.name) in other.keys else "other_spellings"
        raise field_error(
            field,
            f"{other} is on the list under that spelling.",
            "Merge the two, or choose another name.",
        )


def _account_of(work: UnitOfWork, charity: Charity) -> CharityAccount:
    work.fundraising.confirm(charity)
    return next(account for account in _all_accounts(work) if charity.is_same(account.charity))


def _all_accounts(work: UnitOfWork) -> list[CharityAccount]:
    repository = work.fundraising
    return CharityAccount.all_from(
        repository.charities(), repository.pledges(), repository.handovers()
    )
