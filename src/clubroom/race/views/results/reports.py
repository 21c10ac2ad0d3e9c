"""The results and a finisher's slip, as printed documents."""

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.certificate import ordinal
from clubroom.race.model.results.placings import Results, Selection
from clubroom.race.views import wording
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.results.columns import BRIEF_RESULT_COLUMNS
from clubroom.race.views.results.wording import provisional_suffix, results_title


class ResultReports:
    """The maker of a race's printed results and finishers' slips."""

    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def results(self, results: Results, selection: Selection) -> PrintedReport:
        """Make the list of a category's finishers, in which each class starts a new page (R2)."""
        sections = []
        for race_class, _ in wording.CLASSES:
            if selection.race_class not in (None, race_class):
                continue
            class_selection = selection._replace(race_class=race_class)
            if placings := results.of(class_selection):
                heading = self._letterhead.heading(self._marked(results_title(class_selection)))
                table = ReportTable(BRIEF_RESULT_COLUMNS, placings)
                sections.append(ReportSection(heading, [*_notices_of(results), table]))
        title = results_title(selection)
        if not sections:
            return self._letterhead.simple_report(
                title, *_notices_of(results), ReportText("No finishers yet.")
            )
        return self._letterhead.report(title, sections)

    def slip(self, results: Results, runner: Runner) -> PrintedReport:
        """Make the slip that tells one finisher their time and places (R2)."""
        placing = results.placing_of(runner)
        runner = placing.runner  # As they now are.
        if not placing.place:
            raise ClubroomError(f"{runner} has not finished.", "Record their time first.")
        entry = runner.details
        class_name = dict(wording.CLASSES)[entry.race_class].lower()
        sex_name = dict(wording.SEXES)[entry.sex].lower() if entry.sex else ""
        lines = []
        if runner.outcome.chip_time:
            lines.append(f"Chip time {runner.outcome.chip_time}")
        lines.append(f"{ordinal(placing.place)} of the {class_name}")
        if placing.sex_place:
            lines.append(f"{ordinal(placing.sex_place)} in {sex_name}")
        if placing.band_place:
            lines.append(f"{ordinal(placing.band_place)} in {sex_name} {placing.band}")
        return self._letterhead.simple_report(
            self._marked("Result"),
            ReportText(f"{runner.name}, {runner.label}", points=18, is_bold=True),
            ReportText(str(runner.outcome.time), points=40, is_bold=True),
            *(ReportText(line, points=14) for line in lines),
            *_notices_of(results),
        )

    def _marked(self, title: str) -> str:
        """Mark a title as provisional, unless the results have been declared final."""
        return title + provisional_suffix(self._letterhead.race)


def _notices_of(results: Results) -> list[ReportText]:
    return [ReportText(f"Note: {text}") for text in results.published_notices]
