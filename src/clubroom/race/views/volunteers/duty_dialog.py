"""Who is where at a given time."""

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.volunteers.volunteering import Volunteering
from clubroom.race.forms.volunteers import MOMENT_FIELDS, shift_form_data
from clubroom.race.model.volunteers.rota import Duty
from clubroom.race.model.volunteers.volunteer import Shift
from clubroom.race.views.volunteers.columns import DUTY_COLUMNS


def show_duties(
    parent: QWidget, theme: Theme, volunteering: Volunteering, first: Shift | None
) -> None:
    """It opens at the start of the `first` shift (R8)."""
    dialog = QDialog(parent.window())
    form = Form(
        MOMENT_FIELDS, ["time day"], {"time": LineInput("HH:MM"), "day": LineInput("Race day")}
    )
    duties = RecordList(theme, "On duty", DUTY_COLUMNS, identify=id)
    duties.setMinimumHeight(22 * theme.em)

    def on_duty(typed: FormData) -> list[Duty]:
        return volunteering.rota().on_duty(volunteering.moment(typed))

    def look() -> None:
        duties.show_items(form.attempt(on_duty) or (), "Nobody is on duty then.")

    form.submitted.connect(look)
    form.add_to_last_row(Button("Show", look, "primary"))
    contents = group(column(form, (duties, 1)))
    contents.setParent(dialog)
    typed = shift_form_data(first) if first else {"start": "09:00", "day": ""}
    form.fill(typed | {"time": typed["start"]})
    look()
    close = row(None, Button("Close", dialog.accept))
    fit_and_run(dialog, "Who is where", contents, close, 48, form.focus)
