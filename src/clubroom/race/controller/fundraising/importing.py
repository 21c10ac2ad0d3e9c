"""The import of sponsors, from a club's own sheet or from a giving site's file."""

from collections.abc import Collection, Sequence

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import searchable
from clubroom.race.controller.entries.lookup import unknown_number_error
from clubroom.race.controller.fundraising.club_sheet import pledges_to_save
from clubroom.race.controller.fundraising.giving_sites import (
    SITE_ID_LABELS,
    site_heading,
    site_notice,
)
from clubroom.race.controller.fundraising.import_fields import (
    SumPerMile,
    Unreadable,
    sponsor_import_fields,
)
from clubroom.race.controller.fundraising.runner_finder import FUNDRAISER_FIELDS, RunnerFinder
from clubroom.race.controller.fundraising.site_file import gifts_to_save, name_anonymous_donors
from clubroom.race.controller.imports.choices import ImportChoices
from clubroom.race.controller.imports.common_fields import has_name_columns
from clubroom.race.controller.imports.fields import ImportField
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.lines import (
    ParsedLine,
    ParsedLines,
    join_names,
    name_in,
    take_out_cancelled,
    without_refused,
)
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.model.race import Race
from clubroom.race.model.record import PartialText

# The fields that only one sort of file uses. A club's "Date" may be the day of the promise.
_ONLY_ONLINE = (*SITE_ID_LABELS, "date_given", "currency")
_ONLY_ON_PAPER = ("address", "town", "postcode", "gift_aid")


class SponsorImport(ImportType):
    """The import of pledges, which adds new ones and updates those on record (R5).

    `giving_sites` tells which sort of file it is, and `club_sheet` or `site_file` does the rest.
    """

    name = "sponsors"
    choices = ("dates", "decimal", "namesakes")
    fields_to_do_without = (*_ONLY_ONLINE, *FUNDRAISER_FIELDS)

    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        return sponsor_import_fields(notation)

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        missing = []
        # One runner's own download names no runner, so the user is asked whose it is.
        runner_fields = ("number", *FUNDRAISER_FIELDS, *SITE_ID_LABELS, "date_given", "date_paid")
        if not any(field in fields_in_file for field in runner_fields):
            missing.append("number")
        if "amount" not in fields_in_file and "per_mile" not in fields_in_file:
            missing.append("amount")
        if not has_name_columns(fields_in_file, "sponsor"):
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
        cancelled = take_out_cancelled(lines, report)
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
        _keep_out_of_the_claim(lines, report)
        _tidy(lines, report)

        everyone = work.entries.runners(progress=progress_between(progress, 0, 0.3))
        if has_numbered_pledges:
            runners = _runners_by_number(everyone, lines, report)
        else:
            runners = RunnerFinder(everyone, choices, report).runners_of(lines)
        runners = {line: each for line, each in runners.items() if not report.is_refused(line)}

        on_record = work.fundraising.pledges()
        _note_refunds_on_record(cancelled, on_record, report)
        if heading:
            to_save = gifts_to_save(lines, runners, on_record, work.settings.race().date, report)
        else:
            answer = NamesakeAnswer(choices.namesakes) if choices.namesakes else None
            to_save = pledges_to_save(lines, runners, on_record, answer, report)
        report.raise_if_faulty()
        work.fundraising.save_all(to_save, progress_between(progress, 0.5, 1))

    def _ignore(self, names: Collection[str], lines: ParsedLines, report: ImportReport) -> None:
        """Drop the fields that mean nothing in this sort of file, and list them as ignored."""
        fields = sponsor_import_fields(USUAL_NOTATION)
        labels = {field.form.label.lower() for field in fields if field.name in names}
        ignored = [heading for heading, label in report.used.items() if label in labels]
        report.ignored = [*report.ignored, *ignored]
        report.used = {each: label for each, label in report.used.items() if each not in ignored}
        for name in set(names) & set(report.fields_in_file):
            for given in lines.values():
                given.pop(name, None)


def _note_refunds_on_record(
    cancelled: ParsedLines, on_record: Sequence[Pledge], report: ImportReport
) -> None:
    """Point out each gift that the file now calls off. An import removes nothing."""
    if not cancelled:
        return
    by_reference = {each.online_reference: each for each in on_record if each.online_reference}
    by_name = {(_untitled(each.details.sponsor), each.details.amount): each for each in on_record}
    for line, given in cancelled.items():
        if "reference" in given:
            pledge = by_reference.get(given["reference"])
        else:
            pledge = by_name.get((_untitled(name_in(given)), given.get("amount", Money())))
        if pledge:
            gift = f"{pledge.details.amount} from {pledge.details.sponsor} to {pledge.runner}"
            report.note(line, f"{gift} is still counted. If it is off, remove it by hand.")


def _keep_out_of_the_claim(lines: ParsedLines, report: ImportReport) -> None:
    """Take Gift Aid off each line of a club's sheet that was paid through a giving site."""
    for line, given in lines.items():
        site = given.pop("paid_through", None)
        if site and given.get("gift_aid") is True:
            given["gift_aid"] = False
            report.note(line, f"Gift Aid was left off, since {site} claims it.")


def _untitled(name: str) -> str:
    return searchable(split_title(name)[1])


def _tidy(lines: ParsedLines, report: ImportReport) -> None:
    """Leave each line with one whole name, one address and one plain sum, or refuse it."""
    for line, given in lines.items():
        for value in given.values():
            if isinstance(value, Unreadable):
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
    if isinstance(given.get("per_mile"), SumPerMile):
        if "amount" in given:
            raise ClubroomError(
                "There is both an amount and a sum per mile.", "Put each on a line of its own."
            )
        given["amount"] = given["per_mile"]
    if "amount" not in given:
        raise ClubroomError("The amount is missing.", "Fill it in.")
    if isinstance(given["amount"], SumPerMile):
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
