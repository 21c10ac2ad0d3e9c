"""The import of sponsors, from a club's own sheet or from a giving site's file."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormField, read_yes_or_no
from clubroom.common.parsing.money import read_money
from clubroom.race.controller.entries.lookup import unknown_number_error
from clubroom.race.controller.fundraising.club_sheet import pledges_to_save
from clubroom.race.controller.fundraising.giving_sites import (
    SITE_ID_LABELS,
    site_heading,
    site_notice,
)
from clubroom.race.controller.fundraising.runner_finder import FUNDRAISER_FIELDS, RunnerFinder
from clubroom.race.controller.fundraising.site_file import gifts_to_save, name_anonymous_donors
from clubroom.race.controller.imports import common_columns
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.lines import (
    ParsedLine,
    ParsedLines,
    join_names,
    without_refused,
)
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.fundraising import pledge_fields
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.record import PartialText

# The ending of "50p per mile", "£1 a mile" or "0.50/mile".
_PER_MILE_ENDING = re.compile(r" ?(?:per|a|/) ?mile$", re.IGNORECASE)
# A sum below zero: -10, £-10, -£10 or an accountant's (10.00).
_REFUND = re.compile(r"(?:£|gbp)? ?[-−–(] ?£? ?[0-9][0-9., ]*\)?", re.IGNORECASE)
# The fields that only one sort of file uses. A club's "Date" may be the day of the promise.
_ONLY_ONLINE = (*SITE_ID_LABELS, "date_given", "currency")
_ONLY_ON_PAPER = ("address", "town", "postcode", "gift_aid")


class _SumPerMile(NamedTuple):
    """A sum that is known to be per mile, from its cell's own words or from its column."""

    amount: Money


class _Unreadable(NamedTuple):
    """A cell that can't be read, which is a fault only if this sort of file uses its column."""

    error: ClubroomError


