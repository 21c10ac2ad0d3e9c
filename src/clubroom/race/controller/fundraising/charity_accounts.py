"""The list of charities, and accounting to each."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import quoted, searchable
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.race.controller.directory import Directory
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.forms.fundraising import CHARITY_FIELDS, HANDOVER_FIELDS
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm


class CharityAccounts:
    """Keeps the charities that amateurs run for, and the money gathered for them (R4)."""

    def __init__(self, store: RaceStore, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today

    def charities(self) -> list[Charity]:
        with self._store.reading() as work:
            return sorted(work.fundraising.charities(), key=lambda each: searchable(each.name))

    def find(self, name: str) -> Charity:
        with self._store.reading() as work:
            if charity := Directory(work).known_charity(name):
                return charity
        raise ClubroomError(f"There is no charity {quoted(name)}.", "See the list of charities.")

    def accounts(self) -> list[CharityAccount]:
        """By name, and then any money for which no charity has been named."""
        with self._store.reading() as work:
            return _accounts(work)

    def account_of(self, charity: Charity) -> CharityAccount:
        with self._store.reading() as work:
            return _account_of(work, charity)

    def save(self, typed: FormData, seen: Charity | None = None) -> Charity:
        """A name that is replaced is kept as another spelling."""
        values = read_form(CHARITY_FIELDS, typed)
        others = [each.strip() for each in values.get("other_spellings", "").split(";")]
        before = seen or Charity(values["name"])
        charity = before.with_spellings(values["name"], (*filter(None, others), before.name))
        with self._store.changing() as work:
            for other in work.fundraising.charities():
                if other.keys & charity.keys and not other.is_same(seen):
                    raise field_error(
                        "name" if searchable(charity.name) in other.keys else "other_spellings",
                        f"{other} is on the list under that spelling.",
                        "Merge the two, or choose another name.",
                    )
            return work.fundraising.save(charity)

    def merge(self, spare: Charity, kept: Charity) -> Charity:
        if spare.is_same(kept):
            raise ClubroomError(f"Both are {kept} already.", "Name two different charities.")
        with self._store.changing() as work:
            merged = work.fundraising.save(kept.merged_with(spare))
            work.fundraising.remove_charity(spare, successor=merged)
            return merged

    def remove(self, seen: Charity) -> None:
        """Its runners are left with no charity."""
        with self._store.changing() as work:
            if _account_of(work, seen).handovers:
                raise ClubroomError(
                    f"Money has been handed over to {seen}.",
                    "Remove those handovers first, or merge it with another charity.",
                )
            work.fundraising.remove_charity(seen)

    def hand_over(
        self, charity: Charity, typed: FormData, seen: Handover | None = None
    ) -> Handover:
        values = read_form(HANDOVER_FIELDS, typed, date=self._today())
        handover = Handover(charity, **values, stamp=seen.stamp if seen else None)
        with self._store.changing() as work:
            return work.fundraising.save(_account_of(work, charity).check(handover))

    def remove_handover(self, seen: Handover) -> None:
        with self._store.changing() as work:
            work.fundraising.remove(seen)


def _account_of(work: UnitOfWork, charity: Charity) -> CharityAccount:
    work.fundraising.confirm(charity)
    return next(each for each in _accounts(work) if charity.is_same(each.charity))


def _accounts(work: UnitOfWork) -> list[CharityAccount]:
    by_runner: dict[object, list[Pledge]] = defaultdict(list)
    for pledge in work.fundraising.pledges():
        by_runner[pledge.runner.number].append(pledge)
    forms: dict[Charity | None, list[SponsorshipForm]] = defaultdict(list)
    for pledges in sorted(by_runner.values(), key=lambda each: each[0].runner.number):
        form = SponsorshipForm(pledges[0].runner, pledges)
        forms[form.charity].append(form)
    handovers = sorted(work.fundraising.handovers(), key=lambda each: each.date)
    accounts = [
        CharityAccount(
            charity, forms[charity], [each for each in handovers if each.charity == charity]
        )
        for charity in sorted(work.fundraising.charities(), key=lambda each: searchable(each.name))
    ]
    return accounts + [CharityAccount(None, forms[None])] * bool(forms[None])
