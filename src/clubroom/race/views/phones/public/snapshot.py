"""One version of the results, divided into the lists that a phone pages through and searches."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.race.model.checkpoints.flags import RefereeList
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.field_sizes import FieldSizes
from clubroom.race.model.results.placings import EVERYONE, EventResults, Placing, Results
from clubroom.race.model.results.unknown_finishers import UnknownFinisher
from clubroom.race.views import wording
from clubroom.race.views.results.web_rows import (
    WebRow,
    event_note,
    finishers_heading,
    heading_in,
    public_search_text,
    web_row,
)

ROWS_OF_ONE_LIST = 50
ROWS_OF_EACH_AMONG_SEVERAL = 20

# The kinds of list besides each class's finishers.
_ON_THE_COURSE = "course"
_OTHERS = "others"


class Search(NamedTuple):
    """What a phone asks for. An empty `event` or `kind` of list stands for any."""

    words: str = ""
    event: str = ""
    kind: str = ""
    page: int = 1


class RunnerList(NamedTuple):
    """One headed list of an event's runners, with each one's search text."""

    event: Event
    kind: str
    heading: str
    note: str
    placings: Sequence[Placing]
    search_texts: Sequence[str]


class ListPage(NamedTuple):
    """The rows that a phone gets of one list, after `skipped` of the `found` that match."""

    source: RunnerList
    rows: list[WebRow]
    skipped: int
    found: int

    @property
    def has_more(self) -> bool:
        return self.skipped + len(self.rows) < self.found


class SearchTexts:
    """A cache of what each runner is found by, which is kept from one snapshot to the next."""

    def __init__(self) -> None:
        self._known: dict[RaceNumber, tuple[Entry, str]] = {}

    def of(self, entry: Entry) -> str:
        """Give an entry's search text between spaces, so that a whole word can be looked for."""
        known = self._known.get(entry.number)
        if known is None or known[0] is not entry:
            known = self._known[entry.number] = entry, f" {public_search_text(entry)} "
        return known[1]


class ResultsSnapshot:
    """One version of the results, ready to be searched. It never changes (R2)."""

    def __init__(self, results: Results, search_texts: SearchTexts) -> None:
        self.results = results
        self._sizes = FieldSizes(results)
        parts = results.by_event(EVERYONE, with_non_finishers=True)
        self._lists = [each for part in parts for each in self._lists_in(part, search_texts)]
        self._finishers = {each.runner.details.number: each for each in results.placings}

    def list_pages(self, search: Search) -> list[ListPage]:
        """Find one page of each list that has a match. A page beyond the end gives the last."""
        wanted = _texts_wanted(search.words)
        matches = []
        for each in self._lists:
            if search.event not in ("", each.event.name) or search.kind not in ("", each.kind):
                continue
            if each.kind == _OTHERS and not wanted:  # The entry list is not there to be browsed.
                continue
            if placings := _matching(each, wanted):
                matches.append((each, placings))
        size = ROWS_OF_ONE_LIST if len(matches) == 1 else ROWS_OF_EACH_AMONG_SEVERAL
        list_pages = []
        for source, placings in matches:
            skipped = min(search.page - 1, (len(placings) - 1) // size) * size
            shown = placings[skipped : skipped + size]
            rows = [web_row(each, self._sizes, self.results.impossible_times) for each in shown]
            list_pages.append(ListPage(source, rows, skipped, len(placings)))
        return list_pages

    def is_time_doubted(self, number: RaceNumber) -> bool:
        """Say whether a finisher's time can't be true, whether or not the referee is asked."""
        if number in self.results.impossible_times:
            return True
        placing = self._finishers.get(number)
        if placing is None or isinstance(placing.runner, UnknownFinisher):
            return False
        return RefereeList.overlooks(placing.runner)

    def certificate_holder(self, number: RaceNumber) -> Placing | None:
        """Find the finisher who wore a number, unless they are unknown or their time is doubted."""
        if self.is_time_doubted(number):
            return None
        placing = self._finishers.get(number)
        if placing is None or isinstance(placing.runner, UnknownFinisher):
            return None
        return placing

    def _lists_in(self, part: EventResults, search_texts: SearchTexts) -> Iterator[RunnerList]:
        race, event = self.results.race, part.event

        def runner_list(kind: str, heading: str, note: str, rows: list[Placing]) -> RunnerList:
            texts = [search_texts.of(each.runner.details) for each in rows]
            return RunnerList(event, kind, heading, note, rows, texts)

        for race_class, _ in wording.CLASSES:
            heading = finishers_heading(race, event, race_class)
            yield runner_list(race_class, heading, event_note(event), part.finishers_in(race_class))

        still_out, others = [], []
        for placing in part.non_finishers:
            runner = placing.runner
            if runner.splits and not (runner.outcome.is_known or race.are_results_final):
                still_out.append(placing)
            else:
                others.append(placing)
        still_out.sort(key=_furthest_first)
        heading = heading_in(race, event, "On the course")
        yield runner_list(_ON_THE_COURSE, heading, "By their latest checkpoint", still_out)
        yield runner_list(_OTHERS, heading_in(race, event, "Not finished"), "", others)


def _furthest_first(placing: Placing) -> tuple[object, int]:
    latest = placing.runner.splits[-1]
    return -latest.checkpoint.distance.metres, latest.time.milliseconds


def _texts_wanted(words: str) -> list[str]:
    """List what a runner's search text must hold. A number must be whole: 10 is not in 210."""
    with suppress(ClubroomError):
        words = str(read_number(words))
    return [f" {word} " if word.isdigit() else word for word in set(searchable(words).split())]


def _matching(source: RunnerList, wanted: Sequence[str]) -> Sequence[Placing]:
    if not wanted:
        return source.placings
    texts = source.search_texts
    indexes: Sequence[int] = range(len(texts))
    for part in sorted(wanted, key=len, reverse=True):  # The longest leaves the fewest.
        indexes = [index for index in indexes if part in texts[index]]
    return [source.placings[index] for index in indexes]
