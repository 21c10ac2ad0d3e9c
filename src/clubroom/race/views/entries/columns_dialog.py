"""The dialog in which the columns of the list of runners are chosen."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.columns import Column
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.tick_list import TickListInput

_DIALOG_WIDTH_EMS = 38


def ask_for_columns(
    parent: QWidget, on_offer: Sequence[Column[Placing]], chosen: Sequence[str]
) -> tuple[str, ...] | None:
    """Let columns be ticked, and return the names that are then chosen, or None for Cancel.

    One choice serves every race, so a name that this race has no column for stays chosen.
    """
    labels = {column.name: column.heading for column in on_offer}
    ticks = TickListInput(labels, across=3)
    form = Form([FormField("columns", "Show")], ["columns"], {"columns": ticks})
    form.fill({"columns": "\n".join(chosen)})

    def read(typed: FormData) -> tuple[str, ...]:
        ticked = typed["columns"].splitlines()
        if not ticked:
            raise ClubroomError("No column is ticked.", "Tick at least one.")
        return (*ticked, *(name for name in chosen if name not in labels))

    return ask_form(parent, "Columns of the list", form, read, ems=_DIALOG_WIDTH_EMS)
