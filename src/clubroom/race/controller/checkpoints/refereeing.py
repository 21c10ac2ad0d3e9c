"""Ruling on the finishers who are flagged."""

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.results.standings import Standings
from clubroom.race.controller.timing.timekeeping import Timekeeping
from clubroom.race.model.checkpoints.flags import FlaggedFinisher, RefereeList
from clubroom.race.model.entries.runner import Runner


class Refereeing:
    """The use cases in which the referee accepts or disqualifies a flagged finisher (R2)."""

    def __init__(self, store: RaceStore, standings: Standings, timekeeping: Timekeeping) -> None:
        self._store = store
        self._standings = standings
        self._timekeeping = timekeeping

    def flagged(self) -> RefereeList:
        """List who is flagged, and why."""
        return self._standings.referee_list()

    def find(self, runner: Runner) -> FlaggedFinisher:
        """Find a runner's flags, or refuse if there are none."""
        for finisher in self.flagged().finishers:
            if finisher.placing.runner.is_same(runner):
                return finisher
        raise ClubroomError(f"{runner} is not flagged.", "Check the number.")

    def accept(self, seen: FlaggedFinisher) -> None:
        """Let a result stand despite the flags that were seen. Any other will still be raised."""
        self._keep_acceptances(seen, are_accepted=True)

    def reopen(self, seen: FlaggedFinisher) -> None:
        """Take an acceptance back, so that the finisher waits for the referee again."""
        self._keep_acceptances(seen, are_accepted=False)

    def disqualify(self, seen: FlaggedFinisher) -> None:
        """Disqualify a finisher, who loses their place and keeps their splits."""
        self._timekeeping.disqualify(seen.placing.runner)

    def _keep_acceptances(self, seen: FlaggedFinisher, are_accepted: bool) -> None:
        runner = seen.placing.runner
        acceptances = [flag.acceptance for flag in seen.flags] if are_accepted else []
        with self._store.changing() as work:
            work.entries.confirm(runner)
            work.splits.replace_acceptances(runner, acceptances)
