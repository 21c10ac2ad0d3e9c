"""A change at the finish line as text, the same in the journal and in the database."""

import json
from fractions import Fraction
from typing import Any

from clubroom.race.model.marks import Bib, Change, Gun, Mark, Tap
from clubroom.race.model.outcome import PAIRED_SOURCES, Source


def encoded(change: Change) -> str:
    removed, added = ([*map(_as_list, marks)] for marks in (change.removed, change.added))
    fields = change._asdict() | {"removed": removed, "added": added}
    return json.dumps(fields, separators=(",", ":"))


def decoded(text: str | bytes) -> Change:
    """Raises ValueError, LookupError or TypeError if it is damaged."""
    fields = json.loads(text)
    removed, added = (tuple(map(_mark, fields[each])) for each in ("removed", "added"))
    about = str(fields["id"]), int(fields["moment"]), str(fields["desk"]), str(fields["words"])
    return Change(*about, removed, added, fields["reverses"] and str(fields["reverses"]))


def _as_list(mark: Mark) -> list[object]:
    if isinstance(mark, Bib):
        return ["number", mark.rank if type(mark.rank) is int else str(mark.rank), *mark[1:]]
    return ["time" if isinstance(mark, Tap) else "start", *mark]


def _mark(parts: list[Any]) -> Mark:
    match parts:
        case ["time", int(moment), str(name), source] if source in PAIRED_SOURCES:
            return Tap(moment, name, Source(source))
        case ["number", rank, str(name), source, str(text)] if source in PAIRED_SOURCES:
            return Bib(rank if type(rank) is int else Fraction(rank), name, Source(source), text)
        case ["start", str(wave), int(moment)]:
            return Gun(wave, moment)
    raise ValueError(parts)
