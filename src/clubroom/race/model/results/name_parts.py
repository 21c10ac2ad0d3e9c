"""The division of a runner's whole name into a first name and a surname."""

from typing import NamedTuple

from clubroom.race.model.entries.surnames import filed_name
from clubroom.race.model.fundraising.gift_aid import split_title


class NameParts(NamedTuple):
    """A first name and a surname. They are a guess if the name might divide somewhere else."""

    first_name: str | None
    surname: str
    is_a_guess: bool = False


def split_name(name: str) -> NameParts:
    """Divide a name written as "Ann Lee", "Dr Ann de Lee" or "Lee, Ann". One word is a surname."""
    _, untitled = split_title(name)
    surname, first_names = filed_name(untitled or name)
    return NameParts(first_names or None, surname, "," not in name and " " in first_names)
