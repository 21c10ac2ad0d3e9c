"""Working out the prize list, and setting the rules for it."""

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.controller.results.club_merging import ClubMerging
from clubroom.race.controller.results.judging import Judging
from clubroom.race.controller.results.standings import Standings
from clubroom.race.model.events.event import Event
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.results.prize_rules import PrizeScheme
from clubroom.race.model.results.prizes import Prizes


class Prizegiving:
    """The use cases of the prize list: how many prizes there are, and who has won them (R2, R4).

    `judging` has those for judged prizes, and `clubs` those for the clubs that make the teams.
    """

    def __init__(self, store: RaceStore, standings: Standings) -> None:
        self._store = store
        self._standings = standings
        self.judging = Judging(store)
        self.clubs = ClubMerging(store)

    def rules(self) -> PrizeScheme:
        with self._store.reading() as work:
            return _stored_scheme(work)

    def set_rules(self, scheme: PrizeScheme) -> PrizeScheme:
        """Save a changed copy of what `rules` returned."""
        with self._store.changing() as work:
            # Rules that were never saved have no stamp for the repository to check.
            if _versions_in(scheme) != _versions_in(_stored_scheme(work)):
                raise ClubroomError(
                    "The events or their prize rules have been changed elsewhere meanwhile.",
                    "Look again, and then make your change.",
                )
            work.results.save_all(scheme.by_event)
            work.results.save(scheme.fundraisers)
            return _stored_scheme(work)

    def prizes(self, scheme: PrizeScheme | None = None, only: Event | None = None) -> Prizes:
        """Work out the winners, by the race's own rules unless others are given to try out."""
        results = self._standings.current()
        with self._store.reading() as work:
            scheme = scheme or _stored_scheme(work)
            forms = SponsorshipForm.all_from(work.fundraising.pledges())
            judged = work.results.judged_prizes()
        return Prizes(scheme, results, forms, judged, only)


def _stored_scheme(work: UnitOfWork) -> PrizeScheme:
    by_event = tuple(work.results.prize_rules(event) for event in work.settings.race().events)
    return PrizeScheme(by_event, work.results.fundraiser_rule())


def _versions_in(scheme: PrizeScheme) -> list[object]:
    of_events = [(rules.event.identity, rules.stamp) for rules in scheme.by_event]
    return [*of_events, scheme.fundraisers.stamp]
