"""The working out of which column of a file holds which field, from the headings."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import listed, quoted, searchable

# The name of the field that each column fills, from left to right, or "" for one that is ignored.
Layout = Sequence[str]
# In place of a field's name, for any number of columns that are kept under their own headings.
KEPT = "extra"
KEPT_AS_MEDICAL = "medical"
WAYS_TO_KEEP = (KEPT, KEPT_AS_MEDICAL)

_LONGEST_HEADING = 100
_MOST_HEADINGS_QUOTED = 20
# More than any field has usual headings, so that every exact match beats every loose one.
_LOOSE_MATCH_PENALTY = 100

# The words that add nothing to a heading, as in "Participant first name (as on your licence)".
_FILLER_WORDS = re.compile(
    r"""
      \(.*\)                                                       # (as on your licence)
    | \[.*\]                                                       # [optional]
    | ^\W* (?:participant|entrant|attendee|your) (?:['’]s)? [ _]+  # Entrant's
    """,
    re.IGNORECASE | re.VERBOSE,
)


class _HeadingMatch(NamedTuple):
    """The field that a heading stands for, and how surely: the lower the rank, the surer."""

    field: str
    rank: int


class HeadingRecogniser:
    """The recogniser of one type of import's headings, in any case, spacing and punctuation.

    `usual_headings` gives each field's, with commas between them and the likeliest first.
    """

    def __init__(self, usual_headings: Mapping[str, str]) -> None:
        self._matches = {
            _comparable(heading): _HeadingMatch(field, rank)
            for field, headings in usual_headings.items()
            for rank, heading in enumerate(headings.split(", "))
        }

    def count_fields(self, cells: Sequence[str]) -> int:
        """Count the different fields that these cells would name, if they were the headings."""
        matches = map(self._match, cells)
        return len({match.field for match in matches if match})

    def layout(self, headings: Sequence[str], chosen: Mapping[int, str]) -> Layout:
        """Give each field to the column that the user has `chosen`, or else to the likeliest.

        Of "Number" and "Bib", only "Bib" fills the race number. Equally likely columns all get
        their field, so that `check_layout` can ask the user which is meant.
        """
        matches: dict[int, _HeadingMatch] = {}
        for column, heading in enumerate(headings):
            match = self._match(heading)
            if match and column not in chosen and match.field not in chosen.values():
                matches[column] = match

        best_ranks: dict[str, int] = {}
        for match in matches.values():
            best_ranks[match.field] = min(match.rank, best_ranks.get(match.field, match.rank))

        layout = [chosen.get(column, "") for column in range(len(headings))]
        for column, match in matches.items():
            if match.rank == best_ranks[match.field]:
                layout[column] = match.field
        return layout

    def _match(self, heading: str) -> _HeadingMatch | None:
        """Look a heading up as it is, and then without its filler words."""
        heading = heading[:_LONGEST_HEADING]
        if exact := self._matches.get(_comparable(heading)):
            return exact
        if loose := self._matches.get(_comparable(_FILLER_WORDS.sub("", heading))):
            return _HeadingMatch(loose.field, loose.rank + _LOOSE_MATCH_PENALTY)
        return None


def check_layout(layout: Layout, headings: Sequence[str], missing_fields: Sequence[str]) -> None:
    """Refuse a layout in which a field that is needed has no column, or any field has several."""
    if missing_fields:
        missing = listed([_in_words(field) for field in missing_fields])
        found = ", ".join(quoted(text) for text in headings[:_MOST_HEADINGS_QUOTED] if text)
        raise AmbiguousInputError(
            f"No column was recognised as the {missing}. The headings are {found}.",
            "Rename one, or add a row of headings.",
            "columns",
        )
    for field in layout:
        if field and field not in WAYS_TO_KEEP and layout.count(field) > 1:
            columns = [
                f"{column + 1} ({quoted(heading)})"
                for column, heading in enumerate(headings)
                if layout[column] == field
            ]
            raise AmbiguousInputError(
                f"Columns {listed(columns)} could each be the {_in_words(field)}.",
                "Remove or rename one.",
                "columns",
            )


def position_of(column: str, headings: Sequence[str]) -> int:
    """Find the index of the column that a user names by its heading, or by its number from 1."""
    wanted = _comparable(column)
    found = [index for index, heading in enumerate(headings) if _comparable(heading) == wanted]
    if len(found) == 1:
        return found[0]
    remedy = "Check the heading, or give the column's number."
    if found:
        raise ClubroomError(f"Several columns are headed {quoted(column)}.", remedy)
    column_numbers = [str(index + 1) for index in range(len(headings))]
    if column not in column_numbers:
        raise ClubroomError(f"No column is headed {quoted(column)}.", remedy)
    return column_numbers.index(column)


def _comparable(heading: str) -> str:
    """Reduce a heading to its letters and digits: "Runner's No." becomes "runnerno".

    A heading that has none, such as "#" or "£", stays as it is.
    """
    plain = searchable(heading)
    return re.sub(r"[\W_]", "", plain.replace("'s", "")) or plain


def _in_words(field: str) -> str:
    return field.replace("_", " ")
