"""An open race: its name, its tasks and their pages."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from clubroom.common.dates import spelled
from clubroom.common.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.tasks import Tasks
from clubroom.common.qt.layout import GAP, TIGHT, column
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Paragraph
from clubroom.common.text import shortened
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.ports import SheetSource
from clubroom.race.model.race import Race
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


class Workspace(Tasks):
    def __init__(
        self,
        theme: Theme,
        desk: Desk,
        sheet_at: Callable[[Path], SheetSource],
        titles: Sequence[str],
        set_title: Callable[[str], None],
    ) -> None:
        name, date = Paragraph(role="heading", ink="accent"), Paragraph(ink="muted")
        head = column(name, date, spacing=0)
        head.setContentsMargins(GAP, TIGHT, 0, 0)

        def show_race(race: Race) -> None:
            name.setText(shortened(race.name, 60))
            date.setText(spelled(race.date))
            set_title(f"{race.name} – {theme.application.title}")

        surroundings = Surroundings(theme, desk, sheet_at, show_race)
        pages = {t: partial(page, surroundings, t) for t, page in zip(titles, _PAGES, strict=True)}
        super().__init__(theme, pages, head)
        self._desk = desk
        self._revision = 0
        show_race(desk.roster.race)

    def catch_up(self) -> None:
        try:
            revision = run_in_background(self, "Reading…", lambda _: self._desk.revision)
        except ClubroomError:
            revision = 0  # The page will say what is wrong.
        if revision != self._revision:
            self._revision = revision
            self.current.refresh()
