"""The commands of Yahtzee."""

import click

from clubroom.common.cli.commands import LazyGroup
from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.yahtzee.cli.playing import play
from clubroom.yahtzee.cli.wiring import new_computer, new_lobby
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.variants import MAXI_YATZY, YATZY
from clubroom.yahtzee.model.variants import YAHTZEE as ORIGINAL


@click.group(
    YAHTZEE.name,
    cls=LazyGroup,
    modules={
        f"{__name__}.playing": "play resume",
        f"{__name__}.stored": "saved history high-scores averages sheet delete",
        f"{__name__}.advising": "advise review accuracy",
        f"{__name__}.measuring": "score simulate",
    },
    invoke_without_command=True,
)
@click.pass_context
def commands(context: click.Context) -> None:
    """Yahtzee and its variants. With no command, play."""
    if not context.invoked_subcommand:
        context.invoke(play)


def prepare_demo() -> list[str]:
    """Fills the data folder with invented data, and gives the arguments that show it."""
    lobby, family = new_lobby(), [Entrant("Ada"), Entrant("Ben"), Entrant(level="easy")]
    for rules, rounds in ((YATZY, 15), (MAXI_YATZY, 20), (ORIGINAL, 13), (ORIGINAL, 6)):
        table, stand_in = lobby.start(rules, family), new_computer("easy", rules)
        while not table.game.is_over and table.game.round <= rounds:
            if table.game.turn.dice_to_roll:
                table.roll()
            elif table.game.player.is_person:
                table.play(stand_in.choose(table.game.turn))
            else:
                table.play_computer()
    return []
