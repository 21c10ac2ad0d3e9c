"""The latest results, in the forms in which they are served."""

import gzip
from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import sha256
from typing import NamedTuple, Self

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.results.standings import Standings
from clubroom.race.views.phones.public.json_writer import JsonWriter
from clubroom.race.views.phones.public.rendering import render_results
from clubroom.race.views.phones.public.snapshot import ResultsSnapshot, Search, SearchTexts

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
    """

    def __init__(self, standings: Standings) -> None:
        self.latest: Publication | None = None
        self._standings = standings
        self._json_writer = JsonWriter()
        self._search_texts = SearchTexts()

    def refresh(self) -> None:
        """Work the results out again, if anything has changed."""
        try:
            results = self._standings.current_or_last_known()
        except ClubroomError:  # The finish line reports that, and its phones must go on.
            return
        if self.latest and self.latest.snapshot.results is results:
            return
        snapshot = ResultsSnapshot(results, self._search_texts)
        json = TaggedBody.of(self._json_writer.write(results))
        page = lru_cache(_MOST_PAGES_KEPT)(partial(_page_of, snapshot))
        self.latest = Publication(snapshot, json, page)


def _page_of(snapshot: ResultsSnapshot, search: Search) -> TaggedBody:
    """Make a page, and compress it too, since a whole crowd shares the laptop's Wi-Fi."""
    html = render_results(snapshot, search)
    return TaggedBody.of(html)._replace(gzipped=gzip.compress(html))
