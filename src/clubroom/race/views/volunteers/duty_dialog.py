"""The "Who is where" dialog, which opens from the Rota page."""

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.forms.volunteers import MOMENT_FIELDS, read_moment, shift_form_data
from clubroom.race.model.volunteers.rota import Duty
from clubroom.race.model.volunteers.volunteer import Shift
from clubroom.race.views.volunteers.columns import DUTY_COLUMNS

_USUAL_TIME = "09:00"


def show_duties(
    parent: QWidget, theme: Theme, desk: RaceDesk, selected_shift: Shift | None
) -> None:
    """Open the dialog that lists who is on duty at any time that is typed (R8).

    It opens at the start of the selected shift, or with none on the morning of race day.
    """
    dialog = QDialog(parent.window())
    inputs = {"time": LineInput("HH:MM"), "day": DateInput("Race day")}
    form = Form(MOMENT_FIELDS, ["time day"], inputs)
    duty_list = RecordList(theme, "On duty", DUTY_COLUMNS, identify=id)
    duty_list.setMinimumHeight(22 * theme.em)

    def find_duties(typed: FormData) -> list[Duty]:
        moment = read_moment(typed, desk.settings.race().date)
        return desk.volunteering.rota().on_duty(moment)

    def update_list() -> None:
        duties = form.attempt(find_duties) or []
        duty_list.show_items(duties, "Nobody is on duty then.")

    form.submitted.connect(update_list)
    form.add_to_last_row(Button("Show", update_list, "primary"))
    contents = group(column(form, (duty_list, 1)))
    contents.setParent(dialog)
    form.fill(_opening_moment(selected_shift))
    update_list()
    footer = row(None, Button("Close", dialog.accept))
    fit_and_run(dialog, "Who is where", contents, footer, 48, form.focus)


def _opening_moment(shift: Shift | None) -> FormData:
    if not shift:
        return {"time": _USUAL_TIME, "day": ""}
    typed = shift_form_data(shift)
    return {"time": typed["start"], "day": typed["day"]}
