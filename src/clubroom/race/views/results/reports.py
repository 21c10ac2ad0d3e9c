"""The results and finishers' slips, as printed documents."""

from collections.abc import Sequence
from dataclasses import replace

from clubroom.common.domain.columns import Column
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.events.event import Event, PlacedBy
from clubroom.race.model.results.placings import EventResults, Placing, Results, Selection
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.results.columns import (
    NON_FINISHER_COLUMNS,
    brief_result_columns,
    split_result_columns,
)
from clubroom.race.views.results.slips import Slips
from clubroom.race.views.results.wording import provisional_suffix, results_title

_MOST_CHECKPOINTS_ACROSS = 5


class ResultReports:
    """The maker of a race's printed results and finishers' slips."""

    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def results(
        self, results: Results, selection: Selection, with_non_finishers: bool
    ) -> PrintedReport:
        """Make a selection's results, in which each event and class starts a page (R2)."""
        title = results_title(results.race, selection)
        notices = [ReportText(f"Note: {text}") for text in results.published_notices]
        sections = []
        for part in results.by_event(selection, with_non_finishers):
            for part_title, table in _titled_tables(results, selection, part):
                heading = self._letterhead.heading(part_title + provisional_suffix(results.race))
                if part.event.placed_by is PlacedBy.CHIP_TIME:
                    heading.append(ReportText("Placed by chip time."))
                sections.append(ReportSection(heading, [*notices, table]))
        if not sections:
            return self._letterhead.simple_report(title, *notices, ReportText("No finishers yet."))
        return self._letterhead.report(title, sections)

    def slips(self, results: Results, runners: Sequence[Runner]) -> Slips:
        """Make the slips that tell some finishers their times and places (R2)."""
        return Slips(results, runners, self._letterhead.print_settings.paper)


def _titled_tables(
    results: Results, selection: Selection, part: EventResults
) -> list[tuple[str, ReportTable]]:
    """Make one event's tables, each with its title: for each class, its splits, and the rest."""
    in_event = selection._replace(event=part.event)
    tables = []
    for race_class in RaceClass:
        if finishers := part.finishers_in(race_class):
            title = results_title(results.race, in_event._replace(race_class=race_class))
            columns = _not_blank(brief_result_columns([part.event]), finishers)
            tables.append((title, ReportTable(columns, finishers)))
            tables += [(f"{title} – splits", each) for each in _split_tables(part.event, finishers)]
    if part.non_finishers:
        title = f"{results_title(results.race, in_event)} – not finished"
        tables.append((title, ReportTable(NON_FINISHER_COLUMNS, part.non_finishers)))
    return tables


def _split_tables(event: Event, finishers: Sequence[Placing]) -> list[ReportTable]:
    """Make as many tables as it takes to fit the checkpoints that have splits across a page."""
    passed = {split.checkpoint for each in finishers for split in each.runner.splits}
    checkpoints = [checkpoint for checkpoint in event.checkpoints if checkpoint in passed]
    tables = []
    for first in range(0, len(checkpoints), _MOST_CHECKPOINTS_ACROSS):
        some = tuple(checkpoints[first : first + _MOST_CHECKPOINTS_ACROSS])
        tables.append(
            ReportTable(split_result_columns([replace(event, checkpoints=some)]), finishers)
        )
    return tables


def _not_blank(
    columns: Sequence[Column[Placing]], placings: Sequence[Placing]
) -> list[Column[Placing]]:
    return [column for column in columns if any(map(column.value, placings))]
