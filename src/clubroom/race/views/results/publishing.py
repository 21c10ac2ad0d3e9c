"""The saving of results as a spreadsheet or a web page."""

from pathlib import Path

from clubroom.common.files.exports import SPREADSHEETS, export_list, require_suffix
from clubroom.common.files.whole_files import export_file
from clubroom.race.model.results.placings import EVERYONE, Results, Selection
from clubroom.race.views.results.columns import exported_result_columns

_WEB_PAGE_SUFFIXES = (".html", ".htm")


def publish_web_page(results: Results, path: Path) -> None:
    """Save everyone's results as a web page, or refuse a path that is not a web page's."""
    require_suffix(path, _WEB_PAGE_SUFFIXES)
    publish_results(results, EVERYONE, with_non_finishers=False, path=path)


def publish_results(
    results: Results, selection: Selection, with_non_finishers: bool, path: Path
) -> None:
    """Save a selection's results as a spreadsheet or a web page, as the path's suffix says.

    A caller makes a PDF from `ResultReports` instead. Its suffix is listed here so that the refusal
    of an unknown one names every format.
    """
    suffix = require_suffix(path, (*SPREADSHEETS, *_WEB_PAGE_SUFFIXES, ".pdf"))
    if suffix in SPREADSHEETS:
        columns = exported_result_columns(results.race)
        export_list(path, columns, results.listed(selection, with_non_finishers))
    else:
        from clubroom.race.views.results.web_page import render_web_page  # Jinja is slow to load.

        export_file(path, render_web_page(results, selection, with_non_finishers))
