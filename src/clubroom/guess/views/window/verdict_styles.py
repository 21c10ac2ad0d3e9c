"""Each verdict's colour and symbol. The symbol says all that the colour does."""

from typing import NamedTuple

from clubroom.common.qt.look.colours import BrightColour
from clubroom.guess.model.game import Guess, Verdict


class VerdictStyle(NamedTuple):
    """The look of one verdict.

    `ink` names the theme's colour for text and flags, and `ball_colour` fills the secret's ball.
    """

    ink: str
    ball_colour: BrightColour
    symbol: str


def style_of(guess: Guess) -> VerdictStyle:
    """Choose how a guess looks. Far is cool and near is warm, and an arrow points the way to go."""
    match guess.verdict:
        case Verdict.CORRECT:
            return VerdictStyle("good", BrightColour.GREEN, "✓")
        case Verdict.TOO_LOW:
            return VerdictStyle("cool", BrightColour.BLUE, "↑")
        case Verdict.TOO_HIGH:
            return VerdictStyle("cool", BrightColour.BLUE, "↓")
        case Verdict.CLOSE_BELOW:
            return VerdictStyle("warm", BrightColour.ORANGE, "↑")
        case Verdict.CLOSE_ABOVE:
            return VerdictStyle("warm", BrightColour.ORANGE, "↓")
        case Verdict.OUT_OF_RANGE:
            return VerdictStyle("caution", BrightColour.YELLOW, "!")
