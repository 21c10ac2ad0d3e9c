"""Turning the lines of a club's own sponsor sheet into pledges."""

from collections.abc import Mapping, Sequence

from clubroom.common.imports.lines import ParsedLine, ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.lines import note_overwritten
from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.matching import PledgeMatcher
from clubroom.race.model.fundraising.pledge_line import PledgeLine
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms


def pledges_to_save(
    lines: ParsedLines,
    runners: Mapping[int, Runner],
    on_record: Sequence[Pledge],
    answer: NamesakeAnswer | None,
    report: ImportReport,
) -> list[Pledge]:
    """Make the pledges that the lines with these runners add or change, and count all (R5)."""
    pledge_lines = [
        PledgeLine(line, runner, _terms_in(lines[line]), lines[line].get("date_paid"))
        for line, runner in runners.items()
    ]
    matches = PledgeMatcher(on_record, answer).match(pledge_lines)
    to_save = []
    for each in pledge_lines:
        match = matches[each.line]
        if match.doubt:
            report.refuse(each.line, match.doubt)
            continue
        if match.notice:
            report.note(each.line, match.notice)
        pledge = _pledge_of(each, match.pledge, report)
        report.count(is_new=match.pledge is None, is_changed=pledge is not match.pledge)
        if pledge is not match.pledge:
            to_save.append(pledge)
    return to_save


def _terms_in(given: ParsedLine) -> ParsedLine:
    return {field: value for field, value in given.items() if field in PledgeTerms._fields}


def _contradicts_claim(line: PledgeLine, pledge: Pledge) -> bool:
    """Whether a line would change a pledge further, were none of its payments claimed."""
    unclaimed = pledge
    for position in range(len(pledge.payments)):
        unclaimed = unclaimed.with_claim(position, None)
    updated, _ = line.applied_to(unclaimed)
    return updated is not unclaimed or pledge.paid > pledge.due


def _pledge_of(line: PledgeLine, on_record: Pledge | None, report: ImportReport) -> Pledge:
    """Make a line's pledge, which is the very one on record if the line changes nothing."""
    pledge, overwritten = line.applied_to(on_record or Pledge(line.terms, runner=line.runner))
    note_overwritten(report, line.line, f"the pledge by {line.terms.sponsor}", overwritten)
    if pledge.last_claimed and _contradicts_claim(line, pledge):
        report.note(
            line.line,
            f"Gift Aid was claimed on the gift by {pledge.details.sponsor}, so its donor and its "
            "claimed payments were left as they are.",
        )
    if line.paid_on and not pledge.payments:
        report.note(line.line, "No payment was recorded, because nothing is due.")
    return pledge
