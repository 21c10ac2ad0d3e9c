"""The rule for telling which people in a file are volunteers who are already on record."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.race.model.volunteers.volunteer import Volunteer


class VolunteerKey(NamedTuple):
    """A name and an email address, as they are compared. `email` is "" if none was given."""

    name: str
    email: str

    @classmethod
    def of(cls, name: str, email: str | None) -> "VolunteerKey":
        """Make the key of a name and an email address as they were written."""
        return cls(searchable(name), (email or "").lower())


class VolunteerMatcher:
    """The matching of one file's people with the volunteers on record, which never guesses (R1).

    It goes by name and email address. Failing that, the name is enough if either side has no email
    address, unless the file also has someone who fits that volunteer exactly.
    """

    def __init__(
        self, volunteers: Iterable[Volunteer], keys_in_file: Collection[VolunteerKey]
    ) -> None:
        self._volunteers_by_key: dict[VolunteerKey, list[Volunteer]] = defaultdict(list)
        self._not_in_file_by_name: dict[str, list[Volunteer]] = defaultdict(list)
        self._keys_in_file = keys_in_file
        for volunteer in volunteers:
            key = VolunteerKey.of(volunteer.name, volunteer.details.email)
            self._volunteers_by_key[key].append(volunteer)
            if key not in keys_in_file:
                self._not_in_file_by_name[key.name].append(volunteer)
        self._matched_identities: set[object] = set()

    def match(self, name: str, email: str | None) -> Volunteer | None:
        """Find the volunteer whom a person in the file is, or None for a new one.

        Refuse a person who could be several volunteers, or one who has been matched already.
        """
        candidates = self._candidates(VolunteerKey.of(name, email))
        if not candidates:
            return None
        volunteer = candidates[0]
        if len(candidates) > 1 or volunteer.identity in self._matched_identities:
            cause = f"It is not clear which {name} this is."
            raise ClubroomError(cause, "Give each one an email address.")
        self._matched_identities.add(volunteer.identity)
        return volunteer

    def _candidates(self, key: VolunteerKey) -> list[Volunteer]:
        if exact := self._volunteers_by_key.get(key):
            return exact
        if not key.email:
            return self._not_in_file_by_name.get(key.name, [])
        without_email = key._replace(email="")
        if without_email in self._keys_in_file:
            return []
        return self._volunteers_by_key.get(without_email, [])
