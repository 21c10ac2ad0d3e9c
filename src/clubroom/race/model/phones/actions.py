"""The things that a phone can ask for, and the jobs that may ask for each."""

from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.phones.access import Job

# In milliseconds. A phone's measure of the race clock is never exact, and it may be long offline.
_FURTHEST_AHEAD = 5000
_FURTHEST_BEHIND = 86_400_000


class TakeTime(NamedTuple):
    """A tap at the finish, at a moment on the race clock, give or take some milliseconds."""

    moment: int
    uncertainty: int = 0


class AddNumber(NamedTuple):
    """A number that was typed at the finish, with the moment if the phone knew the race clock."""

    text: str
    moment: int | None = None


class NotePassing(NamedTuple):
    """Word that a number went by the phone's checkpoint at a moment."""

    number: RaceNumber
    moment: int


class NoteDropOut(NamedTuple):
    """Word that a runner has given up."""

    number: RaceNumber


class TakeBack(NamedTuple):
    """The undoing of one of the same phone's earlier actions."""

    action_id: str


class CheckIn(NamedTuple):
    """The checking in of a runner, or the taking back of that."""

    number: RaceNumber
    is_here: bool = True


class AskToEnter(NamedTuple):
    """A runner's own entry, which is to wait for approval."""

    entry: Entry


class SignInForShift(NamedTuple):
    """A volunteer's word that they have come for a shift. Each is given by its serial."""

    volunteer: int
    shift: int


Action = (
    TakeTime
    | AddNumber
    | NotePassing
    | NoteDropOut
    | TakeBack
    | CheckIn
    | AskToEnter
    | SignInForShift
)

# What became of some actions, by their ids: the reason for a refusal, or None if one was done.
Verdicts = dict[str, ClubroomError | None]

_ACTIONS_OF_JOBS = {
    Job.FINISH: (TakeTime, AddNumber, TakeBack),
    Job.CHECKPOINT: (NotePassing, NoteDropOut, TakeBack),
    Job.CHECK_IN: (CheckIn,),
    Job.ENTER: (AskToEnter,),
    Job.SHIFTS: (SignInForShift,),
}


def check_allowed(action: Action, job: Job) -> None:
    """Refuse an action that is another job's (R10)."""
    if not isinstance(action, _ACTIONS_OF_JOBS[job]):
        raise ClubroomError("That is not this phone's job.", "Scan the code for that job.")


def believed_moment(moment: int, now: int) -> int:
    """Return a phone's moment, but no later than now. Refuse one that can't be true (R2)."""
    if not now - _FURTHEST_BEHIND <= moment <= now + _FURTHEST_AHEAD:
        when = "in the future" if moment > now else "over a day ago"
        raise ClubroomError(
            f"By the race's clock, that was {when}.", "Tell the desk, and reload this page."
        )
    return min(moment, now)
