"""The columns of the list of backups."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, display_text, pick_columns, text_column
from clubroom.race.controller.timing.ports import Backup

BACKUP_COLUMNS: Sequence[Column[Backup]] = (
    Column("when", "Made", lambda backup: backup.when.isoformat(" ")),
    text_column("race", "Race", "title", share=1),
    text_column("file", "File", "location"),
)
# The window's list, which writes dates as its other lists do.
BRIEF_BACKUP_COLUMNS: Sequence[Column[Backup]] = (
    Column(
        "made",
        "Made",
        lambda backup: f"{display_text(backup.when.date())} {backup.when:%H:%M:%S}",
        order=lambda backup: backup.when,
    ),
    *pick_columns(BACKUP_COLUMNS, "race"),
)
