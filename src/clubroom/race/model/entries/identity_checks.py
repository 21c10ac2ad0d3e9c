"""The evidence for whether a line of a file and a runner on record are the same person.

A birth date and an email address are called identifiers here, since they tell namesakes apart.
"""

from collections.abc import Callable, Collection, Hashable, Iterable

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.record import GivenDetails

# A function that makes the keys by which a person is looked up. A line and a runner may be the
# same person if they have a key in common.
KeyMaker = Callable[[GivenDetails], Iterable[Hashable]]
FieldNames = tuple[str, ...]
# A function that is given a line and a runner's `known_fields`, and names those that must agree.
FieldChooser = Callable[[GivenDetails, FieldNames], FieldNames]

_FIELDS_THAT_TELL_APART = ("birth_date", "sex", "age", "email")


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


def by_name_and_birth_date(person: GivenDetails) -> list[Hashable]:
    """Make one key of the name and the birth date, if that is known."""
    birth_date = person.get("birth_date")
    return [(searchable(person["name"]), birth_date)] if birth_date else []


def within_event(keys_of: KeyMaker) -> KeyMaker:
    """Narrow a sort of key to one event. A line that names no event then has no key."""

    def keys_with_event(person: GivenDetails) -> list[Hashable]:
        event = person.get("event")
        return [(key, event.name) for key in keys_of(person)] if event else []

    return keys_with_event


def are_one_entry(lines: Collection[GivenDetails]) -> bool:
    """Whether lines that fit one runner agree on the person and the event, and have no numbers."""
    if any("number" in given for given in lines):
        return False
    return all(
        len({given[name] for given in lines if name in given}) <= 1
        for name in ("birth_date", "sex", "age", "event")
    )


def known_fields(runner: Runner) -> FieldNames:
    """Name the fields that a runner has, of those that can tell them from a namesake."""
    entry = runner.details
    return tuple(name for name in _FIELDS_THAT_TELL_APART if getattr(entry, name) is not None)


def fields_that_tell_relatives_apart(given: GivenDetails, known: FieldNames) -> FieldNames:
    """Choose the birth date, if the line has a number.

    Another date is then taken for a child who shares a parent's name and email address. Without a
    number, the line may only be correcting the birth date.
    """
    if "number" in given and "birth_date" in given and "birth_date" in known:
        return ("birth_date",)
    return ()


def fields_that_could_contradict(given: GivenDetails, known: FieldNames) -> FieldNames:
    """Choose each of birth date, sex, age and email address that both sides have.

    People change their email address, so another one counts only if birth dates can't be compared.
    """
    fields = [name for name in known if name in given]
    if "birth_date" in fields and "email" in fields:
        fields.remove("email")
    return tuple(fields)


def evidence_in(person: GivenDetails, fields: FieldNames) -> Hashable:
    """Give some fields' values, in the form in which they are compared."""
    return tuple(person[name].lower() if name == "email" else person[name] for name in fields)


def is_another_person(given: GivenDetails, runner: Runner) -> bool:
    """Whether a line has another name than the runner's, or is a relative of the same name."""
    name = given["name"]
    # Most names and dates are exactly alike, and the first comparison of each is far quicker.
    if name != runner.name and searchable(name) != searchable(runner.name):
        return True
    if given.get("birth_date") == runner.details.birth_date:
        return False
    return _differs_in(fields_that_tell_relatives_apart, given, runner)


def has_unrelated_name(given: GivenDetails, runner: Runner) -> bool:
    """Whether a line's name has no word in common with the runner's, and so is no correction."""
    known_words = set(searchable(runner.name).split())
    return known_words.isdisjoint(searchable(given["name"]).split())


def contradicts(given: GivenDetails, runner: Runner) -> bool:
    """Whether a line gives another birth date, sex, age or email address than the runner has."""
    return _differs_in(fields_that_could_contradict, given, runner)


def _differs_in(choose_fields: FieldChooser, given: GivenDetails, runner: Runner) -> bool:
    fields = choose_fields(given, known_fields(runner))
    return evidence_in(given, fields) != evidence_in(runner.details._asdict(), fields)
