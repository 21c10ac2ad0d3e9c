"""Volunteers' shifts as calendar files (.ics, RFC 5545), which phones and mail programs import."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from clubroom.common.domain.text import listed
from clubroom.common.files.whole_files import export_file
from clubroom.race.controller.volunteers.volunteering import Schedule
from clubroom.race.model.volunteers.volunteer import Shift
from clubroom.race.views.file_names import distinct_stems, make_folder

CALENDAR_SUFFIX = ".ics"


def save_calendar(schedule: Schedule, path: Path) -> None:
    """Save one volunteer's shifts as a calendar file (R8)."""
    export_file(path, _calendar_bytes(schedule))


def save_calendars(schedules: Sequence[Schedule], folder: Path) -> None:
    """Save a calendar file for each volunteer, named after them, in a folder that may be new."""
    make_folder(folder)
    # In the order of entry, so that a namesake who comes later does not take over a file.
    in_order = sorted(schedules, key=lambda schedule: schedule.volunteer.serial)
    stems = distinct_stems(schedule.volunteer.name for schedule in in_order)
    for schedule, stem in zip(in_order, stems, strict=True):
        save_calendar(schedule, folder / f"{stem}{CALENDAR_SUFFIX}")


def _calendar_bytes(schedule: Schedule) -> bytes:
    import icalendar  # Slow to load, and seldom needed.

    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Clubroom//Race desk//EN")
    calendar.add("version", "2.0")
    for shift in schedule.shifts:
        event = icalendar.Event()
        # With the same UID and a higher sequence, a file that is sent again updates the shift.
        event.add("uid", f"{schedule.race_id}-{shift.serial}-{schedule.volunteer.serial}@clubroom")
        event.add("sequence", schedule.revision)
        event.add("dtstamp", datetime.now(UTC))
        # A race has no time zone, so these are "floating" times, which show as they were typed.
        event.add("dtstart", shift.start)
        event.add("dtend", shift.end)
        event.add("summary", f"{shift.type}: {schedule.race.name}")
        event.add("location", shift.place)
        event.add("description", _description(schedule, shift))
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _description(schedule: Schedule, shift: Shift) -> str:
    others = shift.left_by(schedule.volunteer).crew
    company = f", with {listed(others)}" if others else ""
    return f"{schedule.volunteer}{company}. Thank you for helping!"