class SponsorImport(ImportType):
    """The import of pledges, which adds new ones and updates those on record (R5).

    `giving_sites` tells which sort of file it is, and `club_sheet` or `site_file` does the rest.
    """

    name = "sponsors"
    choices = ("dates", "decimal", "namesakes")
    date_field = "date_paid"
    fields_to_do_without = (*_ONLY_ONLINE, *FUNDRAISER_FIELDS)
    money_fields = ("amount", "per_mile")

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        form = {field.name: field for field in pledge_fields(notation)}
        read_date_paid = partial(read_date, month_first=notation.month_first)
        return [
            FormField("number", "Number", read_number),
            FormField("sponsor", "Sponsor"),
            FormField("title", "Title"),
            *common_columns.NAME_PART_FIELDS,
            FormField("amount", "Amount", partial(_read_amount, notation.decimal_mark)),
            FormField("per_mile", "Per mile", partial(_read_per_mile, notation.decimal_mark)),
            form["address"],
            FormField("town", "Town"),
            form["postcode"],
            form["gift_aid"]._replace(read=partial(_read_if_used, read_yes_or_no)),
            FormField("date_paid", "Date paid", read_date_paid),
            FormField("fundraiser", "Runner's name"),
            FormField("fundraiser_first_name", "Runner's first name"),
            FormField("fundraiser_last_name", "Runner's last name"),
            FormField("fundraiser_email", "Runner's email"),
            *(FormField(name, label) for name, label in SITE_ID_LABELS.items()),
            FormField("date_given", "Date given online", partial(_read_if_used, read_date_paid)),
            FormField("currency", "Currency"),
        ]

    def headings(self) -> Mapping[str, str]:
        name_parts = common_columns.NAME_PART_HEADINGS
        return {
            "first_name": f"{name_parts['first_name']}, donor first name, supporter first name",
            "last_name": f"{name_parts['last_name']}, donor last name, supporter last name, "
            "donor surname, supporter surname",
            "number": f"{common_columns.NUMBER_HEADINGS}, runner, fundraiser number",
            "sponsor": "sponsor, sponsor name, sponsor full name, donor, donor name, supporter, "
            "supporter name, sponsored by, full name, name",
            "title": "title, donor title, supporter title",
            "amount": "amount, amount pledged, pledge amount, donation amount, pledge, pledged, "
            "donation, sum, amount gbp, £, payment amount, gift amount, gross amount",
            "per_mile": "per mile, amount per mile, pledge per mile, rate per mile",
            "address": "home address, address, address 1, address line 1, street address, "
            "house name or number",
            "town": "town, city, town/city",
            "postcode": "postcode, postal code, zip, zip code",
            "gift_aid": "gift aid, gift aided, gift aid eligible",
            "date_paid": "date paid, paid on, paid date, payment date, date of payment, "
            "date received, donation date",
            "fundraiser": "fundraiser, fundraiser name, fundraiser full name, page owner, "
            "page owner name, page creator, page creator name, runner name",
            "fundraiser_first_name": "fundraiser first name, page owner first name, "
            "page creator first name, runner first name",
            "fundraiser_last_name": "fundraiser last name, fundraiser surname, "
            "page owner last name, page creator last name, runner last name, runner surname",
            "fundraiser_email": "fundraiser email, fundraiser email address, page owner email, "
            "page creator email, runner email",
            "fundraiser_id": "fundraiser user id, fundraiser id",
            "donor_id": "donor user id, supporter id",
            "reference": "donation ref, donation reference, donation id, payment id, "
            "transaction id",
            "date_given": "date, date given, date donated, transaction date, created, created at",
            "currency": "currency, donation currency, donation currency code, currency code",
        }

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        missing = []
        # One runner's own download names no runner, so the user is asked whose it is.
        runner_fields = ("number", *FUNDRAISER_FIELDS, *SITE_ID_LABELS, "date_given", "date_paid")
        if not any(field in fields_in_file for field in runner_fields):
            missing.append("number")
        if "amount" not in fields_in_file and "per_mile" not in fields_in_file:
            missing.append("amount")
        if not common_columns.has_name_columns(fields_in_file, "sponsor"):
            missing.append("sponsor")
        return missing

    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        heading = site_heading(choices, report)
        has_numbered_pledges = not heading and "number" in report.fields_in_file
        if heading:
            report.notices.append(site_notice(heading))
            self._ignore(_ONLY_ON_PAPER, lines, report)
            name_anonymous_donors(lines)
        else:
            self._ignore(_ONLY_ONLINE, lines, report)
        if has_numbered_pledges:
            self._ignore(FUNDRAISER_FIELDS, lines, report)
        _tidy(lines, report)

        everyone = work.entries.runners(progress=progress_between(progress, 0, 0.3))
        if has_numbered_pledges:
            runners = _runners_by_number(everyone, lines, report)
        else:
            runners = RunnerFinder(everyone, choices, report).runners_of(lines)
        runners = {line: each for line, each in runners.items() if not report.is_refused(line)}

        on_record = work.fundraising.pledges()
        if heading:
            to_save = gifts_to_save(lines, runners, on_record, work.settings.race().date, report)
        else:
            answer = NamesakeAnswer(choices.namesakes) if choices.namesakes else None
            to_save = pledges_to_save(lines, runners, on_record, answer, report)
        report.raise_if_faulty()
        work.fundraising.save_all(to_save, progress_between(progress, 0.5, 1))

    def _ignore(self, names: Collection[str], lines: ParsedLines, report: ImportReport) -> None:
        """Drop the fields that mean nothing in this sort of file, and list them as ignored."""
        fields = self.fields(date.min, USUAL_NOTATION)
        labels = {field.label.lower() for field in fields if field.name in names}
        ignored = [heading for heading, label in report.used.items() if label in labels]
        report.ignored = [*report.ignored, *ignored]
        report.used = {each: label for each, label in report.used.items() if each not in ignored}
        for name in set(names) & set(report.fields_in_file):
            for given in lines.values():
                given.pop(name, None)


