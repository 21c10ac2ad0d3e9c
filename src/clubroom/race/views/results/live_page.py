"""The web page of results that follows the race as it is run."""

from pathlib import Path

from clubroom.common.files.exports import require_suffix
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.model.results.placings import EVERYONE, Results
from clubroom.race.views.results.publishing import WEB_PAGE_SUFFIXES, publish_results


class LivePage:
    """An HTML file of everyone's results, which its owner keeps current by calling `update`."""

    def __init__(self, roster: Roster, path: Path) -> None:
        require_suffix(path, WEB_PAGE_SUFFIXES)
        self.path = path
        self._roster = roster
        self._published: Results | None = None

    def update(self) -> None:
        """Rewrite the file, unless the results are the ones that it already holds."""
        results = self._roster.refresh().results
        if results is not self._published:
            publish_results(results, EVERYONE, self.path)
            self._published = results
