"""The columns of an entry list that the desk has no field for, such as a shirt size."""

from dataclasses import dataclass
from typing import NamedTuple

from clubroom.common.domain.entity import Entity


@dataclass(frozen=True, slots=True)
class ExtraColumn(Entity):
    """A column that the organiser has chosen to keep for every runner (R1).

    A medical one shows beside the emergency contact. None is ever published.
    """

    heading: str
    is_medical: bool = False


class ExtraDetail(NamedTuple):
    """What one runner has in the kept column with this heading."""

    heading: str
    value: str
