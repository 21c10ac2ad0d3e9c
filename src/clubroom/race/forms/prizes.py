"""The fields of the prize rules and of a judged prize, and the reading of both."""

from dataclasses import replace

from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    form_text,
    one_of,
    read_form,
    read_name,
    read_yes_or_no,
    whole_number,
)
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.prize_rules import FundraiserRule, PrizeRules, PrizeScheme
from clubroom.race.model.results.teams import TeamRule, TeamScoring

_read_prize_count = whole_number(0, 1000)
_read_team_size = whole_number(1, 1000)
_read_scoring = one_of(
    "a way to score teams",
    "Write time or places.",
    {TeamScoring.TIME: ("time", "times"), TeamScoring.PLACES: ("places", "place", "points")},
)


def _team_fields(prefix: str, whose: str) -> tuple[FormField, FormField, FormField]:
    """Make the fields of one kind of team, for `TeamRule`'s prizes, size and scoring."""
    return (
        FormField(f"{prefix}teams", f"{whose.capitalize()} teams", _read_prize_count),
        FormField(f"{prefix}team_size", f"Runners in a {whose} team", _read_team_size),
        FormField(f"{prefix}teams_by", f"Score {whose} teams by", _read_scoring),
    )


_INDIVIDUAL_FIELDS = (
    FormField("overall", "Overall", _read_prize_count),
    FormField("by_sex", "By sex", _read_prize_count),
    FormField("by_band", "In each category", _read_prize_count),
    FormField("age_graded", "Best age grades", _read_prize_count),
    FormField("one_each", "One prize each", read_yes_or_no),
)
TEAM_FIELDS_BY_SEX = {
    None: _team_fields("", "mixed"),
    Sex.FEMALE: _team_fields("women_", "women's"),
    Sex.MALE: _team_fields("men_", "men's"),
    Sex.NON_BINARY: _team_fields("non_binary_", "non-binary"),
}
PRIZE_FIELDS = (
    *_INDIVIDUAL_FIELDS,
    *(field for fields in TEAM_FIELDS_BY_SEX.values() for field in fields),
    FormField("fundraisers", "Fundraisers", _read_prize_count),
)
JUDGED_PRIZE_FIELDS = (
    FormField("title", "Title", read_name, is_required=True),
    FormField("number", "Winner's number", read_number),
)


def prize_form_data(rules: PrizeRules, fundraisers: FundraiserRule) -> dict[str, str]:
    """Fill the form of prize rules for one event."""
    form = form_data_of(rules, _INDIVIDUAL_FIELDS)
    for sex, fields in TEAM_FIELDS_BY_SEX.items():
        rule = rules.team_rule_for(sex)
        for field, value in zip(fields, (rule.prizes, rule.size, rule.scoring), strict=True):
            form[field.name] = form_text(value)
    form["fundraisers"] = form_text(fundraisers.prizes)
    return form


def read_prize_rules(
    form: FormData, current: PrizeScheme, event: Event | None = None
) -> PrizeScheme:
    """Change the rules of one event, or else of all, by the fields that a form has (R2, R4).

    A blank goes back to its usual value. The number of fundraisers is always the whole race's.
    """
    by_event = tuple(
        _changed(rules, form) if event is None or rules.event.is_same(event) else rules
        for rules in current.by_event
    )
    fundraisers = current.fundraisers
    if "fundraisers" in form:
        values = read_form(PRIZE_FIELDS, form, fundraisers=FundraiserRule().prizes)
        fundraisers = replace(fundraisers, prizes=values["fundraisers"])
    return PrizeScheme(by_event, fundraisers)


def read_judged_prize(form: FormData) -> tuple[str, RaceNumber | None]:
    """Read a judged prize's title, and its winner's number if it has been judged (R7)."""
    values = read_form(JUDGED_PRIZE_FIELDS, form, number=None)
    return values["title"], values["number"]


def _changed(rules: PrizeRules, form: FormData) -> PrizeRules:
    usual = prize_form_data(PrizeRules(rules.event), FundraiserRule())
    typed = {name: text.strip() or usual[name] for name, text in form.items()}
    as_they_are = prize_form_data(rules, FundraiserRule())
    values = read_form(PRIZE_FIELDS, as_they_are | typed, one_each=False)
    team_rules = tuple(
        TeamRule(sex, *(values[field.name] for field in fields))
        for sex, fields in TEAM_FIELDS_BY_SEX.items()
    )
    individual = {field.name: values[field.name] for field in _INDIVIDUAL_FIELDS}
    return replace(rules, **individual, team_rules=team_rules)
