"""The fields of the prize rules (R10), and the reading of them."""

from dataclasses import replace

from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    read_form,
    read_yes_or_no,
    whole_number,
)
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
