"""The prize list, as a printed document."""

from clubroom.common.qt.paper.report import PrintedReport, ReportTable, ReportText
from clubroom.race.model.results.prizes import Prizes
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.results.prize_list import PRIZE_COLUMNS, prize_rows
from clubroom.race.views.results.wording import provisional_suffix


def prize_report(letterhead: Letterhead, prizes: Prizes) -> PrintedReport:
    """Make the list of prize winners (R10)."""
    notices = [ReportText(f"Note: {text}") for text in prizes.results.published_notices]
    table = ReportTable(PRIZE_COLUMNS, prize_rows(prizes))
    return letterhead.simple_report("Prizes" + provisional_suffix(letterhead.race), *notices, table)
