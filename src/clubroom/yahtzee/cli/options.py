"""The options that several commands share."""

import click

from clubroom.yahtzee.controller.ports import LEVELS
from clubroom.yahtzee.model.variants import RULE_SETS, YAHTZEE

DEFAULT_RULES = YAHTZEE
LEVEL_CHOICE = click.Choice(list(LEVELS), case_sensitive=False)
# A command is given the rule set itself, or None if the option was left out.
rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULE_SETS), case_sensitive=False),
    callback=lambda _context, _option, name: RULE_SETS.get(name),
    help="Which rule set.",
)
terminal_option = click.option("--terminal", is_flag=True, help="Play here instead of in a window.")
search_option = click.option(
    "--player", default="", metavar="NAME", help="Only games with a player whose name holds this."
)
