"""An open race: its name, its tasks and their pages."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import UnreachableError
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.imports.ports import SheetSource
from clubroom.race.views.entries.runners_page import RunnersPage
from clubroom.race.views.fundraising.charities_page import CharitiesPage
from clubroom.race.views.fundraising.sponsorship_page import SponsorshipPage
from clubroom.race.views.results.certificates_page import CertificatesPage
from clubroom.race.views.results.prizes_page import PrizesPage
from clubroom.race.views.results.results_page import ResultsPage
from clubroom.race.views.timing.course_page import CoursePage
from clubroom.race.views.timing.finish_page import FinishPage
from clubroom.race.views.timing.starting_page import StartingPage
from clubroom.race.views.volunteers.rota_page import RotaPage
from clubroom.race.views.volunteers.volunteers_page import VolunteersPage
from clubroom.race.views.window.page import PageContext
from clubroom.race.views.window.session import RaceSession
from clubroom.race.views.window.settings_page import SettingsPage

_PAGES = (
    *(RunnersPage, StartingPage, FinishPage, CoursePage, ResultsPage, PrizesPage),
    *(SponsorshipPage, CharitiesPage, VolunteersPage, RotaPage, CertificatesPage, SettingsPage),
)


def prepared(window: QWidget, open_desk: Callable[[], RaceDesk]) -> RaceSession:
    """With the slow reading done."""

    def read(progress: Progress) -> RaceDesk:
        desk = open_desk()
        with suppress(UnreachableError):
            desk.roster.prepare(progress)
        desk.day.finish.apply_updates()
        return desk

    return RaceSession(run_in_background(window, "Opening the race…", read))


def workspace(
    theme: Theme,
    session: RaceSession,
    sheet_at: Callable[[Path], SheetSource],
    titles: Sequence[str],
) -> TaskSwitcher:
    desk = session.desk

    def look() -> tuple[str, str, int]:
        race = desk.settings.race()
        return race.name, date_in_words(race.date), desk.revision

    context = PageContext(theme, desk, sheet_at, session)
    pages = {t: partial(page, context, t) for t, page in zip(titles, _PAGES, strict=True)}
    return TaskSwitcher(theme, pages, look)
