"""A finish line's changes and lineage as JSON, the same in files and in the database."""

import json
from datetime import date
from fractions import Fraction

from clubroom.common.parsing.stored_json import member, of_type, optional_member
from clubroom.race.model.timing.lineage import Replacement
from clubroom.race.model.timing.marks import Bib, Change, ChangeKind, Gun, Mark, Tap
from clubroom.race.model.timing.outcome import FINISH_LINE_SOURCES, TimeSource


def encode_change(change: Change) -> str:
    """Write a change as JSON with no line break in it."""
    document = {
        "id": change.id,
        "moment": change.moment,
        "desk": change.desk,
        "words": change.words,
        "removed": [_encode_mark(each) for each in change.removed],
        "added": [_encode_mark(each) for each in change.added],
        "reverses": change.reverses,
        "kind": change.kind,
        "desk_id": change.desk_id,
        "race_date": change.race_date.isoformat() if change.race_date else None,
        "known_cut_off": change.known_cut_off,
        "known_entries": change.known_entries,
    }
    return json.dumps(document, separators=(",", ":"))


def decode_change(text: str | bytes) -> Change:
    """Read a change back. Raises ValueError or ArithmeticError if the text is damaged."""
    document = json.loads(text)
    race_date = optional_member(document, "race_date", str)
    return Change(
        id=member(document, "id", str),
        moment=member(document, "moment", int),
        desk=member(document, "desk", str),
        words=member(document, "words", str),
        removed=tuple(map(_decode_mark, member(document, "removed", list))),
        added=tuple(map(_decode_mark, member(document, "added", list))),
        reverses=optional_member(document, "reverses", str),
        kind=_decode_kind(document),
        desk_id=optional_member(document, "desk_id", str),
        race_date=date.fromisoformat(race_date) if race_date else None,
        known_cut_off=optional_member(document, "known_cut_off", str),
        known_entries=optional_member(document, "known_entries", int),
    )


def decode_replacements(stored: object) -> tuple[Replacement, ...]:
    """Read a lineage's steps back from JSON, in which each is a pair of numbers."""
    replacements = []
    for pair in of_type(stored, list):
        as_of, made_at = of_type(pair, list)
        replacements.append(Replacement(of_type(as_of, int), of_type(made_at, int)))
    return tuple(replacements)


def _decode_kind(document: dict[str, object]) -> ChangeKind | None:
    if "kind" not in document:  # Before race database 4, only its words showed a change's kind.
        is_tap = member(document, "words", str).startswith("Time in row")
        return ChangeKind.TAP if is_tap else None
    kind = optional_member(document, "kind", str)
    return ChangeKind(kind) if kind else None


def _encode_mark(mark: Mark) -> list[object]:
    if isinstance(mark, Tap):
        return ["time", mark.moment, mark.id, mark.source]
    if isinstance(mark, Bib):
        rank = mark.rank if isinstance(mark.rank, int) else str(mark.rank)
        return ["number", rank, mark.id, mark.source, mark.text]
    return ["start", mark.wave, mark.moment]


def _decode_mark(parts: object) -> Mark:
    match parts:
        case ["time", int(moment), str(mark_id), str(source)]:
            return Tap(moment, mark_id, _decode_source(source))
        case ["number", int(rank), str(mark_id), str(source), str(text)]:
            return Bib(rank, mark_id, _decode_source(source), text)
        case ["number", str(fraction), str(mark_id), str(source), str(text)]:
            return Bib(Fraction(fraction), mark_id, _decode_source(source), text)
        case ["start", str(wave), int(moment)]:
            return Gun(wave, moment)
    raise ValueError(f"{parts!r} is not a time, a number or a start.")


def _decode_source(name: str) -> TimeSource:
    if name not in FINISH_LINE_SOURCES:
        raise ValueError(f"{name!r} is not one of the finish line's lists.")
    return TimeSource(name)
