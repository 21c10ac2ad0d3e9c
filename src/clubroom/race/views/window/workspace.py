"""An open race: its name, its tasks and their pages."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from clubroom.common.dates import spelled
from clubroom.common.qt.desk.tasks import Tasks
from clubroom.common.qt.theme import Theme
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.ports import SheetSource
from clubroom.race.views.window.certificates_page import CertificatesPage
from clubroom.race.views.window.charities_page import CharitiesPage
from clubroom.race.views.window.page import Surroundings
from clubroom.race.views.window.results_page import ResultsPage
from clubroom.race.views.window.rota_page import RotaPage
from clubroom.race.views.window.runners_page import RunnersPage
from clubroom.race.views.window.settings_page import SettingsPage
from clubroom.race.views.window.sponsorship_page import SponsorshipPage
from clubroom.race.views.window.volunteers_page import VolunteersPage

_PAGES = (
    *(RunnersPage, ResultsPage, SponsorshipPage, CharitiesPage),
    *(VolunteersPage, RotaPage, CertificatesPage, SettingsPage),
)


def workspace(
    theme: Theme, desk: Desk, sheet_at: Callable[[Path], SheetSource], titles: Sequence[str]
) -> Tasks:
    def look() -> tuple[str, str, int]:
        race = desk.settings.race()
        return race.name, spelled(race.date), desk.revision

    surroundings = Surroundings(theme, desk, sheet_at)
    pages = {t: partial(page, surroundings, t) for t, page in zip(titles, _PAGES, strict=True)}
    return Tasks(theme, pages, look)
