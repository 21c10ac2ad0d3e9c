"""The console's menu, and what leads into and out of a game."""

import contextlib
import re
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
_COMMANDS = (*re.findall(r"^  ([a-z]+)", _MENU, re.MULTILINE), "help")
_LATEST = 20
_LATEST_IN_FULL = 3


class Console:
    """Yahtzee in a plain terminal or through pipes (Y7). Ctrl-C and the end of input both leave."""

    def __init__(
        self, lobby: Lobby, stored_games: StoredGames, reviews: Reviews, real_dice: bool = False
    ) -> None:
        self._reviews = reviews
        self._real_dice = real_dice
        self._lobby = lobby
        self._stored_games = stored_games
        self._current: GameController | None = None

    def play(self, controller: GameController) -> None:
        with self._until_left():
            self._play(controller, auto_roll=True)

    def offer_menu(self, rules: RuleSet | None, seed: int | None) -> None:
        """Rules or a seed that were given are used for each game started here."""
        with self._until_left():
            say(f"Yahtzee\n\n{_MENU}")
            while True:
                word, _, rest = ask("\nWhat next? (Enter for a new game)").partition(" ")
                # The start of a command will do, and nothing at all is the first.
                word = next((each for each in _COMMANDS if each.startswith(word.lower())), word)
                try:
                    if word == "new":
                        settings = self._lobby.settings.current
                        chosen = rules or ask_rules(settings.rules)
                        self._play(
                            self._lobby.start(
                                chosen,
                                ask_entrants(settings, self._lobby.computers.by_level),
                                seed,
                                self._real_dice,
                            )
                        )
                    else:
                        self._obey(word.lower(), rest.strip())
                except ClubroomError as error:
                    warn(str(error))

    def _obey(self, word: str, rest: str) -> None:
        stored_games = self._stored_games
        match word:
            case "resume":
                self._play(self._lobby.resume(parse_game_number(rest) if rest else None))
            case "saved":
                empty = wording.NO_MATCHES if rest else wording.NO_UNFINISHED
                lists.show_games(stored_games.unfinished(rest), "table", empty)
            case "history" | "full":
                self._show_history(rest, full=word == "full")
            case "best":
                lists.show_high_scores(stored_games, RULE_SETS.values(), "table")
                say()
                lists.show_averages(stored_games, RULE_SETS.values(), "table")
            case "review":
                show_reviews(self._reviews.of_game(parse_game_number(rest)))
            case "accuracy":
                show_accuracy(self._reviews.of_player(PlayerName(rest)))
            case "delete":
                self._delete(parse_game_number(rest))
            case "quit" | "exit":
                raise EOFError
            case "help" | "?":
                say(_MENU)
            case _:
                warn(f"{quoted(word)} is not on the menu. Type help to see it again.")

    def _delete(self, number: int) -> None:
        if agrees(wording.delete_question(self._stored_games.game(number))):
            self._stored_games.delete(number)

    def _show_history(self, search: str, full: bool) -> None:
        for index in count():
            page = self._stored_games.page(search, index, _LATEST_IN_FULL if full else _LATEST)
            lists.show_games(
                page, "table", wording.NO_MATCHES if search else wording.NO_RESULTS, full
            )
            if not (page.has_older and agrees("Show older games?")):
                return

    def _play(self, controller: GameController, auto_roll: bool = False) -> None:
        while True:
            self._current = controller
            try:
                ConsoleGame(
                    controller, self._lobby.settings, auto_roll or not is_interactive()
                ).run()
            except NoSuchGameError:
                self._current = None
                raise
            if not is_interactive():
                return
            undo = ", undo" if controller.game.undoable else ""
            question = f"\nType rematch{undo}, review, or Enter to finish:"
            while (answer := ask(question).lower()) == "review":
                show_reviews(self._reviews.of_game(controller.number))
            match answer:
                case "rematch" | "r":
                    controller = self._lobby.rematch(controller.game, controller.has_real_dice)
                case "undo" | "u" if undo:
                    controller.undo()
                case _:
                    return

    @contextlib.contextmanager
    def _until_left(self) -> Iterator[None]:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            yield
        for warning in self._lobby.settings.warnings:
            warn(warning)
        if self._current and not self._current.game.is_over:
            say(f"\nThe game is saved. To go on: clubroom yahtzee resume {self._current.number}")
