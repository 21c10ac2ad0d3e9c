"""Taking back the latest import."""

from collections.abc import Sequence

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.past_imports import LaterWork, Obstacle, PastImport

_MOST_OBSTACLES_NAMED = 20


class ImportUndo:
    """The use case that undoes the latest import whole, unless something is built on it (R1).

    The import before it is then the latest, and can be undone in its turn.
    """

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def latest(self) -> PastImport | None:
        """Return the import that is next in line, whether or not it can still be undone."""
        with self._store.reading() as work:
            return work.import_history.latest()

    def survey(self) -> PastImport:
        """Return the import that would be undone, or refuse for what is built on it.

        Only `undo` can tell whether money that the import brought in has been handed over.
        """
        with self._store.reading() as work:
            return _undoable_import(work)

    def undo(self, seen: PastImport | None = None) -> PastImport:
        """Undo the latest import and return it. If the user was shown one, it must be that."""
        with self._store.changing() as work:
            latest = _undoable_import(work)
            if seen and seen.revision != latest.revision:
                raise ClubroomError(
                    f"Nothing was undone, because the latest is now {latest}.",
                    "Another desk has been importing. Look again.",
                )
            shortfalls_before = _shortfalls(work)
            work.import_history.undo(latest)
            overdrawn = [
                Obstacle(charity, LaterWork.HANDOVER)
                for charity, pence in _shortfalls(work).items()
                if pence > shortfalls_before.get(charity, 0)
            ]
            if overdrawn:
                raise _built_on_error(latest, overdrawn)
            return latest


def _undoable_import(work: UnitOfWork) -> PastImport:
    latest = work.import_history.latest()
    if latest is None:
        raise ClubroomError("There is no import to undo.", "To go further back, restore a backup.")
    if obstacles := work.import_history.obstacles_to_undoing(latest):
        raise _built_on_error(latest, obstacles)
    return latest


def _shortfalls(work: UnitOfWork) -> dict[str, int]:
    """Give, by each charity's name, how many pence more were handed over than received (R4)."""
    handovers = work.fundraising.handovers()
    if not handovers:
        return {}
    charities, pledges = work.fundraising.charities(), work.fundraising.pledges()
    accounts = CharityAccount.all_from(charities, pledges, handovers)
    return {str(each.charity): -each.held.pence for each in accounts if each.held.pence < 0}


def _built_on_error(latest: PastImport, obstacles: Sequence[Obstacle]) -> ClubroomError:
    lines = [f"Nothing was undone, because of what has been done since {latest}."]
    lines += [f"• {obstacle}" for obstacle in obstacles[:_MOST_OBSTACLES_NAMED]]
    if len(obstacles) > _MOST_OBSTACLES_NAMED:
        lines.append(f"• And {len(obstacles) - _MOST_OBSTACLES_NAMED:,} more.")
    lines.append("Undoing it would spoil that.")
    remedy = "Import a corrected file, or mend the records by hand."
    if any(obstacle.later_work is LaterWork.READS for obstacle in obstacles):
        remedy = (
            "To take out all of that file's reads, remove it under Chips or with “reads remove”."
        )
    return ClubroomError("\n".join(lines), remedy)
