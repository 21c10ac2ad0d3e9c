"""The division of a runner's whole name into a first name and a surname."""

from typing import NamedTuple

from clubroom.race.model.fundraising.gift_aid import split_title

# These begin a surname, as in "Anna van der Berg".
_PARTICLES = frozenset(
    [
        "al",
        "bin",
        "da",
        "de",
        "del",
        "della",
        "den",
        "der",
        "di",
        "dos",
        "du",
        "el",
        "la",
        "le",
        "st",
        "ten",
        "ter",
        "van",
        "von",
    ]
)


class NameParts(NamedTuple):
    """A first name and a surname. They are a guess if the name might divide somewhere else."""

    first_name: str | None
    surname: str
    is_a_guess: bool = False


def split_name(name: str) -> NameParts:
    """Divide a name written as "Ann Lee", "Dr Ann de Lee" or "Lee, Ann". One word is a surname."""
    before_comma, _, after_comma = (part.strip() for part in name.partition(","))
    if before_comma and after_comma:
        return NameParts(after_comma, before_comma)
    _, untitled = split_title(name)
    *first_names, surname = untitled.split() or [name]
    while len(first_names) > 1 and first_names[-1].lower() in _PARTICLES:
        surname = f"{first_names.pop()} {surname}"
    return NameParts(" ".join(first_names) or None, surname, is_a_guess=len(first_names) > 1)
