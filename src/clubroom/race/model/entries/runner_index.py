"""Looking up the runners whom a line of a file could be, however many of them are alike."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from operator import attrgetter

from clubroom.race.model.entries.identity_checks import (
    FieldChooser,
    FieldNames,
    KeyMaker,
    evidence_in,
    known_fields,
)
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.record import GivenDetails


@dataclass(eq=False, slots=True)
class AlikeRunners:
    """Some runners whom no line can tell apart, in the order in which they were entered.

    Every line that fits them is given this same object, so that they need be gone through once.
    """

    runners: list[Runner] = field(default_factory=list)


# The runners whom a line could be. One who has two of the line's keys is in two of the groups.
Candidates = tuple[AlikeRunners, ...]
_GroupsByEvidence = dict[Hashable, AlikeRunners]


class RunnerIndex:
    """A lookup of runners by one sort of key, which spares comparing every line with them all.

    A line finds those who have a key in common with it, and agree with it in the fields that
    `fields_compared` chooses. The cost of that does not grow with the number of namesakes.
    """

    def __init__(
        self, runners: Iterable[Runner], keys_of: KeyMaker, fields_compared: FieldChooser
    ) -> None:
        self._keys_of = keys_of
        self._fields_compared = fields_compared
        # Which fields are compared depends on which are known, so each sort is indexed apart.
        self._runners_by_known_fields: dict[FieldNames, list[Runner]] = defaultdict(list)
        for runner in runners:
            self._runners_by_known_fields[known_fields(runner)].append(runner)
        self._indexes: dict[tuple[FieldNames, FieldNames], _GroupsByEvidence] = {}

    def find(self, given: GivenDetails) -> Candidates:
        """Find the groups of runners whom a line could be."""
        found = []
        for key in self._keys_of(given):
            for known in self._runners_by_known_fields:
                compared = self._fields_compared(given, known)
                if group := self._index(known, compared).get((key, evidence_in(given, compared))):
                    found.append(group)
        return tuple(found)

    def _index(self, known: FieldNames, compared: FieldNames) -> _GroupsByEvidence:
        """Group the runners who have the `known` fields, by key and by the `compared` ones."""
        if (known, compared) not in self._indexes:
            groups: _GroupsByEvidence = defaultdict(AlikeRunners)
            for runner in self._runners_by_known_fields[known]:
                details = runner.details._asdict()
                for key in self._keys_of(details):
                    groups[key, evidence_in(details, compared)].runners.append(runner)
            self._indexes[known, compared] = groups
        return self._indexes[known, compared]


def first_of(candidates: Candidates, count: int) -> list[Runner]:
    """List up to `count` of the candidates, each once, in the order in which they were entered."""
    found = {runner.number: runner for group in candidates for runner in group.runners[:count]}
    return sorted(found.values(), key=attrgetter("serial"))[:count]
