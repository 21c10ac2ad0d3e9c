"""Telling the surname in a whole name, to list people as a register does."""

import re
from typing import NamedTuple

from clubroom.common.domain.names import SURNAME_PARTICLES
from clubroom.common.domain.text import searchable

# A wrong guess only files a name elsewhere, so words that may be initials or English count too.
_PARTICLES = SURNAME_PARTICLES | {"mac", "mc", "ni", "o", "st", "st.", "ten", "ter"}
_SUFFIX = re.compile(r"(?:[js]n?r|ii|iii|iv|[mo]be)\.?")


class FiledName(NamedTuple):
    """A name with its surname first, such as "van der Berg, Jan"."""

    surname: str
    other_names: str

    def __str__(self) -> str:
        return f"{self.surname}, {self.other_names}" if self.other_names else self.surname

    @property
    def sort_key(self) -> tuple[str, str]:
        """The name without case, accents or punctuation, so that O'Brien comes after Oakes."""
        return re.sub(r"[\W_]", "", searchable(self.surname)), searchable(self.other_names)


def filed_name(name: str) -> FiledName:
    """Take as the surname the last word with any "van" or "de" before it, or what precedes a comma.

    A runner's name is stored whole, so this is a guess: a double surname needs its hyphen.
    """
    before_comma, _, after_comma = (part.strip() for part in name.partition(","))
    if before_comma and after_comma and not _SUFFIX.fullmatch(searchable(after_comma)):
        return FiledName(before_comma, after_comma)

    words = name.replace(",", " ").split()
    suffixes = []
    if len(words) > 2 and _SUFFIX.fullmatch(searchable(words[-1])):
        suffixes.append(words.pop())
    start = len(words) - 1
    # The first word is never a particle, but a first name such as Di or Al.
    while start > 1 and searchable(words[start - 1]) in _PARTICLES:
        start -= 1
    return FiledName(" ".join(words[start:]), " ".join(words[:start] + suffixes))
