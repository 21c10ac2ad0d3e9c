"""The shop's logo."""

from dataclasses import dataclass, field

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError

# In pixels. A PNG of this size can't pass the limit below, however busy the picture.
LOGO_WIDTH = 900
LOGO_HEIGHT = 270
_MOST_BYTES = 1_000_000


@dataclass(frozen=True, slots=True)
class Logo(Entity):
    """The picture that a screen or a browser shows above the text. Every backup copies it."""

    png: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if len(self.png) > _MOST_BYTES:
            raise ClubroomError("The logo is larger than 1 MB.", "Choose a smaller picture.")
