"""Carrying changes between one desk and the database."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Change, Gun


class LogUpdate(NamedTuple):
    """The log from a point on. From 0, it takes the place of all that came before."""

    start: int
    changes: Sequence[Change]


class LogSynchroniser:
    """Keeps the line as it is stored, and gets each of a desk's changes into it once (R10)."""

    def __init__(self, store: RaceStore, race_id: str) -> None:
        self._store = store
        self._race_id = race_id
        self._line = FinishLine()
        self._sent = 0
        self._delivered = 0

    def exchange(self, own: Sequence[Change]) -> LogUpdate:
        """`own` only ever grows. If this raises, calling it again does what was left undone."""
        count = len(own)
        with self._store.reading() as work:  # A long log is read without holding anyone up.
            self._catch_up(work)
        if self._unsent(own, count):
            self._send(own, count)
        self._sent = count
        start, self._delivered = self._delivered, len(self._line.log)
        return LogUpdate(start, [each.change for each in self._line.log[start:]])

    def _send(self, own: Sequence[Change], count: int) -> None:
        line, stored = self._line, None
        try:
            with self._store.changing() as work:
                self._catch_up(work)
                stored = len(line.log)
                if changes := self._unsent(own, count):
                    applied = [each for each in changes if line.apply(each).is_applied]
                    work.finish_log.append(changes, stored + 1)
                    work.finish_log.update_crossings(line.crossings_after(applied))
                    if any(isinstance(m, Gun) for c in applied for m in c.removed + c.added):
                        work.timing.replace_guns(line.guns.values())
        except BaseException:
            if stored is not None:
                line.retract(stored)
            raise

    def _unsent(self, own: Sequence[Change], count: int) -> list[Change]:
        unsent = {each.id: each for each in own[self._sent : count] if not self._line.has(each)}
        return list(unsent.values())

    def _catch_up(self, work: UnitOfWork) -> None:
        if work.settings.race_id() != self._race_id:
            raise StorageError(f"{self._store} now holds another race.", "Open it afresh.")
        known = [each.change for each in self._line.log[-1:]]
        changes = work.finish_log.changes_from(len(self._line.log))
        if changes[: len(known)] != known:  # An older copy has taken its place.
            self._line.retract(0)
            self._sent = self._delivered = 0
            changes, known = work.finish_log.changes_from(0), []
        for change in changes[len(known) :]:
            self._line.apply(change)
