"""What the buttons of the Chips page do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.imports.sheet import SheetSource
from clubroom.common.qt.dialogs import confirm, tell
from clubroom.common.qt.imports.import_dialog import ask_for_spreadsheet
from clubroom.race.controller.chips.allocation import WornChip
from clubroom.race.controller.chips.following import FollowStatus
from clubroom.race.controller.chips.importing import ChipImport
from clubroom.race.controller.chips.ports import FollowedFile
from clubroom.race.controller.chips.reader_inputs import ReadsReport
from clubroom.race.model.chips.inputs import InputSummary, ReaderInput, UnknownChip
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.views.chips import dialogs
from clubroom.race.views.window.dropped_files import ask_what_it_holds
from clubroom.race.views.window.page import PageContext, RacePage

_IMPORT_ADVICE = (
    "Importing a file again doubles nothing. "
    "If one mat is both the start and the finish, import its file at each."
)
_FOLLOW_ADVICE = (
    "New reads are stored as they are written, whenever this race is open on this computer. "
    "The file need not be there yet. If one mat is both the start and the finish, follow its file "
    "at each."
)


class ChipActions(QObject):
    """The Chips page's actions, which bring in chips and reads and mend them (R2).

    Each asks what it needs to know, runs its use case, and has `page` announce the outcome.
    `inputs_so_far` lists the readers' files that have been brought in.
    """

    reads_imported = Signal()
    following_begun = Signal()

    def __init__(
        self, page: RacePage, context: PageContext, inputs_so_far: Callable[[], list[ReaderInput]]
    ) -> None:
        super().__init__(page)
        self._page = page
        self._inputs_so_far = inputs_so_far
        self._sheet_at = context.sheet_at
        self._reader_inputs = context.desk.reader_inputs
        self._following = context.desk.read_following
        self._allocation = context.desk.chip_allocation

    def take_dropped(self, dropped: Path | str) -> None:
        """Import a file as whichever the user says that it is. Pasted cells are a chip list."""
        if isinstance(dropped, str):
            self._page.act(partial(self._import_chip_list, self._sheet_at(dropped)))
            return
        uses: dict[str, Callable[[], None]] = {
            "A reader's reads": partial(self._import_reads, dropped),
            "Reads that are still being written": partial(self.follow, dropped),
            "Chips and their numbers": lambda: self._import_chip_list(self._sheet_at(dropped)),
        }
        if chosen := ask_what_it_holds(self._page, list(uses)):
            self._page.act(uses[chosen])

    # Bringing chips and reads in

    def ask_for_chip_list(self) -> None:
        if path := ask_for_spreadsheet(self._page, "chips"):
            self._import_chip_list(self._sheet_at(path))

    def _import_chip_list(self, source: SheetSource) -> None:
        numbers_worn = self._page.run(self._allocation.numbers_worn)
        self._page.import_type = ChipImport(lambda: numbers_worn)
        self._page.import_from(source)

    def ask_for_reads(self) -> None:
        if path := dialogs.ask_for_reader_file(self._page):
            self._import_reads(path)

    def _import_reads(self, path: Path) -> None:
        form = self._reader_file_form(path)
        import_file = self._reader_inputs.import_file
        if report := form.ask(self._page, "Import reads", "Import", _IMPORT_ADVICE, import_file):
            self.reads_imported.emit()
            self._page.announce(f"Imported {report.input.file_name}: {report.summary}")
            if report.notices:
                tell(self._page, "The reads are imported", _report_in_full(report))

    def follow(self, path: Path | None = None) -> None:
        def follow(file: str, point: str, offset: int | None, _: Progress) -> FollowedFile:
            return self._following.follow(file, point, offset)

        form = self._reader_file_form(path)
        if form.ask(self._page, "Follow a file", "Follow", _FOLLOW_ADVICE, follow):
            self.following_begun.emit()
            self._page.refresh()  # No news: only the list can say whether the file is being read.

    def _reader_file_form(self, path: Path | None) -> dialogs.ReaderFileForm:
        points = self._page.run(self._reader_inputs.points)
        form = dialogs.ReaderFileForm(points, self._inputs_so_far())
        if path:
            form.choose_file(path)
        return form

    # Mending

    def stop_following(self, status: FollowStatus) -> None:
        file, point, _ = status.followed
        what = f"{Path(file).name} at {point}"
        question = f"Stop following {what}? Its reads stay, but no new ones will come in."
        if confirm(self._page, "Stop following", question, "Stop", "Go on"):
            self._page.run(partial(self._following.stop, file, point))
            self._page.announce(f"Stopped following {what}.")

    def set_offset(self, summary: InputSummary) -> None:
        if news := dialogs.ask_for_offset(self._page, self._reader_inputs, summary.input):
            self._page.announce(news)

    def remove_input(self, summary: InputSummary) -> None:
        loss = (
            f"Its {counted(summary.reads, 'read')} will go, and any following of it will stop. "
            "The file itself is left alone."
        )
        remove = partial(self._reader_inputs.remove, summary.input)
        self._page.remove_if_agreed(summary.input, remove, loss)

    def swap_chip(self, number: RaceNumber | None) -> None:
        if news := dialogs.ask_to_swap(self._page, self._allocation, number):
            self._page.announce(news)

    def give(self, unknown: UnknownChip) -> None:
        if news := dialogs.ask_whose_chip(self._page, self._allocation, unknown.chip):
            self._page.announce(news)

    def take_back(self, worn: WornChip) -> None:
        chip, number = worn.assignment.chip, worn.assignment.number
        question = f"Take chip {chip} from number {number}? None of its reads will count."
        if confirm(self._page, "Take a chip back", question, "Take it back", "Leave it"):
            self._page.run(partial(self._allocation.remove, chip))
            self._page.announce(f"Took chip {chip} from number {number}.")


def _report_in_full(report: ReadsReport) -> str:
    return "\n\n".join([report.summary, f"Layout: {report.layout}.", *report.notices])
