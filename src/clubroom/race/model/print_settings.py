"""The club's own wording, logo and paper size for what it prints."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.common.parsing.forms import read_text

LONGEST_WORDING = 300
LONGEST_DECLARATION = 1200

# A name in braces, such as {time}.
_PLACEHOLDER = re.compile(r"\{(?P<name>[^{}]*)\}")
_DECLARATION = (
    "By ticking Gift Aid I confirm that I pay UK Income Tax or Capital Gains Tax, and I ask the "
    "charity named above to reclaim tax on my donation, at 25p for each £1 that I give. If the tax "
    "that I pay in a tax year is less than the Gift Aid claimed on all my donations in that year, "
    "I understand that I must pay the difference. The charity can't claim without my own full "
    "name, home address and postcode."
)


class PaperSize(StrEnum):
    """The size of the paper on which documents are printed."""

    A4 = "A4"
    LETTER = "Letter"


@dataclass(frozen=True, slots=True)
class PrintSettings(Entity):
    """The club's choices for printed documents, such as the certificates' wording (R9).

    A wording may hold placeholders such as `{time}`. `declaration` is the Gift Aid declaration on
    a collection list (R6).
    """

    paper: PaperSize = PaperSize.A4
    finisher_wording: str = "finished in a time of {time}, in {place} place"
    starter_wording: str = "took part in the race"
    volunteer_wording: str = "gave {hours} as a volunteer ({roles}), and made the race possible"
    signatory: str | None = "Race director"
    declaration: str = _DECLARATION
    logo: bytes | None = field(default=None, repr=False)


def read_wording(text: str, gaps: tuple[str, ...]) -> str | None:
    """Read a certificate's wording, and refuse any placeholder that is not named in `gaps`."""
    for placeholder in _PLACEHOLDER.finditer(text):
        if placeholder["name"] not in gaps:
            allowed = ["{" + name + "}" for name in gaps]
            raise ClubroomError(
                f"{quoted(placeholder.group())} can't be filled in here.",
                f"Use {listed(allowed, 'or')}.",
            )
    return read_text(text, LONGEST_WORDING)


def fill_placeholders(wording: str, **words: str) -> str:
    """Replace each placeholder by the words given under its name, and leave any other as it is."""
    return _PLACEHOLDER.sub(lambda found: words.get(found["name"], found.group()), wording)
