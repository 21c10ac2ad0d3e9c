"""Finding out, in a command, which characters the chosen board lacks."""

from clubroom.common.cli.printing import start_printing
from clubroom.common.qt.display import NoWindowError
from clubroom.sign.model.board import BoardKind
from clubroom.sign.model.display.alphabet import Alphabet


def alphabet_for(kind: BoardKind, text: str) -> Alphabet:
    """Find a board's alphabet. A screen's needs Qt, so is found only if the text needs it."""
    if kind is not BoardKind.SCREEN or text.isascii():
        return kind.alphabet
    try:
        start_printing()
    except NoWindowError:  # Then the screen is another computer's, whose fonts can't be known.
        return kind.alphabet
    from clubroom.sign.views.leds import screen_alphabet

    return screen_alphabet()
