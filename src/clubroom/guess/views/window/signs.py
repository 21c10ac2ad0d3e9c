"""Each verdict's colour and symbol. The symbol says all that the colour does."""

from typing import NamedTuple

from clubroom.common.qt.look.colours import BrightColour
from clubroom.guess.model.game import Guess, Verdict


class Sign(NamedTuple):
    ink: str
    paint: BrightColour
    symbol: str


def sign_of(guess: Guess) -> Sign:
    """Far is cool and near is warm. An arrow points the way to go."""
    match guess.verdict:
        case Verdict.CORRECT:
            return Sign("good", BrightColour.GREEN, "✓")
        case Verdict.TOO_LOW:
            return Sign("cool", BrightColour.BLUE, "↑")
        case Verdict.TOO_HIGH:
            return Sign("cool", BrightColour.BLUE, "↓")
        case Verdict.CLOSE_BELOW:
            return Sign("warm", BrightColour.ORANGE, "↑")
        case Verdict.CLOSE_ABOVE:
            return Sign("warm", BrightColour.ORANGE, "↓")
        case Verdict.OUT_OF_RANGE:
            return Sign("caution", BrightColour.YELLOW, "⚠")
