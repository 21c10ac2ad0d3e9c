"""Dividing the runners into waves that start at different times."""

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.timing.wave_summary import WaveSummary
from clubroom.race.model.timing.waves import StartTimes, Wave, wave_key


class WaveSetup:
    """The use cases that list the waves, and keep the rules for who is in each (R2)."""

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def starts(self) -> StartTimes:
        """Read the waves' rules and their starts, as the database has them."""
        with self._store.reading() as work:
            return work.timing.starts()

    def waves(self) -> list[WaveSummary]:
        """List the main start, any events' own, and every wave that a rule or an entry names."""
        with self._store.reading() as work:
            rules = work.timing.waves()
            starts = work.timing.starts()
        roster = self._roster.refresh()
        entries = [runner.details for runner in roster.unsorted_runners]
        return WaveSummary.all_from(rules, entries, starts.events_started_apart(roster.race.events))

    def find_wave(self, name: str) -> WaveSummary:
        """Find a wave by its name, whatever the case and accents, or refuse."""
        for wave in self.waves():
            if wave_key(wave.name) == wave_key(name):
                return wave
        raise ClubroomError(f"There is no wave {name}.", "Choose one from the list, or add it.")

    def add_wave(self, rule: Wave) -> Wave:
        """Add a rule that puts a class, or a range of numbers, in a wave."""
        rule = rule.checked()
        with self._store.changing() as work:
            return work.timing.save_wave(rule)

    def remove_wave(self, seen: WaveSummary) -> None:
        """Remove a wave's rules. Runners whose entries name the wave stay in it."""
        if not seen.rules:
            raise ClubroomError(
                "That wave has no rule.", "To change it, edit its runners' entries."
            )
        with self._store.changing() as work:
            for rule in seen.rules:
                work.timing.remove_wave(rule)
