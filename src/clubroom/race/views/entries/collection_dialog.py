"""The dialog that asks how the sheets for collecting numbers should be made."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from clubroom.common.parsing.forms import FormData, FormField, read_form
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.race.forms.entries import read_table_count
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.views.entries.extra_columns import short_heading
from clubroom.race.views.entries.tick_list import TickListInput

_TABLES_FIELD = FormField("tables", "Number of tables", read_table_count, is_required=True)
_COLUMNS_FIELD = FormField("columns", "Also show")
_ADVICE = "Runners are listed A to Z by surname, and shared among the tables at whole letters."


class SheetsWanted(NamedTuple):
    """How many tables hand out numbers, and which kept columns their sheets show."""

    table_count: int
    columns: Sequence[ExtraColumn]


def ask_for_collection_sheets(parent: QWidget, kept: Sequence[ExtraColumn]) -> SheetsWanted | None:
    """Ask for the tables, and offer the kept columns that are not medical. None is for Cancel."""
    offered = [column for column in kept if not column.is_medical]
    if offered:
        ticks = TickListInput({each.heading: short_heading(each) for each in offered}, across=2)
        form = Form([_TABLES_FIELD, _COLUMNS_FIELD], ["tables", "columns"], {"columns": ticks})
    else:
        form = Form([_TABLES_FIELD], ["tables"])
    form.fill({"tables": "1"})

    def read(typed: FormData) -> SheetsWanted:
        table_count = read_form([_TABLES_FIELD], typed)["tables"]
        ticked = typed.get("columns", "").splitlines()
        return SheetsWanted(table_count, [each for each in offered if each.heading in ticked])

    return ask_form(parent, "Sheets for collecting numbers", form, read, "Preview", _ADVICE)
