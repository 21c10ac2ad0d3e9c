"""A reader's file as the race keeps it, and the points at which a reader can be."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import listed, quoted
from clubroom.race.model.checkpoints.checkpoint import FINISH, START, checkpoint_key
from clubroom.race.model.chips.reads import RawRead
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.race import Race


@dataclass(frozen=True, slots=True)
class ReaderInput(Entity):
    """The reads of one reader at one point, however often their file is imported (R2).

    `point` is the start, the finish or a checkpoint's name. `offset` is the milliseconds that are
    added to every read, to correct the reader's clock.
    """

    point: str
    file_name: str
    offset: int = 0

    def __str__(self) -> str:
        return f"{quoted(self.file_name)} at {self.point}"

    @property
    def key(self) -> str:
        """Its point, whatever the case and spacing."""
        return checkpoint_key(self.point)


class InputSummary(NamedTuple):
    """An input with its counts, and the reader times of its first and last reads.

    `dated_spans` has the first and the last on each date.
    """

    input: ReaderInput
    reads: int
    damaged_lines: int
    first: int | None
    last: int | None
    dated_spans: Sequence[tuple[int, int]]


class UnknownChip(NamedTuple):
    """A chip that was read and times nobody. It may have a `number`, for which nobody is entered.

    `points` are where it was read, and `first` and `last` when.
    """

    chip: str
    number: RaceNumber | None
    reads: int
    points: tuple[str, ...]
    first: int
    last: int


def points_of(race: Race) -> list[str]:
    """List where a reader can be: the start, every event's checkpoints, and the finish."""
    return [START, *race.checkpoint_names, FINISH]


def grouped_by_file(summaries: Iterable[InputSummary]) -> list[list[InputSummary]]:
    """Put together the inputs that are one mat's file, brought in at several points.

    Two readers may give their files one name, but those do not begin with the same read.
    """
    groups = defaultdict(list)
    for summary in summaries:
        groups[summary.input.file_name, summary.first].append(summary)
    return list(groups.values())


def total_reads(summaries: Iterable[InputSummary]) -> int:
    """Count the reads, and those of a mat that is at several points only once."""
    return sum(max(each.reads for each in group) for group in grouped_by_file(summaries))


def total_damaged_lines(summaries: Iterable[InputSummary]) -> int:
    """Count the damaged lines, and those of a mat that is at several points only once."""
    return sum(max(each.damaged_lines for each in group) for group in grouped_by_file(summaries))


def point_named(name: str, race: Race) -> str:
    """Find a point by its name in any case and spacing, or refuse."""
    points = points_of(race)
    for point in points:
        if checkpoint_key(point) == checkpoint_key(name):
            return point
    remedy = f"Write {listed(points, 'or')}, or add the checkpoint."
    raise field_error("point", f"There is no point {quoted(name)}.", remedy)


def likely_point(file_name: str, points: Sequence[str], known: Sequence[ReaderInput]) -> str | None:
    """Guess a file's point: where a file of that name is already, or else the one that it names."""
    likely = {each.point for each in known if each.file_name == file_name}
    if not likely:
        likely = {point for point in points if point.casefold() in file_name.casefold()}
    return likely.pop() if len(likely) == 1 else None


def are_of_one_reader(some: Set[RawRead], others: Set[RawRead]) -> bool:
    """Whether two files are copies of one, which may have grown in between."""
    return bool(some and others) and (some <= others or others <= some)


def offset_in_words(offset: int) -> str:
    """Write an offset in seconds, as +2.5 s."""
    if not offset:
        return "0 s"
    return f"{offset / 1000:+.3f}".rstrip("0").rstrip(".") + " s"
