"""The form for a new game."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QCompleter, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import (
    TIGHT,
    clear,
    column,
    group,
    row,
    scroll_to,
    tab_in_reading_order,
    with_footer,
)
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import (
    ActionButton,
    Button,
    Card,
    IconView,
    Label,
    Paragraph,
    TextField,
    WarningLabel,
)
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.ports import LEVELS
from clubroom.yahtzee.model.players import MOST_PLAYERS, PERSON, Computer, Entrant, WayOfPlaying
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.views.window.actions import Actions


class SeatRow(QWidget):
    """One player: a name, and whether they are a person or the computer (Y2)."""

    submitted = Signal()
    removed = Signal()

    def __init__(
        self, entrant: Entrant, known_names: Sequence[str], computers: Iterable[Computer]
    ) -> None:
        super().__init__()
        self._name = TextField("", entrant.name)
        self._name.setPlaceholderText("Name")
        if known_names:
            completer = QCompleter(known_names, self)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            self._name.setCompleter(completer)
        ways: dict[str, WayOfPlaying] = {"Person": PERSON}
        ways |= {computer.level.capitalize(): computer for computer in computers}
        self._level = OptionButtons("", ways)
        self._level.choose(entrant.way_of_playing)
        self._remove = Button("×", self.removed.emit, "quiet")
        self._remove.setToolTip("Remove this player")
        self.setLayout(row((self._name, 1), self._level, self._remove, spacing=TIGHT))
        self._name.returnPressed.connect(self._submit)
        self._level.submitted.connect(self.submitted)

    @property
    def entrant(self) -> Entrant:
        return Entrant(self._name.text(), self._level.value)

    def _submit(self) -> None:
        """Enter on a suggested name only takes that name."""
        completer = self._name.completer()
        popup = completer.popup() if completer else None
        if not (popup and popup.isVisible()):
            self.submitted.emit()

    def focus_name(self) -> None:
        self._name.setFocus()

    def show_place(self, number: int, is_alone: bool) -> None:
        self._name.setAccessibleName(f"Name of player {number}")
        self._level.setAccessibleName(f"Kind of player {number}")
        self._remove.setAccessibleName(f"Remove player {number}")
        self._remove.setVisible(not is_alone)


class NewGameForm(Card):
    """Asks for the rules (Y1) and the players (Y2), starting from those of the last game."""

    started = Signal(GameController)

    def __init__(self, theme: Theme, lobby: Lobby, actions: Actions) -> None:
        self._lobby = lobby
        self._seed: int | None = None
        self._rules = OptionButtons("Rules", {each.title: each for each in RULE_SETS.values()})
        self._dice = OptionButtons("Dice", {"Screen dice": False, "Real dice": True})
        self._summary = Paragraph(ink="muted")
        self._seats: list[SeatRow] = []
        self._seat_rows = column(spacing=TIGHT)
        self._add = Button("Add a player", self._add_seat)
        self._problem = WarningLabel()
        read_rules = ActionButton("Read the rules", actions.rules, "quiet")
        levels = " ".join(f"{name.capitalize()} {summary}" for name, summary in LEVELS.items())
        levels = f"The computer has three levels. {levels}"
        super().__init__(
            with_footer(
                row(IconView(theme, theme.icon, 3), Label("Yahtzee", "display"), None),
                None,
                column(
                    row(Label("Rules", "heading"), None, read_rules),
                    self._rules,
                    self._summary,
                    spacing=TIGHT,
                ),
                None,
                column(
                    row((Label("Players", "heading"), 1), self._dice),
                    group(self._seat_rows),
                    spacing=TIGHT,
                ),
                row(self._add, (Paragraph(levels, ink="muted"), 1)),
                None,
                None,
                footer=column(self._problem, Button("Start the game", self._start, "primary")),
            )
        )
        self._rules.changed.connect(lambda: self._summary.setText(self.rules.summary))
        self._rules.submitted.connect(self._start)
        self._summary.setText(self.rules.summary)

    @property
    def rules(self) -> RuleSet:
        return self._rules.value

    def enter(self, rules: RuleSet | None, seed: int | None, real_dice: bool | None) -> None:
        self._dice.choose(self._dice.value if real_dice is None else real_dice)
        settings = self._lobby.settings.current
        self._seed = seed
        self._rules.choose(rules or settings.rules)
        self._show_seats(settings.entrants)
        self._seats[0].focus_name()

    def _add_seat(self) -> None:
        self._show_seats([*self._entrants(), Entrant()])
        self._seats[-1].focus_name()
        QTimer.singleShot(0, self, partial(scroll_to, self._add))  # Once there is room for it.

    def _remove_seat(self, index: int) -> None:
        self._show_seats([each for place, each in enumerate(self._entrants()) if place != index])
        self._add.setFocus()

    def _entrants(self) -> list[Entrant]:
        return [seat.entrant for seat in self._seats]

    def _show_seats(self, entrants: Sequence[Entrant]) -> None:
        clear(self._seat_rows)
        names = [str(each) for each in self._lobby.settings.current.names]
        self._seats = [
            SeatRow(entrant, names, self._lobby.computers.by_level.values()) for entrant in entrants
        ]
        for index, seat in enumerate(self._seats):
            self._seat_rows.addWidget(seat)
            seat.show()
            seat.show_place(index + 1, is_alone=len(entrants) == 1)
            seat.submitted.connect(self._start)
            seat.removed.connect(partial(self._remove_seat, index))
        self._add.setEnabled(len(entrants) < MOST_PLAYERS)
        self._problem.warn(None)
        tab_in_reading_order(self)

    def _start(self) -> None:
        try:
            self.started.emit(
                self._lobby.start(self.rules, self._entrants(), self._seed, self._dice.value)
            )
        except ClubroomError as error:
            self._problem.warn(str(error))
