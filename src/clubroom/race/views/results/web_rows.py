"""The words that the exported web page and the phones' live one both have."""

from collections.abc import Set
from typing import NamedTuple

from clubroom.common.domain.text import left_to_right, searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, RaceClass
from clubroom.race.model.events.event import Event, PlacedBy
from clubroom.race.model.race import Race
from clubroom.race.model.results.field_sizes import FieldSizes
from clubroom.race.model.results.other_time import other_time
from clubroom.race.model.results.placings import Placing
from clubroom.race.views import wording
from clubroom.race.views.checkpoints.wording import splits_in_words
from clubroom.race.views.results.finisher_wording import performance_in_words, places_in_words
from clubroom.race.views.results.wording import reason_in_words


class WebRow(NamedTuple):
    """What a page shows of one runner, and what its search and its filters go by."""

    placing: Placing
    search_text: str
    about: str
    result: object
    other_time: object
    lines: list[list[str]]


def web_row(placing: Placing, sizes: FieldSizes, impossible_times: Set[RaceNumber]) -> WebRow:
    """Word a runner's row, which has no contact details, birth date or kept columns (R2)."""
    runner = placing.runner
    entry = runner.details
    search_text = public_search_text(entry)
    about = left_to_right(" · ".join(filter(None, (runner.label, entry.club, entry.country))))
    splits = [list(map(left_to_right, splits_in_words(runner)))] if runner.splits else []
    if placing.place:
        performance = performance_in_words(placing)
        if entry.number in impossible_times:
            about = f"Provisional · {about}"
            performance = ["This time is being checked."]
        lines = [places_in_words(placing, sizes), performance, *splits]
        return WebRow(placing, search_text, about, runner.official_time, other_time(runner), lines)
    code = runner.outcome.reason.code if runner.outcome.reason else None
    return WebRow(placing, search_text, about, code, None, [[reason_in_words(runner)], *splits])


def public_search_text(entry: Entry) -> str:
    """Give what the public may find a runner by: their name, number and club."""
    return searchable(f"{entry.name} {entry.number} {entry.club or ''}")


def heading_in(race: Race, event: Event, heading: str) -> str:
    """Put the event's name before a list's heading, if the race has several."""
    return f"{event.name}: {heading}" if race.has_several_events else heading


def finishers_heading(race: Race, event: Event, race_class: RaceClass) -> str:
    """Head the list of one class's finishers in an event."""
    if race.has_several_events and race_class is RaceClass.RUNNER:
        return event.name
    return heading_in(race, event, dict(wording.CLASSES)[race_class])


def event_note(event: Event) -> str:
    """Give an event's distance, and say if it is placed by chip time."""
    if event.placed_by is PlacedBy.CHIP_TIME:
        return f"{event.distance.in_figures}, placed by chip time"
    return event.distance.in_figures
