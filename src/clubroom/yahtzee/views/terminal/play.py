"""A game in the console."""

import re
import time

from clubroom.common.cli.console import agrees, ask, is_interactive, say, warn
from clubroom.common.cli.listing import show_cells
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import listed
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.ports import PlayedElsewhereError
from clubroom.yahtzee.controller.settings import Pace, RememberedSettings
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError, NotationError
from clubroom.yahtzee.model.steps import Keep, Score, parse_move
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.views import advice_wording, wording
from clubroom.yahtzee.views.sheet_table import SheetTable
from clubroom.yahtzee.views.terminal.advice import show_hints
from clubroom.yahtzee.views.terminal.sheets import show_rules, show_sheet

_HELP = """\
  keep 666          keep those dice and reroll the rest (or: k 6 6 6)
  keep none         reroll them all
  score full-house  fill a box (or: s Full House, or the start of its name)
  undo              take back the last box, until the next move by a person
  hint              show the best moves, and why. It marks you as assisted.
  coach 2           remark on your moves that cost over 2 points (or: coach off). Likewise.
  correct 11666     with real dice: mend the roll that you have just typed
  sheet             show everyone's sheet, and what each open box would score
  rules             show the rules
  pace fast         how fast computers play: slow, normal, fast or instant
  quit              leave. The game is saved after every move."""


class ConsoleGame:
    """Plays one game by typed or piped moves (Y7)."""

    def __init__(
        self, controller: GameController, settings: RememberedSettings, auto_roll: bool
    ) -> None:
        """Without `auto_roll`, a person may take a box back before they see their next dice."""
        self._auto_roll = auto_roll
        self._controller = controller
        self._settings = settings
        self._shown: Turn | None = None

    def run(self) -> None:
        """Play to the end. Leaving early raises EOFError, as the end of input does."""
        game = self._controller.game
        say(f"Game {self._controller.number}: {game.rules.title}. Type help for the moves.")
        while not self._controller.game.is_over:
            try:
                self._advance()
            except (NotationError, IllegalMoveError) as error:
                warn(str(error))
            except (StorageError, PlayedElsewhereError) as error:
                # Piped moves were meant for other dice, and computers alone would never stop.
                if not (is_interactive() and agrees(f"{error} Go on?")):
                    raise
        self._show_result()

    def _advance(self) -> None:
        game = self._controller.game
        if self._controller.awaits_real_dice:
            line = ask(f"{wording.name(game.player)}, roll {game.turn.dice_to_roll} and type them:")
            self._obey(f"roll {line}" if line[:1].isdigit() else line)
        elif game.turn.dice_to_roll:
            may_regret = (
                not self._auto_roll and game.undoable and game.undoable.player == game.player
            )
            if may_regret and (line := ask("Press Enter to roll, or type undo:")):
                self._obey(line)
            else:
                self._controller.roll()
        elif game.player.is_person:
            self._show_position()
            self._obey(ask(f"{wording.name(game.player)}>"))
        else:
            self._let_computer_move()

    def _let_computer_move(self) -> None:
        game, move = self._controller.game, self._controller.computer_choice()
        if game.turn.rolls_made == 1:
            say()
        rolled = f"{wording.name(game.player)} has {wording.faces(game.turn.dice)}"
        if isinstance(move, Keep):
            say(f"{rolled}, and keeps {wording.faces(move.dice) or 'none'}.")
        self._controller.play_computer()
        if isinstance(move, Score):
            say(f"{rolled}. {wording.entry(self._controller.game.filled_boxes[-1])}")
        if is_interactive():
            time.sleep(self._settings.current.pace.value)

    def _obey(self, line: str) -> None:
        game = self._controller.game
        match line.lower().split():
            case []:
                pass
            case ["quit" | "q" | "exit"]:
                raise EOFError
            case ["help" | "h" | "?"]:
                say(_HELP)
            case ["sheet"]:
                show_sheet(SheetTable.of_game(game), game)
            case ["rules"]:
                show_rules(game.rules)
            case ["undo" | "u"]:
                self._undo()
            case ["pace", *words]:
                self._set_pace(" ".join(words))
            case ["hint"]:
                show_hints(self._controller.hint())
            case ["coach", *words]:
                self._set_coach(" ".join(words))
            case _:
                self._play(line)

    def _play(self, line: str) -> None:
        verb, _, rest = line.lower().partition(" ")
        if verb in ("roll", "correct"):
            self._controller.enter_roll(Dice.parse(rest), as_correction=verb == "correct")
            return
        self._controller.play(move := parse_move(line, self._controller.game.rules))
        if isinstance(move, Score):
            say(wording.entry(self._controller.game.filled_boxes[-1]))
        if self._controller.remark:
            say(advice_wording.remark(self._controller.remark))

    def _set_coach(self, points: str) -> None:
        if not re.fullmatch(r"off|[0-9]{1,3}(\.[0-9]+)?", points):
            raise NotationError("That is not a number of points.", "Type coach 2, or coach off.")
        self._controller.set_coach(None if points == "off" else float(points))
        say("The coach has left." if points == "off" else "The coach is watching.")

    def _undo(self) -> None:
        game = self._controller.game
        if game.undo_would_assist:
            warn(wording.undo_warning(game))
            if is_interactive() and not agrees("Take it back?"):
                return
        self._controller.undo()
        assert game.undoable
        say(f"{game.undoable.box} is open again.")

    def _set_pace(self, name: str) -> None:
        if name.upper() not in Pace.__members__:
            choices = listed([pace.name.lower() for pace in Pace], "or")
            raise NotationError("That is not a pace.", f"Type pace and then {choices}.")
        self._settings.set_pace(Pace[name.upper()])
        say(f"The computers' pace is now {name}.")

    def _show_position(self) -> None:
        game = self._controller.game
        if self._shown is game.turn:
            return
        self._shown = turn = game.turn
        say()
        if turn.rolls_made == 1:
            show_sheet(SheetTable.of_game(game), game)
            say()
            for entry in game.filled_boxes[
                -len(game.players) :
            ]:  # The sheet has pushed them out of view.
                say(wording.entry(entry))
            say(f"{wording.progress(game)} · {wording.name(game.player)}'s turn")
        offers = turn.sheet.offer(turn.dice).points
        best = sorted(filter(offers.get, offers), key=lambda box: -offers[box])
        scores = ", ".join(f"{box.name} {offers[box]}" for box in best)
        say(f"Would score: {scores or 'nothing'}")
        say(f"Dice: {wording.faces(turn.dice)}   {wording.rerolls(turn)}.")
        if joker := wording.joker(turn):
            say(joker)

    def _show_result(self) -> None:
        game = self._controller.game
        say()
        show_sheet(SheetTable.of_game(game))
        say(f"\n{wording.winners(game)}\n")
        ranking = [
            (
                str(each.place),
                wording.assisted(each.player, each.player.is_assisted),
                str(each.player.sheet.total),
            )
            for each in game.ranking()
        ]
        show_cells(("Place", "Name", "Total"), [ranking], (True, False, True))
