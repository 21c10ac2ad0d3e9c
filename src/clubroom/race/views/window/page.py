"""What every page of an open race can do."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from clubroom.common.qt.desk.preview import preview
from clubroom.common.qt.desk.tasks import TaskPage
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.printing import Document
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.imports.kind import Kind
from clubroom.race.controller.ports import SheetSource
from clubroom.race.model.race import Race
from clubroom.race.views.paper.reports import Reports
from clubroom.race.views.window.import_dialog import ask_to_import

_SPREADSHEETS = {"Spreadsheets": "csv tsv txt xlsx xls ods"}


class Surroundings(NamedTuple):
    theme: Theme
    desk: Desk
    sheet_at: Callable[[Path], SheetSource]
    show_race: Callable[[Race], None]


class RacePage(TaskPage):
    def __init__(self, surroundings: Surroundings, title: str) -> None:
        super().__init__(surroundings.theme, title)
        self._desk = surroundings.desk
        self._sheet_at = surroundings.sheet_at

    def import_button(self, kind: Kind) -> Button:
        def bring_in() -> None:
            if path := ask_which_file(self, f"Import {kind.name}", _SPREADSHEETS):
                importer = self._desk.importer(kind, self._sheet_at(path))
                if report := ask_to_import(self, self._theme, importer, path.name):
                    self.announce(f"Imported {path.name}: {report.summary}")

        return self.button("Import…", bring_in)

    def report(self, choose: Callable[[Reports], Document]) -> Document:
        settings = self._desk.settings
        return self.run(lambda: choose(Reports(settings.race(), settings.stationery())))

    def print_report(self, choose: Callable[[Reports], Document]) -> None:
        self.print_document(self.report(choose))

    def print_document(self, document: Document) -> None:
        if news := preview(self, self._theme, document):
            self.announce(news)

    def remove_if_agreed(self, what: object, remove: Callable[[], None], loss: str = "") -> None:
        if confirm(self, "Remove", f"Remove {what}? {loss}".strip(), "Remove", "Keep"):
            self.run(remove)
            self.announce(f"Removed {what}.")
