"""The callback through which slow work reports its progress."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

# Few enough to stay in the processor's cache while work passes over them again and again.
BATCH_SIZE = 500

# What long work calls with the fraction that it has done. The call may raise, to stop the work.
Progress = Callable[[float], None]


def ignore_progress(_: float) -> None:
    """Take the reports of work that nobody is watching, and do nothing."""


def progress_between(progress: Progress, start: float, end: float) -> Progress:
    """Make the progress of one step, which takes the whole work from `start` to `end`."""
    return lambda fraction_done: progress(start + (end - start) * fraction_done)


def in_batches(items: Sequence[Item], progress: Progress) -> Iterator[Sequence[Item]]:
    """Give the items a batch at a time, and report progress before each batch."""
    for start in range(0, len(items), BATCH_SIZE):
        progress(start / len(items))
        yield items[start : start + BATCH_SIZE]
