"""The results as one web page, which needs no other file and can be searched."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

import jinja2

from clubroom.common.domain.dates import date_in_words
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.field_sizes import FieldSizes
from clubroom.race.model.results.placings import (
    EventResults,
    Placing,
    Results,
    Selection,
    bands_among,
)
from clubroom.race.views import wording
from clubroom.race.views.results.web_rows import (
    WebRow,
    event_note,
    finishers_heading,
    heading_in,
    web_row,
)
from clubroom.race.views.results.wording import results_title


class _Section(NamedTuple):
    """A headed list on the page: one class's finishers in an event, or those who did not finish."""

    event: Event
    heading: str
    note: str
    are_finishers: bool
    rows: Iterator[WebRow]


def render_web_page(results: Results, selection: Selection, with_non_finishers: bool) -> bytes:
    """Make a selection's HTML. It holds no contact details, birth dates or kept columns (R2)."""
    race = results.race
    parts = results.by_event(selection, with_non_finishers)
    sizes = FieldSizes(results)
    # The page's filters offer only what somebody on it has.
    placings = [placing for part in parts for placing in part.placings]
    classes = {each.runner.details.race_class for each in placings}
    sexes = {each.runner.details.sex for each in placings}
    html = _template().render(
        race=race.name,
        date=date_in_words(race.date),
        title=results_title(race, selection),
        is_provisional=not race.are_results_final,
        notices=results.published_notices,
        sections=[section for part in parts for section in _sections(results, part, sizes)],
        events=[part.event.name for part in parts],
        classes={each: heading for each, heading in wording.CLASSES if each in classes},
        sexes={sex: heading for sex, heading in wording.SEXES if sex in sexes},
        bands=bands_among(placings),
    )
    return html.encode()


def _sections(results: Results, part: EventResults, sizes: FieldSizes) -> Iterator[_Section]:
    race, event = results.race, part.event

    def rows(placings: Sequence[Placing]) -> Iterator[WebRow]:
        return (web_row(placing, sizes, results.impossible_times) for placing in placings)

    for race_class, _ in wording.CLASSES:
        if finishers := part.finishers_in(race_class):
            heading = finishers_heading(race, event, race_class)
            yield _Section(event, heading, event_note(event), True, rows(finishers))
    if part.non_finishers:
        heading = heading_in(race, event, "Not finished")
        yield _Section(event, heading, "", False, rows(part.non_finishers))


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    source = (files(__package__) / "results.html").read_text("utf-8")
    script = (files(__package__) / "results.js").read_text("utf-8")
    return environment.from_string(source, globals={"script": script})
