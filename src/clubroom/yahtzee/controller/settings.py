"""The settings that Yahtzee remembers between games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.yahtzee.model.players import PERSON, Computer, Entrant
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import YAHTZEE

_MOST_NAMES = 50
_MOST_COACHED_SEATS = 50


class Pace(Enum):
    """The speed of computers' turns, as the seconds for which each of their steps stays in view."""

    SLOW = 1.8
    NORMAL = 0.9
    FAST = 0.3
    INSTANT = 0.0


class CoachedSeat(NamedTuple):
    """A player who has called in the coach, by their game's number and their place in it."""

    game: int
    seat: int
    tolerance: float


@dataclass(frozen=True)
class Settings:
    """The rules and line-up of the last game, and the user's preferences for play."""

    rules: RuleSet
    entrants: tuple[Entrant, ...]
    # The people who have played, latest first, whose names are suggested for a new game.
    names: tuple[PlayerName, ...] = ()
    pace: Pace = Pace.NORMAL
    # Whether the window makes the first roll of a person's turn unasked.
    auto_roll: bool = False
    # Latest first, so that the coach is still there when a game is resumed.
    coached: tuple[CoachedSeat, ...] = ()
    # Whether each player's chance of winning is in view during a game.
    show_chances: bool = True

    @classmethod
    def default(cls, opponent: Computer) -> "Settings":
        """Return a first run's settings: the original game, for a person and this computer."""
        return cls(YAHTZEE, (Entrant(), Entrant(way_of_playing=opponent)))

    @property
    def people(self) -> list[PlayerName]:
        """The names of the line-up's people, but for those who gave none."""
        return [
            PlayerName(entrant.name)
            for entrant in self.entrants
            if entrant.name.strip() and entrant.way_of_playing is PERSON
        ]


class SettingsStore(Protocol):
    """The storage of the settings, which several windows and consoles may share."""

    def read(self) -> Settings: ...

    def update(self, change: Callable[[Settings], Settings]) -> None:
        """Apply a change to the settings as they are stored at this moment."""


class RememberedSettings:
    """The settings in use, which are stored whenever they change.

    A failure to read or store them stops nothing, and is only ever a warning.
    """

    def __init__(self, store: SettingsStore, defaults: Settings) -> None:
        self._store = store
        self._warning: str | None = None
        try:
            self._current = store.read()
        except StorageError as error:
            self._current = defaults
            self._warning = str(error)

    @property
    def current(self) -> Settings:
        return self._current

    @property
    def warnings(self) -> list[str]:
        """The reason why the settings could not be read or last stored, if there is one."""
        return [self._warning] if self._warning else []

    def remember_line_up(self, rules: RuleSet, entrants: Sequence[Entrant]) -> None:
        """Keep a new game's rules and entrants for the next one, and its people's names."""

        def change(settings: Settings) -> Settings:
            settings = replace(settings, rules=rules, entrants=tuple(entrants))
            names = tuple(dict.fromkeys([*settings.people, *settings.names]))[:_MOST_NAMES]
            return replace(settings, names=names)

        self._change(change)

    def set_coach(self, game: int, seat: int, tolerance: float | None) -> None:
        """Keep a player's tolerance for when their game is resumed, or with None forget it."""
        new = [] if tolerance is None else [CoachedSeat(game, seat, tolerance)]

        def change(settings: Settings) -> Settings:
            others = [each for each in settings.coached if (each.game, each.seat) != (game, seat)]
            return replace(settings, coached=(*new, *others)[:_MOST_COACHED_SEATS])

        self._change(change)

    def forget_coach(self, game: int) -> None:
        for each in self._current.coached:
            if each.game == game:
                self.set_coach(game, each.seat, None)

    def set_pace(self, pace: Pace) -> None:
        self._change(lambda settings: replace(settings, pace=pace))

    def set_auto_roll(self, wanted: bool) -> None:
        self._change(lambda settings: replace(settings, auto_roll=wanted))

    def set_show_chances(self, wanted: bool) -> None:
        self._change(lambda settings: replace(settings, show_chances=wanted))

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        self._current = change(self._current)
        self._warning = None
        try:
            self._store.update(change)
        except StorageError as error:
            self._warning = str(error)
