"""The commands of Yahtzee.

`playing`, `stored`, `advising` and `measuring` each have a few, and are loaded only when one of
theirs is asked for. They share `options`, and get their controllers and views from `wiring`.
"""

from typing import TYPE_CHECKING

import click

from clubroom.common.cli.commands import LazyGroup
from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.yahtzee.cli.playing import play
from clubroom.yahtzee.cli.wiring import new_lobby
from clubroom.yahtzee.model.players import Computer, Entrant
from clubroom.yahtzee.model.variants import MAXI_YATZY, YATZY
from clubroom.yahtzee.model.variants import YAHTZEE as ORIGINAL

if TYPE_CHECKING:
    from clubroom.yahtzee.controller.game import GameController

_ROUNDS_OF_UNFINISHED_DEMO = 6


@click.group(
    YAHTZEE.name,
    cls=LazyGroup,
    modules={
        f"{__name__}.playing": "play resume",
        f"{__name__}.stored": "saved history high-scores averages sheet delete",
        f"{__name__}.advising": "advise review accuracy",
        f"{__name__}.measuring": "score simulate duel",
    },
    invoke_without_command=True,
)
@click.pass_context
def commands(context: click.Context) -> None:
    """Yahtzee and its variants. With no command, play."""
    if not context.invoked_subcommand:
        context.invoke(play)


def prepare_demo() -> list[str]:
    """Fill the data folder with invented games, and return the arguments that show them."""
    lobby = new_lobby()
    easy = lobby.computers.by_level["easy"]
    family = [Entrant("Ada"), Entrant("Ben"), Entrant(way_of_playing=easy)]
    for rules in (YATZY, MAXI_YATZY, ORIGINAL):
        _play_rounds(lobby.start(rules, family), len(rules.boxes), stand_in=easy)
    _play_rounds(lobby.start(ORIGINAL, family), _ROUNDS_OF_UNFINISHED_DEMO, stand_in=easy)
    return []


def _play_rounds(controller: "GameController", rounds: int, stand_in: Computer) -> None:
    """Play a game's first rounds, with a computer choosing the people's moves."""
    while controller.game.round <= rounds:
        if controller.game.turn.dice_to_roll:
            controller.roll()
        elif controller.game.player.is_person:
            controller.play(stand_in.choose(controller.game.turn))
        else:
            controller.play_computer()
