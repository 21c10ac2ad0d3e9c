"""The results as a web page that is rewritten whenever they change."""

from pathlib import Path

from clubroom.common.files.exports import require_suffix
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.model.results.placings import EVERYONE, Results
from clubroom.race.views.results.publishing import publish_results


class LivePage:
    def __init__(self, roster: Roster, path: Path) -> None:
        require_suffix(path, (".html", ".htm"))
        self.path = path
        self._roster = roster
        self._published: Results | None = None

    def update(self) -> None:
        if (results := self._roster.refresh().results) is not self._published:
            publish_results(results, EVERYONE, self.path)
            self._published = results
