"""A game in the console."""

import re
import time

from clubroom.common.cli.console import agrees, ask, is_interactive, say, warn
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import listed
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.ports import PlayedElsewhereError
from clubroom.yahtzee.controller.settings import Pace, RememberedSettings
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError, NotationError
from clubroom.yahtzee.model.steps import Keep, Score, parse_move
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.views import advice_wording, record_wording, wording
from clubroom.yahtzee.views.sheet_table import SheetTable
from clubroom.yahtzee.views.terminal.advice import show_hints
from clubroom.yahtzee.views.terminal.live_chances import ConsoleChances
from clubroom.yahtzee.views.terminal.sheets import (
    show_cheer,
    show_feat,
    show_position,
    show_result,
    show_rules,
    show_sheet,
)

_HELP = """\
  keep 666          keep those dice and reroll the rest (or: k 6 6 6, or hold 666)
  roll              reroll all but the dice that you last kept
  keep none         reroll them all
  score full-house  fill a box (or: s Full House, or the start of its name)
  undo              take back the last box, until the next move by a person
  hint              show the best moves, and why. It marks you as assisted.
  coach 2           remark on your moves that cost over 2 points (or: coach off). Likewise.
  chances           show who is likely to win (or: chances off, chances on)
  correct 11666     with real dice: mend the roll that you have just typed
  sheet             show everyone's sheet, and what each open box would score
  rules             show the rules
  pace fast         how fast computers play: slow, normal, fast or instant
  quit              leave. The game is saved after every move."""
_POINTS = re.compile(r"[0-9]{1,3}(\.[0-9]+)?")


