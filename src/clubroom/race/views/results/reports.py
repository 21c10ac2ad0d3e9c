"""The results, the prize list and a finisher's slip, as printed documents."""

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.race.model.results.certificate import ordinal
from clubroom.race.model.results.placings import Category, Placing, Results
from clubroom.race.model.results.prizes import Prizes
from clubroom.race.views import wording
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.results.columns import BRIEF_RESULT_COLUMNS
from clubroom.race.views.results.prize_list import PRIZE, prize_rows
from clubroom.race.views.results.wording import results_title, standing


class ResultReports:
    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def results(self, results: Results, category: Category) -> PrintedReport:
        """Each class starts a page of its own (R2)."""
        suffix = standing(self._letterhead.race)
        parts = [
            ReportSection(
                self._letterhead.heading(results_title(part) + suffix),
                [ReportTable(BRIEF_RESULT_COLUMNS, placings)],
            )
            for race_class, _ in wording.CLASSES
            if category.race_class in (None, race_class)
            and (placings := results.of(part := category._replace(race_class=race_class)))
        ]
        title = results_title(category)
        return self._letterhead.report(
            title,
            parts
            or [ReportSection(self._letterhead.heading(title), [ReportText("No finishers yet.")])],
        )

    def prizes(self, prizes: Prizes) -> PrintedReport:
        return self._letterhead.simple_report(
            f"Prizes{standing(self._letterhead.race)}",
            ReportTable(PRIZE, prize_rows(prizes)),
        )

    def slip(self, placing: Placing) -> PrintedReport:
        """One finisher's time and places (R2)."""
        runner, _, band, place, sex_place, band_place = placing
        entry, outcome = runner.details, runner.outcome
        if not place:
            raise ClubroomError(f"{runner} has not finished.", "Record their time first.")
        among = dict(wording.SEXES)[entry.sex].lower() if entry.sex else ""
        lines = (
            outcome.chip_time and f"Chip time {outcome.chip_time}",
            f"{ordinal(place)} of the {dict(wording.CLASSES)[entry.race_class].lower()}",
            sex_place and f"{ordinal(sex_place)} in {among}",
            band_place and f"{ordinal(band_place)} in {among} {band}",
        )
        return self._letterhead.simple_report(
            f"Result{standing(self._letterhead.race)}",
            ReportText(f"{runner.name}, {runner.label}", 18, is_bold=True),
            ReportText(str(outcome.time), 40, is_bold=True),
            *(ReportText(each, 14) for each in lines if each),
        )
