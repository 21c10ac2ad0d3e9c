"""Score sheets and rules in characters."""

import textwrap

from clubroom.common.cli.console import say
from clubroom.common.cli.listing import show_cells
from clubroom.common.domain.text import shortened
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.sheet_table import Row, SheetTable

# What 80 columns leave for all the names.
_NAME_WIDTH = 45


def show_sheet(table: SheetTable, game: Game | None = None) -> None:
    """All players side by side (Y6). In a game, the open boxes show what the dice would score."""
    has_dice = game and not game.turn.dice_to_roll
    offers = game.turn.sheet.offer(game.turn.dice).points if game and has_dice else {}

    def cells(row: Row) -> list[str]:
        texts = list(row.cells)
        if game and row.box and row.box in offers:
            texts[game.players.index(game.player)] = f"+{offers[row.box]}"
        return [row.label, *texts]

    names = [shortened(each.name, _NAME_WIDTH // len(table.columns)) for each in table.columns]
    sections = [[cells(row) for row in section] for section in table.sections()]
    show_cells(["", *names], sections, [False, *[True] * len(names)])
    if table.footnote:
        say(table.footnote)


def show_rules(rules: RuleSet) -> None:
    say(f"{rules.title}\n")
    for paragraph in wording.rules(rules):
        say(textwrap.fill(paragraph, 79) + "\n")
    show_cells(("Box", "Needs", "Scores"), [wording.box_table(rules)], [False] * 3)
