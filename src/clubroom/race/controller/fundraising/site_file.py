"""Turning the lines of a giving site's file into gifts that were given directly."""

from collections.abc import Hashable, Mapping, Sequence
from datetime import date

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted, searchable
from clubroom.common.imports.lines import ParsedLine, ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.lines import note_overwritten
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.donor import comparable_name
from clubroom.race.model.fundraising.online_gifts import OnlineGift, OnlineGiftMatcher
from clubroom.race.model.fundraising.sponsorship import Pledge

_ANONYMOUS = "Anonymous"
_STERLING = ("gbp", "£", "sterling", "pounds", "pound sterling")


def name_anonymous_donors(lines: ParsedLines) -> None:
    """Call each donor "Anonymous" whom the site leaves blank, or calls so in both columns."""
    for given in lines.values():
        parts = {field: given.get(field, "") for field in ("sponsor", "first_name", "last_name")}
        if set(searchable(" ".join(parts.values())).split()) <= {"anonymous"}:
            for field in (*parts, "title"):
                given.pop(field, None)
            given["sponsor"] = _ANONYMOUS


def foreign_currency_of(given: ParsedLine) -> str | None:
    """Give the currency that a line names, unless that is pounds."""
    currency: str = given.get("currency", "")
    return currency if currency and currency.lower() not in _STERLING else None


def gifts_to_save(
    lines: ParsedLines,
    runners: Mapping[int, Runner],
    on_record: Sequence[Pledge],
    race_day: date,
    report: ImportReport,
) -> list[Pledge]:
    """Make the pledges that the lines with these runners add or change, and count all (R5)."""
    gifts = {}
    for line, runner in runners.items():
        try:
            gifts[line] = _gift_of(lines[line], runner)
        except ClubroomError as error:
            report.refuse(line, error)
    gifts = _without_repeats(gifts, report)
    matches = OnlineGiftMatcher(on_record).match(gifts)
    references = {pledge.online_reference for pledge in on_record if pledge.online_reference}

    to_save = []
    for line, gift in gifts.items():
        before = matches.get(line)
        if before:
            pledge, overwritten = gift.applied_to(before, race_day)
            note_overwritten(report, line, f"the gift by {gift.sponsor}", overwritten)
            _note_changes(line, before, gift, report)
        else:
            pledge = gift.as_pledge(race_day)
            if gift.reference in references:
                report.note(line, f"Another gift has the reference {quoted(gift.reference)} too.")
        is_changed = before is None or _differs(pledge, before)
        report.count(is_new=before is None, is_changed=is_changed)
        if is_changed:
            to_save.append(pledge)

    _note_gifts_with_other_runners(gifts, matches, on_record, report)
    if undated := sum(1 for line, gift in gifts.items() if not gift.day and line not in matches):
        report.notices.append(f"Race day stands in for the date of {counted(undated, 'gift')}.")
    if any(not gift.reference for gift in gifts.values()):
        report.notices.append(
            "A gift without a reference is known again by its runner, donor, amount and date."
        )
    return to_save


def _gift_of(given: ParsedLine, runner: Runner) -> OnlineGift:
    if given.get("per_mile"):
        raise ClubroomError("An online gift can't be per mile.", "Give the sum that was paid.")
    if currency := foreign_currency_of(given):
        raise ClubroomError(
            f"The gift is in {quoted(currency)}, not in pounds.",
            "Give what it came to in pounds, and GBP as its currency.",
        )
    day = given.get("date_paid") or given.get("date_given")
    return OnlineGift(runner, given["sponsor"], given["amount"], day, given.get("reference", ""))


def _without_repeats(
    gifts: Mapping[int, OnlineGift], report: ImportReport
) -> dict[int, OnlineGift]:
    """Drop each line that repeats an earlier one, as where two downloads were pasted together."""
    distinct = {}
    lines_by_key: dict[Hashable, int] = {}
    for line, gift in gifts.items():
        keys = gift.version_keys() if gift.reference else []
        earlier = next((lines_by_key[key] for key in keys if key in lines_by_key), None)
        if earlier is None:
            distinct[line] = gift
            lines_by_key |= dict.fromkeys(keys, line)
        elif gift._replace(reference=gifts[earlier].reference) == gifts[earlier]:
            report.note(line, f"Left out, because it repeats the gift on line {earlier}.")
        else:
            cause = f"Line {earlier} has the reference {quoted(gift.reference)} too, but differs."
            report.refuse(line, ClubroomError(cause, "Remove the line that is out of date."))
    return distinct


def _note_gifts_with_other_runners(
    gifts: Mapping[int, OnlineGift],
    matches: Mapping[int, Pledge],
    on_record: Sequence[Pledge],
    report: ImportReport,
) -> None:
    """Warn of each new gift that another runner may have, where no reference can show it."""
    taken = {pledge.identity for pledge in matches.values()}
    others = (
        OnlineGift.of(each) for each in on_record if each.is_online and each.identity not in taken
    )
    by_details = {(comparable_name(each.sponsor), each.amount, each.day): each for each in others}
    for line, gift in gifts.items():
        other = by_details.get((comparable_name(gift.sponsor), gift.amount, gift.day))
        if line in matches or not other or (gift.reference and other.reference):
            continue
        if other.runner.number != gift.runner.number:
            report.note(
                line,
                f"{gift.amount} from {gift.sponsor} was added for {gift.runner}, but "
                f"{other.runner} has an equal gift. If the two are one, remove the wrong one.",
            )


def _differs(pledge: Pledge, before: Pledge) -> bool:
    return OnlineGift.of(pledge) != OnlineGift.of(before)


def _note_changes(line: int, before: Pledge, gift: OnlineGift, report: ImportReport) -> None:
    old = before.details
    if before.runner.number != gift.runner.number:
        report.note(line, f"The gift by {old.sponsor} moved from {before.runner} to {gift.runner}.")
    if old.amount != gift.amount:
        report.note(line, f"The gift by {old.sponsor} was {old.amount}, and is {gift.amount}.")
