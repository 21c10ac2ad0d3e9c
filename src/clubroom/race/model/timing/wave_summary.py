"""The race's waves as a list to show, each with how many runners it has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.waves import StartTimes, Wave, wave_key


class WaveSummary(NamedTuple):
    """One wave, with its count of runners and the rules that put them in it.

    A wave with no rules holds only the runners whose entries name it.
    """

    name: str
    runners: int
    rules: Sequence[Wave]

    @classmethod
    def all_from(cls, rules: Sequence[Wave], entries: Iterable[Entry]) -> list[Self]:
        """List the main start, the waves with rules in the order that those apply, and the rest."""
        runners_by_spelling = Counter(map(StartTimes(rules).wave_of, entries))
        runners_by_key: Counter[str] = Counter()
        for spelling, count in runners_by_spelling.items():
            runners_by_key[wave_key(spelling)] += count

        # Of the spellings that differ only in case or accents, the first names the wave.
        names_by_key: dict[str, str] = {}
        for spelling in [MAIN_START, *(rule.name for rule in rules), *sorted(runners_by_spelling)]:
            names_by_key.setdefault(wave_key(spelling), spelling)

        summaries = []
        for key, name in names_by_key.items():
            own_rules = [rule for rule in rules if wave_key(rule.name) == key]
            summaries.append(cls(name, runners_by_key[key], own_rules))
        return summaries
