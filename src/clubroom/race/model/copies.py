"""A list beside the stopwatch that was not imported, but copied from the finish line.

It follows each later change there (R2). Otherwise a number that was corrected at the line would
keep its stopwatch time, and be a finisher who never finished.
"""

from collections.abc import Sequence

from clubroom.race.model.finish_line import FinishLine
from clubroom.race.model.marks import Bib, Gun, Mark, Tap
from clubroom.race.model.outcome import Source

Marks = Sequence[Mark]

_COPY_OF = "="


def copy_of(mark: Tap | Bib, first_start: int) -> Tap | Bib:
    if isinstance(mark, Tap):
        return Tap(mark.moment - first_start, _COPY_OF + mark.id, Source.STOPWATCH)
    return mark._replace(id=_COPY_OF + mark.id, source=Source.STOPWATCH)


def is_copied(marks: Sequence[Tap | Bib]) -> bool:
    """By its ends, so that a tap takes no longer. Either may have been put in by hand."""
    return any(map(_is_copy, (*marks[:3], *marks[-3:])))


def with_copies(line: FinishLine, removed: Marks, added: Marks) -> tuple[Marks, Marks]:
    """What must go and come, for a change at the finish line to be made in the copies too."""
    own = [each for each in (*removed, *added) if not _is_copy(each)]
    if not own or any(getattr(each, "source", None) is Source.STOPWATCH for each in own):
        return removed, added
    # An undo brings the copies that the change had then, and they may have changed since.
    going, coming = ([m for m in marks if not _is_copy(m)] for marks in (removed, added))
    watch, (first, new_first) = line.pairing(Source.STOPWATCH), _firsts(line, going, coming)
    if is_copied(watch.bibs):
        _follow(watch.bibs, Bib, going, coming, 0)
    if is_copied(watch.taps) and new_first is not None:
        if new_first == first:
            _follow(watch.taps, Tap, going, coming, new_first)
        else:
            _shift(line, going, coming, new_first)
    return going, coming


def _is_copy(mark: Mark) -> bool:
    return not isinstance(mark, Gun) and mark.id.startswith(_COPY_OF)


def _firsts(line: FinishLine, going: Marks, coming: Marks) -> tuple[int | None, int | None]:
    """The first start, before the change and after it."""
    before = list(line.guns.values())
    after = [m for m in before if m not in going] + [m for m in coming if isinstance(m, Gun)]
    earlier, later = (min((m.moment for m in guns), default=None) for guns in (before, after))
    return earlier, later


def _follow(
    copies: Sequence[Tap | Bib],
    kind: type[Tap | Bib],
    going: list[Mark],
    coming: list[Mark],
    first_start: int,
) -> None:
    """A copy that was deleted by hand stays deleted."""
    gone, come = (
        [copy_of(each, first_start) for each in marks if isinstance(each, kind)]
        for marks in (going, coming)
    )
    gone_ids = {each.id for each in gone}
    held = {each.id: each for each in copies if each.id in gone_ids} if gone else {}
    going += held.values()
    coming += [each for each in come if each.id in held or each.id not in gone_ids]


def _shift(line: FinishLine, going: list[Mark], coming: list[Mark], first_start: int) -> None:
    moved = {copy.id: copy for copy in (copy_of(m, first_start) for m in line.pairing().taps)}
    copies = [each for each in line.pairing(Source.STOPWATCH).taps if each.id in moved]
    going += copies
    coming += [moved[each.id] for each in copies]
