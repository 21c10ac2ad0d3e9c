"""Sharing the runners among the tables at which they collect their numbers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.entries.surnames import FiledName, filed_name

MOST_TABLES = len(ascii_uppercase)

# Surnames in other alphabets are filed together after Z.
_AFTER_Z = len(ascii_uppercase)


class FiledRunner(NamedTuple):
    """A runner, under the name by which a helper looks them up."""

    name: FiledName
    runner: Runner


class CollectionTable(NamedTuple):
    """One table at which numbers are collected, with its letters and its runners A to Z (R1)."""

    letters: str
    runners: Sequence[FiledRunner]


def share_among_tables(runners: Iterable[Runner], table_count: int) -> list[CollectionTable]:
    """Share the runners as evenly as whole letters allow. Every letter has its table.

    No table is left without runners, so there are fewer if the surnames have too few initials.
    """
    by_initial = _by_initial(runners)
    if not by_initial:
        return []
    initials = sorted(by_initial)
    sizes = [len(by_initial[initial]) for initial in initials]
    cuts = _evenest_cuts(sizes, min(table_count, len(initials)))

    bounds = [0, *(initials[cut] for cut in cuts), _AFTER_Z + 1]
    tables = []
    for first, end in pairwise(bounds):
        filed = [each for initial in range(first, end) for each in by_initial.get(initial, ())]
        has_others = end > _AFTER_Z and _AFTER_Z in by_initial
        tables.append(CollectionTable(_in_words(ascii_uppercase[first:end], has_others), filed))
    return tables


def _by_initial(runners: Iterable[Runner]) -> dict[int, list[FiledRunner]]:
    """Sort the runners, and group them by their initial's place in the alphabet, from 0."""
    filed = [
        FiledRunner(runner.details.name_as_divided or filed_name(runner.name), runner)
        for runner in runners
    ]
    filed.sort(key=lambda each: (each.name.sort_key, each.runner.number))
    groups = defaultdict(list)
    for each in filed:
        surname, _ = each.name.sort_key
        initial = surname[:1]
        place = ord(initial) - ord("a") if "a" <= initial <= "z" else _AFTER_Z
        groups[place].append(each)
    return groups


def _evenest_cuts(sizes: Sequence[int], part_count: int) -> tuple[int, ...]:
    """Give the positions at which to cut a row of sizes into parts that are most nearly equal.

    Those are the parts whose sums have the least sum of squares.
    """

    @cache
    def best(start: int, parts: int) -> tuple[int, tuple[int, ...]]:
        if parts == 1:
            return sum(sizes[start:]) ** 2, ()
        options = []
        for cut in range(start + 1, len(sizes) - parts + 2):
            squares, later_cuts = best(cut, parts - 1)
            options.append((sum(sizes[start:cut]) ** 2 + squares, (cut, *later_cuts)))
        return min(options)

    _, cuts = best(0, part_count)
    return cuts


def _in_words(letters: str, has_others: bool) -> str:
    if not letters:
        return "Other alphabets"
    span = letters if len(letters) == 1 else f"{letters[0]}–{letters[-1]}"
    return f"{span} and other alphabets" if has_others else span
