"""The columns of the list of backups."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, text_column
from clubroom.race.controller.timing.ports import Backup

BACKUP_COLUMNS: Sequence[Column[Backup]] = (
    Column("when", "Made", lambda backup: backup.when.isoformat(" ")),
    text_column("race", "Race", "title", share=1),
    text_column("file", "File", "location"),
)
