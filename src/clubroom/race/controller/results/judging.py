"""Setting up the prizes that are judged, and recording who won them."""

from dataclasses import replace

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.judged_prize import JudgedPrize


class Judging:
    """The use cases of the prizes that judges give, such as best fancy dress (R7)."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def prizes(self) -> list[JudgedPrize]:
        with self._store.reading() as work:
            return work.results.judged_prizes()

    def find(self, title: str) -> JudgedPrize:
        """Read the prize that has a title, whatever the case and accents, or refuse."""
        prizes = self.prizes()
        for prize in prizes:
            if searchable(prize.title) == searchable(title):
                return prize
        remedy = f"Choose {listed(prizes, 'or')}, or add it." if prizes else "Add it first."
        raise ClubroomError(f"There is no judged prize {quoted(title)}.", remedy)

    def runners_in_costume(self) -> list[Runner]:
        """List the runners whom the judges usually choose from, by number."""
        with self._store.reading() as work:
            return sorted(work.results.runners_in_costume(), key=lambda runner: runner.number)

    def save(
        self, title: str, winner: RaceNumber | None = None, seen: JudgedPrize | None = None
    ) -> JudgedPrize:
        """Add a prize, or change the one `seen`. Any runner may win, or nobody yet."""
        with self._store.changing() as work:
            for other in work.results.judged_prizes():
                if searchable(other.title) == searchable(title) and not other.is_same(seen):
                    cause = f"There is a prize {quoted(other.title)} already."
                    raise field_error("title", cause, "Give this one another title.")
            runner = runner_wearing(work, winner) if winner else None
            prize = (
                replace(seen, title=title, winner=runner) if seen else JudgedPrize(title, runner)
            )
            return work.results.save(prize)

    def remove(self, seen: JudgedPrize) -> None:
        with self._store.changing() as work:
            work.results.remove(seen)
