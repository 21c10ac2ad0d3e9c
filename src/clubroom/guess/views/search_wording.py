"""The sentences of "you think, I guess" that the window and the terminal share."""

from clubroom.guess.controller.search import SearchController
from clubroom.guess.model.game import Guess, Verdict
from clubroom.guess.model.search import Contradiction, Search
from clubroom.guess.views.wording import Announcement, guesses, number

TITLE = "You think, I guess"


def invitation(search: Search) -> Announcement:
    """Ask the player to think of a number, and promise how soon it will be found."""
    return Announcement(
        "Think of a number",
        f"Any from {search.range}, and don't tell me. "
        f"I'll find it in {guesses(search.most_needed)} at most.",
    )


def state(controller: SearchController) -> Announcement:
    """Give the next guess and its reason, or else the contradiction or the result."""
    search = controller.search
    if search.contradiction:
        return Announcement("That can't be!", _conflict(search, search.contradiction))
    if search.found is not None:
        return Announcement(f"It's {number(search.found)}!", _boast(controller))
    guess = number(search.possible.middle)
    if search.possible.size == 1:
        return Announcement(f"It must be {guess}!", "No other number fits all your answers.")
    return Announcement(f"Is it {guess}?", _reason(search))


def claim(answer: Guess) -> str:
    """Write what an answer said of the player's number: "higher than 50"."""
    return f"{direction(answer).lower()} than {number(answer.number)}"


def direction(answer: Guess) -> str:
    """Write an answer as the player gave it."""
    if answer.verdict is Verdict.CORRECT:
        return "That's it"
    return "Higher" if answer.verdict is Verdict.TOO_LOW else "Lower"


def _reason(search: Search) -> str:
    possible = search.possible
    if possible.size == 2:
        return (
            f"Only {number(possible.bottom)} and {number(possible.top)} are left. "
            "If it isn't this one, it is the other."
        )
    most_left = number(search.most_left_after_next)
    return (
        f"{number(possible.size)} numbers are left, from {possible}.\n"
        f"I pick the middle one, so any answer leaves at most {most_left}."
    )


def _conflict(search: Search, contradiction: Contradiction) -> str:
    latest = claim(contradiction.latest)
    if not contradiction.earlier:
        return f"You said {latest}, but we agreed on a number from {search.range}."
    return (
        f"You said {claim(contradiction.earlier)}, and then {latest}.\n"
        "No whole number is both. Which was the slip?"
    )


def _boast(controller: SearchController) -> str:
    search = controller.search
    took = f"That took me {guesses(controller.answers_given)}"
    if controller.answers_given > len(search.guesses):
        return f"{took}, with a detour."
    if controller.answers_given == search.most_needed:
        return f"{took}, all that I asked for. You picked a hard one!"
    return f"{took} of my {search.most_needed}. Can you find a number that takes them all?"
