"""Applying the actions of phones away from the finish, which go straight to the database."""

from collections.abc import Mapping

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.phones.entry_approval import keep_waiting
from clubroom.race.controller.phones.signing_in import record_sign_in
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.controller.timing.attendance import record_check_in
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.timekeeping import record_typed
from clubroom.race.model.checkpoints.checkpoint import Checkpoint, checkpoint_key
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.events.event import Event
from clubroom.race.model.phones.access import Phone
from clubroom.race.model.phones.actions import (
    Action,
    AskToEnter,
    CheckIn,
    NoteDropOut,
    NotePassing,
    SignInForShift,
    TakeBack,
    Verdicts,
    believed_moment,
    check_allowed,
)
from clubroom.race.model.phones.sightings import Sighting
from clubroom.race.model.timing.outcome import NO_OUTCOME, NonFinishReason, Outcome


class StoredActions:
    """The use cases of phones at checkpoints, check-in, entries and shifts (R1, R2, R8).

    An action's key is stored in the same transaction as what it does, so it is applied once.
    """

    def __init__(self, store: RaceStore, clock: RaceClock) -> None:
        self._store = store
        self._clock = clock

    def perform(self, phone: Phone, actions: Mapping[str, Action]) -> Verdicts:
        """Apply each action unless it has been applied, as far as the database takes them."""
        verdicts: Verdicts = {}
        for action_id, action in actions.items():
            try:
                self._apply(phone, action_id, action)
                verdicts[action_id] = None
            except StorageError:
                if verdicts:  # Later actions may depend on this one, so they all wait.
                    break
                raise
            except ClubroomError as refusal:
                verdicts[action_id] = refusal
        return verdicts

    def _apply(self, phone: Phone, action_id: str, action: Action) -> None:
        check_allowed(action, phone.job)
        key = phone.key_of(action_id)
        with self._store.changing() as work:
            if work.phones.has_applied(key):
                return
            now = self._clock.now()
            dropped_out = None
            match action:
                case NotePassing(number, moment):
                    _note_passing(work, phone, key, number, believed_moment(moment, now))
                case NoteDropOut(number):
                    _note_drop_out(work, phone, number)
                    dropped_out = number
                case TakeBack(undone_id):
                    _take_back(work, phone, phone.key_of(undone_id))
                case CheckIn(number, is_here):
                    record_check_in(work, number, is_here)
                case AskToEnter(entry):
                    keep_waiting(work, entry, self._clock.time_of_day(now))
                case SignInForShift(volunteer, shift):
                    record_sign_in(work, volunteer, shift, self._clock.time_of_day(now))
                case _:
                    raise TypeError(f"{type(action).__name__} is an action at the finish.")
            work.phones.note_applied(key, dropped_out)


def _note_passing(
    work: UnitOfWork, phone: Phone, key: str, number: RaceNumber, moment: int
) -> None:
    runner = runner_wearing(work, number)
    checkpoint = _checkpoint_called(work, runner.event, phone.checkpoint or "")
    if checkpoint is None:
        raise ClubroomError(
            f"The course of {runner} has no checkpoint {phone.checkpoint}.",
            "Check the number, or tell the desk.",
        )
    work.phones.add_sighting(key, number, Sighting(checkpoint.key, moment))


def _checkpoint_called(work: UnitOfWork, event: Event, name: str) -> Checkpoint | None:
    """Find the event's checkpoint that has a name, or else the one that had it."""
    key = checkpoint_key(name)
    if checkpoint := event.checkpoint_with_key(key):
        return checkpoint
    renamed = work.splits.former_names(event)
    return next((renamed[former] for former in renamed if checkpoint_key(former) == key), None)


def _note_drop_out(work: UnitOfWork, phone: Phone, number: RaceNumber) -> None:
    runner = runner_wearing(work, number)
    if runner.outcome.is_known:
        raise ClubroomError(
            f"{runner} has {runner.outcome.time or runner.outcome} already.",
            "Check the number, or tell the desk.",
        )
    record_typed(work, runner, _drop_out_at(work, phone, runner.event))


def _drop_out_at(work: UnitOfWork, phone: Phone, event: Event) -> Outcome:
    """Make a drop-out's outcome, with the miles to the phone's checkpoint if the event has it."""
    checkpoint = _checkpoint_called(work, event, phone.checkpoint or "")
    miles = checkpoint.distance.miles if checkpoint else None
    return Outcome(reason=NonFinishReason.DID_NOT_FINISH, miles=miles)


def _take_back(work: UnitOfWork, phone: Phone, key: str) -> None:
    if work.phones.withdraw_sighting(key):
        return
    number = work.phones.take_drop_out(key)
    if number is None:
        raise ClubroomError("That is not on record.", "There is nothing to undo.")
    runner = runner_wearing(work, number)
    if not runner.outcome.says_the_same_as(_drop_out_at(work, phone, runner.event)):
        raise ClubroomError("That has been changed at the desk since.", "Mend it there.")
    record_typed(work, runner, NO_OUTCOME)
