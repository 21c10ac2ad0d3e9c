"""All the race's runners, kept in memory so that lists and results need not read them again."""

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from threading import RLock

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import searchable
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing


class Roster:
    """A cache of every runner, each with the time that counts (R1, R2).

    Call `refresh` before reading anything. It fetches only the runners who have changed.
    """

    def __init__(self, store: RaceStore) -> None:
        self._store = store
        self._lock = RLock()  # The finish line and the leaderboard read it from their own threads.
        self._revision = 0
        self._is_of_another_file = False
        self._runners: dict[object, Runner] = {}
        self._extra_columns: Sequence[ExtraColumn] = ()
        self._has_several_events = False
        # These two are worked out when first asked for.
        self._search_texts: dict[object, str] = {}
        self._field: list[Placing] | None = None

    def refresh(self, progress: Progress = ignore_progress) -> "Roster":
        """Catch up with the database, and return this roster."""
        with self._lock, self._store.reading() as work:
            if work.revision != self._revision or self._is_of_another_file:
                self._read_runners(work, progress)
                self._is_of_another_file = False
                self._race = work.settings.race()
                self._extra_columns = work.entries.extra_columns()
                if self._race.has_several_events != self._has_several_events:
                    self._has_several_events = self._race.has_several_events
                    self._search_texts = {}
                self._field = None
                self._revision = work.revision
        return self

    def note_file_replaced(self) -> None:
        """Have the next refresh read everything, since another copy may have any revision."""
        self._is_of_another_file = True

    @property
    def race(self) -> Race:
        return self._race

    @property
    def extra_columns(self) -> Sequence[ExtraColumn]:
        """The columns that the race keeps, in the order in which they were added."""
        return self._extra_columns

    @property
    def are_results_final(self) -> bool:
        """Whether the results were final at the latest `refresh`, if there has been one."""
        return self._revision > 0 and self._race.are_results_final

    @property
    def revision(self) -> int:
        """The race's revision at the latest `refresh`."""
        return self._revision

    @property
    def unsorted_runners(self) -> Collection[Runner]:
        """Every runner, in the order in which they were entered."""
        return self._runners.values()

    @property
    def runners(self) -> Sequence[Runner]:
        """Every runner, in order of number."""
        return sorted(self._runners.values(), key=attrgetter("details.number"))

    @property
    def field(self) -> list[Placing]:
        """Every runner in order of number, with their age and band but no places."""
        with self._lock:
            if self._field is None:
                self._field = [
                    Placing.without_places(self._race, runner) for runner in self.runners
                ]
            return self._field

    @property
    def clubs(self) -> set[str]:
        """The clubs that runners belong to, for a form to suggest."""
        return {runner.details.club for runner in self._runners.values() if runner.details.club}

    def prepare_for_searching(self, progress: Progress) -> None:
        """Refresh, and do now the work that would otherwise hold up the first search."""
        for placing in self.refresh(progress).field:
            self.search_text(placing.runner)

    def search_text(self, runner: Runner) -> str:
        """Return what a search looks through, without case or accents.

        That is the name, number, club, costume and kept columns, and the event among several.
        """
        identity = runner.identity
        text = self._search_texts.get(identity)
        if text is None:
            entry = runner.details
            words = [entry.name, str(entry.number), entry.club, entry.costume]
            if self._has_several_events:  # Or else "Mar" would find the whole of a marathon.
                words.append(entry.event.name)
            if entry.extra:
                words += [detail.value for detail in entry.extra]
            text = searchable(" ".join(filter(None, words)))
            self._search_texts[identity] = text
        return text

    def _read_runners(self, work: UnitOfWork, progress: Progress) -> None:
        # A file that was replaced by an older copy has a lower revision, and must be read whole.
        if 0 < self._revision < work.revision and not self._is_of_another_file:
            changed = _by_identity(work.entries.changed_since(self._revision, progress))
            runners = self._runners | changed
            # Nothing marks a runner as removed, so only the count shows it.
            if len(runners) == work.entries.count():
                self._runners = runners
                for identity in changed:
                    self._search_texts.pop(identity, None)
                return
        self._runners = _by_identity(work.entries.runners(progress))
        self._search_texts = {}


def _by_identity(runners: Iterable[Runner]) -> dict[object, Runner]:
    return {runner.identity: runner for runner in runners}
