"""Keeping a published web page of the results up to date."""

from collections.abc import Callable

from clubroom.race.controller.results.standings import Standings
from clubroom.race.model.results.placings import Results

# Writes the results as a web page to the file that is named, or refuses a file of another kind.
PageWriter = Callable[[Results, str], None]


class LivePage:
    """A web page of the results, in a file that is rewritten whenever they have changed."""

    def __init__(self, standings: Standings, file: str, write_page: PageWriter) -> None:
        self.file = file
        self._standings = standings
        self._write_page = write_page
        self._published: Results | None = None

    def update(self) -> Results:
        """Write the page, unless the race is as it was last time, and return what it shows."""
        results = self._standings.current_or_last_known()
        if results is not self._published:
            self._write_page(results, self.file)
            self._published = results
        return results
