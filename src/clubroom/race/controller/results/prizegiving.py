"""The prize list."""

from dataclasses import replace

from clubroom.common.parsing.forms import (
    FormData,
    form_data_of,
    read_form,
)
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.forms.results import PRIZE_FIELDS
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.model.results.prizes import PrizeRules, Prizes


class Prizegiving:
    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def prizes(self, typed: FormData | None = None) -> Prizes:
        """By the race's rules, but for any that are given here."""
        with self._store.reading() as work:
            rules, pledges = (
                _changed(work.results.prize_rules(), typed or {}),
                work.fundraising.pledges(),
            )
        by_runner: dict[object, list[Pledge]] = {}
        for pledge in pledges:
            by_runner.setdefault(pledge.runner.identity, []).append(pledge)
        forms = (SponsorshipForm(each[0].runner, each) for each in by_runner.values())
        return Prizes(rules, self._roster.refresh().results, forms)

    def set_rules(self, typed: FormData) -> PrizeRules:
        """Changes only what is given. A blank goes back to its usual value."""
        with self._store.changing() as work:
            return work.results.save(_changed(work.results.prize_rules(), typed))


def _changed(rules: PrizeRules, typed: FormData) -> PrizeRules:
    values = read_form(PRIZE_FIELDS, {**form_data_of(rules, PRIZE_FIELDS), **typed})
    return replace(PrizeRules(**values), stamp=rules.stamp)
