"""Guess the number in a plain terminal."""

import re
from dataclasses import asdict

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.cli.listing import show_rows
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.guess.controller import GuessController, choose_range
from clubroom.guess.model.game import Game
from clubroom.guess.model.modes import MODES, Mode
from clubroom.guess.model.numbers import USUAL_RANGE
from clubroom.guess.views import wording

_NUMBER_LINE_WIDTH = 50
_LONGEST_RANGE = 200  # In characters. It keeps `_TWO_ENDS` quick, whatever is pasted.
_WAYS_TO_CANCEL = ("c", "cancel", "q", "quit")
# "1-100", "1 100", "1 to 100", "1..100", "1, 100", and negative ends such as "-9--1" or "-9 -1".
_TWO_ENDS = re.compile(r"(.+?)(?:\s*(?:to|\.\.+|–|,\s)\s*|\s+-\s+|-|\s+)(.+)", re.IGNORECASE)


class GuessTerminal:
    """The game's text interface. It asks and answers line by line, so pipes work too."""

    def __init__(self, controller: GuessController) -> None:
        self._controller = controller
        self._warnings_shown: set[str] = set()

    def run(self) -> None:
        """Welcome the player (G1), and play until they leave (G12, G14)."""
        say(f"{wording.WELCOME}\n{wording.INTRODUCTION}\n")
        try:
            self._sign_in()
            while self._offer_menu():
                pass
        except (EOFError, KeyboardInterrupt):
            say()
            if self._controller.is_playing:
                self._cancel()
        self._controller.sync()
        self._show_new_warnings()
        say("Goodbye!")

    def _sign_in(self) -> None:
        while True:
            try:
                self._controller.sign_in(ask("What is your first name?"))
            except ClubroomError as error:
                warn(str(error))
            else:
                return

    def _offer_menu(self) -> bool:
        """Do what the player asks between games. False means that they are leaving."""
        self._show_new_warnings()
        say(f"\n{self._standing()}")
        match ask("[P]lay, see the [s]cores, [c]hange player or [q]uit? (Enter plays)").lower():
            case "" | "p" | "play":
                if self._start():
                    self._play()
            case "s" | "scores":
                self._show_scores()
            case "c" | "change":
                self._sign_in()
            case "q" | "quit":
                return False
            case other:
                warn(f"{quoted(other)} is not a choice. Type p, s, c or q.")
        return True

    def _start(self) -> bool:
        """Ask for a range and a mode, and start a game. False means that the player backed out."""
        typed = ask(f"Which range, such as 500-505? (Enter for {USUAL_RANGE})")
        if typed.lower() in _WAYS_TO_CANCEL:
            return False
        ends = _TWO_ENDS.fullmatch(typed[:_LONGEST_RANGE])
        bottom = ends[1] if ends else typed
        top = ends[2] if ends else ""
        if warning := choose_range(bottom, top).warning:
            warn(warning)
        self._controller.start(bottom, top, self._choose_mode())
        return True

    def _choose_mode(self) -> Mode:
        while True:
            typed = ask("[S]tandard, or the [c]hallenge of few guesses? (Enter for standard)")
            for mode in MODES:
                if mode.name.lower().startswith(typed.lower()):
                    return mode
            warn(f"{quoted(typed)} is not a choice. Type s or c.")

    def _play(self) -> None:
        game = self._controller.game
        assert game
        say(f"\nI'm thinking of a number from {game.range}.")
        say(f"You have {wording.terms(game.mode, game.range)}. Type “cancel” to stop.")
        while not game.outcome:
            say(f"\n{_number_line(game)}")
            typed = ask(f"{self._standing()} · {wording.guesses(game.guesses_left)} left >")
            if typed.lower() in _WAYS_TO_CANCEL:
                self._cancel()
                return
            try:
                guess = self._controller.guess(typed)
            except ClubroomError as error:
                warn(f"{error} That cost no guess.")
                continue
            if not game.outcome:
                say(f"{wording.verdict(guess)}. {wording.situation(game)}")
        result = wording.result(game)
        say(f"\n{result.headline}\n{result.detail}\n{wording.halving(game)}")

    def _cancel(self) -> None:
        self._controller.cancel()
        say("The game is cancelled, and counts as neither a win nor a loss.")

    def _show_scores(self) -> None:
        self._controller.sync()
        say()
        if ranking := self._controller.ranking():
            show_rows(("name", "wins", "losses"), list(map(asdict, ranking)), "table", "")
        else:
            say(wording.NO_SCORES)

    def _standing(self) -> str:
        """Write the player's name and tally, which every prompt keeps in view (G11)."""
        record = self._controller.standing
        assert record
        return f"{record.name} · {wording.tally(record)}"

    def _show_new_warnings(self) -> None:
        for warning in self._controller.warnings:
            if warning not in self._warnings_shown:
                self._warnings_shown.add(warning)
                warn(warning)


def _number_line(game: Game) -> str:
    """Draw what is possible as `=`, and each guess as `|`: `1 ......|====|........ 100`."""
    width = min(_NUMBER_LINE_WIDTH, game.range.size)

    def column(number: int) -> int:
        return (number - game.range.bottom) * width // game.range.size

    line = ["."] * width
    for guess in game.guesses:
        if guess.number in game.range:
            line[column(guess.number)] = "|"
    for lit in range(column(game.possible.bottom), column(game.possible.top) + 1):
        line[lit] = "="
    return f"{game.range.bottom:,} {''.join(line)} {game.range.top:,}"
