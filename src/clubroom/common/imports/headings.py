"""The recognising of a heading, by itself or by the words in it."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from clubroom.common.domain.text import searchable
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.sheet import KnownHeadings
from clubroom.common.imports.subject import Vocabulary

_LONGEST_HEADING = 200

_SECTION = re.compile(r"^[^(]*(?: [-–] |: )")  # As in "Contact Details - Phone".
_JOINED_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z0-9])")  # As in FirstName.
_SYNONYMS = {
    **dict.fromkeys(("#", "no", "num", "nr"), "number"),
    **dict.fromkeys(("tel", "telephone", "mobile", "mob", "cell", "cellphone"), "phone"),
    **dict.fromkeys(("ice", "kin", "nok", "emerg", "ec", "accident"), "emergency"),
    "mail": "email",
}


class Likeness(IntEnum):
    """How a heading is like one of a field's, from the surest way to the least sure."""

    SAME = 1
    SAME_BUT_FOR_FILLER = 2
    HAS_THE_WORDS = 3


class HeadingMatch(NamedTuple):
    """A field that a heading may stand for. Of two with one likeness, the lower `rank` is surer."""

    field: ImportField
    likeness: Likeness
    rank: int
    needs_fitting_values: bool
    words_matched: int = 0


class HeadingRecogniser:
    """The recogniser of one type of import's headings, in any case, spacing and punctuation."""

    def __init__(self, fields: Sequence[ImportField], vocabulary: Vocabulary) -> None:
        self.fields = fields
        self._heading_words = vocabulary.heading_words
        # What adds nothing to a heading: "(as on the form)", "[optional]", or whose it is.
        owner = rf"^\W*(?:your|{vocabulary.owner_words})(?:['’]s)?[ _]+"
        self._filler = re.compile(rf"\(.*\)|\[.*\]|{owner}", re.IGNORECASE)
        self._by_heading: dict[str, list[HeadingMatch]] = {}
        for field in fields:
            believed = _split(field.headings)
            for rank, heading in enumerate(believed + _split(field.vague_headings)):
                match = HeadingMatch(field, Likeness.SAME, rank, rank >= len(believed))
                self._by_heading.setdefault(comparable(heading), []).append(match)

    @property
    def known_headings(self) -> KnownHeadings:
        return KnownHeadings(self._field_named, self._heading_words)

    def matches(self, heading: str) -> list[HeadingMatch]:
        """List all that a heading may stand for."""
        heading = heading[:_LONGEST_HEADING]
        matches = self._listed_matches(heading)
        if matches and matches[0].likeness is Likeness.SAME:
            return matches
        words = words_of(heading)
        for field in self.fields:
            for rank, phrase in enumerate(map(words_of, _split(field.words))):
                if phrase <= words and not is_ruled_out(field, heading):
                    likeness = Likeness.HAS_THE_WORDS
                    matches.append(HeadingMatch(field, likeness, rank, True, len(phrase)))
        return matches

    def _field_named(self, cell: str) -> str | None:
        """Name the field that a cell would surely stand for, if it were a heading."""
        matches = self._listed_matches(cell[:_LONGEST_HEADING])
        return matches[0].field.name if matches else None

    def _listed_matches(self, heading: str) -> list[HeadingMatch]:
        """Look a heading up as it is, and then without its filler."""
        if exact := self._by_heading.get(comparable(heading)):
            return list(exact)
        bare = self._filler.sub("", _SECTION.sub("", heading))
        return [
            match._replace(
                likeness=Likeness.SAME_BUT_FOR_FILLER,
                # Unknown words are asked about, so they are no reason to pass a column over.
                needs_fitting_values=match.needs_fitting_values or not match.field.answers,
            )
            for match in self._by_heading.get(comparable(bare), ())
            if not is_ruled_out(match.field, heading)
        ]


def is_ruled_out(field: ImportField, heading: str) -> bool:
    """Whether a heading has a word that shows it to be about something else."""
    if field.only_with and not words_of(heading) <= words_of(field.only_with):
        return True
    return has_any_word(heading, field.never_with)


def has_any_word(heading: str, words: str) -> bool:
    """Whether a heading has any of these words, or one that means the same."""
    return not words_of(heading[:_LONGEST_HEADING]).isdisjoint(words_of(words))


def words_of(heading: str) -> set[str]:
    """Give a heading's words in the singular, with one word for all that mean the same."""
    plain = searchable(_JOINED_WORDS.sub(" ", heading)).replace("'s", "")
    words = (_singular(word) for word in re.findall(r"[^\W_]+|#", plain))
    return {_SYNONYMS.get(word, word) for word in words}


def comparable(heading: str) -> str:
    """Reduce a heading to its letters and digits: "Member's No." becomes "memberno".

    So does "Member #". A heading that has none, such as "#" or "£", stays as it is.
    """
    plain = searchable(heading)
    letters = re.sub(r"[\W_]", "", plain.replace("'s", ""))
    if not letters:
        return plain
    return f"{letters}no" if plain.endswith("#") else letters


def _singular(word: str) -> str:
    if word.endswith("ies"):
        return word.removesuffix("ies") + "y"
    return word if word.endswith(("ss", "us")) else word.removesuffix("s") or word


def _split(listing: str) -> list[str]:
    return listing.split(", ") if listing else []
