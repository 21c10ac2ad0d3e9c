"""The record that a volunteer has come for a shift."""

from datetime import datetime
from typing import NamedTuple

from clubroom.race.model.volunteers.volunteer import Shift, Volunteer


class SignIn(NamedTuple):
    """The time at which a volunteer said that they had come for one of their shifts (R8)."""

    volunteer: Volunteer
    shift: Shift
    time: datetime
