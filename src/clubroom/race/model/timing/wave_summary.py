"""The race's starts as a list to show and to choose from, each with how many runners it has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.waves import Start, StartTimes, Wave, wave_key


class WaveSummary(NamedTuple):
    """One start, with its count of runners and the rules that put them in its wave.

    A wave with no rules holds only the runners whose entries name it.
    """

    start: Start
    runners: int
    rules: Sequence[Wave]

    @property
    def name(self) -> str:
        return self.start.wave

    @classmethod
    def all_from(
        cls, rules: Sequence[Wave], entries: Sequence[Entry], events: Sequence[Event]
    ) -> list[Self]:
        """List the main start and the waves. Each of `events` has its own too."""
        if not events:
            return cls._of_event(rules, entries, None)
        summaries = []
        for event in events:
            in_event = (entry for entry in entries if entry.event.name == event.name)
            for summary in cls._of_event(rules, in_event, event):
                if summary.runners or summary.name == MAIN_START:
                    summaries.append(summary)
        in_use = {wave_key(summary.name) for summary in summaries}
        main_start, *waves = cls._of_event(rules, (), None)
        unused_waves = [wave for wave in waves if wave_key(wave.name) not in in_use]
        return [*summaries, *unused_waves, main_start._replace(runners=len(entries))]

    @classmethod
    def _of_event(
        cls, rules: Sequence[Wave], entries: Iterable[Entry], event: Event | None
    ) -> list[Self]:
        """List those in no wave, the waves with rules in their order, and then the rest."""
        runners_by_spelling = Counter(map(StartTimes(rules).wave_of, entries))
        runners_by_key: Counter[str] = Counter()
        for spelling, count in runners_by_spelling.items():
            runners_by_key[wave_key(spelling)] += count

        # Of the spellings that differ only in case or accents, the first names the wave.
        names_by_key: dict[str, str] = {}
        for spelling in [MAIN_START, *(rule.name for rule in rules), *sorted(runners_by_spelling)]:
            names_by_key.setdefault(wave_key(spelling), spelling)

        summaries = []
        for key, name in names_by_key.items():
            own_rules = [rule for rule in rules if wave_key(rule.name) == key]
            summaries.append(cls(Start(name, event), runners_by_key[key], own_rules))
        return summaries


def find_start(summaries: Sequence[WaveSummary], wave: str, event: Event | None) -> Start | None:
    """Find the start that a wave's name, an event or both mean, or refuse if several could be."""
    if not wave and event is None:
        return Start()
    found = []
    for summary in summaries:
        start = summary.start
        fits_event = event is None or start.event is None or start.event.is_same(event)
        if fits_event and wave_key(start.wave) == wave_key(wave):
            found.append(start)
    in_events = [start for start in found if start.event]
    if len(in_events) > 1:
        events = listed([start.event for start in in_events])
        raise ClubroomError(f"{events} each have a wave {wave}.", "Say which, with --event.")
    if in_events:
        return in_events[0]
    return Start(found[0].wave, event) if found else None
