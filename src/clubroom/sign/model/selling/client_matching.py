"""The rules for which line of an imported client book is which client, and for making up IDs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.cancellation import cancellable
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import quoted, searchable, some_of
from clubroom.sign.model.folding import folded
from clubroom.sign.model.selling.client import Client

_LONGEST_ID_STEM = 20
# Words that start many names, and so tell no client from another.
_TITLES = {"the", "mr", "mrs", "ms", "miss", "mx", "dr", "prof", "rev", "revd", "sir", "messrs"}


class ListedClient(NamedTuple):
    """What one line of a file says of a client (S1). Anything but the name may be blank."""

    id: str
    name: str
    address: str = ""
    phone: str = ""
    credit: int | None = None

    @property
    def details(self) -> tuple[str, str, str]:
        """The name, address and phone, in the form in which they are compared."""
        return _details_of(self)

    def resembles(self, client: Client) -> bool:
        """Whether either name is within the other, or they share an address or a phone."""
        has_the_name = _holds(client.name, self.name) or _holds(self.name, client.name)
        return has_the_name or self.shares_a_contact_with(client)

    def shares_a_contact_with(self, client: Client) -> bool:
        return any(ours == theirs for ours, theirs in self._contacts_beside(client))

    def contradicts(self, client: Client) -> bool:
        """Whether both have an address or both a phone, and neither of those is the same."""
        return bool(self._contacts_beside(client)) and not self.shares_a_contact_with(client)

    def applied_to(self, client: Client) -> Client:
        """Return a client with these details. A blank, or a part of an address, erases nothing."""
        address_parts = set(self.address.split(", ")) - {""}
        is_known = address_parts <= set(client.address.split(", "))
        address = client.address if is_known else self.address
        return replace(client, name=self.name, address=address, phone=self.phone or client.phone)

    def _contacts_beside(self, client: Client) -> list[tuple[str, str]]:
        """Pair the addresses and the phones, leaving out either if one of the two lacks it."""
        pairs = zip(self.details[1:], _details_of(client)[1:], strict=True)
        return [pair for pair in pairs if all(pair)]


class NamesakeAnswer(StrEnum):
    """The user's word on a line that is like a client in the book, and lacks that client's ID."""

    SAME = "same"
    DIFFERENT = "different"


class ClientMatcher:
    """The finder of the client in the book that each line of a file is about (S2).

    An ID settles it, and so do all the details of a line that has no ID. Any other line is
    compared with the clients that are left over, but one with an unused ID is a new client unless
    the user says otherwise. No client is matched twice.
    """

    def __init__(self, on_record: Sequence[Client], listed: Mapping[int, ListedClient]) -> None:
        """`listed` has all the file's lines, by their numbers."""
        self._listed = listed
        self._certain: dict[int, Client] = {}
        unmatched = {folded(client.id): client for client in on_record}
        for line, each in cancellable(listed.items()):
            if folded(each.id) in unmatched:
                self._certain[line] = unmatched.pop(folded(each.id))
        by_details = {_details_of(client): client for client in cancellable(unmatched.values())}
        for line, each in cancellable(listed.items()):
            if not each.id and each.details in by_details:
                client = self._certain[line] = by_details.pop(each.details)
                del unmatched[folded(client.id)]

        self._left_over: dict[tuple[str, ...], list[Client]] = defaultdict(list)
        for client in cancellable(unmatched.values()):
            for likeness in _likenesses(client):
                self._left_over[likeness].append(client)

    def clients_like(self, line: int) -> list[Client]:
        """List the unmatched clients who have a line's name, or else its address and phone."""
        groups = (self._left_over[likeness] for likeness in _likenesses(self._listed[line]))
        return list(next(filter(None, groups), []))

    def match(self, line: int, answer: NamesakeAnswer | None) -> Client | None:
        """Find a line's client, or None if they are new. Refuse a doubtful line with no ID."""
        if line in self._certain:
            return self._certain[line]
        listed = self._listed[line]
        alike = self.clients_like(line)
        is_new_by_its_id = listed.id and answer is None
        if not alike or is_new_by_its_id or answer is NamesakeAnswer.DIFFERENT:
            return None

        client = alike[0]
        has_the_name = listed.details[0] == _details_of(client)[0]
        is_plain = not listed.id and has_the_name and not listed.contradicts(client)
        if len(alike) == 1 and (is_plain or answer is NamesakeAnswer.SAME):
            for likeness in _likenesses(client):
                self._left_over[likeness].remove(client)
            return client
        cause = f"{quoted(listed.name)} may be in the book already, like {some_of(alike)}."
        remedy = "If so, give the line their ID."
        if answer:
            raise ClubroomError(cause, remedy)
        raise AmbiguousInputError(cause, remedy, "namesakes")


class IdIssuer:
    """The maker of new IDs from names, such as Andreas1 and then Andreas2 (S1)."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(map(folded, taken))
        self._last_numbers: Counter[str] = Counter()

    def id_for(self, name: str) -> str:
        """Follow the first word of a name that is not a title with the lowest free number."""
        words = [re.sub(r"[\W_]", "", word) for word in name.split()]
        telling_words = (word for word in words if word.lower() not in {"", "and", *_TITLES})
        stem = next(telling_words, "Client")
        stem = stem[:_LONGEST_ID_STEM]
        while True:
            self._last_numbers[folded(stem)] += 1
            new_id = f"{stem}{self._last_numbers[folded(stem)]}"
            if folded(new_id) not in self._taken:
                self._taken.add(folded(new_id))
                return new_id


def _details_of(client: Client | ListedClient) -> tuple[str, str, str]:
    address = " ".join(_words_in(client.address))
    return searchable(client.name), address, re.sub(r"\D", "", client.phone)


def _likenesses(client: Client | ListedClient) -> list[tuple[str, ...]]:
    """List what may show two clients to be one: their name, or both their address and phone."""
    name, address, phone = _details_of(client)
    return [(name,), (address, phone)] if address and phone else [(name,)]


def _holds(whole: str, part: str) -> bool:
    return set(_words_in(part)) <= set(_words_in(whole))


def _words_in(text: str) -> list[str]:
    return re.findall(r"\w+", searchable(text))
