"""The forms for results."""

import re

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    read_form,
    read_yes_or_no,
    whole_number,
)
from clubroom.race.forms.entries import read_class, read_sex
from clubroom.race.model.race import Race, read_age
from clubroom.race.model.results.placings import Category


def read_category(race: Race, typed: FormData) -> Category:
    def read_band(text: str) -> str:
        """By its name, or by any age in it."""
        if band := race.bands.band_of(read_age(re.split("[-–+]", text)[0])):
            return band
        raise ClubroomError(
            f"No band holds {quoted(text)}.", f"They are {listed(race.bands.names)}."
        )

    readers = {"race_class": read_class, "sex": read_sex, "band": read_band}
    return Category(**read_form([FormField(n, n, read) for n, read in readers.items()], typed))


_count = whole_number(0, 1000)
PRIZE_FIELDS = (
    FormField("overall", "Overall", _count),
    FormField("by_sex", "By sex", _count),
    FormField("by_band", "In each band", _count),
    FormField("teams", "Teams", _count),
    FormField("team_size", "Runners in a team", whole_number(1, 1000)),
    FormField("fundraisers", "Fundraisers", _count),
    FormField("one_each", "One prize each", read_yes_or_no),
)
