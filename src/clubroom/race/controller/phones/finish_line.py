"""Taking phones' times and numbers into the finish line."""

from collections.abc import Mapping
from threading import Lock
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.controller.timing.double_timing import double_timing_notices
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.recorder import Arrival, FinishRecorder
from clubroom.race.model.phones.access import Job, Phone
from clubroom.race.model.phones.actions import (
    Action,
    AddNumber,
    TakeBack,
    TakeTime,
    Verdicts,
    believed_moment,
    check_allowed,
)
from clubroom.race.model.timing.marks import Bib, Change, ChangeKind, Tap, bib_text
from clubroom.race.model.timing.outcome import TimeSource

_ROWS_SHOWN = 10
_MILLISECONDS_OF_DOUBT_WORTH_LOGGING = 1000
_MILLISECONDS_BETWEEN_CHECKS_OF_DESKS = 2000


class FinishSummary(NamedTuple):
    """What a phone shows of the finish line. `gun` is the moment of the race's first start."""

    gun: int | None
    times: int
    numbers: int
    last_rows: list[Arrival]
    warning: str | None


class PhoneFinishLine:
    """The use cases of the phones at the finish, each of which is a desk in the log (R2, R10).

    An action is one change, whose id is the action's key, so the journal alone says whether it has
    been made. Nothing here waits for the database, and any thread may use it.
    """

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session
        self._recorder = FinishRecorder(session)
        self._lock = Lock()
        self._warning: str | None = None
        self._desks_checked_at: int | None = None

    def perform(self, phone: Phone, actions: Mapping[str, Action]) -> Verdicts:
        """Make each action's change, unless it has been made. All are on disk when this returns.

        They share one write to the journal, since every other phone waits while the disk does.
        """
        verdicts: Verdicts = dict.fromkeys(actions)
        keys = {action_id: phone.key_of(action_id) for action_id in actions}
        with self._lock:
            self._session.apply_updates()
            with self._session.adopting() as adopt:
                for action_id, action in actions.items():
                    try:
                        check_allowed(action, Job.FINISH)
                        if self._session.line.entry_with_id(keys[action_id]) is None:
                            adopt(self._change_for(phone, keys[action_id], action))
                    except ClubroomError as refusal:
                        verdicts[action_id] = refusal
            if any(change.id in keys.values() for change in self._session.at_risk):
                raise StorageError("The laptop can't write its journal.", "Check its disk.")
        return verdicts

    def summary(self) -> FinishSummary:
        """Describe the end of the finish line's table, with every desk's changes."""
        with self._lock:
            self._session.apply_updates()
            pairing = self._recorder.pairing
            rows = range(max(0, len(pairing) - _ROWS_SHOWN), len(pairing))
            return FinishSummary(
                self._session.starts.first,
                len(pairing.taps),
                len(pairing.bibs),
                [self._recorder.arrival(row) for row in rows],
                self._two_desks_warning(),
            )

    def _two_desks_warning(self) -> str | None:
        """Say whether desks' times are mixed. That goes through every time, so not at each poll."""
        now = self._session.clock.now()
        checked_at = self._desks_checked_at
        if checked_at is None or abs(now - checked_at) >= _MILLISECONDS_BETWEEN_CHECKS_OF_DESKS:
            notices = double_timing_notices(self._session.line)
            self._warning = f"{notices[0].cause} Tell the desk." if notices else None
            self._desks_checked_at = now
        return self._warning

    def _change_for(self, phone: Phone, key: str, action: Action) -> Change:
        # A phone may have been offline when the line was cleared. So its change does not say which
        # clearing it follows, and its moment alone tells whether it was part of a rehearsal.
        blank = Change(
            id=key,
            moment=self._session.clock.now(),
            desk=phone.name,
            words="",
            removed=(),
            added=(),
            desk_id=phone.desk_id,
            race_date=self._session.log.notebook.note.race_date,
        )
        match action:
            case TakeTime():
                return self._tap(blank, action)
            case AddNumber():
                return self._number(blank, action)
            case TakeBack():
                return self._undo(blank, phone.key_of(action.action_id))
        raise TypeError(f"{type(action).__name__} is no action at the finish.")

    def _tap(self, blank: Change, action: TakeTime) -> Change:
        tap = Tap(believed_moment(action.moment, blank.moment), blank.id, TimeSource.TAPPED)
        words = f"Time in row {self._recorder.pairing.row_of(tap) + 1}"
        if action.uncertainty >= _MILLISECONDS_OF_DOUBT_WORTH_LOGGING:
            words += f", give or take {action.uncertainty / 1000:.1f} s"
        return blank._replace(moment=tap.moment, words=words, added=(tap,), kind=ChangeKind.TAP)

    def _number(self, blank: Change, action: AddNumber) -> Change:
        pairing = self._recorder.pairing
        if action.moment is None:
            moment = blank.moment
            rank = pairing.rank_for(len(pairing.bibs), moment)
        else:
            moment = believed_moment(action.moment, blank.moment)
            # The phone may have corrected its clock, which must not reorder its own numbers.
            previous = self._latest_bib_from(blank.desk_id)
            rank = max(moment, int(previous.rank) + 1) if previous else moment
        bib = Bib(rank, blank.id, TimeSource.TAPPED, bib_text(action.text))
        words = f"Number {bib.text} in row {pairing.row_of(bib) + 1}"
        known = len(self._session.line.log)
        return blank._replace(moment=moment, words=words, added=(bib,), known_entries=known)

    def _latest_bib_from(self, desk_id: str | None) -> Bib | None:
        for entry in reversed(self._session.line.log):
            if entry.change.desk_id == desk_id:
                for mark in entry.change.added:
                    if isinstance(mark, Bib):
                        return mark
        return None

    def _undo(self, blank: Change, undone_key: str) -> Change:
        line = self._session.line
        entry = line.entry_with_id(undone_key)
        if entry is None or entry.is_undo or not line.is_in_force(entry):
            raise ClubroomError("That is not in the list.", "There is nothing to undo.")
        undone = entry.change
        if not line.fits(undone.added, ()):
            raise ClubroomError("That has been changed at the desk since.", "Mend it there.")
        return blank._replace(
            words=f"Undid: {undone.words}", removed=undone.added, reverses=undone.id
        )
