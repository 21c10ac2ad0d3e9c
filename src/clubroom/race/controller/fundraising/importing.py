"""The import of sponsors, from a club's own sheet or from a giving site's file."""

from collections.abc import Collection, Hashable, Sequence

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress, progress_between
from clubroom.common.domain.text import quoted, some_of
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout, sample_of
from clubroom.common.imports.lines import ParsedLine, ParsedLines, without_refused
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.race.controller.entries.lookup import unknown_number_error
from clubroom.race.controller.fundraising.club_sheet import pledges_to_save
from clubroom.race.controller.fundraising.giving_sites import sort_of_file
from clubroom.race.controller.fundraising.import_fields import (
    TICK_OR_ONE_POUND,
    SumPerMile,
    sponsor_import_fields,
)
from clubroom.race.controller.fundraising.refunds import settle_refunds
from clubroom.race.controller.fundraising.runner_finder import FUNDRAISER_FIELDS, RunnerFinder
from clubroom.race.controller.fundraising.site_file import (
    foreign_currency_of,
    gifts_to_save,
    name_anonymous_donors,
)
from clubroom.race.controller.imports.choice_prompts import DATES, DECIMAL, GIFTS, NAMESAKES
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.common_fields import has_name_columns
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.lines import join_names
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import Notation
from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.donor import comparable_name
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.model.race import Race
from clubroom.race.model.record import PartialText

# The fields that only one sort of file uses. A club's "Date" may be the day of the promise.
_ONLY_ONLINE = ("reference", "fundraiser_id", "donor_id", "date_given")
_ONLY_ON_PAPER = ("address", "town", "postcode", "gift_aid")


class SponsorImport(ImportType):
    """The import of pledges, which adds new ones and updates those on record (R5).

    `giving_sites` tells which sort of file it is, and `club_sheet` or `site_file` does the rest.
    """

    name = "sponsors"
    prompts = (DATES, DECIMAL, NAMESAKES, GIFTS)
    fields_to_do_without: tuple[str, ...] = (*_ONLY_ONLINE, *FUNDRAISER_FIELDS, "currency")

    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        return sponsor_import_fields(notation)

    def refine_layout(
        self,
        sheet: Sheet,
        layout: Layout,
        chosen: Collection[int],
        choices: RaceImportChoices,
        notices: list[str],
    ) -> Layout:
        """Ignore the columns that mean nothing in this sort of file, and say which sort it is.

        What is left is still of that sort, so `apply` can tell it again.
        """
        if layout.count("reference") != 1 or not sample_of(sheet, layout.index("reference")):
            layout = _ignoring(["reference"], layout, chosen)
        sort = sort_of_file(sheet.headings, layout, choices)
        if sort.notice:
            notices.append(sort.notice)
        if sort.is_online:
            return _ignoring(_ONLY_ON_PAPER, layout, chosen)
        if "number" in layout:
            layout = _ignoring(FUNDRAISER_FIELDS, layout, chosen)
        return _ignoring(_ONLY_ONLINE, layout, chosen)

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        missing = []
        # One runner's own download names no runner, so the user is asked whose it is.
        runner_fields = ("number", *FUNDRAISER_FIELDS, *_ONLY_ONLINE, "date_paid")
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
        choices: RaceImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        on_record = work.fundraising.pledges()
        is_online = sort_of_file(report.headings, report.fields_in_file, choices).is_online
        _settle_ones_per_mile(lines, report.fields_in_file)
        settle_refunds(lines, on_record, report)
        if is_online:
            name_anonymous_donors(lines)
        _drop_gift_aid_that_sites_claim(lines, report)
        _join_and_check_cells(lines, report)

        everyone = work.entries.runners(progress=progress_between(progress, 0, 0.3))
        if not is_online and "number" in report.fields_in_file:
            runners = _runners_by_number(everyone, lines, report)
        else:
            runners = RunnerFinder(everyone, on_record, choices, report).runners_of(lines)
        runners = {line: each for line, each in runners.items() if not report.is_refused(line)}

        if is_online:
            to_save = gifts_to_save(lines, runners, on_record, work.settings.race().date, report)
        else:
            _note_other_currencies(lines, report)
            answer = NamesakeAnswer(choices.namesakes) if choices.namesakes else None
            to_save = pledges_to_save(lines, runners, on_record, answer, report)
        _note_gifts_of_both_sorts(to_save, on_record, is_online, report)
        report.raise_if_faulty()
        work.fundraising.save_all(to_save, progress_between(progress, 0.5, 1))


def _ignoring(fields: Collection[str], layout: Layout, chosen: Collection[int]) -> Layout:
    return [
        "" if field in fields and position not in chosen else field
        for position, field in enumerate(layout)
    ]


def _note_other_currencies(lines: ParsedLines, report: ImportReport) -> None:
    for line, given in lines.items():
        if currency := foreign_currency_of(given):
            report.note(line, f"The sum is in {quoted(currency)}, but was counted as pounds.")


def _note_gifts_of_both_sorts(
    to_save: Sequence[Pledge], on_record: Sequence[Pledge], is_online: bool, report: ImportReport
) -> None:
    """Warn of new gifts that are on record as the other sort, as if one file was read both ways."""

    def gift_of(pledge: Pledge) -> Hashable:
        return pledge.runner.number, comparable_name(pledge.details.sponsor), pledge.details.amount

    other_sort = {gift_of(each) for each in on_record if each.is_online != is_online}
    doubled = [
        f"{each.details.amount} from {each.details.sponsor} to {each.runner}"
        for each in to_save
        if other_sort and not each.stamp and gift_of(each) in other_sort
    ]
    if doubled:
        was, sort = ("on paper", "club") if is_online else ("online", "online")
        report.notices.append(
            f"Added, though an equal gift {was} is on record: {some_of(doubled)}. If they are the "
            f"same gifts, undo this import, and import the file as before (--gifts {sort})."
        )


def _drop_gift_aid_that_sites_claim(lines: ParsedLines, report: ImportReport) -> None:
    """Take Gift Aid off each line of a club's sheet that was paid through a giving site."""
    for line, given in lines.items():
        site = given.pop("paid_through", None)
        if site and given.get("gift_aid") is True:
            given["gift_aid"] = False
            report.note(line, f"Gift Aid was left off, since {site} claims it.")


def _join_and_check_cells(lines: ParsedLines, report: ImportReport) -> None:
    """Leave each line with one whole name, one address and one plain sum, or refuse it."""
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


def _settle_ones_per_mile(lines: ParsedLines, fields_in_file: Collection[str]) -> None:
    """Read each 1 under "Per mile" as a pound if that column holds the sums, or else as a tick."""
    holds_sums = "amount" not in fields_in_file or any(
        isinstance(given.get("per_mile"), SumPerMile) for given in lines.values()
    )
    for given in lines.values():
        if given.get("per_mile") == TICK_OR_ONE_POUND:
            is_a_pound = holds_sums and "amount" not in given
            given["per_mile"] = SumPerMile(Money(100)) if is_a_pound else True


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
