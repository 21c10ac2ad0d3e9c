"""The results as one web page, which needs no other file and can be searched."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import jinja2

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.results.placings import Placing, Results
from clubroom.race.views import wording


class _ClassTable(NamedTuple):
    """The web page's table of one class's finishers."""

    race_class: RaceClass
    heading: str
    placings: list[Placing]


def render_web_page(results: Results, title: str, placings: Sequence[Placing]) -> bytes:
    """Make the HTML for these finishers. It holds no contact details and no birth dates (R2)."""
    race = results.race
    # The page's filters offer only the sexes and bands that have a finisher.
    sexes = {each.runner.details.sex for each in placings}
    bands = {each.band for each in placings}
    html = _template().render(
        race=race.name,
        date=date_in_words(race.date),
        title=title,
        is_provisional=not race.are_results_final,
        notices=results.published_notices,
        tables=_class_tables(placings),
        sexes={sex: heading for sex, heading in wording.SEXES if sex in sexes},
        bands=[band for band in results.bands if band in bands],
    )
    return html.encode()


def _class_tables(placings: Sequence[Placing]) -> list[_ClassTable]:
    tables = []
    for race_class, heading in wording.CLASSES:
        of_class = [each for each in placings if each.runner.details.race_class is race_class]
        if of_class:
            tables.append(_ClassTable(race_class, heading, of_class))
    return tables


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["searchable"] = searchable
    source = (files(__package__) / "results.html").read_text("utf-8")
    return environment.from_string(source)
