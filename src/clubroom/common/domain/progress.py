"""How long work says how far it has got."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

# Is given the fraction done, and may raise to stop the work.
Progress = Callable[[float], None]


def ignore_progress(_: float) -> None:
    """The progress of work that nobody is watching."""


def progress_between(progress: Progress, start: float, end: float) -> Progress:
    return lambda done: progress(start + (end - start) * done)


def in_batches(
    items: Sequence[Item], progress: Progress, size: int = 5000
) -> Iterator[Sequence[Item]]:
    for start in range(0, len(items), size):
        progress(start / len(items))
        yield items[start : start + size]
