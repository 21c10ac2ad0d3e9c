"""The commands of Yahtzee."""

import click

from clubroom.common.catalogue import YAHTZEE
from clubroom.yahtzee.cli.measuring import score, simulate_command
from clubroom.yahtzee.cli.playing import play, resume
from clubroom.yahtzee.cli.stored import averages, delete, high_scores, history, saved, sheet


@click.group(
    YAHTZEE.name,
    commands=[
        play,
        resume,
        saved,
        history,
        high_scores,
        averages,
        sheet,
        delete,
        score,
        simulate_command,
    ],
    invoke_without_command=True,
)
@click.pass_context
def commands(context: click.Context) -> None:
    """Yahtzee and its variants. With no command, play."""
    if not context.invoked_subcommand:
        context.invoke(play)
