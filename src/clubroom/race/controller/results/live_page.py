"""Keeping a published web page of the results up to date."""

from collections.abc import Callable

from clubroom.race.controller.entries.roster import Roster
from clubroom.race.model.results.placings import Results

# Writes the results as a web page to the file that is named, or refuses a file of another kind.
PageWriter = Callable[[Results, str], None]


class LivePage:
    """A web page of the results, in a file that is rewritten whenever they have changed."""

    def __init__(self, roster: Roster, file: str, write_page: PageWriter) -> None:
        self.file = file
        self._roster = roster
        self._write_page = write_page
        self._published: Results | None = None

    def update(self) -> None:
        """Write the page, unless the race is as it was last time."""
        results = self._roster.refresh().results
        if results is not self._published:
            self._write_page(results, self.file)
            self._published = results
