"""Recording that volunteers have come for their shifts."""

from collections.abc import Callable
from datetime import datetime

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.phones.sign_in import SignIn
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer


class SigningIn:
    """The use cases that list who has come for a shift, and record it at the desk (R8)."""

    def __init__(self, store: RaceStore, time_of_day: Callable[[], datetime]) -> None:
        self._store = store
        self._time_of_day = time_of_day

    def sign_ins(self) -> list[SignIn]:
        """List who has signed in for which shift, oldest first."""
        with self._store.reading() as work:
            return work.phones.sign_ins(work.volunteers.rota())

    def sign_in(self, volunteer: Volunteer, shift: Shift) -> None:
        """Sign a volunteer in for one of their shifts."""
        time = self._time_of_day()
        with self._store.changing() as work:
            record_sign_in(work, volunteer.serial, shift.serial, time)

    def withdraw(self, volunteer: Volunteer, shift: Shift) -> None:
        """Take back a sign-in."""
        with self._store.changing() as work:
            work.phones.set_sign_in(volunteer, shift, None)


def record_sign_in(
    work: UnitOfWork, volunteer_serial: int, shift_serial: int, time: datetime
) -> None:
    """Sign a volunteer in for a shift that they are on. If they have already, that time stands."""
    rota = work.volunteers.rota()
    shift = next((each for each in rota.shifts if each.serial == shift_serial), None)
    crew = shift.crew if shift else ()
    volunteer = next((each for each in crew if each.serial == volunteer_serial), None)
    if shift is None or volunteer is None:
        raise ClubroomError("That volunteer is not on that shift.", "Look at the rota again.")
    sign_ins = work.phones.sign_ins(rota)
    if not any(
        volunteer.is_same(each.volunteer) and shift.is_same(each.shift) for each in sign_ins
    ):
        work.phones.set_sign_in(volunteer, shift, time)
