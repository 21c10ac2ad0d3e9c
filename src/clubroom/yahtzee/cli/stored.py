"""The commands for stored games."""

from pathlib import Path

import click

from clubroom.common.cli.console import agrees, is_interactive
from clubroom.common.cli.listing import format_option
from clubroom.common.cli.printing import save_document, start_printing
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.exports import require_suffix
from clubroom.yahtzee.cli.options import DEFAULT_RULES, rules_option, search_option
from clubroom.yahtzee.cli.wiring import new_stored_games
from clubroom.yahtzee.controller.ports import GameList
from clubroom.yahtzee.controller.stored_games import parse_game_number
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.terminal import lists


@click.command()
@search_option
@format_option
def saved(player: str, output_format: str) -> None:
    """List the unfinished games, latest first."""
    if_empty = wording.NO_MATCHES if player else wording.NO_UNFINISHED
    lists.show_games(new_stored_games().unfinished(player), output_format, if_empty)


@click.command()
@click.option("--full", is_flag=True, help="Show whole score sheets.")
@search_option
@click.option("--limit", type=click.IntRange(1, 10**9), metavar="N", help="Only the latest N.")
@format_option
def history(full: bool, player: str, limit: int | None, output_format: str) -> None:
    """List the finished games, newest first."""
    if_empty = wording.NO_MATCHES if player else wording.NO_RESULTS
    lists.show_games(new_stored_games().results(player, limit), output_format, if_empty, full=full)


@click.command("high-scores")
@rules_option
@format_option
def high_scores(rules: RuleSet | None, output_format: str) -> None:
    """List people's ten best unassisted results in each rule set."""
    rule_sets = [rules] if rules else RULE_SETS.values()
    lists.show_high_scores(new_stored_games(), rule_sets, output_format)


@click.command()
@rules_option
@format_option
def averages(rules: RuleSet | None, output_format: str) -> None:
    """List each player's unassisted average in each rule set."""
    rule_sets = [rules] if rules else RULE_SETS.values()
    lists.show_averages(new_stored_games(), rule_sets, output_format)


@click.command()
@click.argument("game", required=False)
@rules_option
@click.option("--output", type=click.Path(path_type=Path), metavar="FILE.pdf", help="Save a PDF.")
@format_option
def sheet(game: str | None, rules: RuleSet | None, output: Path | None, output_format: str) -> None:
    """Show or print a game's score sheet, or print a blank one."""
    if game is None and not output:
        raise click.UsageError("Name a game, or give --output for a blank sheet.")
    if output:
        require_suffix(output, [".pdf"])
    summary = None if game is None else new_stored_games().game(parse_game_number(game))
    if output:
        start_printing()
        from clubroom.yahtzee.views.printed_sheet import PrintedSheet

        save_document(PrintedSheet(summary or rules or DEFAULT_RULES), output)
    elif summary:
        lists.show_games(GameList([summary], warnings=[]), output_format, if_empty="", full=True)


@click.command()
@click.argument("game")
@click.option("--yes", is_flag=True, help="Don't ask first.")
def delete(game: str, yes: bool) -> None:
    """Delete a game, finished or not."""
    stored_games = new_stored_games()
    number = parse_game_number(game)
    if not yes:
        question = wording.delete_question(stored_games.game(number))
        if not (is_interactive() and agrees(question)):
            raise ClubroomError(
                f"Game {number} was not deleted.", "Add --yes to delete it unasked."
            )
    stored_games.delete(number)
