"""What the pages of an open race have in common."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.imports.sheet import SheetSource
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.imports.answers import AnswersByShape, ShapeAnswers
from clubroom.common.qt.imports.import_dialog import (
    ask_for_spreadsheet,
    ask_to_import,
)
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.paper.document import Document
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.views.fundraising.wording import AWAITING_MILES
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.window.session_timer import SessionTimer


class PageContext(NamedTuple):
    """What the window hands to each page of an open race, and to the dialogs of those pages.

    `desk` has the race's use cases, `sheet_at` gives the reader for a spreadsheet, and `session`
    does the race's background work. `timer` ticks whenever the session may have news.
    """

    theme: Theme
    desk: RaceDesk
    sheet_at: Callable[[Path | str], SheetSource]
    session: RaceSession
    timer: SessionTimer


class RacePage(TaskPage):
    """The base of the race window's task pages, which adds importing and printing reports."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context.theme, title)
        self.import_type: ImportType | None = None
        self._import_answers: AnswersByShape = defaultdict(ShapeAnswers)
        self._desk = context.desk
        self._sheet_at = context.sheet_at
        self._line_session = context.session.line_session

    def take(self, loaded: object) -> None:
        """Show what was loaded. After a failure, add that the page lacks any unsent changes."""
        if isinstance(loaded, ClubroomError) and self._line_session.waiting:
            count = counted(self._line_session.waiting, "change")
            lack = f"This page lacks {count} from the finish line, kept on this computer."
            loaded = ClubroomError(loaded.cause, f"{loaded.remedy} {lack}")
        super().take(loaded)

    def import_button(self, import_type: ImportType) -> Button:
        """Make this a page that imports, and make its button that asks for a spreadsheet."""
        self.import_type = import_type
        return self.button("Import…", self.import_file)

    def import_file(self) -> None:
        """Ask for a spreadsheet, and import it as this page's type of import."""
        assert self.import_type
        if path := ask_for_spreadsheet(self, self.import_type.name):
            self.import_from(self._sheet_at(path))

    @property
    def takes_drops(self) -> bool:
        """Whether this page imports a file that is dropped on it, or cells that are pasted."""
        return self.import_type is not None

    def take_dropped(self, dropped: Path | str) -> None:
        """Import a file that was dropped, or the text of cells that were pasted."""
        self.import_from(self._sheet_at(dropped))

    def import_from(self, source: SheetSource) -> None:
        """Preview a spreadsheet as this page's type of import, and import it if the user agrees."""
        assert self.import_type
        importer = self._desk.importer(self.import_type, source)
        if report := ask_to_import(self, self._theme, importer, self._import_answers):
            self.announce(f"Imported {source.name}: {report.summary}")

    def miles_wanted(self, runner: Runner) -> list[str]:
        """List a warning if the runner has dropped out, and their sponsors await the miles run."""
        if runner.is_amateur and runner.outcome.reason is NonFinishReason.DID_NOT_FINISH:
            form = self.run(lambda: self._desk.sponsorship.form_of(runner))
            if form.awaits_miles:
                return [AWAITING_MILES]
        return []

    def report(self, make: Callable[[Letterhead], Document]) -> Document:
        """Have `make` put a document on the race's letterhead, off the interface thread."""
        settings = self._desk.settings
        return self.run(lambda: make(Letterhead(settings.race(), settings.print_settings())))

    def print_report(self, make: Callable[[Letterhead], Document]) -> None:
        """Make a document on the race's letterhead, and preview it for printing."""
        self.print_document(self.report(make))
