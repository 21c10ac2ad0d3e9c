"""The window's contents while a race is open: a sidebar of tasks, and a page for each."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import PasswordError, UnreachableError
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.imports.ports import SheetSource
from clubroom.race.controller.session import RaceSession
from clubroom.race.views.entries.runners_page import RunnersPage
from clubroom.race.views.fundraising.charities_page import CharitiesPage
from clubroom.race.views.fundraising.sponsorship_page import SponsorshipPage
from clubroom.race.views.results.certificates.page import CertificatesPage
from clubroom.race.views.results.prizes.page import PrizesPage
from clubroom.race.views.results.results_page import ResultsPage
from clubroom.race.views.timing.away_bar import AwayBar
from clubroom.race.views.timing.course_page import CoursePage
from clubroom.race.views.timing.finish_page import FinishPage
from clubroom.race.views.timing.starting_page import StartingPage
from clubroom.race.views.volunteers.rota_page import RotaPage
from clubroom.race.views.volunteers.volunteers_page import VolunteersPage
from clubroom.race.views.window.page import PageContext
from clubroom.race.views.window.session_timer import SessionTimer
from clubroom.race.views.window.settings_page import SettingsPage

_PAGE_BY_TITLE: Mapping[str, Callable[[PageContext, str], TaskPage]] = {
    "Runners": RunnersPage,
    "Start": StartingPage,
    "Finish line": FinishPage,
    "Course": CoursePage,
    "Results": ResultsPage,
    "Prizes": PrizesPage,
    "Sponsorship": SponsorshipPage,
    "Charities": CharitiesPage,
    "Volunteers": VolunteersPage,
    "Rota": RotaPage,
    "Certificates": CertificatesPage,
    "Settings": SettingsPage,
}


def open_in_background(window: QWidget, open_desk: Callable[[], RaceDesk]) -> RaceDesk:
    """Open a race and do its slow reading off the interface thread."""

    def open_and_read(progress: Progress) -> RaceDesk:
        desk = open_desk()
        with suppress(
            UnreachableError, PasswordError
        ):  # The finish line works without the database.
            desk.roster.prepare_for_searching(progress)
        desk.day.line_session.apply_updates()
        return desk

    return run_in_background(window, "Opening the race…", open_and_read)


def build_workspace(
    theme: Theme,
    session: RaceSession,
    timer: SessionTimer,
    sheet_at: Callable[[Path], SheetSource],
    titles: Sequence[str],
) -> TaskSwitcher:
    """Make the sidebar of tasks that have these titles, headed by the race's name and date."""
    desk = session.desk

    def read_name_date_and_revision() -> tuple[str, str, object]:
        race = desk.settings.race()
        # A failure to send changes the results' notices, though not the database.
        unsent = desk.day.log.unsent_count if desk.day.log.error else 0
        return race.name, date_in_words(race.date), (desk.revision, unsent)

    context = PageContext(theme, desk, sheet_at, session, timer)
    page_builders = {title: partial(_PAGE_BY_TITLE[title], context, title) for title in titles}
    tasks = TaskSwitcher(theme, page_builders, read_name_date_and_revision)

    away_bar = AwayBar(session, go_back=partial(tasks.turn_to, titles.index("Finish line")))
    tasks.add_above_pages(away_bar)

    def update_away_bar() -> None:
        away_bar.update_view(is_at_the_line=isinstance(tasks.current, FinishPage))

    tasks.turned.connect(update_away_bar)
    timer.ticked.connect(update_away_bar)
    return tasks
