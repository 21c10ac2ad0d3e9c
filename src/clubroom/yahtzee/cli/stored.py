"""The commands for stored games."""

from pathlib import Path

import click

from clubroom.common.cli.commands import save_document, start_printing
from clubroom.common.cli.console import agrees, is_interactive
from clubroom.common.cli.listing import format_option
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.exports import require_suffix
from clubroom.yahtzee.cli.options import USUAL_RULES, rules_option, search_option
from clubroom.yahtzee.cli.wiring import new_archive
from clubroom.yahtzee.controller.archive import parse_game_number
from clubroom.yahtzee.controller.ports import GameList
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.terminal import lists


@click.command()
@search_option
@format_option
def saved(player: str, output_format: str) -> None:
    """List the unfinished games, latest first."""
    empty = wording.NO_MATCHES if player else wording.NO_UNFINISHED
    lists.show_games(new_archive().unfinished(player), False, output_format, empty)


@click.command()
@click.option("--full", is_flag=True, help="Show whole score sheets.")
@search_option
@click.option("--limit", type=click.IntRange(1, 10**9), metavar="N", help="Only the latest N.")
@format_option
def history(full: bool, player: str, limit: int | None, output_format: str) -> None:
    """List the finished games, newest first."""
    empty = wording.NO_MATCHES if player else wording.NO_RESULTS
    lists.show_games(new_archive().results(player, limit), full, output_format, empty)


@click.command("high-scores")
@rules_option
@format_option
def high_scores(rules: RuleSet | None, output_format: str) -> None:
    """List people's ten best unassisted results in each rule set."""
    lists.show_high_scores(new_archive(), [rules] if rules else RULE_SETS.values(), output_format)


@click.command()
@rules_option
@format_option
def averages(rules: RuleSet | None, output_format: str) -> None:
    """List each player's unassisted average in each rule set."""
    lists.show_averages(new_archive(), [rules] if rules else RULE_SETS.values(), output_format)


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
    summary = None if game is None else new_archive().game(parse_game_number(game))
    if output:
        start_printing()
        from clubroom.yahtzee.views.printed_sheet import PrintedSheet

        save_document(PrintedSheet(summary or rules or USUAL_RULES), output)
    elif summary:
        lists.show_games(GameList([summary], []), True, output_format, "")


@click.command()
@click.argument("game")
@click.option("--yes", is_flag=True, help="Don't ask first.")
def delete(game: str, yes: bool) -> None:
    """Delete a game, finished or not."""
    archive, number = new_archive(), parse_game_number(game)
    if not yes:
        question = wording.delete_question(archive.game(number))
        if not (is_interactive() and agrees(question)):
            raise ClubroomError(
                f"Game {number} was not deleted.", "Add --yes to delete it unasked."
            )
    archive.delete(number)
