"""Importing pledges."""

import re
from collections import defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormField, read_yes_or_no
from clubroom.common.parsing.money import read_money
from clubroom.race.controller.entries.registration import nobody_has
from clubroom.race.controller.imports import import_type
from clubroom.race.controller.imports.import_type import Fragment, ImportChoices, ImportType, Lines
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.fundraising import pledge_fields
from clubroom.race.forms.notation import Notation
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms, SponsorshipForm
from clubroom.race.model.record import OverwrittenField

_PER_MILE = re.compile(r" ?(?:per|a|/) ?mile$", re.IGNORECASE)


class _Rate(NamedTuple):
    """A sum that its own cell says is per mile."""

    amount: Money


class SponsorImport(ImportType):
    """Adds the pledges in a file. A sponsor's second line is their second pledge (R5)."""

    name = "sponsors"
    choices = ("dates", "decimal")
    date_field = "date_paid"
    money_fields = ("amount", "per_mile")

    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        _, _, _, address, postcode, gift_aid = pledge_fields(notation)
        return [
            FormField("number", "Number", read_number, is_required=True),
            FormField("sponsor", "Sponsor"),
            FormField("title", "Title"),
            *import_type.NAME_PARTS,
            FormField("amount", "Amount", partial(_read_amount, notation.decimal_mark)),
            FormField("per_mile", "Per mile", partial(_read_per_mile, notation.decimal_mark)),
            address,
            FormField("town", "Town"),
            postcode,
            gift_aid,
            FormField(
                "date_paid", "Date paid", partial(read_date, month_first=notation.month_first)
            ),
        ]

    def headings(self) -> Mapping[str, str]:
        return import_type.NAME_HEADINGS | {
            "number": f"{import_type.NUMBER_HEADINGS}, runner",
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

    def lacking(self, mapped: Collection[str]) -> list[str]:
        amount = [] if "per_mile" in mapped else ["amount"]
        needed = [each for each in ("number", *amount) if each not in mapped]
        return needed + import_type.lacks_name(mapped, "sponsor")

    def apply(
        self,
        work: UnitOfWork,
        lines: Lines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        import_type.join_names(lines, report, "sponsor")
        runners = {
            each.number: each
            for each in work.entries.runners(progress=progress_between(progress, 0, 0.3))
        }
        known: dict[object, deque[Pledge]] = defaultdict(deque)
        for pledge in work.fundraising.pledges():
            known[pledge.runner.number, _key(pledge.details.sponsor)].append(pledge)
        pledges = []
        for line, given in lines.items():
            try:
                if (number := given.pop("number", None)) and number not in runners:
                    raise ClubroomError(*nobody_has(number))
                if report.is_refused(line):
                    continue
                form, paid_on = SponsorshipForm(runners[number]), given.pop("date_paid", None)
                _complete(given, report.fields)
            except ClubroomError as error:
                report.refuse(line, error)
                continue
            earlier = known.get((number, _key(given["sponsor"])))
            before = earlier.popleft() if earlier else None
            pledge, edits = _absorbed(
                before or form.new_pledge(PledgeTerms(**given)), given, paid_on
            )
            report.note_overwritten(line, f"the pledge by {given['sponsor']}", edits)
            report.count(is_new=not before, is_changed=pledge is not before)
            if paid_on and not pledge.payments:
                report.note(line, "No payment was recorded, because nothing is due.")
            pledges += [pledge] * (pledge is not before)
        report.raise_faults()
        work.fundraising.save_all(pledges, progress_between(progress, 0.5, 1))


def _absorbed(
    before: Pledge, given: Mapping[str, Any], paid_on: date | None
) -> tuple[Pledge, list[OverwrittenField]]:
    given = import_type.without_fragments(given, before.details)
    pledge, edits = before.updated_from_file(given)
    if paid_on:
        pledge = pledge.with_imported_payment(
            paid_on, bool(before.fields_that_differ(given) & {"amount", "per_mile"})
        )
        if "payments" in before.typed and pledge.paid != before.paid:
            edits.append(OverwrittenField("sum_paid", str(before.paid), str(pledge.paid)))
    return pledge, edits


def _complete(given: dict[str, Any], columns: Collection[str]) -> None:
    """Leave just the terms of a pledge."""
    if isinstance(given.get("per_mile"), _Rate):
        if "amount" in given:
            raise ClubroomError(
                "There is both an amount and a sum per mile.", "Put each on a line of its own."
            )
        given["amount"] = given["per_mile"]
    if "amount" not in given:
        raise ClubroomError("The amount is missing.", "Fill it in.")
    if isinstance(given["amount"], _Rate):
        given["amount"], given["per_mile"] = given["amount"].amount, True
    if title := given.pop("title", None):
        given["sponsor"] = f"{title} {given['sponsor'].removeprefix(f'{title} ')}"
    elif not split_title(given["sponsor"])[0] and "title" in columns:
        given["sponsor"] = Fragment(given["sponsor"])
    if (town := given.pop("town", None)) and "address" in given:
        given["address"] += f", {town}"
    elif "address" in given and "town" in columns:
        given["address"] = Fragment(given["address"])


def _key(sponsor: str) -> str:
    return searchable(split_title(sponsor)[1])


def _read_amount(decimal_mark: str, text: str) -> Money | _Rate:
    bare, is_rate = _PER_MILE.subn("", text)
    amount = read_money(bare, decimal_mark)
    return _Rate(amount) if is_rate else amount


def _read_per_mile(decimal_mark: str, text: str) -> bool | _Rate:
    """Some files have a tick here, and others the sum itself."""
    if text.lower() in ("per mile", "fixed") or not text.strip("£0.,"):
        return text.lower() == "per mile"
    if text in ("1", "1.0") or not any(map(str.isdigit, text)):
        return read_yes_or_no(text)
    return _Rate(read_money(_PER_MILE.sub("", text), decimal_mark))
