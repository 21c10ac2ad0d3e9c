"""What every page of an open race can do."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.paper.printing import Document
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.ports import SheetSource
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.views.fundraising.wording import AWAITING_MILES
from clubroom.race.views.imports.import_dialog import Remappings, ask_to_import
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.window.session import RaceSession

_SPREADSHEETS = {"Spreadsheets": "csv tsv txt xlsx xls ods"}


class PageContext(NamedTuple):
    theme: Theme
    desk: RaceDesk
    sheet_at: Callable[[Path], SheetSource]
    session: RaceSession


class RacePage(TaskPage):
    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context.theme, title)
        self._desk = context.desk
        self._sheet_at = context.sheet_at

    def import_button(self, kind: ImportType) -> Button:
        memory: Remappings = defaultdict(dict)

        def bring_in() -> None:
            if path := ask_which_file(self, f"Import {kind.name}", _SPREADSHEETS):
                importer = self._desk.importer(kind, self._sheet_at(path))
                if report := ask_to_import(self, self._theme, importer, path.name, memory):
                    self.announce(f"Imported {path.name}: {report.summary}")

        return self.button("Import…", bring_in)

    def miles_wanted(self, runner: Runner) -> list[str]:
        """A warning, if they have dropped out and their sponsors pay by the mile."""
        if runner.is_amateur and runner.outcome.reason is NonFinishReason.DID_NOT_FINISH:
            form = self.run(lambda: self._desk.sponsorship.form_of(runner))
            return [AWAITING_MILES] * form.awaits_miles
        return []

    def report(self, choose: Callable[[Letterhead], Document]) -> Document:
        settings = self._desk.settings
        return self.run(lambda: choose(Letterhead(settings.race(), settings.print_settings())))

    def print_report(self, choose: Callable[[Letterhead], Document]) -> None:
        self.print_document(self.report(choose))
