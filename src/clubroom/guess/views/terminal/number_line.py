"""The number line, drawn in characters."""

from clubroom.guess.model.game import Game
from clubroom.guess.model.search import Search

_WIDTH = 50


def number_line(game: Game | Search) -> str:
    """Draw what is possible as `=`, and each guess as `|`: `1 ......|====|........ 100`."""
    width = min(_WIDTH, game.range.size)

    def column(number: int) -> int:
        return (number - game.range.bottom) * width // game.range.size

    line = ["."] * width
    for guess in game.guesses:
        if guess.number in game.range:
            line[column(guess.number)] = "|"
    if game.possible.size:
        for lit in range(column(game.possible.bottom), column(game.possible.top) + 1):
            line[lit] = "="
    return f"{game.range.bottom:,} {''.join(line)} {game.range.top:,}"
