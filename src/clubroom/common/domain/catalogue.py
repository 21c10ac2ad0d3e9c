"""The applications that exist, as plain data, so that listing them loads none of them."""

from pathlib import Path
from typing import NamedTuple


class Application(NamedTuple):
    """What sets one application apart in the family (D9)."""

    name: str
    title: str
    summary: str
    light_accent: str
    dark_accent: str

    @property
    def icon(self) -> Path:
        return Path(__file__).parents[1] / "icons" / f"{self.name}.svg"


LAUNCHER = Application(
    "clubroom", "Clubroom", "Games and tools for the club.", "#2457B8", "#8FB8FF"
)
GUESS = Application(
    "guess", "Guess the number", "Close in on the secret number.", "#6440C6", "#BBA6FF"
)
TICTACTOE = Application(
    "tictactoe",
    "Tic-tac-toe",
    "Three in a row, against a friend or the computer.",
    "#096B67",
    "#5AD3C8",
)
YAHTZEE = Application(
    "yahtzee",
    "Yahtzee",
    "Dice for one to five, with Yatzy and Maxi Yatzy too.",
    "#AE2757",
    "#FF9CBD",
)
RACE = Application(
    "race",
    "Race desk",
    "A marathon's paperwork, from entries to certificates.",
    "#085F8C",
    "#7CCBF7",
)
SIGN = Application(
    "sign", "Shop sign", "Sell space on a scrolling sign, and keep its books.", "#3B6810", "#AEDB73"
)
APPLICATIONS = (GUESS, TICTACTOE, YAHTZEE, RACE, SIGN)
