"""The rule for telling which runner a file means, when it may not give their race number."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.donor import share_a_word, words_of_name


class Fundraiser(NamedTuple):
    """Whom a gift was for, as a file has it. `account` is the giving site's id for them."""

    number: RaceNumber | None = None
    email: str | None = None
    name: str | None = None
    account: str | None = None


class FundraiserIndex:
    """An index of the runners by number, email address and name (R5)."""

    def __init__(self, runners: Iterable[Runner]) -> None:
        self._by_number: dict[RaceNumber, Runner] = {}
        self._by_email: dict[str, list[Runner]] = defaultdict(list)
        self._by_name: dict[frozenset[str], list[Runner]] = defaultdict(list)
        self._by_word: dict[str, list[Runner]] = defaultdict(list)
        for runner in runners:
            self._by_number[runner.number] = runner
            if email := runner.details.email:
                self._by_email[searchable(email)].append(runner)
            words = words_of_name(runner.name)
            self._by_name[words].append(runner)
            for word in words:
                self._by_word[word].append(runner)

    def wearer_of(self, number: RaceNumber) -> Runner | None:
        return self._by_number.get(number)

    def fitting(self, fundraiser: Fundraiser) -> list[Runner]:
        """List the runners that a fundraiser could be. The match is sure if there is just one.

        A number decides, and then an email address, unless the name is another runner's: a number
        can be mistyped, and a family can share an address. A number alone is not believed
        beside a name that is nothing like its wearer's.
        """
        named = self._by_name.get(words_of_name(fundraiser.name), []) if fundraiser.name else []
        emailed = self._by_email.get(searchable(fundraiser.email or ""), [])
        if fundraiser.number is None:
            return _narrowed(emailed, named)
        wearer = self.wearer_of(fundraiser.number)
        if wearer is None:
            return []
        if fundraiser.name and not (named or emailed or share_a_word(fundraiser.name, wearer.name)):
            return []
        return _narrowed([wearer], _narrowed(emailed, named))

    def resembling(self, fundraiser: Fundraiser) -> list[Runner]:
        """List the runners who share a word of a fundraiser's name, the rarest word's first."""
        words = sorted(words_of_name(fundraiser.name or ""))
        groups = sorted((self._by_word.get(word, []) for word in words), key=len)
        return list({runner.number: runner for group in groups for runner in group}.values())


def _narrowed(likelier: list[Runner], others: list[Runner]) -> list[Runner]:
    """Give the runners who are in both lists, or all of them if the lists have none in common."""
    numbers = {runner.number for runner in others}
    return [runner for runner in likelier if runner.number in numbers] or likelier + others
