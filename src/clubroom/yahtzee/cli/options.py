"""The options that several commands share."""

import click

from clubroom.yahtzee.controller.ports import LEVELS
from clubroom.yahtzee.model.variants import RULE_SETS

USUAL_RULES = RULE_SETS["yahtzee"]
LEVEL = click.Choice(list(LEVELS), case_sensitive=False)
rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULE_SETS), case_sensitive=False),
    callback=lambda _, __, name: RULE_SETS.get(name),
    help="Which rule set.",
)
terminal_option = click.option("--terminal", is_flag=True, help="Play here instead of in a window.")
search_option = click.option(
    "--player", default="", metavar="NAME", help="Only games with a player whose name holds this."
)
