"""The sentences that the window and the terminal share, so that they speak alike (D9)."""

from typing import NamedTuple

from clubroom.common.domain.text import counted
from clubroom.guess.model.game import Game, Guess, Outcome, Verdict
from clubroom.guess.model.leaderboard import Record
from clubroom.guess.model.modes import Mode
from clubroom.guess.model.numbers import HUGE, NumberRange

WELCOME = "Welcome to Guess the number!"
INTRODUCTION = "I think of a number, and you find it before your guesses run out."
NO_SCORES = "No scores yet. Finish a game to be the first."


class Announcement(NamedTuple):
    """The words that end a game: a headline, and a line to follow it."""

    headline: str
    detail: str


def number(value: int) -> str:
    """Write a number with separators, unless it was too long to read exactly."""
    return f"{value:,}" if abs(value) < HUGE else "A huge number"


def guesses(count: int) -> str:
    """Write a count of guesses: "1 guess" or "7 guesses"."""
    return counted(count, "guess", "guesses")


def tally(record: Record) -> str:
    """Write a player's wins and losses."""
    return f"{counted(record.wins, 'win')} · {counted(record.losses, 'loss', 'losses')}"


def terms(mode: Mode, numbers: NumberRange) -> str:
    """Say how many guesses a game would allow, and what help comes with them."""
    allowance = guesses(mode.allowance(numbers))
    if near := mode.very_close_within:
        return f"{allowance}, and “very close” when you are within {near}"
    return f"{allowance}, just enough if you halve what is left each time"


def verdict(guess: Guess) -> str:
    """Give the answer to a guess (G7), or the warning that stands in for one (G8)."""
    match guess.verdict:
        case Verdict.CORRECT:
            return "Correct"
        case Verdict.TOO_LOW:
            return "Too low"
        case Verdict.TOO_HIGH:
            return "Too high"
        case Verdict.CLOSE_BELOW:
            return "Very close, go higher"
        case Verdict.CLOSE_ABOVE:
            return "Very close, go lower"
        case Verdict.OUT_OF_RANGE:
            return "Outside the range"


def situation(game: Game) -> str:
    """Say where the secret can still be, or what a guess outside the range has cost (G8, G9)."""
    guesses_made = game.guesses
    if guesses_made and guesses_made[-1].verdict is Verdict.OUT_OF_RANGE:
        return f"That used up a guess. Keep to the numbers from {game.range}."
    if game.possible.size == 1:
        whereabouts = "Only one number is left."
    else:
        whereabouts = f"It is somewhere from {game.possible}."
    if guesses_made and guesses_made[-1] in guesses_made[:-1]:
        return f"You had tried that one. {whereabouts}"
    return whereabouts


def result(game: Game) -> Announcement:
    """Announce a finished game's win or loss (G15)."""
    secret = number(game.reveal())
    if game.outcome is Outcome.WON:
        return Announcement("You win!", f"You found {secret} in {guesses(len(game.guesses))}.")
    if game.guesses[-1].verdict is Verdict.OUT_OF_RANGE:
        cause = "Your last guess was outside the range."
    else:
        cause = "You are out of guesses."
    return Announcement("You lose this one", f"{cause} The number was {secret}.")


def halving(game: Game) -> str:
    """Tell how halving would have found a finished game's secret, and if the player did better."""
    steps = game.halving()
    route = " → ".join(number(step.number) for step in steps)
    text = f"Halving finds it in {guesses(len(steps))}: {route}."
    if game.outcome is Outcome.WON and len(game.guesses) < len(steps):
        return f"{text} You beat it!"
    return text
