"""The Settings page."""

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import shortened
from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.common.qt.desk.form_page import FormPage
from clubroom.race.forms.settings import RACE_FIELDS, read_corrected_race, read_print_settings
from clubroom.race.model.race import AgeBands
from clubroom.race.views.window.page import PageContext
from clubroom.race.views.window.race_form import race_form

_LONGEST_LIST_OF_BANDS = 76
_ADVICE = (
    "Age bands are given by each one's youngest age, and a closing ... goes on by the last step. "
    "The declaration heads every collection list. A blank brings back what is usual."
)


class SettingsPage(FormPage):
    """The window's page on which a race's name, date, age rules and declaration are changed."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context.theme, title, race_form(extra_rows=["declaration"]), _ADVICE)
        self._settings = context.desk.settings

    def load(self, progress: Progress) -> FormData:
        declaration = self._settings.print_settings().declaration
        return form_data_of(self._settings.race(), RACE_FIELDS) | {"declaration": declaration}

    def present(self, loaded: FormData) -> None:
        super().present(loaded)
        bands = ", ".join(AgeBands(loaded["bands"]).names)
        self.summarise(f"Age bands: {shortened(bands, _LONGEST_LIST_OF_BANDS)}")

    def save(self, changes: FormData) -> list[str]:
        """Save the fields that were edited, over the settings as they now are."""
        settings = self._settings
        return settings.correct(
            race=read_corrected_race(changes, settings.race()),
            print_settings=read_print_settings(changes, settings.print_settings()),
        )
