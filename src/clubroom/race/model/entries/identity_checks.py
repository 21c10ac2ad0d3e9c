"""The evidence for whether a line of a file and a runner on record are the same person.

A birth date and an email address are called identifiers here, since they tell namesakes apart.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.record import GivenDetails

# A function that makes the keys by which a person is looked up. A line and a runner may be the
# same person if they have a key in common.
KeyMaker = Callable[[GivenDetails], Iterable[Hashable]]


class RunnerIndex:
    """A lookup of runners by one sort of key, which spares comparing every line with them all."""

    def __init__(self, runners: Iterable[Runner], keys_of: KeyMaker) -> None:
        self._keys_of = keys_of
        self._runners_by_key: dict[Hashable, list[Runner]] = defaultdict(list)
        for runner in runners:
            for key in keys_of(runner.details._asdict()):
                self._runners_by_key[key].append(runner)

    def find(self, given: GivenDetails) -> list[Runner]:
        """List the runners who have a key in common with a line, each of them once."""
        found = {}
        for key in self._keys_of(given):
            for runner in self._runners_by_key.get(key, ()):
                found[runner.number] = runner
        return list(found.values())

    def find_uncontradicted(self, given: GivenDetails) -> list[Runner]:
        """List the runners who have a key in common with a line that does not contradict them."""
        return [runner for runner in self.find(given) if not contradicts(given, runner)]


def by_name(person: GivenDetails) -> list[Hashable]:
    """Make one key, of the name alone."""
    return [searchable(person["name"])]


def by_name_and_either_identifier(person: GivenDetails) -> list[Hashable]:
    """Make a key of the name with the birth date, and one of the name with the email address."""
    keys: list[Hashable] = []
    if birth_date := person.get("birth_date"):
        keys.append((searchable(person["name"]), birth_date))
    if email := person.get("email"):
        keys.append((searchable(person["name"]), email.lower()))
    return keys


def by_name_and_both_identifiers(person: GivenDetails) -> list[Hashable]:
    """Make one key of the name, birth date and email address, if all three are known."""
    birth_date = person.get("birth_date")
    email = person.get("email")
    if birth_date and email:
        return [(searchable(person["name"]), birth_date, email.lower())]
    return []


def is_another_person(given: GivenDetails, runner: Runner) -> bool:
    """Whether a line has another name than the runner's, or is a relative of the same name."""
    name = given["name"]
    # Most names are spelled exactly alike, and the first comparison is far quicker.
    if name != runner.name and searchable(name) != searchable(runner.name):
        return True
    return is_relative(given, runner)


def is_relative(given: GivenDetails, runner: Runner) -> bool:
    """Whether a line has a number, and another birth date than the runner's.

    That is taken for a child who shares a parent's name and email address. Without a number, it
    may only be correcting the birth date.
    """
    known_birth_date = runner.details.birth_date
    if known_birth_date is None or "number" not in given or "birth_date" not in given:
        return False
    return bool(given["birth_date"] != known_birth_date)


def has_unrelated_name(given: GivenDetails, runner: Runner) -> bool:
    """Whether a line's name has no word in common with the runner's, and so is no correction."""
    known_words = set(searchable(runner.name).split())
    return known_words.isdisjoint(searchable(given["name"]).split())


def contradicts(given: GivenDetails, runner: Runner) -> bool:
    """Whether a line gives another birth date, sex, age or email address than the runner has.

    People change their email address, so another one counts only if birth dates can't be compared.
    """
    entry = runner.details
    for field in ("birth_date", "sex", "age"):
        known = getattr(entry, field)
        if known is not None and field in given and given[field] != known:
            return True
    if entry.birth_date and "birth_date" in given:
        return False
    email: str | None = given.get("email")
    if not (email and entry.email):
        return False
    return email.lower() != entry.email.lower()
