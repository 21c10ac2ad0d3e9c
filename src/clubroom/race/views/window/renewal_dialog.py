"""The Race menu's dialog that makes next year's race."""

from datetime import timedelta
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.db.location import read_location
from clubroom.common.parsing.forms import form_text
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.form import Form, ask_until
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.forms.renewal import RENEWAL_FIELDS, read_renewal_date
from clubroom.race.model.next_year import renewed_race

_TITLE = "Next year's race"
_ADVICE = (
    "It goes in a new file, with this race's settings, prizes, charities and shifts, but no "
    "runners, volunteers, times or money. This race stays as it is."
)
# So that the date offered is on the same day of the week.
_ABOUT_A_YEAR = timedelta(weeks=52)


def ask_to_renew(window: QWidget, desk: RaceDesk) -> str | None:
    """Make next year's race (R10), and return its location if the user would open it."""
    race = run_in_background(window, "Reading…", lambda _: desk.settings.race())
    form = Form(RENEWAL_FIELDS, ["date"])
    form.fill({"date": form_text(race.date + _ABOUT_A_YEAR)})
    this_year = read_location(desk.location)
    folder = this_year.parent if isinstance(this_year, Path) else None

    def renew() -> tuple[str, list[str]] | None:
        next_race = form.attempt(lambda typed: renewed_race(race, read_renewal_date(typed)))
        if not next_race:
            return None
        year = str(next_race.date.year)
        name = next_race.name if year in next_race.name else f"{next_race.name} {year}"
        path = ask_where_to_save(window, name, {"Races": "race"}, may_replace=False, folder=folder)
        if not path:
            return None
        return form.attempt(lambda _: (str(path), desk.renewal.renew(str(path), next_race.date)))

    made = ask_until(window, _TITLE, form, renew, "Create…", _ADVICE)
    if not made:
        return None
    location, notices = made
    question = "\n\n".join([f"The race has been made in {location}.", *notices])
    is_wanted = confirm(window, _TITLE, question, yes="Open it", no="Stay in this race")
    return location if is_wanted else None
