"""The window's contents while a race is open: a sidebar of tasks, and a page for each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from clubroom.common.domain.dates import date_in_words
from clubroom.common.imports.sheet import SheetSource
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.desk.sidebar import Heading
from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.timing.ports import ServerNote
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
from clubroom.race.views.window.phones_loader import PhonesLoader
from clubroom.race.views.window.session_timer import SessionTimer
from clubroom.race.views.window.settings_page import SettingsPage

_HEADINGS = (
    Heading("The race", first_task="Runners"),
    Heading("Afterwards", first_task="Results"),
    Heading("Money", first_task="Sponsorship"),
    Heading("Helpers", first_task="Volunteers"),
    Heading("Other tasks", first_task="Course"),
    Heading("", first_task="Settings"),
)
# A small race needs none of these, so the sidebar lists them only once one may be of use.
_RARE_TASKS = ("Course", "Chips", "Phones")


def _build_chips_page(context: PageContext, title: str) -> TaskPage:
    from clubroom.race.views.chips.chips_page import ChipsPage  # Most races never need it.

    return ChipsPage(context, title)


_PAGE_BY_TITLE: Mapping[str, Callable[[PageContext, str], TaskPage]] = {
    "Runners": RunnersPage,
    "Start": StartingPage,
    "Finish line": FinishPage,
    "Course": CoursePage,
    "Chips": _build_chips_page,
    "Results": ResultsPage,
    "Prizes": PrizesPage,
    "Sponsorship": SponsorshipPage,
    "Charities": CharitiesPage,
    "Volunteers": VolunteersPage,
    "Rota": RotaPage,
    "Certificates": CertificatesPage,
    "Settings": SettingsPage,
}


def build_workspace(
    theme: Theme,
    session: RaceSession,
    timer: SessionTimer,
    sheet_at: Callable[[Path | str], SheetSource],
    titles: Sequence[str],
    phones_left_on: ServerNote | None,
) -> TaskSwitcher:
    """Make the sidebar of tasks that have these titles, headed by the race's name and date."""
    desk = session.desk

    def read_name_date_and_revision() -> tuple[str, str, object]:
        race = desk.settings.race()
        # A failure to send changes the results' notices, though not the database.
        unsent = desk.day.log.unsent_count if desk.day.log.error else 0
        return race.name, date_in_words(race.date), (desk.revision, unsent)

    context = PageContext(theme, desk, sheet_at, session, timer)
    phones = PhonesLoader(context)
    page_by_title = {**_PAGE_BY_TITLE, "Phones": phones.build_page}
    page_builders = {title: partial(page_by_title[title], context, title) for title in titles}
    tasks = TaskSwitcher(theme, page_builders, read_name_date_and_revision, _HEADINGS, _RARE_TASKS)
    go_to_phones = partial(tasks.turn_to, titles.index("Phones"))
    phones.watch_over(tasks, phones_left_on, go_to_phones)

    away_bar = AwayBar(session, go_back=partial(tasks.turn_to, titles.index("Finish line")))
    tasks.add_above_pages(away_bar)

    def update_away_bar() -> None:
        # The first start brings the bar, just as the starter is reaching for the next in the list.
        has_several_starts = len(session.line_session.waves) > 1
        away_bar.keep_room(has_several_starts and isinstance(tasks.current, StartingPage))
        away_bar.update_view(is_at_the_line=isinstance(tasks.current, FinishPage))

    def show_rare_tasks_if_of_use() -> None:
        if phones_left_on or session.is_in_mid_race or desk.read_following.statuses:
            tasks.show_all_tasks()

    timer.ticked.connect(show_rare_tasks_if_of_use)
    tasks.turned.connect(update_away_bar)
    timer.ticked.connect(update_away_bar)
    return tasks
