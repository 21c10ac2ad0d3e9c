"""Collection lists, blank sponsorship forms and charities' statements, as printed documents."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money, total_of
from clubroom.common.domain.text import counted, listed
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.model.race import Race
from clubroom.race.views import wording
from clubroom.race.views.fundraising.columns import (
    HANDOVER_COLUMNS,
    PLEDGE_COLUMNS,
    sponsorship_form_columns,
)
from clubroom.race.views.fundraising.wording import (
    distance_note,
    miles_note,
    runner_in_event,
    sponsorship_totals,
)
from clubroom.race.views.letterhead import Letterhead

_ROWS_ON_A_BLANK_FORM = 26
_LINE_TO_WRITE_ON = "_" * 36
_SHORT_LINE_TO_WRITE_ON = "_" * 16
_TICK_BOX_COLUMNS = ("gift_aid",)


class _SummaryLine(NamedTuple):
    """A description and an amount, in the summary at the top of a charity's statement."""

    description: str
    amount: Money


_SUMMARY_COLUMNS: Sequence[Column[_SummaryLine]] = (
    text_column("description", "Summary", share=1),
    number_column("amount", "Amount"),
)


class FundraisingReports:
    """The maker of a race's printed collection lists, sponsorship forms and statements."""

    def __init__(self, letterhead: Letterhead) -> None:
        self._letterhead = letterhead

    def collection_list(self, form: SponsorshipForm) -> PrintedReport:
        """Make the list of an amateur's sponsors, from which their money is collected (R6).

        Every page carries what a UK charity needs for Gift Aid.
        """
        columns = _sponsor_columns()
        totals = {
            "name": counted(form.count, "sponsor"),
            "postcode": "Total",
            "amount": str(form.total),
            "paid": str(form.collected),
        }
        table = ReportTable(
            columns,
            form.pledges,
            totals=[totals.get(column.name, "") for column in columns],
            to_fill_in=0,
            ticks=_TICK_BOX_COLUMNS,
        )
        body: list[ReportText | ReportTable] = [table, ReportText(f"{sponsorship_totals(form)}.")]
        if note := miles_note(form):
            body.append(ReportText(note))
        return self._sponsor_sheet("Collection list", form, body)

    def blank_form(self, form: SponsorshipForm | None) -> PrintedReport:
        """Make an empty sponsorship form to carry round (R6). With no `form`, it is for anyone."""
        table = ReportTable(
            _sponsor_columns(), (), to_fill_in=_ROWS_ON_A_BLANK_FORM, ticks=_TICK_BOX_COLUMNS
        )
        return self._sponsor_sheet("Sponsorship form", form, [table])

    def statements(self, accounts: Sequence[CharityAccount]) -> PrintedReport:
        """Make a statement for each account, of what was collected, handed over and is held."""
        title = f"Statement for {accounts[0].name}" if len(accounts) == 1 else "Statements"
        sections = [self._statement(account) for account in accounts]
        return self._letterhead.report(title, sections, "There are no charities.")

    def _sponsor_sheet(
        self, title: str, form: SponsorshipForm | None, body: Sequence[ReportText | ReportTable]
    ) -> PrintedReport:
        """Make a report whose pages are headed by the runner, the charity and the declaration."""
        race = self._letterhead.race
        if form:
            document_title = f"{title} for {form.runner.name}"
            runner = runner_in_event(form.runner, race)
            distance = distance_note([form.runner.event])
        else:
            document_title = title
            runner = f"Runner: {_LINE_TO_WRITE_ON}"
            if race.has_several_events:
                runner += f"      Event: {_SHORT_LINE_TO_WRITE_ON}"
            distance = distance_note(race.events)
        charity = str(form.charity) if form and form.charity else _LINE_TO_WRITE_ON
        print_settings = self._letterhead.print_settings
        head = [
            ReportText(f"{title}: {wording.race_and_date(race)}", points=15, is_bold=True),
            ReportText(f"{runner}      In aid of: {charity}", points=12, is_bold=True),
            ReportText(distance),
            ReportText(f"Gift Aid declaration. {print_settings.declaration}", points=9),
        ]
        sections = [ReportSection(head, body)]
        return PrintedReport(document_title, sections, print_settings.paper, is_landscape=True)

    def _statement(self, account: CharityAccount) -> ReportSection:
        head = self._letterhead.heading(f"Statement: {account.name}")
        head.append(ReportText(f"As at {date_in_words(date.today())}"))
        body: list[ReportText | ReportTable] = [_summary_table(account)]
        if account.handovers:
            body.append(ReportText("Handed over", points=12, is_bold=True))
            body.append(ReportTable(HANDOVER_COLUMNS, account.handovers))
        if account.forms:
            body.append(ReportText("By runner", points=12, is_bold=True))
            body.append(_runners_table(account, self._letterhead.race))
        body += _statement_notes(account)
        return ReportSection(head, body)


def _sponsor_columns() -> list[Column[Pledge]]:
    name, address, *others = pick_columns(
        PLEDGE_COLUMNS, "name address postcode per_mile amount paid date_paid gift_aid"
    )
    return [name._replace(heading="Full name"), address._replace(value=_address_of), *others]


def _address_of(pledge: Pledge) -> str | None:
    return "Given online" if pledge.is_online else pledge.details.address


def _summary_table(account: CharityAccount) -> ReportTable:
    lines = [
        _SummaryLine("Collected from sponsors", account.collected),
        _SummaryLine("Less what was given directly to the charity", account.given_directly),
        _SummaryLine("Less what the club has handed over", account.handed_over),
    ]
    return ReportTable(_SUMMARY_COLUMNS, lines, totals=["The club still holds", str(account.held)])


def _runners_table(account: CharityAccount, race: Race) -> ReportTable:
    columns = sponsorship_form_columns(race)
    totals = {
        "name": "Total",
        "count": str(sum(form.count for form in account.forms)),
        "total": str(account.pledged),
        "collected": str(account.collected),
        "owed": str(account.owed),
    }
    return ReportTable(
        columns, account.forms, totals=[totals.get(column.name, "") for column in columns]
    )


def _statement_notes(account: CharityAccount) -> list[ReportText]:
    """Explain anything that would make a statement's totals look wrong."""
    notes = []
    if surplus := total_of(form.surplus for form in account.forms):
        notes.append(f"What was collected includes {surplus} paid beyond what was due.")
    if drop_outs := [form.runner for form in account.forms if form.awaits_miles]:
        notes.append(
            f"The sums per mile of {listed(drop_outs)}, who dropped out, count as nothing until "
            "their miles are recorded."
        )
    return [ReportText(note) for note in notes]