def _tidy(lines: ParsedLines, report: ImportReport) -> None:
    """Leave each line with one whole name, one address and one plain sum, or refuse it."""
    for line, given in lines.items():
        for value in given.values():
            if isinstance(value, _Unreadable):
                report.refuse(line, value.error)
    join_names(lines, report, "sponsor")
    for line, given in without_refused(lines, report).items():
        try:
            _settle_amount(given)
        except ClubroomError as error:
            report.refuse(line, error)
        _join_title_to_name(given, report.fields_in_file)
        _join_town_to_address(given, report.fields_in_file)


def _runners_by_number(
    everyone: Sequence[Runner], lines: ParsedLines, report: ImportReport
) -> dict[int, Runner]:
    """Find each line's amateur by the number alone, and refuse the lines that have none."""
    wearers = {runner.number: runner for runner in everyone}
    runners = {}
    for line, given in lines.items():
        number = given.get("number")
        try:
            if number in wearers:
                runners[line] = SponsorshipForm(wearers[number]).runner  # Refuses a professional.
            elif number:
                raise unknown_number_error(number)
            elif not report.is_refused(line):
                raise ClubroomError("The number is missing.", "Fill it in.")
        except ClubroomError as error:
            report.refuse(line, error)
    return runners


def _settle_amount(given: ParsedLine) -> None:
    """Leave a plain sum under "amount" and a yes or no under "per_mile", whichever held the sum."""
    if isinstance(given.get("per_mile"), _SumPerMile):
        if "amount" in given:
            raise ClubroomError(
                "There is both an amount and a sum per mile.", "Put each on a line of its own."
            )
        given["amount"] = given["per_mile"]
    if "amount" not in given:
        raise ClubroomError("The amount is missing.", "Fill it in.")
    if isinstance(given["amount"], _SumPerMile):
        given["amount"] = given["amount"].amount
        given["per_mile"] = True


def _join_title_to_name(given: ParsedLine, fields_in_file: Collection[str]) -> None:
    """Put the title before the sponsor's name. A name whose title is blank is only partial."""
    sponsor = given["sponsor"]
    if title := given.pop("title", None):
        untitled = sponsor.removeprefix(f"{title} ")
        given["sponsor"] = f"{title} {untitled}"
    elif "title" in fields_in_file:
        title_in_name, _ = split_title(sponsor)
        if not title_in_name:
            given["sponsor"] = PartialText(sponsor)


def _join_town_to_address(given: ParsedLine, fields_in_file: Collection[str]) -> None:
    """Put the town after the address. An address whose town is blank is only partial."""
    town = given.pop("town", None)
    if "address" not in given:
        return
    if town:
        given["address"] += f", {town}"
    elif "town" in fields_in_file:
        given["address"] = PartialText(given["address"])


def _read_amount(decimal_mark: str, text: str) -> Money | _SumPerMile:
    """Read a cell of the "Amount" column, which may say that its sum is per mile."""
    if _REFUND.fullmatch(text):
        raise ClubroomError(
            f"{quoted(text)} is below zero, as a refund is.",
            "Remove this line, and take the sum off the gift that was refunded.",
        )
    sum_text = _PER_MILE_ENDING.sub("", text)
    amount = read_money(sum_text, decimal_mark)
    return amount if sum_text == text else _SumPerMile(amount)


def _read_if_used(read: Callable[[str], Any], text: str) -> Any:
    """Read a cell of a column that one sort of file ignores, putting off any refusal."""
    try:
        return read(text)
    except ClubroomError as error:
        return _Unreadable(error)


def _read_per_mile(decimal_mark: str, text: str) -> bool | _SumPerMile:
    """Read a cell of the "Per mile" column, where some files have a tick and others the sum."""
    if text.lower() == "per mile":
        return True
    is_zero = not text.strip("£0.,")
    if is_zero or text.lower() == "fixed":
        return False
    has_digits = any(map(str.isdigit, text))
    if not has_digits or text in ("1", "1.0"):  # Spreadsheets write a tick as 1.
        return read_yes_or_no(text)
    return _SumPerMile(read_money(_PER_MILE_ENDING.sub("", text), decimal_mark))
