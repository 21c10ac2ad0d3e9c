"""The writing of the results as JSON, again and again as they change."""

import json

from clubroom.common.domain.columns import script_rows
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing, Results
from clubroom.race.views.results.columns import json_result_columns


class JsonWriter:
    """The writer of the rows of `results --format json`, which redoes only those that changed."""

    def __init__(self) -> None:
        self._race: Race | None = None
        self._rows: dict[RaceNumber, tuple[Placing, bytes]] = {}

    def write(self, results: Results) -> bytes:
        """Write every finisher's row, in order."""
        if results.race != self._race:
            self._race = results.race
            self._rows = {}
        changed = [each for each in results.placings if not self._has_written(each)]
        columns = json_result_columns(results.race)
        names = [column.name for column in columns]
        for placing, values in zip(changed, script_rows(columns, changed), strict=True):
            row = json.dumps(dict(zip(names, values, strict=True)))
            self._rows[placing.runner.number] = placing, row.encode()
        rows = (self._rows[each.runner.details.number][1] for each in results.placings)
        return b"[%b]\n" % b",\n".join(rows)

    def _has_written(self, placing: Placing) -> bool:
        written = self._rows.get(placing.runner.details.number)
        return written is not None and written[0] == placing
