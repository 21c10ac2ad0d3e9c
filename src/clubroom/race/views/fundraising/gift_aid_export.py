"""Gift Aid claims as spreadsheets."""

from pathlib import Path

from clubroom.common.domain.text import counted
from clubroom.common.files.exports import export_list
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.views.fundraising.columns import DONATION_COLUMNS, INCOMPLETE_DONATION_COLUMNS


def claimable(account: CharityAccount) -> tuple[list[Donation], list[Donation]]:
    """The donations that can be claimed, and those that lack a detail."""
    donations = account.donations()
    return [d for d in donations if not d.missing], [d for d in donations if d.missing]


def export_gift_aid(account: CharityAccount, path: Path) -> str:
    """Those that lack a detail go to a second file, so that the first can be claimed as it is."""
    complete, incomplete = claimable(account)
    export_list(path, DONATION_COLUMNS, complete)
    news = f"Saved {counted(len(complete), 'donation')} to {path.name}."
    apart = path.with_stem(f"{path.stem} incomplete")
    if incomplete or apart.exists():  # One from an earlier export would mislead.
        export_list(apart, INCOMPLETE_DONATION_COLUMNS, incomplete)
    if incomplete:
        news += f" {counted(len(incomplete), 'lacks', 'lack')} a detail: see {apart.name}."
    return news
