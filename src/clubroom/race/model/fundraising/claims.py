"""Which of a charity's Gift Aid donations are still to claim, and the claims that were made."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money, total_of
from clubroom.common.domain.text import counted, quoted, searchable
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.model.fundraising.sponsorship import Pledge

_LETTERS_COMPARED = 24


class ClaimedRow(NamedTuple):
    """One row of a claim that was exported, as it is read back from the file."""

    title: str
    first_name: str
    last_name: str
    house: str
    postcode: str
    date: date
    amount: Money


class _Pairing(NamedTuple):
    """The outcome of giving each of an export's rows a donation."""

    unmatched_rows: Sequence[ClaimedRow]
    matched: list[Donation]
    unmatched_donations: Sequence[Donation]


class Claim(NamedTuple):
    """The donations that were claimed on one day."""

    day: date
    donations: Sequence[Donation]

    @property
    def total(self) -> Money:
        return total_of(donation.amount for donation in self.donations)


@dataclass(frozen=True)
class GiftAidAccount:
    """One charity's Gift Aid donations, each of which is ready, held back or claimed (R4)."""

    donations: Sequence[Donation]

    @property
    def ready(self) -> list[Donation]:
        """The donations that the next claim is made of."""
        return [each for each in self.donations if not each.claimed_on and not each.missing]

    @property
    def held_back(self) -> list[Donation]:
        return [each for each in self.donations if not each.claimed_on and each.missing]

    @property
    def claims(self) -> list[Claim]:
        """The claims that were made, oldest first."""
        by_day = defaultdict(list)
        for donation in self.donations:
            if donation.claimed_on:
                by_day[donation.claimed_on].append(donation)
        return [Claim(day, by_day[day]) for day in sorted(by_day)]

    def unclaimed_among(self, rows: Sequence[ClaimedRow]) -> list[Donation]:
        """Find the donation of each exported row, and give those that are not yet claimed.

        An address may have changed since the export. A row that is no donation at all is refused,
        since its gift may be on record in another form, and would then be claimed again.
        """
        # Of equal donations, a row is taken for one that an export could have held.
        free = sorted(self.donations, key=lambda each: (bool(each.claimed_on), bool(each.missing)))
        pairing = _pair_by_fullest_likeness(rows, free)
        if strays := pairing.unmatched_rows:
            first = strays[0]
            donor = quoted(f"{first.first_name} {first.last_name}")
            raise ClubroomError(
                f"The file has {counted(len(strays), 'row')} that this charity's Gift Aid lacks, "
                f"such as {first.amount} from {donor}. Nothing was marked.",
                "Check the charity. If a gift was edited since the export, edit its row to match.",
            )
        return [donation for donation in pairing.matched if not donation.claimed_on]

    def has_claimed_all(self, rows: Sequence[ClaimedRow]) -> bool:
        """Whether each row reads just as a claimed donation does, as in a file marked before."""
        claimed = [each for each in self.donations if each.claimed_on]
        return not _pair_off(rows, claimed, _every_detail).unmatched_rows


def pledges_with_claim(donations: Iterable[Donation], day: date | None) -> list[Pledge]:
    """Give the donations' pledges with those payments claimed on a day, or on None for not."""
    pledges: dict[object, Pledge] = {}
    for donation in donations:
        identity = donation.pledge.identity
        pledge = pledges.get(identity, donation.pledge)
        pledges[identity] = pledge.with_claim(donation.position, day)
    return list(pledges.values())


def _pair_by_fullest_likeness(rows: Sequence[ClaimedRow], free: Sequence[Donation]) -> _Pairing:
    """Pair off those that agree in every detail, and then the rest by ever fewer details."""
    found: list[Donation] = []
    for key_of in (_every_detail, _gift_and_home, _gift_and_title, _gift):
        rows, matched, free = _pair_off(rows, free, key_of)
        found += matched
    return _Pairing(rows, found, free)


def _pair_off(
    rows: Iterable[ClaimedRow],
    donations: Iterable[Donation],
    key_of: Callable[[ClaimedRow | Donation], Hashable],
) -> _Pairing:
    """Give each row the first free donation that has the same key."""
    free: dict[Hashable, deque[Donation]] = defaultdict(deque)
    for donation in donations:
        free[key_of(donation)].append(donation)
    left_over = []
    matched = []
    for row in rows:
        if equal := free.get(key_of(row)):
            matched.append(equal.popleft())
        else:
            left_over.append(row)
    return _Pairing(left_over, matched, [each for equal in free.values() for each in equal])


def _gift(gift: ClaimedRow | Donation) -> Hashable:
    # HMRC's form shortens a name and drops its hyphen, so only the first letters are compared.
    first_name = _letters(gift.first_name)[:_LETTERS_COMPARED]
    last_name = _letters(gift.last_name)[:_LETTERS_COMPARED]
    return first_name, last_name, gift.date, gift.amount


def _gift_and_home(gift: ClaimedRow | Donation) -> Hashable:
    return _gift(gift), _letters(gift.house), _letters(gift.postcode)


def _gift_and_title(gift: ClaimedRow | Donation) -> Hashable:
    return _gift(gift), _letters(gift.title)


def _every_detail(gift: ClaimedRow | Donation) -> Hashable:
    return _gift_and_home(gift), _letters(gift.title)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", searchable(text))
