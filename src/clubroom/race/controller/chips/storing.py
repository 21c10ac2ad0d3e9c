"""Storing a file's reads under the right input, for both importing and following."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.model.checkpoints.checkpoint import checkpoint_key
from clubroom.race.model.chips.inputs import ReaderInput, are_of_one_reader, points_of
from clubroom.race.model.chips.read_parser import DamagedLine
from clubroom.race.model.chips.reads import RawRead


class StoredReads(NamedTuple):
    """The input that some reads went to, as it is and as it was, and how many it lacked."""

    input: ReaderInput
    before: ReaderInput | None
    added: int


class _EarlierCopy(NamedTuple):
    """The input that holds an earlier copy of a file, if any does, and the reads in it."""

    input: ReaderInput | None
    reads: Set[RawRead]


def store_reads(
    work: UnitOfWork,
    wanted: ReaderInput,
    reads: Set[RawRead],
    damaged: Sequence[DamagedLine],
    progress: Progress = ignore_progress,
    *,
    is_resuming: bool = False,
) -> StoredReads:
    """Store a file's reads with an earlier copy's, or else in the `wanted` input (R2).

    An earlier input takes the wanted name and offset, unless following its file `is_resuming`.
    """
    before, known = _earlier_copy(work, wanted, reads, is_resuming)
    if before is None:
        reader_input = work.chips.save(wanted)
    elif is_resuming or (before.file_name, before.offset) == (wanted.file_name, wanted.offset):
        reader_input = before
    else:
        reader_input = work.chips.save(
            replace(before, file_name=wanted.file_name, offset=wanted.offset)
        )
    new = reads - known if known else reads
    work.chips.add_reads(reader_input, new, progress)
    # A file that has all the earlier reads is the later copy, in which a cut line may be whole.
    store_damaged_lines(work, reader_input, damaged, keeps_earlier=not known <= reads)
    return StoredReads(reader_input, before, len(new))


def store_damaged_lines(
    work: UnitOfWork, reader_input: ReaderInput, lines: Sequence[DamagedLine], keeps_earlier: bool
) -> None:
    """Store each of an input's damaged lines once, beside its earlier ones or in their place."""
    earlier = work.chips.damaged_lines(reader_input)
    wanted = list(dict.fromkeys([*earlier, *lines] if keeps_earlier else lines))
    if wanted != earlier:
        work.chips.replace_damaged_lines(reader_input, wanted)


def move_reads_to_new_name(work: UnitOfWork, old_name: str, new_name: str) -> None:
    """Take the reads at a checkpoint to its new name, once that has been saved.

    They stay under the old name too, for as long as another event has it.
    """
    old_key = checkpoint_key(old_name)
    is_still_used = old_key in map(checkpoint_key, points_of(work.settings.race()))
    for old in work.chips.inputs():
        if old.key != old_key:
            continue
        if checkpoint_key(new_name) == old_key:
            work.chips.save(replace(old, point=new_name))
            continue
        reads, damaged = work.chips.reads_in(old), work.chips.damaged_lines(old)
        moved = replace(old, point=new_name)
        if is_still_used:
            store_reads(work, replace(moved, stamp=None), reads, damaged)
        elif _earlier_copy(work, moved, reads, is_resuming=False).input:
            store_reads(work, moved, reads, damaged)
            work.chips.remove(old)
        else:
            work.chips.save(moved)


def _earlier_copy(
    work: UnitOfWork, wanted: ReaderInput, reads: Set[RawRead], is_resuming: bool
) -> _EarlierCopy:
    """Find the input at the same point that these reads are a copy of, with all that it has."""
    for candidate in work.chips.inputs():
        if candidate.key == wanted.key:
            known = work.chips.reads_in(candidate)
            # After a rotation, a followed file has only the last few of its input's reads.
            is_same_file = is_resuming and candidate.file_name == wanted.file_name
            if are_of_one_reader(known, reads) or (is_same_file and not known.isdisjoint(reads)):
                return _EarlierCopy(candidate, known)
    return _EarlierCopy(None, frozenset())
