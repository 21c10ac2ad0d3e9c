"""Counting the runners by what they have in a kept column, such as how many need each shirt."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.runner import Runner

# Clothes are listed from the smallest up, and not by the alphabet.
_SIZES = (
    "xxs, xs, x-small, extra small, s, small, m, medium, l, large, "
    "xl, x-large, extra large, xxl, 2xl, xx-large, xxxl, 3xl, 4xl"
)
_RANK_OF_SIZE = {size: rank for rank, size in enumerate(_SIZES.split(", "))}


class ValueCount(NamedTuple):
    """How many runners have one value in a kept column (R1). A value of None counts the blanks."""

    value: str | None
    by_event_name: Mapping[str, int]

    @property
    def runners(self) -> int:
        return sum(self.by_event_name.values())


def count_values(column: ExtraColumn, runners: Iterable[Runner]) -> list[ValueCount]:
    """Count each value under its commonest spelling, whatever its case and accents. Blanks last."""
    exact = Counter((column.value_in(each.details.extra), each.event.name) for each in runners)
    spellings: dict[str, str | None] = {}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for (value, event_name), count in exact.most_common():
        key = searchable(value or "")
        spellings.setdefault(key, value)
        counts[key][event_name] += count
    return [ValueCount(spellings[key], counts[key]) for key in sorted(counts, key=_order)]


def _order(key: str) -> tuple[bool, int, str]:
    return not key, _RANK_OF_SIZE.get(key, len(_RANK_OF_SIZE)), key
