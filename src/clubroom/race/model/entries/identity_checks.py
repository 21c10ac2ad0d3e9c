"""What a line of a file can say about who it is."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.runner import Runner

Given = Mapping[str, Any]

Keys = Callable[[Given], Iterable[object]]


def name_key(given: Given) -> list[object]:
    return [searchable(given["name"])]


def _marks(given: Given) -> list[object]:
    """What tells namesakes apart."""
    return [each for each in (given.get("birth_date"), (given.get("email") or "").lower()) if each]


def any_mark(given: Given) -> list[object]:
    return [(*name_key(given), mark) for mark in _marks(given)]


def all_marks(given: Given) -> list[object]:
    return [(*name_key(given), *marks)] if len(marks := _marks(given)) == 2 else []


def differs_in_person(given: Given, runner: Runner) -> bool:
    if given["name"] != runner.name and name_key(given) != [searchable(runner.name)]:
        return True
    return is_child(given, runner)


def is_child(given: Given, runner: Runner) -> bool:
    """A number and another birth date make a child who shares a parent's name and email."""
    born = runner.details.birth_date
    return "number" in given and born is not None and given.get("birth_date", born) != born


def contradicts(given: Given, runner: Runner) -> bool:
    entry = runner.details
    facts = (("birth_date", entry.birth_date), ("sex", entry.sex), ("age", entry.age))
    if any(known is not None and given.get(name, known) != known for name, known in facts):
        return True
    has_no_birth_dates = not (entry.birth_date and "birth_date" in given)
    emails = {each.lower() for each in (entry.email, given.get("email")) if each}
    return has_no_birth_dates and len(emails) == 2


def indexed(runners: Iterable[Runner], keys: Keys) -> dict[object, list[Runner]]:
    index = defaultdict(list)
    for runner in runners:
        for key in keys(runner.details._asdict()):
            index[key].append(runner)
    return index


def found_in(index: Mapping[object, Sequence[Runner]], keys: Iterable[object]) -> list[Runner]:
    return list({each.number: each for key in keys for each in index.get(key, ())}.values())
