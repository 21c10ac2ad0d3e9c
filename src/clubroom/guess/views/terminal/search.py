"""The terminal's side of "you think, I guess"."""

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.domain.text import quoted
from clubroom.guess.controller.search import SearchController
from clubroom.guess.model.game import Verdict
from clubroom.guess.model.search import Contradiction
from clubroom.guess.views import search_wording
from clubroom.guess.views.terminal.number_line import number_line

WAYS_TO_CANCEL = ("c", "cancel", "q", "quit")
_WAYS_TO_UNDO = ("u", "undo")
_VERDICTS = {
    **dict.fromkeys(("h", "higher", "+", ">"), Verdict.TOO_LOW),
    **dict.fromkeys(("l", "lower", "-", "<"), Verdict.TOO_HIGH),
    **dict.fromkeys(("y", "yes", "="), Verdict.CORRECT),
}


class SearchTerminal:
    """The text interface in which the computer guesses, and the player answers."""

    def __init__(self, controller: SearchController) -> None:
        self._controller = controller

    def run(self) -> None:
        """Search until the number is found, or the player cancels."""
        invitation = search_wording.invitation(self._controller.search)
        say(f"\n{invitation.headline}. {invitation.detail}")
        if ask("Press Enter when you have one.").lower() in WAYS_TO_CANCEL:
            return
        while self._controller.search.found is None:
            contradiction = self._controller.search.contradiction
            typed = self._ask_which_was_wrong(contradiction) if contradiction else self._ask_guess()
            if typed in WAYS_TO_CANCEL:
                return
            if typed in _WAYS_TO_UNDO:
                self._controller.undo()
            elif contradiction:
                self._take_back(contradiction, typed)
            elif typed in _VERDICTS:
                self._controller.answer(_VERDICTS[typed])
            else:
                warn(f"{quoted(typed)} is not a choice. Type h, l, y, u or c.")
        result = search_wording.state(self._controller)
        say(f"\n{result.headline} {result.detail}")

    def _ask_guess(self) -> str:
        state = search_wording.state(self._controller)
        say(f"\n{number_line(self._controller.search)}\n{state.detail}")
        return ask(f"{state.headline} [Y]es, [h]igher, [l]ower, [u]ndo or [c]ancel >").lower()

    def _ask_which_was_wrong(self, contradiction: Contradiction) -> str:
        state = search_wording.state(self._controller)
        say(f"\n{number_line(self._controller.search)}\n{state.headline} {state.detail}")
        for position, answer in enumerate(contradiction.answers, start=1):
            say(f"  {position}  Take back “{search_wording.claim(answer)}”")
        return ask("Type its number, or [c]ancel >").lower()

    def _take_back(self, contradiction: Contradiction, typed: str) -> None:
        for position, answer in enumerate(contradiction.answers, start=1):
            if typed == str(position):
                self._controller.take_back(answer)
                return
        warn(f"{quoted(typed)} is not a choice.")
