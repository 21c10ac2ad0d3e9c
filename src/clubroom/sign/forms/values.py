"""How the kinds of value that several of the shop's forms share are read from text."""

from functools import partial

from clubroom.common.parsing.forms import (
    one_of,
    read_text,
    whole_number,
)
from clubroom.common.parsing.money import read_money
from clubroom.sign.model.display.look import Colour
from clubroom.sign.model.selling.message import LONGEST_TEXT

MOST_UNITS = 1_000_000_000

read_units = whole_number(0, MOST_UNITS)
read_sum = partial(read_money, may_be_zero=True)
read_board_text = partial(read_text, limit=LONGEST_TEXT)
read_colour = one_of(
    "a colour", f"Choose from {', '.join(Colour)}.", {colour: [colour] for colour in Colour}
)
