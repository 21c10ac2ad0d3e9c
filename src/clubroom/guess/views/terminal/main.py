"""The terminal's menu, and the game in which the player guesses."""

import re

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.cli.listing import show_rows
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted
from clubroom.guess.controller.game import GuessController, choose_range
from clubroom.guess.model.achievements import Achievements, GameKind
from clubroom.guess.model.game import Game
from clubroom.guess.model.modes import MODES, Mode
from clubroom.guess.model.numbers import USUAL_RANGE
from clubroom.guess.model.stars import MOST_STARS
from clubroom.guess.views import star_wording, wording
from clubroom.guess.views.terminal.number_line import number_line
from clubroom.guess.views.terminal.search import WAYS_TO_CANCEL, SearchTerminal

_MOST_NAMES_LISTED = 5
_LONGEST_RANGE = 200  # In characters. It keeps `_TWO_ENDS` quick, whatever is pasted.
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
        """Ask for a name (G2). Enter gives that of whoever played last."""
        known = self._controller.known_names()[:_MOST_NAMES_LISTED]
        last = self._controller.last_name()
        if len(known) > 1:
            say(f"I know {listed(known)}.")
        question = "What is your first name?"
        if last:
            question += f" (Enter for {last})"
        while True:
            try:
                self._controller.sign_in(ask(question) or str(last or ""))
            except ClubroomError as error:
                warn(str(error))
            else:
                return

    def _offer_menu(self) -> bool:
        """Do what the player asks between games. False means that they are leaving."""
        self._show_new_warnings()
        say(f"\n{self._standing()} · {star_wording.totals(self._achievements())}")
        menu = "[P]lay, let [m]e guess, [s]cores, [c]hange player or [q]uit? (Enter plays)"
        match ask(menu).lower():
            case "" | "p" | "play":
                if self._start():
                    self._play()
            case "m" | "me":
                self._swap_roles()
            case "s" | "scores":
                self._show_scores()
            case "c" | "change":
                self._sign_in()
            case "q" | "quit":
                return False
            case other:
                warn(f"{quoted(other)} is not a choice. Type p, m, s, c or q.")
        return True

    def _start(self) -> bool:
        """Ask for a range and a mode, and start a game. False means that the player backed out."""
        ends = self._ask_range()
        if ends:
            self._controller.start(*ends, self._choose_mode())
        return ends is not None

    def _swap_roles(self) -> None:
        if ends := self._ask_range():
            SearchTerminal(self._controller.swap_roles(choose_range(*ends).numbers)).run()

    def _ask_range(self) -> tuple[str, str] | None:
        """Ask for a range's two ends (G3), and warn if they are invalid (G5)."""
        typed = ask(f"Which range, such as 500-505? (Enter for {USUAL_RANGE})")
        if typed.lower() in WAYS_TO_CANCEL:
            return None
        ends = _TWO_ENDS.fullmatch(typed[:_LONGEST_RANGE])
        bottom = ends[1] if ends else typed
        top = ends[2] if ends else ""
        if warning := choose_range(bottom, top).warning:
            warn(warning)
        return bottom, top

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
        say(star_wording.scale(game.mode, game.range))
        self._show_bests(GameKind.of(game))
        while not game.outcome:
            say(f"\n{number_line(game)}\n{star_wording.at_stake(game)}")
            typed = ask(f"{self._standing()} · {wording.guesses(game.guesses_left)} left >")
            if typed.lower() in WAYS_TO_CANCEL:
                self._cancel()
                return
            try:
                guess = self._controller.guess(typed)
            except ClubroomError as error:
                warn(f"{error} That cost no guess.")
                continue
            if not game.outcome:
                say(f"{wording.verdict(guess)}. {wording.situation(game)}")
        self._show_result(game)

    def _show_bests(self, kind: GameKind) -> None:
        best = self._achievements().bests.get(kind)
        if best:
            say(f"Your best here is {wording.guesses(best)}.")
        holder = self._controller.best_holder(kind)
        if holder and holder.guesses != best:
            say(f"The club's best is {holder.guesses}, by {holder.name}.")

    def _show_result(self, game: Game) -> None:
        result = wording.result(game)
        award = self._controller.award
        assert award
        say(f"\n{result.headline}\n{result.detail}\n{wording.halving(game)}")
        stars = ("★" * award.stars).ljust(MOST_STARS, "·")
        say(f"{stars}  {star_wording.earned(award)}")
        if news := star_wording.news(award, game):
            say(news)

    def _cancel(self) -> None:
        self._controller.cancel()
        say("The game is cancelled, and counts as neither a win nor a loss.")

    def _show_scores(self) -> None:
        self._controller.sync()
        say()
        rows = []
        for record in self._controller.ranking():
            achievements = self._controller.achievements_of(record.name)
            rows.append(
                {
                    "name": str(record.name),
                    "wins": record.wins,
                    "losses": record.losses,
                    "stars": achievements.stars,
                    "longest_streak": achievements.longest_streak,
                }
            )
        if rows:
            show_rows(list(rows[0]), rows, "table", "")
        else:
            say(wording.NO_SCORES)

    def _standing(self) -> str:
        """Write the player's name and tally, which every prompt keeps in view (G11)."""
        record = self._controller.standing
        assert record
        return f"{record.name} · {wording.tally(record)}"

    def _achievements(self) -> Achievements:
        record = self._controller.standing
        assert record
        return self._controller.achievements_of(record.name)

    def _show_new_warnings(self) -> None:
        for warning in self._controller.warnings:
            if warning not in self._warnings_shown:
                self._warnings_shown.add(warning)
                warn(warning)
