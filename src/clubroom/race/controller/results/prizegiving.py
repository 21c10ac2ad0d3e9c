"""Working out the prize list, and setting the rules for it."""

from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.results.standings import Standings
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.results.prizes import PrizeRules, Prizes


class Prizegiving:
    """The use cases of the prize list: how many prizes there are, and who has won them."""

    def __init__(self, store: RaceStore, standings: Standings) -> None:
        self._store = store
        self._standings = standings

    def rules(self) -> PrizeRules:
        with self._store.reading() as work:
            return work.results.prize_rules()

    def set_rules(self, rules: PrizeRules) -> PrizeRules:
        """Save a changed copy of what `rules` returned."""
        with self._store.changing() as work:
            return work.results.save(rules)

    def prizes(self, rules: PrizeRules | None = None) -> Prizes:
        """Work out the winners, by the race's own rules unless others are given to try out."""
        with self._store.reading() as work:
            rules = rules or work.results.prize_rules()
            forms = SponsorshipForm.all_from(work.fundraising.pledges())
        return Prizes(rules, self._standings.current(), forms)
