"""Gift Aid claims as spreadsheets."""

from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.text import counted
from clubroom.common.files.exports import export_list
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.views.fundraising.columns import DONATION_COLUMNS, INCOMPLETE_DONATION_COLUMNS


class GiftAidClaim(NamedTuple):
    """A charity's Gift Aid donations: those that can be claimed, and those that lack a detail."""

    complete: list[Donation]
    incomplete: list[Donation]


def gift_aid_claim(account: CharityAccount) -> GiftAidClaim:
    """Sort an account's donations by whether they can be claimed yet."""
    donations = account.donations()
    return GiftAidClaim(
        complete=[each for each in donations if not each.missing],
        incomplete=[each for each in donations if each.missing],
    )


def export_gift_aid(account: CharityAccount, path: Path) -> str:
    """Save an account's Gift Aid claim as a spreadsheet, and return the news for the user.

    Donations that lack a detail go to a second file, so that the first can be claimed as it is.
    """
    claim = gift_aid_claim(account)
    export_list(path, DONATION_COLUMNS, claim.complete)
    news = f"Saved {counted(len(claim.complete), 'donation')} to {path.name}."
    incomplete_path = path.with_stem(f"{path.stem} incomplete")
    # A second file that an earlier export left would mislead, so it is rewritten even if empty.
    if claim.incomplete or incomplete_path.exists():
        export_list(incomplete_path, INCOMPLETE_DONATION_COLUMNS, claim.incomplete)
    if claim.incomplete:
        how_many_lack = counted(len(claim.incomplete), "lacks", "lack")
        news += f" {how_many_lack} a detail: see {incomplete_path.name}."
    return news
