"""What the window and the terminal both say, so that they say it alike (D9)."""

from clubroom.common.domain.text import counted
from clubroom.guess.model.game import Game, Guess, Outcome, Verdict
from clubroom.guess.model.leaderboard import Record
from clubroom.guess.model.modes import Mode
from clubroom.guess.model.numbers import HUGE, NumberRange

WELCOME = "Welcome to Guess the number!"
INTRODUCTION = "I think of a number, and you find it before your guesses run out."
NO_SCORES = "No scores yet. Finish a game to be the first."


def number(value: int) -> str:
    return f"{value:,}" if abs(value) < HUGE else "A huge number"


def guesses(count: int) -> str:
    return counted(count, "guess", "guesses")


def tally(record: Record) -> str:
    return f"{counted(record.wins, 'win')} · {counted(record.losses, 'loss', 'losses')}"


def terms(mode: Mode, numbers: NumberRange) -> str:
    allowance = guesses(mode.allowance(numbers))
    if near := mode.very_close_within:
        return f"{allowance}, and “very close” when you are within {near}"
    return f"{allowance}, just enough if you halve what is left each time"


def verdict(guess: Guess) -> str:
    """The answer to a guess (G7), or the warning that stands in for one (G8)."""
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
    """Where the secret can still be, or after a stray guess what it cost (G8, G9)."""
    if game.guesses and game.guesses[-1].verdict is Verdict.OUT_OF_RANGE:
        return f"That used up a guess. Keep to the numbers from {game.range}."
    is_repeat = bool(game.guesses) and game.guesses.count(game.guesses[-1]) > 1
    again = "You had tried that one. " if is_repeat else ""
    if game.possible.size == 1:
        return f"{again}Only one number is left."
    return f"{again}It is somewhere from {game.possible}."


def result(game: Game) -> tuple[str, str]:
    """The announcement of a win or a loss (G15), and a line to follow it."""
    secret = number(game.reveal())
    if game.outcome is Outcome.WON:
        return "You win!", f"You found {secret} in {guesses(len(game.guesses))}."
    last = game.guesses[-1]
    why = (
        "Your last guess was outside the range."
        if last.verdict is Verdict.OUT_OF_RANGE
        else "You are out of guesses."
    )
    return "You lose this one", f"{why} The number was {secret}."


def halving(game: Game) -> str:
    steps = game.halving()
    route = " → ".join(number(step.number) for step in steps)
    text = f"Halving finds it in {guesses(len(steps))}: {route}."
    if game.outcome is Outcome.WON and len(game.guesses) < len(steps):
        return f"{text} You beat it!"
    return text
