"""The window's Chips page."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.imports.sheet import SheetSource
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm, tell
from clubroom.common.qt.imports.import_dialog import ask_for_spreadsheet
from clubroom.common.qt.layout import SNUG, TIGHT, column, row
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Paragraph
from clubroom.race.controller.chips.allocation import WornChip
from clubroom.race.controller.chips.following import FollowStatus
from clubroom.race.controller.chips.importing import ChipImport
from clubroom.race.controller.chips.ports import FollowedFile
from clubroom.race.controller.chips.reader_inputs import InputLine, ReadsReport
from clubroom.race.model.chips.chip_survey import ChipSurvey
from clubroom.race.model.chips.inputs import InputSummary, UnknownChip, total_reads
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.views.chips import columns, dialogs
from clubroom.race.views.chips.first_steps import FirstSteps
from clubroom.race.views.chips.reads_dialog import show_reads
from clubroom.race.views.results.notice_bar import NoticeBar
from clubroom.race.views.window.dropped_files import ask_what_it_holds
from clubroom.race.views.window.page import PageContext, RacePage

# A share of a row that leaves next to nothing for the space at its end.
_ALL_THE_ROOM = 99
_IMPORT_ADVICE = (
    "Importing a file again doubles nothing. "
    "If one mat is both the start and the finish, import its file at each."
)
_FOLLOW_ADVICE = (
    "New reads are stored as they are written, whenever this race is open on this computer. "
    "The file need not be there yet. If one mat is both the start and the finish, follow its file "
    "at each."
)


class _Part(StrEnum):
    """The page's lists, of which one is in view."""

    INPUTS = "Readers' files"
    FOLLOWING = "Following"
    CHIPS = "Chip list"
    UNKNOWN = "Unknown chips"
    DAMAGED = "Damaged lines"


class _ChipsData(NamedTuple):
    """What the Chips page loads. The last two may be long, so each is empty unless in view.

    `is_list_step_done` is for the first steps, so it is looked up only until there are reads.
    """

    survey: ChipSurvey | None
    is_list_step_done: bool
    chips: Sequence[WornChip]
    damaged_lines: Sequence[InputLine]


