"""The recognising of the columns that hold splits, in a file of times."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, searchable
from clubroom.common.imports.headings import has_any_word
from clubroom.common.imports.layout import Layout, sample_of
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.value_kinds import ValueKind, kind_of
from clubroom.race.controller.checkpoints.import_fields import field_for, is_no_split
from clubroom.race.model.checkpoints.checkpoint import Checkpoint, checkpoint_key
from clubroom.race.model.events.distance import Distance, read_distance
from clubroom.race.model.race import Race

_LONGEST_HEADING = 260
# Words, and numbers with their decimals, so that 2.5K is not 25K.
_TOKEN = re.compile(r"[0-9]+(?:[.,][0-9]+)?|[^\W\d_]+")
# What a heading may have besides the checkpoint's name, as in "Split time at 10K (h:mm:ss)".
_FILLER = re.compile(r"splits?|times?|at|the|checkpoint|cp|point|mat|way|elapsed|h|hh|mm|ss|hms")
_JOINED_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])")  # As in BridgeSplit.
_WORDS_FOR_A_SPLIT = "split, checkpoint, cp, halfway, intermediate"
_WORDS_FOR_NO_SPLIT = "pace, speed, pb, best, predicted, estimated, target, place, pos, rank"
_UNIT_FIRST = re.compile(r"(km|k|mile|mi) ([0-9.,]+)")
# 13.1 miles and 21.1 km are one place.
_ROUNDING_OF_A_DISTANCE = Decimal("0.005")


class SplitColumns:
    """The columns of one sheet that are headed with a checkpoint's name or its distance (R2)."""

    def __init__(self, sheet: Sheet, race: Race) -> None:
        self._sheet = sheet
        self._race = race
        self._checkpoints = [each for event in race.events for each in event.checkpoints]

    def find(self) -> dict[int, str]:
        """Give each checkpoint's field to the column that names it best, by the column's position.

        A split at some other point gets no field, lest it be taken for the finish.
        """
        if not (self._checkpoints and self._sheet.has_headings):
            return {}
        found: dict[int, str] = {}
        for matches in (_is_as_we_export_it, _is_the_name, _has_the_name, self._has_the_distance):
            found |= self._columns_where(matches, found)
        for position, heading in enumerate(self._sheet.headings):
            if position not in found and self._is_short_of_every_finish(heading):
                found[position] = ""
        return found

    def _columns_where(
        self, matches: Callable[[str, Checkpoint], bool], found: Mapping[int, str]
    ) -> dict[int, str]:
        """Pair the columns and the fields that are not `found` yet, where there is no doubt."""
        more = {}
        for position, heading in enumerate(self._sheet.headings):
            fields = {field_for(each) for each in self._checkpoints if matches(heading, each)}
            is_free = position not in found and fields.isdisjoint(found.values())
            if is_free and len(fields) == 1 and not self._holds_something_else(position):
                more[position] = fields.pop()
        return more

    def _holds_something_else(self, position: int) -> bool:
        """Whether a column is mostly words, as under "Club" when a checkpoint has that name."""
        cells = sample_of(self._sheet, position)
        words = [cell for cell in cells if not (any(map(str.isdigit, cell)) or is_no_split(cell))]
        return len(words) > len(cells) / 2

    def _has_the_distance(self, heading: str, checkpoint: Checkpoint) -> bool:
        """Whether a heading is the checkpoint's distance.

        Where another event ends at that distance, "10K time" is that event's finish.
        """
        if not _is_as_far(_distance_in(heading), checkpoint.distance):
            return False
        is_on_the_way = has_any_word(heading, f"{_WORDS_FOR_A_SPLIT}, at")
        may_be_a_finish = has_any_word(heading, "time") and not is_on_the_way
        return not may_be_a_finish or self._is_short_of_every_finish(heading)

    def _is_short_of_every_finish(self, heading: str) -> bool:
        """Whether a heading is a distance on the way, and not one at which some event ends."""
        distance = _distance_in(heading)
        finishes = [event.distance for event in self._race.events]
        if distance is None or any(_is_as_far(distance, finish) for finish in finishes):
            return False
        return any(distance.metres < finish.metres for finish in finishes)


def notices_of_unmatched_splits(sheet: Sheet, layout: Layout) -> list[str]:
    """Say which of the ignored columns look as if they hold splits."""
    titles = [
        sheet.title_of(position)
        for position, heading in enumerate(sheet.headings)
        if not layout[position] and _looks_like_a_split(heading, sample_of(sheet, position))
    ]
    if not titles:
        return []
    seem = "seem" if len(titles) > 1 else "seems"
    cause = f"{listed(titles)} {seem} to hold splits, which were not imported."
    return [
        f"{cause} To have them, add a checkpoint named like each such column, and import again."
    ]


def _looks_like_a_split(heading: str, cells: Sequence[str]) -> bool:
    if has_any_word(heading, _WORDS_FOR_NO_SPLIT):
        return False
    is_named_so = has_any_word(heading, _WORDS_FOR_A_SPLIT) or _distance_in(heading) is not None
    return is_named_so and any(kind_of(cell) is ValueKind.TIME for cell in cells)


def _is_as_we_export_it(heading: str, checkpoint: Checkpoint) -> bool:
    return checkpoint_key(heading) == checkpoint_key(field_for(checkpoint))


def _is_the_name(heading: str, checkpoint: Checkpoint) -> bool:
    return checkpoint_key(heading) == checkpoint.key


def _has_the_name(heading: str, checkpoint: Checkpoint) -> bool:
    """Whether a heading is the name in another spelling, such as "10 km split" for "10K"."""
    letters = "".join(_words_without_filler(heading))
    if letters and letters == "".join(_words_without_filler(checkpoint.name)):
        return True
    distance = _distance_in(checkpoint.name)
    return distance is not None and _is_as_far(_distance_in(heading), distance)


def _words_without_filler(text: str) -> list[str]:
    spaced = _JOINED_WORDS.sub(" ", text[:_LONGEST_HEADING])
    words = _TOKEN.findall(searchable(spaced).replace("'s", "s").replace("halfway", "half"))
    return [word for word in words if not _FILLER.fullmatch(word)]


def _distance_in(heading: str) -> Distance | None:
    """Read a heading such as "10K", "Mile 20" or "Halfway split" as a distance, if it is one."""
    text = " ".join(_words_without_filler(heading))
    if found := _UNIT_FIRST.fullmatch(text):
        text = f"{found[2]} {found[1]}"
    try:
        return read_distance(text)
    except ClubroomError:
        return None


def _is_as_far(one: Distance | None, other: Distance) -> bool:
    leeway = other.metres * _ROUNDING_OF_A_DISTANCE
    return one is not None and abs(one.metres - other.metres) <= leeway
