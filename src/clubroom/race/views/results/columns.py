"""The columns of the lists of results and certificates."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, pick_columns, text_column
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.certificate import Certificate
from clubroom.race.views.entries.columns import ALL_RUNNER_COLUMNS


def _holder_number(certificate: Certificate) -> RaceNumber | None:
    holder = certificate.holder
    return holder.number if isinstance(holder, Runner) else None


# These are published, so they hold no contact details and no birth dates.
RESULT_COLUMNS = pick_columns(
    ALL_RUNNER_COLUMNS,
    "place number label name sex age band class club country status time chip_time sex_place "
    "band_place event category",
)
# These few fit the width of a window, a terminal or a sheet of paper.
BRIEF_RESULT_COLUMNS = pick_columns(
    ALL_RUNNER_COLUMNS, "place number name club category result chip_time sex_place band_place"
)
CERTIFICATE_COLUMNS: Sequence[Column[Certificate]] = (
    Column("number", "No.", _holder_number, is_number=True),
    text_column("name", "Name", share=1),
    text_column("kind", "As"),
)
