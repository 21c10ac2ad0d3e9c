"""Which chips belong to which race number."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.entries.numbers import RaceNumber, read_number


@dataclass(frozen=True, slots=True)
class ChipAssignment(Entity):
    """A chip that belongs to a number, and so times whoever wears that number (R2).

    `is_listed` says that it came from an imported list, and was not given out at the desk.
    Once it has been swapped for another, `until` is the reader time after which it times nobody.
    """

    chip: str
    number: RaceNumber
    is_listed: bool = False
    until: int | None = None


def number_spelt_like(chip: str) -> RaceNumber | None:
    """Give the race number that is spelt just as a chip is, if there could be one."""
    try:
        number = read_number(chip)
    except ClubroomError:
        return None
    return number if str(number) == chip else None


def chips_of(
    number: RaceNumber, own: Sequence[ChipAssignment], is_there_a_list: bool, taken: Container[str]
) -> Sequence[ChipAssignment]:
    """List a number's chips: its `own` and, if no list was imported, the one that is the number.

    That one is left out if it is among those `taken`, which have been assigned to any number.
    """
    if is_there_a_list or str(number) in taken:
        return own
    return [ChipAssignment(str(number), number), *own]
