"""Telling a giving site's file of donations from a club's own sponsor sheet."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from clubroom.common.domain.text import quoted
from clubroom.common.imports.headings import comparable
from clubroom.common.imports.layout import Layout
from clubroom.race.controller.imports.choices import RaceImportChoices

SITE_NAMES = "just ?giving|enthuse|gofundme|givewheel|virgin ?money ?giving"

# These are found in headings without their spaces and punctuation.
_ONLY_A_SITE_HAS = re.compile(
    f"(?:fundraiser|donor)userid|fundraiserid|page(?:owner|creator)|platformfee|{SITE_NAMES}"
)
_SITES_WORDS = re.compile("^(?:donor|supporter)(?:first|last)name|^paymentamount")
_FUNDRAISER_WORDS = re.compile("^fundraiser|^supporterid")
_DONATION_WORDS = re.compile("^donation(?:date|amount)")
_PAPER_WORDS = re.compile("sponsor|pledge|mile")


class FileSort(NamedTuple):
    """Whether a file is a giving site's, and the heading that suggests a site, if any does."""

    is_online: bool
    sign: str | None = None

    @property
    def notice(self) -> str | None:
        """What was assumed, what follows from it and how to say otherwise, if there was a doubt."""
        if not self.sign:
            return None
        if self.is_online:
            return (
                "The file was taken for a giving site's, because it has the column "
                f"{quoted(self.sign)}. Its gifts count as given directly to the charity, and stay "
                "out of the club's Gift Aid claim, since the site makes its own. If that is wrong, "
                "import it as a club's sheet (--gifts club)."
            )
        return (
            f"The file was taken for a club's sheet, though it has the column {quoted(self.sign)}. "
            "So any Gift Aid in it goes into the club's claim. If that is wrong, import it as a "
            "giving site's file (--gifts online)."
        )


def sort_of_file(headings: Sequence[str], layout: Layout, choices: RaceImportChoices) -> FileSort:
    """Weigh a file's headings, used or ignored, unless the user has said which sort it is (R5).

    A club's sheet may have a card reader's "Payment ID", or a "Donor first name". So one that has
    race numbers is the club's unless it has references together with more of a site's words.
    """
    if choices.gifts:
        return FileSort(choices.gifts == "online")
    reference = None
    if "reference" in layout:
        position = layout.index("reference")
        reference = headings[position]
        if (position, "reference") in choices.columns:
            return FileSort(True, reference)
    if plain_sign := _first_with(_ONLY_A_SITE_HAS, headings):
        return FileSort(True, plain_sign)

    is_on_paper = bool(_first_with(_PAPER_WORDS, headings))
    sites_words = _first_with(_SITES_WORDS, headings)
    donation_words = None if is_on_paper else _first_with(_DONATION_WORDS, headings)
    sign = reference or sites_words or _first_with(_FUNDRAISER_WORDS, headings)
    if "number" not in layout:
        is_online = bool(reference or (sign and not is_on_paper))
    elif reference and not is_on_paper:
        is_of_donations = donation_words and comparable(reference).startswith("donation")
        is_online = bool(sites_words or is_of_donations)
    else:
        is_online = False
    return FileSort(is_online, sign or donation_words)


def _first_with(words: re.Pattern[str], headings: Iterable[str]) -> str | None:
    return next((each for each in headings if words.search(comparable(each))), None)
