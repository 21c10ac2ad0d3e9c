"""The window's Chips page."""

from collections.abc import Sequence
from enum import StrEnum
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import SNUG, column
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Paragraph
from clubroom.race.controller.chips.allocation import WornChip
from clubroom.race.controller.chips.following import FollowStatus
from clubroom.race.controller.chips.reader_inputs import InputLine
from clubroom.race.model.chips.chip_survey import ChipSurvey
from clubroom.race.model.chips.inputs import InputSummary, UnknownChip, total_reads
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.views.chips import columns
from clubroom.race.views.chips.actions import ChipActions
from clubroom.race.views.chips.first_steps import FirstSteps
from clubroom.race.views.chips.reads_dialog import show_reads
from clubroom.race.views.results.notice_bar import NoticeBar
from clubroom.race.views.window.page import PageContext, RacePage

# A share of a row that leaves next to nothing for the space at its end.
_ALL_THE_ROOM = 99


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
    """The window's page on which chips and their readers' files are brought in and mended (R2).

    It shows one of five lists at a time. What its buttons do is in `ChipActions`.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._context = context
        self._reader_inputs = self._desk.reader_inputs
        self._following = self._desk.read_following
        self._allocation = self._desk.chip_allocation
        self._summaries: Sequence[InputSummary] = ()
        self._statuses: Sequence[FollowStatus] = ()
        self._part = _Part.FOLLOWING if self._following.statuses else _Part.INPUTS
        self._actions = ChipActions(self, context, lambda: [each.input for each in self._summaries])

        self._build_lists()
        self._first_steps = FirstSteps()
        self._chooser = OptionButtons("What to show", {part.value: part for part in _Part})
        self._chooser.choose(self._part)
        self._chooser.changed.connect(self._turn_to_chosen)
        self._actions.reads_imported.connect(lambda: self._chooser.choose(_Part.INPUTS))
        self._actions.following_begun.connect(lambda: self._chooser.choose(_Part.FOLLOWING))
        self._notices = NoticeBar()
        contents = column(self._notices, self._chooser, (self._first_steps, 1), spacing=SNUG)
        for card in self._cards.values():
            contents.addWidget(card, 1)
        more = MoreMenu(self.act)
        more.add("A runner's reads…", self._show_reads)
        more.add("Swap a chip…", lambda: self._actions.swap_chip(self._selected_number()))
        self.set_contents(
            (contents, 1),
            self.button("Import the chip list…", self._actions.ask_for_chip_list),
            self.button("Import reads…", self._actions.ask_for_reads),
            self.button("Follow a file…", self._actions.follow, "primary"),
            more,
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
        self._actions.take_dropped(dropped)

    def _build_lists(self) -> None:
        theme, actions = self._theme, self._actions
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

        offset, remove = self.editing_buttons(
            self._inputs, actions.set_offset, actions.remove_input
        )
        offset.setText("Change the offset…")
        take_back = self.button_for(self._chips, "Take it back", actions.take_back)
        self._chips.removal_requested.connect(take_back.click)
        self._chips.activated.connect(self._show_reads)
        give = self.button_for(self._unknown, "Give it to a number…", actions.give)
        self._unknown.activated.connect(give.click)
        stop = self.button_for(self._followed, "Stop following", actions.stop_following)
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

    def _turn_to_chosen(self) -> None:
        self._part = self._chooser.value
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
