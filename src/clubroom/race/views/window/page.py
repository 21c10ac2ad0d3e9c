"""What every page of an open race can do."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.printing import Document
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.imports.kind import Kind
from clubroom.race.controller.ports import SheetSource
from clubroom.race.model.outcome import Reason
from clubroom.race.model.runner import Runner
from clubroom.race.views import wording
from clubroom.race.views.paper.day_reports import DayReports
from clubroom.race.views.paper.reports import Reports
from clubroom.race.views.window.day.steward import Steward
from clubroom.race.views.window.import_dialog import Remappings, ask_to_import

_SPREADSHEETS = {"Spreadsheets": "csv tsv txt xlsx xls ods"}


class Surroundings(NamedTuple):
    theme: Theme
    desk: Desk
    sheet_at: Callable[[Path], SheetSource]
    steward: Steward


class RacePage(TaskPage):
    def __init__(self, surroundings: Surroundings, title: str) -> None:
        super().__init__(surroundings.theme, title)
        self._desk = surroundings.desk
        self._sheet_at = surroundings.sheet_at

    def import_button(self, kind: Kind) -> Button:
        memory: Remappings = defaultdict(dict)

        def bring_in() -> None:
            if path := ask_which_file(self, f"Import {kind.name}", _SPREADSHEETS):
                importer = self._desk.importer(kind, self._sheet_at(path))
                if report := ask_to_import(self, self._theme, importer, path.name, memory):
                    self.announce(f"Imported {path.name}: {report.summary}")

        return self.button("Import…", bring_in)

    def miles_wanted(self, runner: Runner) -> list[str]:
        """A warning, if they have dropped out and their sponsors pay by the mile."""
        if runner.is_amateur and runner.outcome.reason is Reason.DID_NOT_FINISH:
            form = self.run(lambda: self._desk.sponsorship.form_of(runner))
            return [wording.AWAITING_MILES] * form.awaits_miles
        return []

    def report(self, choose: Callable[[Reports], Document]) -> Document:
        settings = self._desk.settings
        return self.run(lambda: choose(Reports(settings.race(), settings.stationery())))

    def print_report(self, choose: Callable[[Reports], Document]) -> None:
        self.print_document(self.report(choose))

    def print_for_the_day(self, choose: Callable[[DayReports], Document]) -> None:
        settings = self._desk.settings
        paper = self.run(lambda: choose(DayReports(settings.race(), settings.stationery())))
        self.print_document(paper)
