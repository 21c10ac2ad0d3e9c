"""Recording splits by hand."""

from collections.abc import Mapping

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.splits import Split
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime


class SplitKeeping:
    """The use case that types, corrects and clears a runner's splits (R2)."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def record(self, seen: Runner, times: Mapping[Checkpoint, RaceTime | None]) -> Runner:
        """Record a runner's times at some checkpoints. None clears one, so that a mat's counts."""
        with self._store.changing() as work:
            work.entries.confirm(seen)
            work.settings.confirm(seen.event)
            runner = runner_wearing(work, seen.number)
            for checkpoint, time in times.items():
                before = runner.split_at(checkpoint)
                if time and not (before and before.time == time):
                    work.splits.record([(runner, Split(checkpoint, time, TimeSource.TYPED))])
                elif before and not time:
                    _clear(work, runner, before)
            return runner_wearing(work, seen.number)


def _clear(work: UnitOfWork, runner: Runner, split: Split) -> None:
    if split.is_recorded:
        work.splits.clear(runner, split.checkpoint)
    elif split.source is TimeSource.PHONE:
        work.phones.withdraw_sightings_at(runner.number, split.checkpoint.key)
    else:
        raise ClubroomError(
            f"The split of {runner} at {split.checkpoint} was neither typed nor imported.",
            "Type another in its place.",
        )
