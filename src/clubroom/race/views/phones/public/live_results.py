"""The latest results, in the forms in which they are served."""

import gzip
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, Self

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.controller.results.standings import Standings
from clubroom.race.model.results.placings import Results
from clubroom.race.views.phones.public.json_writer import JsonWriter
from clubroom.race.views.phones.public.rendering import render_results
from clubroom.race.views.phones.public.snapshot import ResultsSnapshot, Search, SearchTexts
from clubroom.race.views.phones.wording import RESULTS_ARE_STALE

_MOST_PAGES_KEPT = 512
_ETAG_LENGTH = 20


class TaggedBody(NamedTuple):
    """The body of an answer, with the ETag by which a phone can tell that it has it already."""

    body: bytes
    etag: str
    gzipped: bytes | None = None

    @classmethod
    def of(cls, body: bytes) -> Self:
        return cls(body, sha256(body).hexdigest()[:_ETAG_LENGTH])


class Publication(NamedTuple):
    """All that is served of one version of the results. `page` makes each page only once."""

    snapshot: ResultsSnapshot
    json: TaggedBody
    page: Callable[[Search], TaggedBody]


class LiveResults:
    """The holder of the `latest` results, which any number of requests may read at no cost (R2).

    One thread calls `refresh` again and again. `latest` is None until the race has been read.
    While a fault keeps it from being updated, its pages say so, and `trouble` says why.
    """

    def __init__(self, standings: Standings) -> None:
        self.latest: Publication | None = None
        self.trouble: str | None = None
        self._standings = standings
        self._json_writer = JsonWriter()
        self._search_texts = SearchTexts()

    def refresh(self) -> None:
        """Work the results out again, if anything has changed."""
        try:
            self._publish(self._standings.current_or_last_known())
        except StorageError:  # The finish line reports that, and the page says it has no results.
            return
        except Exception as fault:  # Whatever it is, the finish line's phones must go on.
            if self.latest and not self.trouble:
                pages = _pages_of(self.latest.snapshot, is_stale=True)
                self.latest = self.latest._replace(page=pages)
            cause = str(fault) if isinstance(fault, ClubroomError) else f"The fault is {fault!r}."
            self.trouble = f"{RESULTS_ARE_STALE} Times are still recorded. {cause}"
        else:
            self.trouble = None

    def _publish(self, results: Results) -> None:
        if self.latest and self.latest.snapshot.results is results and not self.trouble:
            return
        snapshot = ResultsSnapshot(results, self._search_texts)
        json = TaggedBody.of(self._json_writer.write(results))
        self.latest = Publication(snapshot, json, _pages_of(snapshot, is_stale=False))


def _pages_of(snapshot: ResultsSnapshot, is_stale: bool) -> Callable[[Search], TaggedBody]:
    """Give the maker of a snapshot's pages. It compresses them, since a crowd shares the Wi-Fi."""

    @lru_cache(_MOST_PAGES_KEPT)
    def page(search: Search) -> TaggedBody:
        html = render_results(snapshot, search, is_stale)
        return TaggedBody.of(html)._replace(gzipped=gzip.compress(html))

    return page
