"""What the window and the command say about undoing an import."""

from collections.abc import Mapping

from clubroom.common.domain.text import listed
from clubroom.race.model.past_imports import PastImport, RecordKind


def undo_question(latest: PastImport) -> str:
    """Ask whether to undo an import, saying which file it was and what would be taken back."""
    sentences = [f"Undo {latest}?"]
    if latest.added:
        sentences.append(f"That removes {_counts(latest.added)}.")
    if latest.changed:
        sentences.append(f"It puts back the earlier details of {_counts(latest.changed)}.")
    if RecordKind.RESULT in latest.added or RecordKind.SPLIT in latest.added:
        sentences.append("Any that they replaced will count again.")
    return " ".join(sentences)


def undo_account(undone: PastImport, next_in_line: PastImport | None) -> str:
    """Say what an undo took back, and what another would."""
    sentences = [f"Undid {undone}."]
    if undone.added:
        sentences.append(f"Removed {_counts(undone.added)}.")
    if undone.changed:
        sentences.append(f"Put back the earlier details of {_counts(undone.changed)}.")
    if RecordKind.RESULT in undone.added or RecordKind.SPLIT in undone.added:
        sentences.append("Any that they replaced count again.")
    if next_in_line:
        sentences.append(f"The latest is now {next_in_line}.")
    return " ".join(sentences)


def _counts(counts: Mapping[RecordKind, int]) -> str:
    return listed([kind.counted(count) for kind, count in counts.items()])
