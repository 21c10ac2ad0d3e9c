"""What the window and the command say before and after personal details are erased."""

from collections.abc import Sequence
from datetime import date

from clubroom.common.domain.text import counted, listed
from clubroom.race.controller.erasure import ErasedCounts, ErasureReport, ErasureSurvey
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.views.wording import race_and_date

AFTER_A_FAILURE = "Put that right, or delete any backup that is damaged, and erase again."


def erasure_warning(survey: ErasureSurvey, chosen: Sequence[ExtraColumn], today: date) -> list[str]:
    """Say, in paragraphs, what would be erased and what would stay."""
    paragraphs = []
    if today <= survey.race.date:
        paragraphs.append("Race day is not over, and you may still need the emergency contacts.")
    lines = [
        f"This erases from {race_and_date(survey.race)}, and from its backups on this computer:",
        "• runners' birth dates and emergency contacts",
        "• runners' and volunteers' emails and phone numbers",
        "• sponsors' addresses",
    ]
    if columns := [*survey.medical_columns, *chosen]:
        lines.append(f"• all that is in {listed(columns)}")
    lines.append("• the details that imports replaced, so that no import can be undone")
    lines.append("• any copy of the race that an update of Clubroom made")
    paragraphs.append("\n".join(lines))
    paragraphs.append(
        "Names, ages, categories, results and money stay, and so do the addresses of sponsors who "
        "ticked Gift Aid. It can't be undone."
    )
    return paragraphs


def erasure_account(report: ErasureReport) -> list[str]:
    """Say, in paragraphs, what was erased, what was kept, and what was out of reach."""
    done = _counts_in_words(report.counts)
    if report.backups_erased:
        done += f" Cleared {counted(report.backups_erased, 'backup')} too."
    if report.copies_removed:
        done += f" Removed {listed(report.copies_removed)}, which an update had made."
    paragraphs = [done]
    if kept := _kept_in_words(report):
        paragraphs.append(" ".join(kept))
    out_of_reach = (
        "Clubroom can't reach other computers' backups, copies of the race, the files that you "
        "imported or exported, or printouts. Deal with those yourself."
    )
    if report.is_on_a_server:
        out_of_reach += " Erase at every desk, and ask whoever runs the server about its own logs"
        out_of_reach += " and backups."
    return [*paragraphs, out_of_reach]


def erasure_failures(report: ErasureReport) -> str:
    """Say which files may still hold details and why, a line for each."""
    return "\n".join(
        ["Some details may be left in these:", *(each.cause for each in report.failures)]
    )


def _counts_in_words(counts: ErasedCounts) -> str:
    if not (counts.runners or counts.volunteers or counts.sponsors):
        return "The race itself had nothing to erase."
    people = [
        counted(counts.runners, "runner"),
        counted(counts.volunteers, "volunteer"),
        counted(counts.sponsors, "sponsor"),
    ]
    return f"Erased the details of {listed(people)}."


def _kept_in_words(report: ErasureReport) -> list[str]:
    sentences = []
    if addresses := report.counts.gift_aid_addresses_kept:
        sentences.append(f"Kept {counted(addresses, 'address', 'addresses')} for Gift Aid.")
    if dates := report.counts.birth_dates_kept:
        sentences.append(
            f"Kept the birth date of {counted(dates, 'runner')} whose school year has no "
            "category, since the results would change without it."
        )
    if report.other_years:
        sentences.append(
            f"Left {counted(len(report.other_years), 'backup')} of a copy that has another date, "
            f"such as {report.other_years[0].location}."
        )
    return sentences
