"""What a file of sponsors says was refunded or called off. An import removes no gift (R5)."""

from collections.abc import Sequence

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import quoted
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.fundraising.import_fields import SumBelowZero
from clubroom.race.controller.imports.lines import name_in, take_out_cancelled
from clubroom.race.model.fundraising.donor import comparable_name
from clubroom.race.model.fundraising.online_gifts import comparable_reference
from clubroom.race.model.fundraising.sponsorship import Pledge


def settle_refunds(lines: ParsedLines, on_record: Sequence[Pledge], report: ImportReport) -> None:
    """Take out the lines that are off, and take each part that was refunded off its gift."""
    cancelled = take_out_cancelled(lines, report)
    for line, given in list(lines.items()):
        amount, refunded = given.get("amount"), given.pop("refunded", None)
        donor = name_in(given) or "an unnamed donor"
        if isinstance(amount, SumBelowZero):
            _refuse_sum_below_zero(line, amount, donor, report)
        elif not refunded:
            continue
        elif not isinstance(amount, Money) or given.get("per_mile"):
            cause = "A refund can only be taken off a fixed amount."
            report.refuse(line, ClubroomError(cause, "Give what was kept, and no refund."))
        elif refunded < amount:
            given["amount"] = amount - refunded
            report.note(line, f"A refund of {refunded} was taken off the {amount} from {donor}.")
        else:
            report.leave_out(line, f"wholly refunded: {donor}")
            cancelled[line] = lines.pop(line)
    if cancelled:
        _note_gifts_still_counted(cancelled, on_record, report)


def _refuse_sum_below_zero(line: int, text: str, donor: str, report: ImportReport) -> None:
    cause = f"{quoted(text)} is below zero, as a refund is."
    remedy = "Remove this line, and take the sum off the gift that was refunded."
    report.refuse(line, ClubroomError(cause, remedy))
    if line in report.skipped:
        report.notices.append(
            f"The refund to {donor} on line {line} was skipped, so the gift that it refunds is "
            "still counted in full. Remove that gift, or import it with what is left of its sum."
        )


def _note_gifts_still_counted(
    cancelled: ParsedLines, on_record: Sequence[Pledge], report: ImportReport
) -> None:
    by_reference = {comparable_reference(each.online_reference or ""): each for each in on_record}
    by_name = {
        (comparable_name(each.details.sponsor), each.details.amount): each for each in on_record
    }
    for line, given in cancelled.items():
        if "reference" in given:
            pledge = by_reference.get(comparable_reference(given["reference"]))
        else:
            pledge = by_name.get((comparable_name(name_in(given)), given.get("amount", Money())))
        if pledge:
            gift = f"{pledge.details.amount} from {pledge.details.sponsor} to {pledge.runner}"
            report.note(line, f"{gift} is still counted. If it is off, remove it by hand.")
