"""Results and Gift Aid claims as files."""

from pathlib import Path

from clubroom.common.exports import SPREADSHEETS, export_list, require_suffix
from clubroom.common.files import export_file
from clubroom.common.text import counted
from clubroom.race.model.account import Account
from clubroom.race.model.gift_aid import Donation
from clubroom.race.model.results import Category, Results
from clubroom.race.views import columns, wording


def publish_results(results: Results, category: Category, path: Path) -> None:
    """As a web page or a spreadsheet. A PDF is a printed document."""
    placings = results.of(category)
    if require_suffix(path, (*SPREADSHEETS, ".html", ".htm", ".pdf")) in SPREADSHEETS:
        export_list(path, columns.RESULT, placings)
    else:
        from clubroom.race.views.web_page import results_page  # Jinja is slow to load.

        export_file(path, results_page(results.race, wording.results_title(category), placings))


def claimable(account: Account) -> tuple[list[Donation], list[Donation]]:
    """The donations that can be claimed, and those that lack a detail."""
    donations = account.donations()
    return [d for d in donations if not d.missing], [d for d in donations if d.missing]


def export_gift_aid(account: Account, path: Path) -> str:
    """Those that lack a detail go to a second file, so that the first can be claimed as it is."""
    complete, incomplete = claimable(account)
    export_list(path, columns.DONATION, complete)
    news = f"Saved {counted(len(complete), 'donation')} to {path.name}."
    apart = path.with_stem(f"{path.stem} incomplete")
    if incomplete or apart.exists():  # One from an earlier export would mislead.
        export_list(apart, columns.INCOMPLETE_DONATION, incomplete)
    if incomplete:
        news += f" {counted(len(incomplete), 'lacks', 'lack')} a detail: see {apart.name}."
    return news
