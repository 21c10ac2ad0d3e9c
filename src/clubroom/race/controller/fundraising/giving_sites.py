"""Telling a giving site's file of donations from a club's own sponsor sheet."""

import re
from collections.abc import Iterable

from clubroom.common.domain.text import quoted, searchable
from clubroom.race.controller.imports.choices import ImportChoices
from clubroom.race.controller.imports.report import ImportReport

# The fields that only a giving site fills, with their labels.
SITE_ID_LABELS = {
    "reference": "Site's reference",
    "fundraiser_id": "Site's id for the runner",
    "donor_id": "Site's id for the donor",
}
# These are found in headings without their spaces and punctuation.
_PAPER_WORDS = re.compile("sponsor|pledge|mile")
_SITE_WORDS = re.compile("^(?:donor|supporter)(?:first|last)name|^paymentamount")
_FUNDRAISER_WORD = re.compile("^fundraiser")


def site_heading(choices: ImportChoices, report: ImportReport) -> str | None:
    """Find the heading that shows a file to be a giving site's, or None if it is a club's (R5).

    A club's sheet may have a card reader's "Payment ID". So race numbers beside words such as
    "Sponsor", or beside Gift Aid declarations, outweigh a reference that the user did not choose.
    """
    labels = {label.lower() for label in SITE_ID_LABELS.values()}
    id_heading = next((each for each, label in report.used.items() if label in labels), None)
    if any(field == "reference" for _, field in choices.columns):
        return id_heading
    has_numbers = "number" in report.fields_in_file
    has_declarations = {"address", "gift_aid"} <= set(report.fields_in_file)
    has_site_accounts = not {"fundraiser_id", "donor_id"}.isdisjoint(report.fields_in_file)
    if has_numbers and has_declarations and not has_site_accounts:
        return None
    if _first_with(_PAPER_WORDS, report.used):
        return None if has_numbers else id_heading
    heading = id_heading or _first_with(_SITE_WORDS, report.used)
    if heading or has_numbers:
        return heading
    return _first_with(_FUNDRAISER_WORD, report.used)


def site_notice(heading: str) -> str:
    """Say that a file was taken for a giving site's, why, and what follows from that."""
    return (
        f"The file was taken for a giving site's, because it has the column {quoted(heading)}. "
        "Its gifts count as given directly to the charity, and stay out of the club's Gift Aid "
        "claim, since the site makes its own."
    )


def _first_with(words: re.Pattern[str], headings: Iterable[str]) -> str | None:
    found = (each for each in headings if words.search(re.sub(r"[\W_]", "", searchable(each))))
    return next(found, None)
