"""The results as one web page, which needs nothing else and can be searched."""

from collections.abc import Sequence
from importlib.resources import files

import jinja2

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.text import searchable
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing
from clubroom.race.views import wording


def results_page(race: Race, title: str, placings: Sequence[Placing]) -> bytes:
    """It holds no contact details and no birth dates (R2)."""
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["searchable"] = searchable
    template = environment.from_string((files(__package__) / "results.html").read_text("utf-8"))
    entries = [each.runner.details for each in placings]
    classes, sexes = {each.race_class for each in entries}, {each.sex for each in entries}
    bands = {each.band for each in placings}
    return template.render(
        race=race.name,
        date=date_in_words(race.date),
        title=title,
        is_provisional=not race.are_results_final,
        classes=[
            (
                race_class,
                heading,
                [p for p in placings if p.runner.details.race_class is race_class],
            )
            for race_class, heading in wording.CLASSES
            if race_class in classes
        ],
        sexes=[each for each in wording.SEXES if each[0] in sexes],
        bands=[each for each in race.bands.names if each in bands],
    ).encode()
