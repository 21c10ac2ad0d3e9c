"""Results and Gift Aid claims as files."""

from pathlib import Path

from clubroom.common.files.exports import SPREADSHEETS, export_list, require_suffix
from clubroom.common.files.whole_files import export_file
from clubroom.race.model.results.placings import Category, Results
from clubroom.race.views.results.columns import RESULT_COLUMNS
from clubroom.race.views.results.wording import results_title


def publish_results(results: Results, category: Category, path: Path) -> None:
    """As a web page or a spreadsheet. A PDF is a printed document."""
    placings = results.of(category)
    if require_suffix(path, (*SPREADSHEETS, ".html", ".htm", ".pdf")) in SPREADSHEETS:
        export_list(path, RESULT_COLUMNS, placings)
    else:
        from clubroom.race.views.results.web_page import results_page  # Jinja is slow to load.

        export_file(path, results_page(results.race, results_title(category), placings))
