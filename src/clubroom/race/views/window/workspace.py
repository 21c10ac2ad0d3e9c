"""An open race: its name, its tasks and their pages."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.dates import spelled
from clubroom.common.errors import UnreachableError
from clubroom.common.progress import Progress
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.tasks import Tasks
from clubroom.common.qt.theme import Theme
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.ports import SheetSource
from clubroom.race.views.window.certificates_page import CertificatesPage
from clubroom.race.views.window.charities_page import CharitiesPage
from clubroom.race.views.window.day.course_page import CoursePage
from clubroom.race.views.window.day.finish_page import FinishPage
from clubroom.race.views.window.day.prizes_page import PrizesPage
from clubroom.race.views.window.day.starting_page import StartingPage
from clubroom.race.views.window.day.steward import Steward
from clubroom.race.views.window.page import Surroundings
from clubroom.race.views.window.results_page import ResultsPage
from clubroom.race.views.window.rota_page import RotaPage
from clubroom.race.views.window.runners_page import RunnersPage
from clubroom.race.views.window.settings_page import SettingsPage
from clubroom.race.views.window.sponsorship_page import SponsorshipPage
from clubroom.race.views.window.volunteers_page import VolunteersPage

_PAGES = (
    *(RunnersPage, StartingPage, FinishPage, CoursePage, ResultsPage, PrizesPage),
    *(SponsorshipPage, CharitiesPage, VolunteersPage, RotaPage, CertificatesPage, SettingsPage),
)


def prepared(window: QWidget, open_desk: Callable[[], Desk]) -> Steward:
    """With the slow reading done."""

    def read(progress: Progress) -> Desk:
        desk = open_desk()
        with suppress(UnreachableError):
            desk.roster.prepare(progress)
        desk.day.finish.take_news()
        return desk

    return Steward(run_in_background(window, "Opening the race…", read))


def workspace(
    theme: Theme, steward: Steward, sheet_at: Callable[[Path], SheetSource], titles: Sequence[str]
) -> Tasks:
    desk = steward.desk

    def look() -> tuple[str, str, int]:
        race = desk.settings.race()
        return race.name, spelled(race.date), desk.revision

    surroundings = Surroundings(theme, desk, sheet_at, steward)
    pages = {t: partial(page, surroundings, t) for t, page in zip(titles, _PAGES, strict=True)}
    return Tasks(theme, pages, look)
