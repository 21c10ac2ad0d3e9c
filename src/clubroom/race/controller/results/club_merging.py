"""Listing the runners' clubs, merging the spellings of one, and taking a merge back."""

from collections.abc import Iterable

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted, searchable
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.results.clubs import Club, ClubSummary, means_no_club, summarise_clubs


class ClubMerging:
    """The use cases that make one club of several spellings, so that it has one team (R2).

    A merge changes no entry. Runners are read with the kept name, however late they enter.
    """

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def summaries(self) -> list[ClubSummary]:
        """List the clubs from A to Z."""
        with self._store.reading() as work:
            return _summaries(work)

    def merge(self, spare_name: str, kept_name: str) -> Club:
        """Make one club another spelling of a second, and return the second."""
        with self._store.changing() as work:
            summaries = _summaries(work)
            spare, kept = _find(spare_name, summaries), _find(kept_name, summaries)
            if spare == kept:
                raise ClubroomError(f"Both are {kept} already.", "Name two different clubs.")
            keys = spare.keys
            on_entries = work.results.runners_by_spelling()
            work.results.note_spellings([each for each in on_entries if searchable(each) in keys])
            merged = work.results.save(kept.merged_with(spare))
            if spare.stamp:
                work.results.remove(spare)
            return merged

    def separate(self, spelling: str) -> Club:
        """Make a merged spelling a club of its own again, and return the club that it left."""
        with self._store.changing() as work:
            club = _find(spelling, _summaries(work))
            if searchable(spelling) == searchable(club.name):
                raise ClubroomError(
                    f"{club} has not been merged into another club.",
                    "Name one of a club's other spellings.",
                )
            work.results.give_back_spelling(spelling, club)
            # It stays stored even with no other spelling, as that tells other desks of the change.
            return work.results.save(club.without(spelling))


def _summaries(work: UnitOfWork) -> list[ClubSummary]:
    return summarise_clubs(work.results.clubs(), work.results.runners_by_spelling())


def _find(name: str, summaries: Iterable[ClubSummary]) -> Club:
    key = searchable(name)
    for summary in summaries:
        if key in summary.club.keys:
            return summary.club
    if means_no_club(name):
        raise ClubroomError(
            f"{quoted(name)} means no club.", "To take runners out of a club, edit their entries."
        )
    raise ClubroomError(f"There is no club {quoted(name)}.", "Choose one from the list of clubs.")
