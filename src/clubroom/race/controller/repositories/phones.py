"""What the use cases need of all that phones have put in the database."""

from datetime import datetime
from typing import Protocol

from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.phones.sightings import Sighting
from clubroom.race.model.phones.sign_in import SignIn
from clubroom.race.model.phones.waiting_entry import WaitingEntry
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer


class PhoneRepository(Repository, Protocol):
    """The repository of waiting entries, sightings, sign-ins, and the keys of applied actions.

    Sightings are read as part of each runner's splits.
    """

    def has_applied(self, action_key: str) -> bool: ...

    def note_applied(self, action_key: str, dropped_out: RaceNumber | None = None) -> None:
        """Note that an action has been applied, with the number of any drop-out that it made."""

    def take_drop_out(self, action_key: str) -> RaceNumber | None:
        """Return the number whose drop-out an action made, and forget that it did."""

    def add_sighting(self, action_key: str, number: RaceNumber, sighting: Sighting) -> None: ...

    def withdraw_sighting(self, action_key: str) -> bool:
        """Take back the sighting that an action made, and say whether one stood."""

    def withdraw_sightings_at(self, number: RaceNumber, checkpoint_key: str) -> None:
        """Take back every phone's sightings of a number at a checkpoint."""

    def waiting_entries(self) -> list[WaitingEntry]:
        """List the entries that wait, oldest first."""

    def waiting_entry_count(self) -> int: ...

    def sign_ins(self, rota: Rota) -> list[SignIn]:
        """List the sign-ins of those who are still on their shifts, oldest first."""

    def set_sign_in(self, volunteer: Volunteer, shift: Shift, time: datetime | None) -> None:
        """Store when a volunteer signed in for a shift. None says that they have not."""
