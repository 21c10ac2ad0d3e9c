"""The formats of the small JSON files that this computer keeps about a race."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from clubroom.common.domain.entity import Stamp
from clubroom.common.files.json_file import JsonFormat
from clubroom.common.parsing.stored_json import member, of_type, optional_member
from clubroom.race.controller.timing.ports import ClockOffsets, PlaceNote, SavedEntries, ServerNote
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Entry, RaceClass
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.lineage import Lineage
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.waves import Wave
from clubroom.race.storage.timing.change_format import decode_replacements


def _encode_offsets(offsets: ClockOffsets | None) -> dict[str, Any]:
    return offsets._asdict() if offsets else {}


def _decode_offsets(document: dict[str, Any]) -> ClockOffsets | None:
    if not document:
        return None
    return ClockOffsets(
        boot=optional_member(document, "boot", str),
        ahead_of_steady=member(document, "ahead_of_steady", int),
        ahead_of_day=member(document, "ahead_of_day", int),
        agreed_at=optional_member(document, "agreed_at", int),
        correction=optional_member(document, "correction", int),
        start_id=optional_member(document, "start_id", str),
        has_run_since_start=optional_member(document, "has_run_since_start", bool) or False,
        fired_start=optional_member(document, "fired_start", bool) or False,
        jumps_cancelled=optional_member(document, "jumps_cancelled", int) or 0,
        doubtful_jump=optional_member(document, "doubtful_jump", int) or 0,
    )


def _encode_note(note: PlaceNote | None) -> dict[str, Any]:
    if note is None:
        return {}
    return {
        "lineage": note.lineage.id if note.lineage else None,
        "replacements": note.lineage.replacements if note.lineage else [],
        "race_date": note.race_date.isoformat() if note.race_date else None,
        "highest_number": note.highest_number,
        "kept_back": sorted(note.kept_back),
        "dismissed": sorted(note.dismissed),
        "scans_take_times": note.scans_take_times,
    }


def _decode_note(document: dict[str, Any]) -> PlaceNote | None:
    if not document:
        return None
    lineage_id = optional_member(document, "lineage", str)
    replacements = decode_replacements(document.get("replacements"))
    race_date = optional_member(document, "race_date", str)
    return PlaceNote(
        lineage=Lineage(lineage_id, replacements) if lineage_id else None,
        race_date=date.fromisoformat(race_date) if race_date else None,
        highest_number=member(document, "highest_number", int),
        kept_back=frozenset(of_type(each, str) for each in member(document, "kept_back", list)),
        dismissed=frozenset(of_type(each, str) for each in member(document, "dismissed", list)),
        scans_take_times=member(document, "scans_take_times", bool),
    )


def _encode_entries(saved: SavedEntries | None) -> dict[str, Any]:
    if saved is None:
        return {}
    return {
        "entries": [
            [number, entry.name, entry.race_class, entry.wave or "", entry.event.serial]
            for number, entry in saved.entries.items()
        ],
        "events": [
            [each.serial, each.name, str(each.distance), each.code] for each in saved.events
        ],
        "absences": dict(saved.absences),
        "waves": [
            [wave.name, wave.race_class or "", str(wave.first or ""), str(wave.last or "")]
            for wave in saved.waves
        ],
    }


def _decode_entries(document: dict[str, Any]) -> SavedEntries | None:
    if not document:
        return None
    events = [_decode_event(each) for each in optional_member(document, "events", list) or ()]
    events_by_serial = {event.serial: event for event in events}
    entries = [_decode_entry(each, events_by_serial) for each in member(document, "entries", list)]
    absences = member(document, "absences", dict)
    return SavedEntries(
        entries={str(entry.number): entry for entry in entries},
        absences={number: NonFinishReason(reason) for number, reason in absences.items()},
        waves=[_decode_wave(each) for each in member(document, "waves", list)],
        events=events,
    )


def _decode_event(parts: object) -> Event:
    serial, *texts = of_type(parts, list)
    name, distance, code = (of_type(each, str) for each in texts)
    return Event(
        name, read_distance(distance), code=code, stamp=Stamp(of_type(serial, int), revision=0)
    )


def _decode_entry(parts: object, events_by_serial: Mapping[int, Event]) -> Entry:
    fields = of_type(parts, list)
    number, name, race_class, wave = (of_type(each, str) for each in fields[:4])
    entry = Entry(read_number(number), name, race_class=RaceClass(race_class), wave=wave or None)
    if events_by_serial:
        return entry._replace(event=events_by_serial[of_type(fields[4], int)])
    return entry


def _decode_wave(parts: object) -> Wave:
    name, race_class, first, last = (of_type(each, str) for each in of_type(parts, list))
    return Wave(
        name,
        RaceClass(race_class) if race_class else None,
        read_number(first) if first else None,
        read_number(last) if last else None,
    )


def _decode_serving(document: dict[str, Any]) -> ServerNote | None:
    host = optional_member(document, "host", str)
    if host is None:
        return None
    day = date.fromisoformat(member(document, "day", str))
    port, stop_file = member(document, "port", int), member(document, "stop_file", str)
    return ServerNote(
        host, port, day, stop_file, optional_member(document, "is_off", bool) or False
    )


def _encode_serving(serving: ServerNote | None) -> dict[str, Any]:
    return serving._asdict() | {"day": serving.day.isoformat()} if serving else {}


def _one_text(format_name: str, key: str) -> JsonFormat[str | None]:
    """Make the format of a file that holds one piece of text."""
    return JsonFormat(
        format_name,
        1,
        decode=lambda document: optional_member(document, key, str),
        encode=lambda text: {key: text},
    )


CLOCK = JsonFormat("race-clock", 1, _decode_offsets, _encode_offsets)
PLACE_NOTE = JsonFormat("race-place", 1, _decode_note, _encode_note)
SAVED_ENTRIES = JsonFormat("race-entries", 1, _decode_entries, _encode_entries)
SERVING = JsonFormat("race-serving", 1, _decode_serving, _encode_serving)
LIVE_PAGE = _one_text("race-live-page", "file")
DESK_ID = _one_text("race-desk", "id")
