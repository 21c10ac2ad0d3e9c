"""Yahtzee's solved tables, which take half a minute to make, kept from one run to the next."""

import hashlib
import shutil

from tests.support.system import ROOT

_KEPT_IN = ROOT / ".cache" / "solved"


def solved_tables_folder():
    """Give their folder, which starts empty after any change to Yahtzee's code or to a library."""
    sources = [ROOT / "requirements.lock", *sorted((ROOT / "src/clubroom/yahtzee").rglob("*.py"))]
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in sources)).hexdigest()
    folder = _KEPT_IN / digest[:16]
    folder.mkdir(parents=True, exist_ok=True)
    for outdated in set(_KEPT_IN.iterdir()) - {folder}:
        shutil.rmtree(outdated, ignore_errors=True)  # Another worker may be removing it too.
    return folder
