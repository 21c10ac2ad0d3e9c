"""The prize list."""

from dataclasses import replace

from clubroom.common.forms import (
    FormField,
    Typed,
    as_typed,
    read_form,
    read_yes_or_no,
    whole_number,
)
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.roster import Roster
from clubroom.race.model.prizes import PrizeRules, Prizes
from clubroom.race.model.sponsorship import Pledge, SponsorshipForm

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


class Prizegiving:
    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def prizes(self, typed: Typed | None = None) -> Prizes:
        """By the race's rules, but for any that are given here."""
        with self._store.reading() as work:
            rules, pledges = _changed(work.prize_rules(), typed or {}), work.pledges()
        by_runner: dict[object, list[Pledge]] = {}
        for pledge in pledges:
            by_runner.setdefault(pledge.runner.identity, []).append(pledge)
        forms = (SponsorshipForm(each[0].runner, each) for each in by_runner.values())
        return Prizes(rules, self._roster.refresh().results, forms)

    def set_rules(self, typed: Typed) -> PrizeRules:
        """Changes only what is given. A blank goes back to its usual value."""
        with self._store.changing() as work:
            return work.save(_changed(work.prize_rules(), typed))


def _changed(rules: PrizeRules, typed: Typed) -> PrizeRules:
    values = read_form(PRIZE_FIELDS, {**as_typed(rules, PRIZE_FIELDS), **typed})
    return replace(PrizeRules(**values), stamp=rules.stamp)
