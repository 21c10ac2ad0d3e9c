"""Naming a file after each of several people, in a folder that the user chose."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import searchable

# A letter may take four bytes, and most systems allow 255 in a name.
_LONGEST_STEM = 50
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]", re.IGNORECASE)


def distinct_stems(names: Iterable[str]) -> list[str]:
    """Make of each name a file's name, without a suffix, that every system allows.

    Namesakes are numbered, as "Ann Lee" and "Ann Lee 2", even if they differ in case or accents.
    """
    stems = []
    taken = set()
    for name in names:
        stem = plain_stem = _safe_stem(name)
        number = 1
        while searchable(stem) in taken or _KEPT_BY_WINDOWS.fullmatch(stem):
            number += 1
            stem = f"{plain_stem} {number}"
        taken.add(searchable(stem))
        stems.append(stem)
    return stems


def make_folder(folder: Path) -> None:
    """Make a folder unless it is there, or refuse."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"Can't make the folder {folder}: {error.strerror}."
        raise StorageError(cause, "Choose another place.") from error


def _safe_stem(name: str) -> str:
    kept = "".join(each if _is_part_of_a_word(each) else " " for each in name[:_LONGEST_STEM])
    return " ".join(kept.split()).strip("- ") or "Unnamed"


def _is_part_of_a_word(character: str) -> bool:
    # Unicode's letters, the marks that go on them, and its numerals.
    return character in "-'" or unicodedata.category(character)[0] in "LMN"