class ChipsPage(RacePage):
    """The window's page on which chips and their readers' files are brought in and mended (R2)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._context = context
        self._reader_inputs = self._desk.reader_inputs
        self._following = self._desk.read_following
        self._allocation = self._desk.chip_allocation
        self._summaries: Sequence[InputSummary] = ()
        self._statuses: Sequence[FollowStatus] = ()
        self._part = _Part.FOLLOWING if self._following.statuses else _Part.INPUTS

        self._build_lists()
        self._first_steps = FirstSteps()
        self._chooser = OptionButtons("What to show", {part.value: part for part in _Part})
        self._chooser.choose(self._part)
        self._chooser.changed.connect(self._turn_to_chosen)
        self._notices = NoticeBar()
        contents = column(self._notices, self._chooser, (self._first_steps, 1), spacing=SNUG)
        for card in self._cards.values():
            contents.addWidget(card, 1)
        contents.addLayout(
            row(
                self.button("A runner's reads…", self._show_reads),
                self.button("Swap a chip…", self._swap_chip),
                None,
                spacing=TIGHT,
            )
        )
        self.set_contents(
            (contents, 1),
            self.button("Import the chip list…", self._ask_for_chip_list),
            self.button("Import reads…", self._ask_for_reads),
            self.button("Follow a file…", self._follow, "primary"),
        )
        self._show_statuses()
        self._show_part()
        context.timer.ticked.connect(self._notice_new_statuses)

    def load(self, progress: Progress) -> _ChipsData:
        part = self._part
        chips = self._allocation.chips() if part is _Part.CHIPS else []
        self._chips.sort_ahead(chips)
        damaged_lines = self._reader_inputs.damaged_lines() if part is _Part.DAMAGED else []
        survey = self._reader_inputs.survey()
        is_list_step_done = survey is not None or self._allocation.has_list()
        return _ChipsData(survey, is_list_step_done, chips, damaged_lines)

    def present(self, loaded: _ChipsData) -> None:
        survey = loaded.survey
        self._summaries = survey.inputs if survey else ()
        self._notices.show_notices(survey.notices() if survey else ())
        self._inputs.show_items(self._summaries, "")
        self._unknown.show_items(
            survey.unknown_chips if survey else (), "No unknown chip has been read."
        )
        self._chips.show_items(
            loaded.chips, "There is no chip list, so each runner's chip is their number."
        )
        self._damaged.show_items(loaded.damaged_lines, "No line is damaged.")
        self._first_steps.tick_off(
            has_list=loaded.is_list_step_done,
            has_started=bool(self._context.session.line_session.line.guns),
            is_following=bool(self._following.statuses),
        )
        self._show_statuses()
        self._show_part()

    def begin(self) -> None:
        self._chooser.focus_chosen()

    def focus_search(self) -> None:
        lists = (self._inputs, self._followed, self._chips, self._unknown, self._damaged)
        for records in lists:
            if records.isVisible():
                records.search.setFocus()

    @property
    def takes_drops(self) -> bool:
        return True

    def take_dropped(self, dropped: Path | str) -> None:
        """Import a file as whichever the user says that it is. Pasted cells are a chip list."""
        if isinstance(dropped, str):
            self.act(partial(self._import_chip_list, self._sheet_at(dropped)))
            return
        uses: dict[str, Callable[[], None]] = {
            "A reader's reads": partial(self._import_reads, dropped),
            "Reads that are still being written": partial(self._follow, dropped),
            "Chips and their numbers": lambda: self._import_chip_list(self._sheet_at(dropped)),
        }
        if chosen := ask_what_it_holds(self, list(uses)):
            self.act(uses[chosen])

    def _build_lists(self) -> None:
        theme = self._theme
        self._inputs: RecordList[InputSummary] = RecordList(
            theme, _Part.INPUTS, columns.BRIEF_INPUT_COLUMNS, attrgetter("input.serial")
        )
        self._followed: RecordList[FollowStatus] = RecordList(
            theme, _Part.FOLLOWING, columns.FOLLOW_STATUS_COLUMNS, attrgetter("followed")
        )
        self._chips: RecordList[WornChip] = RecordList(
            theme, _Part.CHIPS, columns.CHIP_COLUMNS, attrgetter("assignment.chip")
        )
        self._unknown: RecordList[UnknownChip] = RecordList(
            theme, _Part.UNKNOWN, columns.BRIEF_UNKNOWN_CHIP_COLUMNS, attrgetter("chip")
        )
        self._damaged: RecordList[InputLine] = RecordList(
            theme, _Part.DAMAGED, columns.DAMAGED_LINE_COLUMNS, attrgetter("line")
        )

        offset, remove = self.editing_buttons(self._inputs, self._set_offset, self._remove_input)
        offset.setText("Change the offset…")
        take_back = self.button_for(self._chips, "Take it back", self._take_back)
        self._chips.removal_requested.connect(take_back.click)
        self._chips.activated.connect(self._show_reads)
        give = self.button_for(self._unknown, "Give it to a number…", self._give)
        self._unknown.activated.connect(give.click)
        stop = self.button_for(self._followed, "Stop following", self._stop_following)
        self._followed.removal_requested.connect(stop.click)

        self._follow_details = Paragraph(ink="muted")
        self._followed.selection_changed.connect(self._show_follow_details)
        self._damage_details = Paragraph(ink="muted")
        self._damaged.selection_changed.connect(self._show_damage_details)
        self._cards = {
            _Part.INPUTS: self.list_card(self._inputs, offset, remove),
            _Part.FOLLOWING: self.list_card(
                self._followed, stop, (self._follow_details, _ALL_THE_ROOM)
            ),
            _Part.CHIPS: self.list_card(self._chips, take_back),
            _Part.UNKNOWN: self.list_card(self._unknown, give),
            _Part.DAMAGED: self.list_card(self._damaged, (self._damage_details, _ALL_THE_ROOM)),
        }

    # Showing

    def _turn_to_chosen(self) -> None:
        self._part = self._chooser.value
        self.changed.emit()  # So that no reload of the list before is delivered after this one.
        self.refresh()

    def _show_part(self) -> None:
        is_unbegun = self._part is _Part.INPUTS and not self._summaries
        self._first_steps.setVisible(is_unbegun)
        for part, card in self._cards.items():
            card.setVisible(part is self._part and not is_unbegun)

    def _notice_new_statuses(self) -> None:
        """Keep up with the followed files, whose troubles change nothing in the database."""
        if self.isVisible() and self._following.statuses != self._statuses:
            self._show_statuses()

    def _show_statuses(self) -> None:
        self._statuses = self._following.statuses
        self._followed.show_items(
            self._statuses, "Choose “Follow a file…” to see times as a reader writes them."
        )
        reads = total_reads(self._summaries)
        summary = counted(reads, "read") if reads else "No reads yet"
        # A shared mat's file is followed at several points, and is still one file.
        if files := {each.followed.file for each in self._statuses}:
            summary += f", following {counted(len(files), 'file')}"
        if troubled := {each.followed.file for each in self._statuses if each.trouble}:
            summary += f", {len(troubled):,} held up"
        self.summarise(summary)

    def _show_follow_details(self) -> None:
        status = self._followed.selected
        details = [status.warning, *status.notices] if status else []
        self._follow_details.setText(" ".join(filter(None, details)))

    def _show_damage_details(self) -> None:
        damaged = self._damaged.selected
        self._damage_details.setText(
            f"{damaged.line.text}\n{damaged.line.cause}" if damaged else ""
        )

    def _show_reads(self) -> None:
        show_reads(self, self._context, self._selected_number())

    def _selected_number(self) -> RaceNumber | None:
        worn = self._chips.selected
        return worn.assignment.number if worn else None

    # Bringing chips and reads in

    def _ask_for_chip_list(self) -> None:
        if path := ask_for_spreadsheet(self, "chips"):
            self._import_chip_list(self._sheet_at(path))

    def _import_chip_list(self, source: SheetSource) -> None:
        numbers_worn = self.run(self._allocation.numbers_worn)
        self.import_type = ChipImport(lambda: numbers_worn)
        self.import_from(source)

    def _ask_for_reads(self) -> None:
        if path := dialogs.ask_for_reader_file(self):
            self._import_reads(path)

    def _import_reads(self, path: Path) -> None:
        form = self._reader_file_form(path)
        import_file = self._reader_inputs.import_file
        if report := form.ask(self, "Import reads", "Import", _IMPORT_ADVICE, import_file):
            self._chooser.choose(_Part.INPUTS)
            self.announce(f"Imported {report.input.file_name}: {report.summary}")
            if report.notices:
                tell(self, "The reads are imported", _report_in_full(report))

    def _follow(self, path: Path | None = None) -> None:
        def follow(file: str, point: str, offset: int | None, _: Progress) -> FollowedFile:
            return self._following.follow(file, point, offset)

        form = self._reader_file_form(path)
        if followed := form.ask(self, "Follow a file", "Follow", _FOLLOW_ADVICE, follow):
            self._chooser.choose(_Part.FOLLOWING)
            self.announce(f"Following {Path(followed.file).name} at {followed.point}.")

    def _reader_file_form(self, path: Path | None) -> dialogs.ReaderFileForm:
        points = self.run(self._reader_inputs.points)
        form = dialogs.ReaderFileForm(points, [each.input for each in self._summaries])
        if path:
            form.choose_file(path)
        return form

    # Mending

    def _stop_following(self, status: FollowStatus) -> None:
        file, point, _ = status.followed
        what = f"{Path(file).name} at {point}"
        question = f"Stop following {what}? Its reads stay, but no new ones will come in."
        if confirm(self, "Stop following", question, "Stop", "Go on"):
            self.run(partial(self._following.stop, file, point))
            self.announce(f"Stopped following {what}.")

    def _set_offset(self, summary: InputSummary) -> None:
        if news := dialogs.ask_for_offset(self, self._reader_inputs, summary.input):
            self.announce(news)

    def _remove_input(self, summary: InputSummary) -> None:
        loss = (
            f"Its {counted(summary.reads, 'read')} will go, and any following of it will stop. "
            "The file itself is left alone."
        )
        remove = partial(self._reader_inputs.remove, summary.input)
        self.remove_if_agreed(summary.input, remove, loss)

    def _swap_chip(self) -> None:
        if news := dialogs.ask_to_swap(self, self._allocation, self._selected_number()):
            self.announce(news)

    def _give(self, unknown: UnknownChip) -> None:
        if news := dialogs.ask_whose_chip(self, self._allocation, unknown.chip):
            self.announce(news)

    def _take_back(self, worn: WornChip) -> None:
        chip, number = worn.assignment.chip, worn.assignment.number
        question = f"Take chip {chip} from number {number}? None of its reads will count."
        if confirm(self, "Take a chip back", question, "Take it back", "Leave it"):
            self.run(partial(self._allocation.remove, chip))
            self.announce(f"Took chip {chip} from number {number}.")


def _report_in_full(report: ReadsReport) -> str:
    return "\n\n".join([report.summary, f"Layout: {report.layout}.", *report.notices])