class ConsoleGame:
    """The view that plays one game by typed or piped lines (Y7)."""

    def __init__(
        self,
        controller: GameController,
        settings: RememberedSettings,
        stored_games: StoredGames,
        auto_roll: bool,
    ) -> None:
        """Without `auto_roll`, a person may take a box back before they see their next dice."""
        self._controller = controller
        self._settings = settings
        self._stored_games = stored_games
        self._auto_roll = auto_roll
        self._turn_shown: Turn | None = None
        self._chances = ConsoleChances(controller, settings)

    def run(self) -> None:
        """Play to the end. Leaving early raises EOFError, as the end of input does."""
        title = self._controller.game.rules.title
        say(f"Game {self._controller.number}: {title}. Type help for the moves.")
        say("Every move is saved, so you can quit at any time.")
        self._show_records()
        with self._chances.prepared_meanwhile():
            self._play_to_the_end()
        show_result(self._controller.game)
        self._show_records()

    def _play_to_the_end(self) -> None:
        while not self._controller.game.is_over:
            try:
                self._take_next_step()
            except (NotationError, IllegalMoveError) as error:
                warn(str(error))
            except (StorageError, PlayedElsewhereError) as error:
                # Piped moves were meant for other dice, and computers alone would never stop.
                if not is_interactive() or not agrees(f"{error} Go on?"):
                    raise

    def _show_records(self) -> None:
        game = self._controller.game
        try:
            bests = self._stored_games.personal_bests(self._controller.number, game)
            record = self._stored_games.head_to_head(game)
        except StorageError as error:  # The game can do without them.
            warn(str(error))
            return
        if bests or record:
            say()
        for best in bests:
            show_cheer(record_wording.personal_best_cheer(best))
        if record:
            say(record_wording.head_to_head(record))

    def _take_next_step(self) -> None:
        game = self._controller.game
        if self._controller.awaits_real_dice:
            self._ask_for_real_dice()
        elif game.turn.dice_to_roll:
            self._start_turn()
        elif game.player.is_person:
            self._ask_for_move()
        else:
            self._let_computer_move()

    def _ask_for_real_dice(self) -> None:
        game = self._controller.game
        name = wording.short_name(game.player)
        line = ask(f"{name}, roll {game.turn.dice_to_roll} and type them:")
        if line[:1].isdigit():
            line = f"roll {line}"
        self._run_command(line)

    def _start_turn(self) -> None:
        """Roll, but first offer an undo that would count as assistance after the roll."""
        game = self._controller.game
        if not self._auto_roll and game.undoable and game.undoable.player == game.player:
            line = ask("Press Enter to roll, or type undo:")
            if line:
                self._run_command(line)
                return
        self._controller.roll()

    def _ask_for_move(self) -> None:
        game = self._controller.game
        if game.turn is not self._turn_shown:  # A slip or a question needs no second showing.
            self._turn_shown = game.turn
            show_position(game)
            self._chances.show_unasked()
        self._run_command(ask(f"{wording.short_name(game.player)}>"))

    def _let_computer_move(self) -> None:
        game = self._controller.game
        move = self._controller.computer_choice()
        if game.turn.rolls_made == 1:
            say()
        show_feat(game)
        rolled = f"{wording.short_name(game.player)} has {wording.faces(game.turn.dice)}"
        if isinstance(move, Keep):
            say(f"{rolled}, and keeps {wording.faces(move.dice) or 'none'}.")
        self._controller.play_computer()
        if isinstance(move, Score):
            say(f"{rolled}. {self._describe_last_box()}")
            show_feat(self._controller.game)
        if is_interactive():
            time.sleep(self._settings.current.pace.value)

    def _run_command(self, line: str) -> None:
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
            case ["hint"]:
                self._chances.wait_until_ready()
                show_hints(self._controller.hint())
            case ["pace" | "coach" | "chances" as setting, *words]:
                setters = {
                    "pace": self._set_pace,
                    "coach": self._set_coach,
                    "chances": self._chances.run_command,
                }
                setters[setting](" ".join(words))
            case _:
                self._play_roll_or_move(line)

    def _roll_what_is_not_kept(self) -> None:
        """Roll as Space does in the window, where dice stay held from one roll to the next."""
        game = self._controller.game
        if game.turn.dice_to_roll:
            self._controller.roll()
            return
        last_move = game.decisions[-1].move if game.turn.rolls_made > 1 else Keep(Dice())
        self._play_roll_or_move(str(last_move))

    def _play_roll_or_move(self, line: str) -> None:
        verb, _, dice = line.lower().partition(" ")
        if line.lower() == "roll" and not self._controller.awaits_real_dice:
            self._roll_what_is_not_kept()
            return
        if verb in ("roll", "correct"):
            if not dice and self._controller.has_real_dice:
                raise NotationError("Which dice did you roll?", f"Type {verb} and their faces.")
            self._controller.enter_roll(Dice.parse(dice), as_correction=verb == "correct")
            return
        move = parse_move(line, self._controller.game.rules)
        if self._controller.coach_tolerance is not None:
            self._chances.wait_until_ready()  # The coach allows for playing to win.
        self._controller.play(move)
        if isinstance(move, Score):
            say(self._describe_last_box())
            show_feat(self._controller.game)
        if self._controller.remark:
            say(advice_wording.remark(self._controller.remark))

    def _describe_last_box(self) -> str:
        return wording.filled_box(self._controller.game.filled_boxes[-1])

    def _set_coach(self, tolerance: str) -> None:
        if tolerance == "off":
            self._controller.set_coach(None)
            say("The coach has left.")
        elif _POINTS.fullmatch(tolerance):
            self._controller.set_coach(float(tolerance))
            say("The coach is watching.")
        else:
            raise NotationError("That is not a number of points.", "Type coach 2, or coach off.")

    def _undo(self) -> None:
        game = self._controller.game
        if game.undo_would_assist:
            warn(wording.undo_warning(game))
            if is_interactive() and not agrees("Take it back?"):
                return
        self._controller.undo()
        assert game.undoable  # Or the controller would have refused.
        say(f"{game.undoable.box} is open again.")
        self._turn_shown = None

    def _set_pace(self, name: str) -> None:
        if name.upper() not in Pace.__members__:
            choices = listed([pace.name.lower() for pace in Pace], "or")
            raise NotationError("That is not a pace.", f"Type pace and then {choices}.")
        self._settings.set_pace(Pace[name.upper()])
        say(f"The computers' pace is now {name}.")
