"""The import of sponsors' pledges from a file."""

import re
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormField, read_yes_or_no
from clubroom.common.parsing.money import read_money
from clubroom.race.controller.entries.lookup import unknown_number_error
from clubroom.race.controller.imports import common_columns
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.lines import ParsedLine, ParsedLines, join_names
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.fundraising import pledge_fields
from clubroom.race.forms.notation import Notation
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.matching import PledgeMatcher
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms, SponsorshipForm
from clubroom.race.model.record import PartialText

# The ending of "50p per mile", "£1 a mile" or "0.50/mile".
_PER_MILE_ENDING = re.compile(r" ?(?:per|a|/) ?mile$", re.IGNORECASE)


class _SumPerMile(NamedTuple):
    """A sum that is known to be per mile, from its cell's own words or from its column."""

    amount: Money


class SponsorImport(ImportType):
    """The import of pledges, which adds new ones and updates those on record (R5).

    `PledgeMatcher` holds the rule for which line is which pledge.
    """

    name = "sponsors"
    choices = ("dates", "decimal")
    date_field = "date_paid"
    money_fields = ("amount", "per_mile")

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        form = {field.name: field for field in pledge_fields(notation)}
        read_date_paid = partial(read_date, month_first=notation.month_first)
        return [
            FormField("number", "Number", read_number, is_required=True),
            FormField("sponsor", "Sponsor"),
            FormField("title", "Title"),
            *common_columns.NAME_PART_FIELDS,
            FormField("amount", "Amount", partial(_read_amount, notation.decimal_mark)),
            FormField("per_mile", "Per mile", partial(_read_per_mile, notation.decimal_mark)),
            form["address"],
            FormField("town", "Town"),
            form["postcode"],
            form["gift_aid"],
            FormField("date_paid", "Date paid", read_date_paid),
        ]

    def headings(self) -> Mapping[str, str]:
        return common_columns.NAME_PART_HEADINGS | {
            "number": f"{common_columns.NUMBER_HEADINGS}, runner",
            "sponsor": "sponsor, sponsor name, sponsor full name, donor, donor name, supporter, "
            "supporter name, sponsored by, full name, name",
            "title": "title",
            "amount": "amount, amount pledged, pledge amount, donation amount, pledge, pledged, "
            "donation, sum, amount gbp, £",
            "per_mile": "per mile, amount per mile, pledge per mile, rate per mile",
            "address": "home address, address, address 1, address line 1, street address, "
            "house name or number",
            "town": "town, city, town/city",
            "postcode": "postcode, postal code, zip, zip code",
            "gift_aid": "gift aid, gift aided, gift aid eligible",
            "date_paid": "date paid, paid on, paid date, payment date, date of payment, "
            "date received, donation date",
        }

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        missing = []
        if "number" not in fields_in_file:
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
        join_names(lines, report, "sponsor")
        runners = work.entries.runners(progress=progress_between(progress, 0, 0.3))
        runners_by_number = {runner.number: runner for runner in runners}
        matcher = PledgeMatcher(work.fundraising.pledges())
        to_save = []
        for line, given in lines.items():
            number = given.pop("number", None)  # None only in a line that is refused already.
            try:
                if number and number not in runners_by_number:
                    raise unknown_number_error(number)
                if report.is_refused(line):
                    continue
                runner = runners_by_number[number]
                if pledge := _new_or_changed_pledge(line, given, runner, matcher, report):
                    to_save.append(pledge)
            except ClubroomError as error:
                report.refuse(line, error)
        report.raise_if_faulty()
        work.fundraising.save_all(to_save, progress_between(progress, 0.5, 1))


def _new_or_changed_pledge(
    line: int, given: ParsedLine, runner: Runner, matcher: PledgeMatcher, report: ImportReport
) -> Pledge | None:
    """Make a line's pledge and count it in the report. Return None if it changes nothing."""
    form = SponsorshipForm(runner)  # This refuses a professional.

    # Reduce the line to the fields of `PledgeTerms`.
    paid_on = given.pop("date_paid", None)
    _settle_amount(given)
    _join_title_to_name(given, report.fields_in_file)
    _join_town_to_address(given, report.fields_in_file)

    on_record = matcher.match_next(runner, given["sponsor"])
    before = on_record or form.new_pledge(PledgeTerms(**given))
    pledge, overwritten = before.updated_and_paid_from_file(given, paid_on)

    report.note_overwritten(line, f"the pledge by {given['sponsor']}", overwritten)
    is_changed = pledge is not on_record
    report.count(is_new=on_record is None, is_changed=is_changed)
    if paid_on and not pledge.payments:
        report.note(line, "No payment was recorded, because nothing is due.")
    return pledge if is_changed else None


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
    sum_text = _PER_MILE_ENDING.sub("", text)
    amount = read_money(sum_text, decimal_mark)
    return amount if sum_text == text else _SumPerMile(amount)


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
