"""The form for a new game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLayout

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
    WarningLabel,
)
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.model.players import MOST_PLAYERS, Entrant
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.views.window.actions import GameActions
from clubroom.yahtzee.views.window.setup.entrant_row import EntrantRow


class NewGameForm(Card):
    """The form that asks for the rules (Y1) and the players (Y2), and starts the game."""

    started = Signal(object)  # It carries the game's controller.

    def __init__(self, theme: Theme, lobby: Lobby, actions: GameActions) -> None:
        self._lobby = lobby
        self._computers = list(lobby.computers.by_level.values())
        self._seed: int | None = None
        self._rules = OptionButtons("Rules", {rules.title: rules for rules in RULE_SETS.values()})
        self._real_dice = OptionButtons("Dice", {"Screen dice": False, "Real dice": True})
        self._real_dice.hide()
        self._summary = Paragraph(ink="muted")
        self._rows: list[EntrantRow] = []
        self._rows_layout = column(spacing=TIGHT)
        self._add_button = Button("Add a player", self._add_row)
        self._problem = WarningLabel()
        super().__init__(self._lay_out(theme, actions))
        self._rules.changed.connect(self._show_summary)
        self._rules.submitted.connect(self._start)
        self._show_summary()

    @property
    def rules(self) -> RuleSet:
        """The rule set that is chosen at this moment."""
        return self._rules.value

    def reset(self, rules: RuleSet | None, seed: int | None) -> None:
        """Fill the form with the last game's players, and its rules unless others are given."""
        self._seed = seed
        self._rules.choose(rules or self._lobby.settings.current.rules)
        self._show_entrants(self._lobby.suggested_entrants())
        self._rows[0].focus_name()

    def choose_real_dice(self) -> None:
        """Choose real dice. Only from then on is the choice of dice in view."""
        self._real_dice.choose(True)
        self._real_dice.show()

    def _lay_out(self, theme: Theme, actions: GameActions) -> QLayout:
        title = row(IconView(theme, theme.icon, 3), Label("Yahtzee", "display"), None)
        read_rules = ActionButton("Read the rules", actions.rules, "quiet")
        rules = column(
            row(Label("Rules", "heading"), None, read_rules),
            self._rules,
            self._summary,
            spacing=TIGHT,
        )
        players = column(
            row((Label("Players", "heading"), 1), self._real_dice),
            group(self._rows_layout),
            spacing=TIGHT,
        )
        levels = " ".join(
            f"{computer.level.capitalize()} {computer.summary}" for computer in self._computers
        )
        about_levels = Paragraph(levels, ink="muted")
        adding = row((about_levels, 1), self._add_button)
        footer = column(self._problem, Button("Start the game", self._start, "primary"))
        return with_footer(title, None, rules, None, players, adding, None, None, footer=footer)

    def _show_summary(self) -> None:
        self._summary.setText(self.rules.summary)

    def _entrants(self) -> list[Entrant]:
        return [entrant_row.entrant for entrant_row in self._rows]

    def _add_row(self) -> None:
        self._show_entrants([*self._entrants(), Entrant()])
        self._rows[-1].focus_name()
        # The scrolling waits until the layout has made room for the new row.
        QTimer.singleShot(0, self, partial(scroll_to, self._add_button))

    def _remove_row(self, index: int) -> None:
        entrants = self._entrants()
        del entrants[index]
        self._show_entrants(entrants)
        self._add_button.setFocus()

    def _show_entrants(self, entrants: Sequence[Entrant]) -> None:
        clear(self._rows_layout)
        known_names = self._lobby.known_names()
        self._rows = [EntrantRow(entrant, known_names, self._computers) for entrant in entrants]
        for index, entrant_row in enumerate(self._rows):
            self._rows_layout.addWidget(entrant_row)
            entrant_row.show()
            entrant_row.set_number(index + 1, can_be_removed=len(entrants) > 1)
            entrant_row.submitted.connect(self._start)
            entrant_row.removed.connect(partial(self._remove_row, index))
        self._add_button.setEnabled(len(entrants) < MOST_PLAYERS)
        self._problem.warn(None)
        tab_in_reading_order(self)

    def _start(self) -> None:
        try:
            controller = self._lobby.start(
                self.rules, self._entrants(), self._seed, real_dice=self._real_dice.value
            )
        except ClubroomError as error:
            self._problem.warn(str(error))
        else:
            self.started.emit(controller)
