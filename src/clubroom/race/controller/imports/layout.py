"""Which column holds which field."""

import re
from collections.abc import Mapping, Sequence

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import listed, quoted, searchable

# What a heading means the same without, as in "Participant first name (as on your licence)".
_ASIDE = re.compile(r"(?i)\(.*\)|\[.*\]|^\W*(?:participant|entrant|attendee|your)(?:['’]s)?[ _]+")


class Headings:
    """Recognises headings by their usual names, whatever their case, spacing and punctuation."""

    def __init__(self, usual: Mapping[str, str]) -> None:
        self._meanings = {
            _bare(heading): (rank, field)
            for field, headings in usual.items()
            for rank, heading in enumerate(headings.split(", "))
        }

    def count_in(self, cells: Sequence[str]) -> int:
        return len({meaning[1] for each in cells if (meaning := self._meaning(each))})

    def layout(self, cells: Sequence[str], chosen: Mapping[int, str]) -> list[str]:
        """Each column's field, or "". Equally good columns for one field all get it."""
        meanings = [None if n in chosen else self._meaning(each) for n, each in enumerate(cells)]
        best = {field: rank for rank, field in sorted(filter(None, meanings), reverse=True)}
        return [
            meaning[1]
            if meaning and meaning[0] == best[meaning[1]] and meaning[1] not in chosen.values()
            else chosen.get(position, "")
            for position, meaning in enumerate(meanings)
        ]

    def _meaning(self, heading: str) -> tuple[int, str] | None:
        heading = heading[:100]
        if exact := self._meanings.get(_bare(heading)):
            return exact
        loose = self._meanings.get(_bare(_ASIDE.sub("", heading)))
        return (loose[0] + 100, loose[1]) if loose else None


def check_layout(layout: Sequence[str], headings: Sequence[str], lacking: Sequence[str]) -> None:
    if lacking:
        names = listed([each.replace("_", " ") for each in lacking])
        found = ", ".join(quoted(each) for each in headings[:20] if each)
        raise AmbiguousInputError(
            f"No column was recognised as the {names}. The headings are {found}.",
            "Rename one, or add a row of headings.",
            "columns",
        )
    for field in dict.fromkeys(filter(None, layout)):
        rivals = [
            f"{n + 1} ({quoted(headings[n])})" for n, each in enumerate(layout) if each == field
        ]
        if len(rivals) > 1:
            raise AmbiguousInputError(
                f"Columns {listed(rivals)} could each be the {field.replace('_', ' ')}.",
                "Remove or rename one.",
                "columns",
            )


def position_of(column: str, headings: Sequence[str]) -> int:
    """Of the column with this heading, or with this number counting from 1."""
    found = [n for n, each in enumerate(headings) if _bare(each) == _bare(column)]
    if not found and column in [str(n + 1) for n in range(len(headings))]:
        return int(column) - 1
    if len(found) != 1:
        raise ClubroomError(
            f"{'Several columns are' if found else 'No column is'} headed {quoted(column)}.",
            "Check the heading, or give the column's number.",
        )
    return found[0]


def _bare(heading: str) -> str:
    plain = searchable(heading)
    return re.sub(r"[\W_]", "", plain.replace("'s", "")) or plain
