"""The console's menu, and what leads into and out of a game."""

import contextlib
from collections.abc import Iterator
from itertools import count

from clubroom.common.cli.console import agrees, ask, is_interactive, say, warn
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.common.domain.text import quoted
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.ports import NoSuchGameError
from clubroom.yahtzee.controller.reviews import Reviews
from clubroom.yahtzee.controller.stored_games import StoredGames, parse_game_number
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import RULE_SETS
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.terminal import lists
from clubroom.yahtzee.views.terminal.advice import show_accuracy, show_reviews
from clubroom.yahtzee.views.terminal.play import ConsoleGame
from clubroom.yahtzee.views.terminal.setup import ask_entrants, ask_rules

_MENU = """\
  new               start a game
  resume [GAME]     go on with the latest unfinished game, or with that one
  saved [NAME]      list the unfinished games
  history [NAME]    list the latest finished games, or those with that player
  full [NAME]       the same, with whole score sheets
  best              show the high scores and averages
  review GAME       split a finished game's scores into par, luck and mistakes
  accuracy NAME     show how accurately someone has been playing
  delete GAME       delete a game
  quit              leave
To print a sheet: clubroom yahtzee sheet GAME --output FILE.pdf"""
# The first word of each of the menu's indented lines, and the command that shows it.
_COMMANDS = (*(line.split()[0] for line in _MENU.splitlines() if line.startswith(" ")), "help")
_ROWS_PER_PAGE = 20
_SHEETS_PER_PAGE = 3


class Console:
    """The interface to Yahtzee in a plain terminal or through pipes (Y7).

    Ctrl-C and the end of input both leave, and `quit` does so by raising EOFError too.
    """

    def __init__(
        self, lobby: Lobby, stored_games: StoredGames, reviews: Reviews, real_dice: bool = False
    ) -> None:
        self._lobby = lobby
        self._stored_games = stored_games
        self._reviews = reviews
        self._real_dice = real_dice
        self._latest_game: GameController | None = None

    def play(self, controller: GameController) -> None:
        """Play one game and any rematches, without the menu."""
        with self._until_user_leaves():
            self._play_and_offer_rematch(controller, auto_roll=True)

    def offer_menu(self, rules: RuleSet | None, seed: int | None) -> None:
        """Run the menu until the user leaves. Any rules or seed given are for each new game."""
        with self._until_user_leaves():
            say(f"Yahtzee\n\n{_MENU}")
            while True:
                word, _, argument = ask("\nWhat next? (Enter for a new game)").partition(" ")
                command = _complete_command(word.lower())
                try:
                    if command == "new":
                        self._start_game(rules, seed)
                    else:
                        self._run_command(command, argument.strip())
                except ClubroomError as error:
                    warn(str(error))

    def _start_game(self, rules: RuleSet | None, seed: int | None) -> None:
        rules = rules or ask_rules(self._lobby.settings.current.rules)
        entrants = ask_entrants(
            self._lobby.suggested_entrants(),
            self._lobby.known_names(),
            self._lobby.computers.by_level,
        )
        self._play_and_offer_rematch(self._lobby.start(rules, entrants, seed, self._real_dice))

    def _run_command(self, command: str, argument: str) -> None:
        match command:
            case "resume":
                number = parse_game_number(argument) if argument else None
                self._play_and_offer_rematch(self._lobby.resume(number))
            case "saved":
                if_empty = wording.NO_MATCHES if argument else wording.NO_UNFINISHED
                lists.show_games(self._stored_games.unfinished(argument), "table", if_empty)
            case "history" | "full":
                self._show_history(argument, full=command == "full")
            case "best":
                lists.show_high_scores(self._stored_games, RULE_SETS.values(), "table")
                say()
                lists.show_averages(self._stored_games, RULE_SETS.values(), "table")
            case "review":
                self._review(parse_game_number(argument))
            case "accuracy":
                show_accuracy(self._reviews.of_player(PlayerName(argument)))
            case "delete":
                self._delete(parse_game_number(argument))
            case "quit" | "exit":
                raise EOFError
            case "help" | "?":
                say(_MENU)
            case _:
                warn(f"{quoted(command)} is not on the menu. Type help to see it again.")

    def _review(self, number: int) -> None:
        show_reviews(self._reviews.of_game(number), self._reviews.course_of(number))

    def _delete(self, number: int) -> None:
        if agrees(wording.delete_question(self._stored_games.game(number))):
            self._stored_games.delete(number)

    def _show_history(self, search: str, full: bool) -> None:
        page_size = _SHEETS_PER_PAGE if full else _ROWS_PER_PAGE
        if_empty = wording.NO_MATCHES if search else wording.NO_RESULTS
        for index in count():
            page = self._stored_games.page(search, index, page_size)
            lists.show_games(page, "table", if_empty, full=full)
            if not page.has_older or not agrees("Show older games?"):
                return

    def _play_and_offer_rematch(self, controller: GameController, auto_roll: bool = False) -> None:
        while True:
            self._play_to_the_end(controller, auto_roll)
            if not is_interactive():
                return
            answer = self._ask_after_game(controller)
            if answer in ("rematch", "r"):
                controller = self._lobby.rematch(controller.game, controller.has_real_dice)
            elif answer in ("undo", "u") and controller.game.undoable:
                controller.undo()
            else:
                return

    def _play_to_the_end(self, controller: GameController, auto_roll: bool) -> None:
        self._latest_game = controller
        auto_roll = auto_roll or not is_interactive()
        try:
            ConsoleGame(controller, self._lobby.settings, self._stored_games, auto_roll).run()
        except NoSuchGameError:
            self._latest_game = None  # It was deleted elsewhere, so it can't be resumed.
            raise

    def _ask_after_game(self, controller: GameController) -> str:
        """Ask what to do next, and return the first answer that is not to show the review."""
        undo = ", undo" if controller.game.undoable else ""
        while True:
            answer = ask(f"\nType rematch{undo}, review, or Enter to finish:").lower()
            if answer != "review":
                return answer
            self._review(controller.number)

    @contextlib.contextmanager
    def _until_user_leaves(self) -> Iterator[None]:
        """Let the user leave at any point, and then say how to resume an unfinished game."""
        was_interrupted = False
        try:
            yield
        except EOFError:  # `quit` always saves, since scripts count on that.
            pass
        except KeyboardInterrupt:
            was_interrupted = True
        for warning in self._lobby.settings.warnings:
            warn(warning)
        latest = self._latest_game
        if not latest or latest.game.is_over:
            return
        if was_interrupted and not latest.game.has_begun:
            latest.leave()
            say("\nThe game had not begun, so it is not kept.")
        else:
            self._say_how_to_resume(latest.number)

    def _say_how_to_resume(self, number: int) -> None:
        """Look for the game first, since another program may have deleted it meanwhile."""
        try:
            self._stored_games.game(number)
        except NoSuchGameError:
            warn(f"Game {number} has been deleted elsewhere, so it can't be resumed.")
        else:
            say(f"\nThe game is saved. To go on: clubroom yahtzee resume {number}")


def _complete_command(typed: str) -> str:
    """Return the first command that begins with this text, so no text at all means `new`."""
    for command in _COMMANDS:
        if command.startswith(typed):
            return command
    return typed
