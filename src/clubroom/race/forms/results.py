"""The fields that choose a category of results and set the prize rules, and the reading of both."""

import re
from dataclasses import replace
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    read_form,
    read_yes_or_no,
    whole_number,
)
from clubroom.race.forms.entries import read_class, read_sex
from clubroom.race.model.race import AgeBands, Race, read_age
from clubroom.race.model.results.placings import Category
from clubroom.race.model.results.prizes import PrizeRules

_read_prize_count = whole_number(0, 1000)

PRIZE_FIELDS = (
    FormField("overall", "Overall", _read_prize_count),
    FormField("by_sex", "By sex", _read_prize_count),
    FormField("by_band", "In each band", _read_prize_count),
    FormField("teams", "Teams", _read_prize_count),
    FormField("team_size", "Runners in a team", whole_number(1, 1000)),
    FormField("fundraisers", "Fundraisers", _read_prize_count),
    FormField("one_each", "One prize each", read_yes_or_no),
)


def read_prize_rules(form: FormData, current: PrizeRules) -> PrizeRules:
    """Change the rules by the fields that a form has. A blank goes back to its usual value."""
    values = read_form(PRIZE_FIELDS, {**form_data_of(current, PRIZE_FIELDS), **form})
    return replace(PrizeRules(**values), stamp=current.stamp)


def read_category(race: Race, form: FormData) -> Category:
    """Read which class, sex and age band of results is wanted. A blank stands for all."""
    fields = [
        FormField("race_class", "Class", read_class),
        FormField("sex", "Sex", read_sex),
        FormField("band", "Age band", partial(_read_band, bands=race.bands)),
    ]
    return Category(**read_form(fields, form))


def _read_band(text: str, bands: AgeBands) -> str:
    """Find an age band by its name, such as 40–44, or by any age in it."""
    first_age = re.split("[-–+]", text)[0]
    band = bands.band_of(read_age(first_age))
    if band is None:
        raise ClubroomError(f"No band holds {quoted(text)}.", f"They are {listed(bands.names)}.")
    return band
