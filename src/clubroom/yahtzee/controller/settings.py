"""What Yahtzee remembers between games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Protocol

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import YAHTZEE

_MOST_NAMES = 50


class Pace(Enum):
    """How many seconds each thing that a computer does stays in view."""

    SLOW = 1.8
    NORMAL = 0.9
    FAST = 0.3
    INSTANT = 0.0


@dataclass(frozen=True)
class Settings:
    rules: RuleSet = YAHTZEE
    entrants: tuple[Entrant, ...] = (Entrant(), Entrant(level="easy"))
    names: tuple[PlayerName, ...] = ()
    pace: Pace = Pace.NORMAL
    auto_roll: bool = False


class SettingsStore(Protocol):
    def read(self) -> Settings: ...

    def update(self, change: Callable[[Settings], Settings]) -> None: ...


class Memory:
    """The last line-up, people's names and the pace. Trouble with them is only ever a warning."""

    def __init__(self, store: SettingsStore) -> None:
        self._store = store
        self._warning: str | None = None
        try:
            self._settings = store.read()
        except StorageError as error:
            self._settings, self._warning = Settings(), str(error)

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def warnings(self) -> list[str]:
        return [self._warning] if self._warning else []

    def remember_line_up(self, rules: RuleSet, entrants: Sequence[Entrant]) -> None:
        people = [
            PlayerName(each.name) for each in entrants if each.name.strip() and not each.level
        ]

        def change(settings: Settings) -> Settings:
            names = tuple(dict.fromkeys([*people, *settings.names]))[:_MOST_NAMES]
            return replace(settings, rules=rules, entrants=tuple(entrants), names=names)

        self._change(change)

    def set_pace(self, pace: Pace) -> None:
        self._change(lambda settings: replace(settings, pace=pace))

    def set_auto_roll(self, wanted: bool) -> None:
        self._change(lambda settings: replace(settings, auto_roll=wanted))

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        self._settings, self._warning = change(self._settings), None
        try:
            self._store.update(change)
        except StorageError as error:
            self._warning = str(error)
