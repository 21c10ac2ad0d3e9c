"""The applications that exist, as plain data, so that listing them loads none of them."""

from pathlib import Path
from typing import NamedTuple


class Application(NamedTuple):
    """One application's name, description, colours and icon, which set it apart (D9).

    `name` is its command and its package. It has an accent colour for each of the two themes.
    """

    name: str
    title: str
    summary: str
    light_accent: str
    dark_accent: str

    @property
    def icon(self) -> Path:
        """The SVG file of the application's icon."""
        return Path(__file__).parents[1] / "icons" / f"{self.name}.svg"

    @property
    def taskbar_id(self) -> str:
        """The name by which Windows' taskbar joins its windows to its Start-menu entry."""
        return f"Clubroom.{self.name}"


LAUNCHER = Application(
    name="clubroom",
    title="Clubroom",
    summary="Games and tools for the club.",
    light_accent="#2457B8",
    dark_accent="#8FB8FF",
)
GUESS = Application(
    name="guess",
    title="Guess the number",
    summary="Close in on the secret number.",
    light_accent="#6440C6",
    dark_accent="#BBA6FF",
)
TICTACTOE = Application(
    name="tictactoe",
    title="Tic-tac-toe",
    summary="Three in a row, against a friend or the computer.",
    light_accent="#096B67",
    dark_accent="#5AD3C8",
)
YAHTZEE = Application(
    name="yahtzee",
    title="Yahtzee",
    summary="Dice for one to five, with Yatzy and Maxi Yatzy too.",
    light_accent="#AE2757",
    dark_accent="#FF9CBD",
)
RACE = Application(
    name="race",
    title="Race desk",
    summary="A marathon's paperwork, from entries to certificates.",
    light_accent="#085F8C",
    dark_accent="#7CCBF7",
)
SIGN = Application(
    name="sign",
    title="Shop sign",
    summary="Sell space on a scrolling sign, and keep its books.",
    light_accent="#3B6810",
    dark_accent="#AEDB73",
)
APPLICATIONS = (GUESS, TICTACTOE, YAHTZEE, RACE, SIGN)
