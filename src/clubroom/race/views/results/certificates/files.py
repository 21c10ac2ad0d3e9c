"""The saving of a certificate file for each person, with a list for a mail merge."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.columns import Column, text_column
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import counted, plain_ascii
from clubroom.common.files.exports import export_list
from clubroom.common.qt.paper.printing import save_pdf
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.certificate import Certificate
from clubroom.race.views.results.certificates.document import Certificates

_MAIL_MERGE_LIST = "mail-merge.csv"

_LONGEST_STEM = 60


class SavedFiles(NamedTuple):
    """What to tell the user once the files are saved."""

    news: str
    warnings: list[str]


class _MergeRow(NamedTuple):
    """One person's line in the list for a mail merge. A volunteer's has no `runner`."""

    certificate: Certificate
    runner: Runner | None
    path: Path

    @property
    def email(self) -> str | None:
        return self.certificate.holder.details.email


_MERGE_COLUMNS: Sequence[Column[_MergeRow]] = (
    text_column("name", "Name", "certificate.name"),
    text_column("email", "Email"),
    text_column("file", "File", "path.name"),
    text_column("path", "Path"),
    text_column("kind", "As", "certificate.kind"),
    Column("number", "No.", lambda row: row.runner and row.runner.number),
    Column("event", "Event", lambda row: row.runner and row.runner.event.name),
    Column("time", "Time", lambda row: row.runner and row.runner.official_time),
)


def save_certificate_files(
    document: Certificates, folder: Path, progress: Progress = ignore_progress
) -> SavedFiles:
    """Save each certificate as a PDF of its own in a folder, and then the list of them (R9)."""
    _prepare_folder(folder)
    whole_folder = folder.absolute()  # A mail program looks for an attachment by its whole path.
    singles = document.one_by_one()
    taken: set[str] = set()
    rows = []
    for index, (certificate, single) in enumerate(singles):
        progress(index / len(singles))
        path = whole_folder / _unused_file_name(certificate, taken)
        taken.add(path.name)
        save_pdf(single, path)
        runner = certificate.holder if isinstance(certificate.holder, Runner) else None
        rows.append(_MergeRow(certificate, runner, path))
    export_list(folder / _MAIL_MERGE_LIST, _MERGE_COLUMNS, rows)

    warnings = []
    if without_email := sum(not row.email for row in rows):
        who = counted(without_email, "person has", "people have")
        warnings.append(f"{who} no email address in the list.")
    news = f"Saved {counted(len(rows), 'certificate')} and {_MAIL_MERGE_LIST} in {folder}."
    return SavedFiles(news, warnings)


def _prepare_folder(folder: Path) -> None:
    """Make the folder, with no list in it until all the new files are there."""
    try:
        folder.mkdir(exist_ok=True)
        # If saving stopped half way, an old list might send someone a namesake's certificate.
        (folder / _MAIL_MERGE_LIST).unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(
            f"Can't use {folder} as a folder: {error.strerror}.", "Choose another place."
        ) from error


def _unused_file_name(certificate: Certificate, taken: set[str]) -> str:
    """Name a file as "406-orla-finch.pdf", in letters that any disk and mail program accept."""
    holder = certificate.holder
    prefix = holder.number if isinstance(holder, Runner) else "volunteer"
    words = re.findall("[a-z0-9]+", plain_ascii(f"{prefix} {holder.name}").lower())
    stem = "-".join(words)[:_LONGEST_STEM]
    name = f"{stem}.pdf"
    repeats = 1
    while name in taken:
        repeats += 1
        name = f"{stem}-{repeats}.pdf"
    return name
