"""Collection lists, blank sponsorship forms and charities' statements, as printed documents."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import total_of
from clubroom.common.domain.text import counted, listed
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.views import wording
from clubroom.race.views.fundraising.columns import (
    HANDOVER_COLUMNS,
    PLEDGE_COLUMNS,
    SPONSORSHIP_FORM_COLUMNS,
)
from clubroom.race.views.fundraising.wording import miles_note, sponsorship_totals
from clubroom.race.views.letterhead import Letterhead

_BLANK_ROWS = 26
_GAP = "_" * 36


class FundraisingReports:
    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def collection_list(self, form: SponsorshipForm) -> PrintedReport:
        """With what a UK charity needs for Gift Aid on every page (R6)."""
        totals = (
            counted(form.count, "sponsor"),
            "",
            "Total",
            "",
            str(form.total),
            str(form.collected),
            "",
            "",
        )
        table = ReportTable(_sponsor_columns(), form.pledges, totals, 0, ["gift_aid"])
        notes = (sponsorship_totals(form) + ".", miles_note(form))
        body: list[ReportText | ReportTable] = [
            table,
            *(ReportText(each) for each in notes if each),
        ]
        return self._sponsor_sheet("Collection list", form, body)

    def blank_form(self, form: SponsorshipForm | None) -> PrintedReport:
        """To carry round (R6). With no runner, it is for anyone."""
        table = ReportTable(_sponsor_columns(), (), (), _BLANK_ROWS, ["gift_aid"])
        return self._sponsor_sheet("Sponsorship form", form, [table])

    def statements(self, accounts: Sequence[CharityAccount]) -> PrintedReport:
        title = f"Statement for {accounts[0].name}" if len(accounts) == 1 else "Statements"
        return self._letterhead.report(
            title, list(map(self._statement, accounts)), "There are no charities."
        )

    def _sponsor_sheet(
        self, title: str, form: SponsorshipForm | None, body: Sequence[ReportText | ReportTable]
    ) -> PrintedReport:
        runner = f"{form.runner.name}, {form.runner.label}" if form else f"Runner: {_GAP}"
        head = [
            ReportText(
                f"{title}: {wording.race_and_date(self._letterhead.race)}", 15, is_bold=True
            ),
            ReportText(
                f"{runner}      In aid of: {(form and form.charity) or _GAP}", 12, is_bold=True
            ),
            ReportText(f"Gift Aid declaration. {self._letterhead.print_settings.declaration}", 9),
        ]
        name = f"{title} for {form.runner.name}" if form else title
        return PrintedReport(
            name,
            [ReportSection(head, body)],
            self._letterhead.print_settings.paper,
            is_landscape=True,
        )

    def _statement(self, account: CharityAccount) -> ReportSection:
        sums = (
            ("Collected from sponsors", account.collected),
            ("Less what was given directly to the charity", account.given_directly),
            ("Less what the club has handed over", account.handed_over),
        )
        summary: list[Column[Any]] = [
            Column("what", "Summary", lambda each: each[0], share=1),
            Column("amount", "Amount", lambda each: each[1], is_number=True),
        ]
        sponsors = str(sum(each.count for each in account.forms))
        totals = (
            "",
            "Total",
            sponsors,
            *map(str, (account.pledged, account.collected, account.owed)),
        )
        body: list[ReportText | ReportTable] = [
            ReportTable(summary, sums, ("The club still holds", str(account.held)))
        ]
        if account.handovers:
            body += [
                ReportText("Handed over", 12, True),
                ReportTable(HANDOVER_COLUMNS, account.handovers),
            ]
        if account.forms:
            body += [
                ReportText("By runner", 12, True),
                ReportTable(SPONSORSHIP_FORM_COLUMNS, account.forms, totals),
            ]
        if surplus := total_of(each.surplus for each in account.forms):
            body.append(
                ReportText(f"What was collected includes {surplus} paid beyond what was due.")
            )
        if waiting := [each.runner for each in account.forms if each.awaits_miles]:
            cause = "who dropped out, count as nothing until their miles are recorded"
            body.append(ReportText(f"The sums per mile of {listed(waiting)}, {cause}."))
        head = [
            *self._letterhead.heading(f"Statement: {account.name}"),
            ReportText(f"As at {date_in_words(date.today())}"),
        ]
        return ReportSection(head, body)


def _sponsor_columns() -> list[Column[Any]]:
    name, *others = pick_columns(
        PLEDGE_COLUMNS, "name address postcode per_mile amount paid date_paid gift_aid"
    )
    return [name._replace(heading="Full name"), *others]
