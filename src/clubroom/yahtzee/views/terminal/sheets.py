"""A game's sheet, position, result and rules, written out for a terminal."""

import shutil
import textwrap

from clubroom.common.cli.console import is_interactive, say
from clubroom.common.cli.listing import show_cells
from clubroom.common.domain.text import shortened
from clubroom.yahtzee.model.feats import latest_feat
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views import record_wording, wording
from clubroom.yahtzee.views.sheet_table import SheetRow, SheetTable, column_of

_LINE_WIDTH = 79
# What a line leaves for all the names together.
_NAMES_WIDTH = 45


def show_sheet(table: SheetTable, game: Game | None = None) -> None:
    """Show all players' sheets side by side (Y6), and in a `game` what the dice would score."""
    offers = game.turn.possible_scores() if game else {}

    def cells_of(row: SheetRow) -> list[str]:
        cells = list(row.cells)
        if game and row.box and row.box in offers:
            cells[column_of(game.player, game)] = f"+{offers[row.box]}"
        return [row.label, *cells]

    name_width = _NAMES_WIDTH // len(table.columns)
    names = [shortened(column.name, name_width) for column in table.columns]
    sections = [[cells_of(row) for row in section] for section in table.sections()]
    are_numbers = [False] + [True for _ in names]
    show_cells(["", *names], sections, are_numbers)
    if table.footnote:
        say(table.footnote)


def show_position(game: Game) -> None:
    """Show a person their dice and what those would score, and on a first roll the sheet too."""
    turn = game.turn
    say()
    if turn.rolls_made == 1:
        show_sheet(SheetTable.of_game(game), game)
        say()
        # The last round's boxes are repeated, since the sheet has pushed them out of view.
        last_round = game.filled_boxes[-len(game.players) :]
        for filled in last_round:
            say(wording.filled_box(filled))
        say(f"{wording.progress(game)} · {wording.short_name(game.player)}'s turn")
    offers = turn.possible_scores()
    best_first = sorted(offers, key=lambda box: offers[box], reverse=True)
    scores = [wording.unbroken(f"{box.name} {offers[box]}") for box in best_first if offers[box]]
    _say_with_units_whole(f"Would score: {', '.join(scores) or 'nothing'}")
    say(f"Dice: {wording.faces(turn.dice)}   {wording.rerolls_and_stake(game)}.")
    show_feat(game)
    joker = wording.joker(turn)
    if joker:
        say(joker)


def show_feat(game: Game) -> None:
    """Cheer the feat that the game's latest step brought, if it brought one."""
    feat = latest_feat(game)
    if feat:
        show_cheer(record_wording.feat_cheer(feat))


def show_cheer(cheer: record_wording.Cheer) -> None:
    say(f"*** {cheer} ***")


def show_result(game: Game) -> None:
    """Show a finished game's sheet, its winners and its ranking (Y4)."""
    say()
    show_sheet(SheetTable.of_game(game))
    say(f"\n{wording.winners(game)}\n")
    rows = []
    for place, player in game.ranking():
        name = wording.marked_if_assisted(str(player), player.is_assisted)
        rows.append([str(place), name, str(player.sheet.total)])
    are_numbers = (True, False, True)
    show_cells(("Place", "Name", "Total"), [rows], are_numbers)


def show_rules(rules: RuleSet) -> None:
    """Show how to play one variant (Y1), and what each of its boxes needs and pays."""
    say(f"{rules.title}\n")
    for paragraph in wording.rules_paragraphs(rules):
        say(textwrap.fill(paragraph, _LINE_WIDTH) + "\n")
    are_numbers = (False, False, False)
    show_cells(wording.BOX_RULE_HEADINGS, [wording.box_rules(rules)], are_numbers)


def _say_with_units_whole(text: str) -> None:
    """Say a line that has no-break spaces. They decide where it wraps, and are printed plain."""
    if is_interactive():
        text = textwrap.fill(text, shutil.get_terminal_size().columns - 1, break_on_hyphens=False)
    say(text.replace(wording.NO_BREAK_SPACE, " "))
