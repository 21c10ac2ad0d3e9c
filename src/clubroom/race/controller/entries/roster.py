"""The whole field of runners, kept to hand so that lists need not read it again."""

from collections.abc import Sequence
from operator import attrgetter
from threading import RLock

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import searchable
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing, Results, unplaced


class Roster:
    """Every runner as of the last `refresh`, which reads only those that have changed (R1)."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store
        self._lock = RLock()  # The finish line and the leaderboard read it from their own threads.
        self._revision = 0
        self._runners: dict[object, Runner] = {}
        self._search_texts: dict[object, str] = {}
        self._results: Results | None = None
        self._field: list[Placing] | None = None

    def refresh(self, progress: Progress = ignore_progress) -> "Roster":
        with self._lock, self._store.reading() as work:
            if work.revision != self._revision:
                # A file that was replaced by its backup has gone back in time.
                since = self._revision if self._revision < work.revision else 0
                read = (
                    work.entries.changed_since(since, progress)
                    if since
                    else work.entries.runners(progress)
                )
                changed = {each.identity: each for each in read}
                runners = self._runners | changed if since else changed
                if len(runners) != work.entries.count():  # Some were removed.
                    runners = changed = {
                        each.identity: each for each in work.entries.runners(progress)
                    }
                for identity in changed if self._search_texts else ():
                    self._search_texts.pop(identity, None)
                self._race, self._runners = work.settings.race(), runners
                self._results = self._field = None
                self._revision = work.revision
        return self

    @property
    def race(self) -> Race:
        return self._race

    @property
    def runners(self) -> Sequence[Runner]:
        """By number."""
        return sorted(self._runners.values(), key=attrgetter("details.number"))

    @property
    def field(self) -> list[Placing]:
        """Every runner by number, with their age and band."""
        with self._lock:
            if self._field is None:
                self._field = [unplaced(self._race, each) for each in self.runners]
            return self._field

    @property
    def clubs(self) -> set[str]:
        return {club for each in self._runners.values() if (club := each.details.club)}

    @property
    def results(self) -> Results:
        with self._lock:
            self._results = self._results or Results(self._race, self._runners.values())
            return self._results

    def prepare(self, progress: Progress) -> None:
        """Do now what would otherwise hold up the first search."""
        for runner in self.refresh(progress).runners:
            self.search_text(runner)

    def search_text(self, runner: Runner) -> str:
        """What a search looks through: the name, the number and the club, accents aside."""
        identity = runner.identity
        if (text := self._search_texts.get(identity)) is None:
            words = f"{runner.name} {runner.number} {runner.details.club or ''}"
            text = self._search_texts[identity] = searchable(words)
        return text
