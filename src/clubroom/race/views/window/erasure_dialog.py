"""The Race menu's erasing of personal details: its questions, and its account of what was done."""

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import shortened
from clubroom.common.parsing.forms import FormField
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.form import Form, ask_until
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.dialogs import confirm, tell
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.erasure import ErasureSurvey
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.views.erasure_wording import (
    AFTER_A_FAILURE,
    erasure_account,
    erasure_failures,
    erasure_warning,
)

_TITLE = "Erase personal details"


def ask_to_erase(window: QWidget, desk: RaceDesk) -> None:
    """Ask which kept columns to empty and whether to go ahead, then erase and say how it went."""
    survey = run_in_background(window, "Reading…", lambda _: desk.erasure.survey())
    chosen = _ask_which_columns(window, survey) if survey.other_columns else []
    if chosen is None:
        return
    question = "\n\n".join(erasure_warning(survey, chosen, desk.today()))
    if not confirm(window, _TITLE, question, yes="Erase", no="Keep"):
        return
    report = run_in_background(
        window, "Erasing…", lambda progress: desk.erasure.erase(chosen, progress)
    )
    paragraphs = erasure_account(report)
    if report.failures:
        paragraphs.insert(0, f"{erasure_failures(report)}\n{AFTER_A_FAILURE}")
    tell(window, "Not all erased" if report.failures else "Erased", "\n\n".join(paragraphs))


def _ask_which_columns(window: QWidget, survey: ErasureSurvey) -> list[ExtraColumn] | None:
    """Offer a tick box for each kept column that is not medical. Return None on Cancel."""
    columns = {f"column{index}": each for index, each in enumerate(survey.other_columns)}
    fields = [FormField(name, shortened(column.heading)) for name, column in columns.items()]
    form = Form(fields, list(columns), {name: CheckBoxInput() for name in columns})
    form.fill({name: "yes" for name in columns if columns[name] in survey.personal_columns})

    def ticked() -> list[ExtraColumn]:
        return [column for name, column in columns.items() if form.typed[name]]

    advice = "Tick the kept columns to empty too. Any that look like contact details are ticked."
    return ask_until(window, _TITLE, form, ticked, "Next…", advice)
