"""The light and the dark palette, with colours spelt `#RRGGBB`.

An ink is a colour for text, and a ground is a colour behind text. Every ink has a contrast of
4.5:1 on every ground.
"""

from enum import StrEnum
from typing import NamedTuple

from PySide6.QtGui import QColor

from clubroom.common.domain.catalogue import Application


class BrightColour(StrEnum):
    """A fill for dice, balls and confetti, the same in both palettes. Use `INK_ON_BRIGHT` on it."""

    BLUE = "#74B3FF"
    GREEN = "#5FD391"
    YELLOW = "#FFCF4D"
    ORANGE = "#FFA052"
    PINK = "#FF8FA3"
    VIOLET = "#B9A0FF"


INK_ON_BRIGHT = "#22262E"


class Colours(NamedTuple):
    """One palette, in which each colour is named for its use."""

    # Grounds
    background: str
    surface: str
    # Lines
    highlight: str
    border: str
    outline: str
    # Inks
    text: str
    muted: str
    accent: str
    cool: str
    warm: str
    good: str
    caution: str
    bad: str

    def tint(self, ink: str, strength: float = 0.12) -> str:
        """Return a faint wash of an ink over the surface, as a ground for text in that ink."""
        return mix(self.surface, ink, strength)


def light_colours(application: Application) -> Colours:
    """Return the light palette, with the application's own accent."""
    return Colours(
        background="#F6F4EF",
        surface="#FFFFFF",
        highlight="#FFD968",
        border="#E0DCD2",
        outline="#8C8F98",
        text="#22262E",
        muted="#5A616E",
        accent=application.light_accent,
        cool="#1D5FB4",
        warm="#AE440A",
        good="#1B6F39",
        caution="#7F5A00",
        bad="#B3263A",
    )


def dark_colours(application: Application) -> Colours:
    """Return the dark palette, with the application's own accent."""
    return Colours(
        background="#191C22",
        surface="#242831",
        highlight="#584A9E",
        border="#383E4A",
        outline="#737B8B",
        text="#ECEEF2",
        muted="#AAB1BE",
        accent=application.dark_accent,
        cool="#85BAFF",
        warm="#FFA866",
        good="#74D694",
        caution="#F0CB62",
        bad="#FF97A3",
    )


def mix(ground: str, ink: str, strength: float) -> str:
    """Blend two colours. A strength of 0 gives the ground, and 1 gives the ink."""
    under = QColor(ground)
    over = QColor(ink)
    return QColor.fromRgbF(
        under.redF() + (over.redF() - under.redF()) * strength,
        under.greenF() + (over.greenF() - under.greenF()) * strength,
        under.blueF() + (over.blueF() - under.blueF()) * strength,
    ).name()
