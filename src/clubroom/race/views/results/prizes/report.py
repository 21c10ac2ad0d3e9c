"""The prize list as a printed document, for an announcer to read from."""

from clubroom.common.domain.text import left_to_right
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportText
from clubroom.race.model.results.place_wording import ordinal
from clubroom.race.model.results.prizes import Prizes
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.results.prizes.prize_list import NOT_YET_JUDGED, PrizeRow
from clubroom.race.views.results.prizes.reading_order import announcers_order
from clubroom.race.views.results.wording import provisional_suffix

# Larger than a list's type, as it is read aloud at arm's length.
_TITLE_POINTS = 13
_WINNER_POINTS = 11.5
_GAP = ReportText(" ", points=2)


def prize_report(letterhead: Letterhead, prizes: Prizes) -> PrintedReport:
    """Make the list of winners, prize by prize, in which each event starts a new page (R2, R4)."""
    suffix = provisional_suffix(letterhead.race)
    notices = [ReportText(f"Note: {text}") for text in prizes.results.published_notices]
    sections = []
    for section in announcers_order(prizes):
        title = f"Prizes: {section.title}" if section.title else "Prizes"
        body = list(notices)
        for group in section.groups:
            body += [_GAP, ReportText(group.title, _TITLE_POINTS, is_bold=True)]
            body += [ReportText(_line_for(row), _WINNER_POINTS) for row in group.rows]
        sections.append(ReportSection(letterhead.heading(title + suffix), body))
    if not sections:
        nobody = ReportText("Nobody has won anything yet.")
        return letterhead.simple_report("Prizes" + suffix, *notices, nobody)
    return letterhead.report("Prizes" + suffix, sections)


def _line_for(row: PrizeRow) -> str:
    """Write a winner as in "2nd: Ann Lee · number 12 · Hill AC · 2:41:00"."""
    if row.name is None:
        return NOT_YET_JUDGED
    parts = [row.name, f"number {row.number}" if row.number else None, row.details, row.result]
    winner = " · ".join(str(part) for part in parts if part)
    return left_to_right(f"{ordinal(row.place)}: {winner}")
