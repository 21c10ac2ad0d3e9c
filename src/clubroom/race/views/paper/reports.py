"""Results, collection lists, statements, schedules and sign-in sheets."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from clubroom.common.columns import Column, pick
from clubroom.common.dates import spelled
from clubroom.common.errors import ClubroomError
from clubroom.common.money import total_of
from clubroom.common.qt.report import Part, Report, Rows, Words
from clubroom.common.text import counted, listed
from clubroom.race.model.account import Account
from clubroom.race.model.certificate import spelled_hours
from clubroom.race.model.race import Race
from clubroom.race.model.results import Category, Results
from clubroom.race.model.rota import Rota
from clubroom.race.model.sponsorship import SponsorshipForm
from clubroom.race.model.stationery import Stationery
from clubroom.race.model.volunteer import Shift, Volunteer
from clubroom.race.views import columns, wording

_BLANK_ROWS = 26
_GAP = "_" * 36


class Reports:
    """One race's paperwork, all under its name and on its paper."""

    def __init__(self, race: Race, stationery: Stationery) -> None:
        self._race = race
        self._stationery = stationery

    def results(self, results: Results, category: Category) -> Report:
        """Each class starts a page of its own (R2)."""
        standing = wording.standing(self._race)
        parts = [
            Part(
                self._head(wording.results_title(part) + standing),
                [Rows(columns.RESULT_IN_BRIEF, placings)],
            )
            for race_class, _ in wording.CLASSES
            if category.race_class in (None, race_class)
            and (placings := results.of(part := category._replace(race_class=race_class)))
        ]
        title = wording.results_title(category)
        return self._report(title, parts or [Part(self._head(title), [Words("No finishers yet.")])])

    def collection_list(self, form: SponsorshipForm) -> Report:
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
        table = Rows(_sponsor_columns(), form.pledges, totals, 0, ["gift_aid"])
        notes = (wording.totals(form) + ".", wording.miles_note(form))
        body: list[Words | Rows] = [table, *(Words(each) for each in notes if each)]
        return self._sponsor_sheet("Collection list", form, body)

    def blank_form(self, form: SponsorshipForm | None) -> Report:
        """To carry round (R6). With no runner, it is for anyone."""
        table = Rows(_sponsor_columns(), (), (), _BLANK_ROWS, ["gift_aid"])
        return self._sponsor_sheet("Sponsorship form", form, [table])

    def statements(self, accounts: Sequence[Account]) -> Report:
        title = f"Statement for {accounts[0].name}" if len(accounts) == 1 else "Statements"
        return self._report(title, list(map(self._statement, accounts)), "There are no charities.")

    def schedules(self, rota: Rota, volunteers: Sequence[Volunteer]) -> Report:
        """A page for each volunteer (R8)."""
        parts = [self._schedule(rota, each) for each in volunteers]
        return self._report("Schedules", parts, "No volunteer has a shift yet.")

    def sign_in_sheets(self, rota: Rota) -> Report:
        """One for each place, with a spare line for each gap and one more (R8)."""
        parts = [
            Part(
                self._head(f"Sign-in sheet: {shifts[0].place}"),
                [block for shift in shifts for block in _sign_in(shift)],
            )
            for shifts in rota.by_place()
        ]
        return self._report("Sign-in sheets", parts, "There are no shifts yet.")

    def _report(self, title: str, parts: Sequence[Part], if_empty: str = "") -> Report:
        if not parts:
            raise ClubroomError(if_empty, "Add some, and print again.")
        return Report(title, parts, self._stationery.paper)

    def _head(self, title: str) -> list[Words]:
        return [Words(title, 18, is_bold=True), Words(wording.race_and_date(self._race))]

    def _sponsor_sheet(
        self, title: str, form: SponsorshipForm | None, body: Sequence[Words | Rows]
    ) -> Report:
        runner = f"{form.runner.name}, {form.runner.label}" if form else f"Runner: {_GAP}"
        head = [
            Words(f"{title}: {wording.race_and_date(self._race)}", 15, is_bold=True),
            Words(f"{runner}      In aid of: {(form and form.charity) or _GAP}", 12, is_bold=True),
            Words(f"Gift Aid declaration. {self._stationery.declaration}", 9),
        ]
        name = f"{title} for {form.runner.name}" if form else title
        return Report(name, [Part(head, body)], self._stationery.paper, is_landscape=True)

    def _statement(self, account: Account) -> Part:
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
        body: list[Words | Rows] = [
            Rows(summary, sums, ("The club still holds", str(account.held)))
        ]
        if account.handovers:
            body += [Words("Handed over", 12, True), Rows(columns.HANDOVER, account.handovers)]
        if account.forms:
            body += [Words("By runner", 12, True), Rows(columns.FORM, account.forms, totals)]
        if surplus := total_of(each.surplus for each in account.forms):
            body.append(Words(f"What was collected includes {surplus} paid beyond what was due."))
        if waiting := [each.runner for each in account.forms if each.awaits_miles]:
            cause = "who dropped out, count as nothing until their miles are recorded"
            body.append(Words(f"The sums per mile of {listed(waiting)}, {cause}."))
        head = [*self._head(f"Statement: {account.name}"), Words(f"As at {spelled(date.today())}")]
        return Part(head, body)

    def _schedule(self, rota: Rota, volunteer: Volunteer) -> Part:
        def others(shift: Shift) -> str | None:
            crew = shift.left_by(volunteer).crew
            return listed(crew) if crew else None

        shifts = rota.schedule_of(volunteer)
        shown = [
            *pick(columns.SHIFT, "day start end place type"),
            Column("with", "With", others, share=3),
        ]
        hours = spelled_hours(rota.time_given_by(volunteer))
        body: list[Words | Rows] = (
            [Rows(shown, shifts), Words(f"{hours} in all. Thank you for helping!")]
            if shifts
            else [Words("No shifts yet.")]
        )
        return Part(self._head(f"Schedule: {volunteer.name}"), body)


def _sponsor_columns() -> list[Column[Any]]:
    name, *others = pick(
        columns.PLEDGE, "name address postcode per_mile amount paid date_paid gift_aid"
    )
    return [name._replace(heading="Full name"), *others]


def _sign_in(shift: Shift) -> tuple[Words, Rows]:
    heading = f"{shift.type}, {shift.hours}, {spelled(shift.start.date())}"
    by_hand: list[Column[Volunteer]] = [
        Column(name, name, lambda _: None, share=share)
        for name, share in (("Time in", 0), ("Time out", 0), ("Signature", 1))
    ]
    shown = [*pick(columns.CONTACT, "name phone"), *by_hand]
    spare_lines = min(shift.shortfall + 1, _BLANK_ROWS)
    return Words(heading, 12, is_bold=True), Rows(shown, shift.crew, to_fill_in=spare_lines)
