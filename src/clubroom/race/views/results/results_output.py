"""The Results page's Export, Print and Slip: what each asks, and what it then makes."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from clubroom.common.domain.text import counted
from clubroom.common.parsing.forms import FormData, FormField, read_form
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.dialogs import tell
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.paper.document import Document, font_warnings
from clubroom.common.qt.paper.printing import save_pdf
from clubroom.race.controller.results.standings import Standings
from clubroom.race.forms.results import power_of_10_fields
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Results, Selection
from clubroom.race.model.results.power_of_10 import PowerOf10Return, urn_column_among
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.results.power_of_10 import save_power_of_10
from clubroom.race.views.results.publishing import publish_results
from clubroom.race.views.results.reports import ResultReports
from clubroom.race.views.results.slips import Slips
from clubroom.race.views.results.wording import results_title
from clubroom.race.views.window.page import RacePage

_SPREADSHEETS = {"Excel workbook": "xlsx", "CSV": "csv"}
_EXPORT_FORMATS = {"Web page": "html", **_SPREADSHEETS, "PDF": "pdf"}
_MOST_FONT_WARNINGS = 3
_EXPORT_ADVICE = "You can add those who did not finish, or make the spreadsheet for Power of 10."
_POWER_OF_10_ADVICE = (
    "The spreadsheet has every finisher in order of gun time. Registration numbers (URNs) come "
    "from a column that was kept when the entries were imported."
)


class _Contents(StrEnum):
    """What can be exported or printed, in the words that it is offered in."""

    FINISHERS = "Finishers"
    EVERYONE = "Finishers, and those who did not finish"
    POWER_OF_10 = "The spreadsheet for Power of 10"


class ResultsOutput:
    """The exporting and printing of results, with dialogs over a page and news at its foot (R2)."""

    def __init__(self, page: RacePage, standings: Standings) -> None:
        self._page = page
        self._standings = standings

    def export(self, selection: Selection) -> None:
        """Ask what to export and where, and save it."""
        results = self._page.run(self._standings.current_or_last_known)
        contents = self._ask_contents("Export", results, selection, list(_Contents))
        if contents is _Contents.POWER_OF_10:
            self._export_for_power_of_10(results, selection)
        elif contents:
            self._export_list(results, selection, contents is _Contents.EVERYONE)

    def print_list(self, selection: Selection) -> None:
        """Preview the results for printing. If some did not finish, ask whether to list them."""
        results = self._page.run(self._standings.current)
        contents: _Contents | None = _Contents.FINISHERS
        if self._page.run(partial(results.unplaced, selection)):
            options = [_Contents.FINISHERS, _Contents.EVERYONE]
            contents = self._ask_contents("Print", results, selection, options)
        if contents:
            report = self._report(results, selection, contents is _Contents.EVERYONE)
            self._page.print_document(report)

    def print_slips(self, runners: Sequence[Runner]) -> None:
        """Preview these runners' slips for printing, after saying if any have none."""
        results = self._page.run(self._standings.current)

        def make(letterhead: Letterhead) -> Slips:
            return ResultReports(letterhead).slips(results, runners)

        slips = self._page.report(make)
        assert isinstance(slips, Slips)
        if slips.warnings:
            tell(self._page, "Slips", " ".join(slips.warnings))
        self._page.print_document(slips)

    def _ask_contents(
        self, verb: str, results: Results, selection: Selection, options: Sequence[_Contents]
    ) -> _Contents | None:
        field = FormField("contents", "What to list")
        choice = ChoiceInput({option: option for option in options})
        form = Form([field], [field.name], {field.name: choice})
        title = f"{verb} {results_title(results.race, selection).replace('Results', 'results', 1)}"
        advice = _EXPORT_ADVICE if _Contents.POWER_OF_10 in options else ""
        return ask_form(
            self._page, title, form, lambda typed: _Contents(typed[field.name]), "Next", advice
        )

    def _report(self, results: Results, selection: Selection, with_non_finishers: bool) -> Document:
        return self._page.report(
            lambda head: ResultReports(head).results(results, selection, with_non_finishers)
        )

    def _export_list(
        self, results: Results, selection: Selection, with_non_finishers: bool
    ) -> None:
        suggested_name = f"{results.race.name} {results_title(results.race, selection).lower()}"
        path = ask_where_to_save(self._page, suggested_name, _EXPORT_FORMATS)
        if not path:
            return
        warnings = []
        if path.suffix.lower() == ".pdf":
            document = self._report(results, selection, with_non_finishers)
            run_in_background(self._page, "Making the PDF…", partial(save_pdf, document, path))
            warnings = self._page.run(partial(font_warnings, document))
        else:
            self._page.run(partial(publish_results, results, selection, with_non_finishers, path))
        self._page.announce(f"Saved {path.name}.", warnings[:_MOST_FONT_WARNINGS])

    def _export_for_power_of_10(self, results: Results, selection: Selection) -> None:
        headings = self._page.run(self._standings.shareable_headings)
        fields = power_of_10_fields(headings)
        urn_input = ChoiceInput({"None": ""} | {heading: heading for heading in headings})
        form = Form(fields, ["licence", "urn_column"], {"urn_column": urn_input})
        form.fill({"urn_column": urn_column_among(headings) or ""})

        def make_return(typed: FormData) -> PowerOf10Return:
            return PowerOf10Return(results, selection.event, **read_form(fields, typed))

        race_return = ask_form(
            self._page, "Power of 10", form, make_return, "Next", _POWER_OF_10_ADVICE
        )
        if not race_return:
            return
        path = ask_where_to_save(self._page, f"{results.race.name} Power of 10", _SPREADSHEETS)
        if not path:
            return
        self._page.run(partial(save_power_of_10, race_return, path))
        self._page.announce(f"Saved {path.name}, with {counted(len(race_return.sheets), 'sheet')}.")
        tell(self._page, "Before you send it", "\n\n".join(self._page.run(race_return.remarks)))
