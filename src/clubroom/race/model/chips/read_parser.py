"""Turning the lines of any reader's file into reads."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import printable, quoted
from clubroom.race.model.chips.column_finder import ColumnFinder, find_separator
from clubroom.race.model.chips.ipico_layout import IpicoLayout, has_ipico_read
from clubroom.race.model.chips.read_fields import CLOCK_PATTERN, DamagedLineError
from clubroom.race.model.chips.reads import RawRead

_LINES_TO_SURVEY = 300
# A file is given up once its damaged lines outnumber both this and its reads.
_MOST_DAMAGED_LINES = 10_000
_LONGEST_LINE = 1000
_LONGEST_TEXT_KEPT = 200
_CLOCK = re.compile(CLOCK_PATTERN)
_PART_OF_A_TIME = re.compile(r"[0-9]:[0-9]{2}")
# Three letters in a row, of which one is no hexadecimal digit.
_WORD = re.compile(r"(?=[a-f]{0,2}[^\W\d_a-f])[^\W\d_]{3}", re.IGNORECASE)
_EMPTY_ROW = ' \t,;|"\x1a\xa0\ufeff'
_CHOOSE_ANOTHER = "Choose the file that the reader's software wrote."


class ReaderLayout(Protocol):
    """One way in which readers write their lines."""

    @property
    def name(self) -> str:
        """What the user is told that the file was recognised as."""

    def read(self, line: str) -> RawRead | None:
        """Give a line's read, or None if it is not meant as one, or raise `DamagedLineError`."""


class DamagedLine(NamedTuple):
    """A line that should have been a read. `number` counts from 1, and `text` is fit to show."""

    number: int
    text: str
    cause: str


class ParsedReads(NamedTuple):
    """What some lines held, the name of their layout, and whatever was guessed or skipped."""

    layout: str
    reads: list[RawRead]
    damaged: list[DamagedLine]
    notices: list[str]


def parse_reads(lines: Iterable[str], race_day: date) -> ParsedReads:
    """Read a whole file's lines, and refuse it if it has no read or is mostly damaged."""
    parser = ReadParser(race_day)
    parsed = parser.parse(lines)
    if refusal := parser.refusal:
        raise refusal
    return parsed


class ReadParser:
    """A parser of one file, which is given the lines in order, all at once or as they are written.

    It recognises the layout from the first lines, and keeps them waiting until it can.
    """

    def __init__(self, race_day: date) -> None:
        self._race_day = race_day
        self._layout: ReaderLayout | None = None
        self._survey: list[str] = []
        self._waiting: list[str] = []
        self._lines_done = 0
        self._titles: set[str] = set()
        self._notices_given: set[str] = set()
        self._read_count = 0
        self._damaged_count = 0
        self._refusal = ClubroomError("The file is empty.", _CHOOSE_ANOTHER)

    @property
    def refusal(self) -> ClubroomError | None:
        """Why the lines so far have given no read or will give no more, or else None."""
        if self._is_mostly_damaged(self._read_count):
            return ClubroomError(
                f"More than {_MOST_DAMAGED_LINES:,} lines are damaged, which outnumber the reads.",
                f"{_CHOOSE_ANOTHER} If this is it, delete those lines.",
            )
        return None if self._read_count else self._refusal

    def parse(self, lines: Iterable[str]) -> ParsedReads:
        """Read the file's next lines, which have no line endings. Each notice is given once."""
        if self._is_mostly_damaged(self._read_count):
            return ParsedReads("", [], [], [])
        lines = list(lines)
        self._waiting += lines
        notices = self._recognise(lines)
        if self._layout is None:
            return ParsedReads("", [], [], [])
        reads, damaged = self._read_waiting(self._layout, notices)
        self._read_count += len(reads)
        if self._is_mostly_damaged(self._read_count):
            return ParsedReads("", [], [], [])
        if damaged and not reads:
            number, text, cause = damaged[0]
            self._refusal = ClubroomError(
                f"No line is a whole read. Line {number} is {quoted(text)}. {cause}",
                _CHOOSE_ANOTHER,
            )
        notices = [each for each in notices if each not in self._notices_given]
        self._notices_given.update(notices)
        return ParsedReads(self._layout.name, reads, damaged, notices)

    def _is_mostly_damaged(self, read_count: int) -> bool:
        return self._damaged_count > max(_MOST_DAMAGED_LINES, read_count)

    def _recognise(self, lines: Sequence[str]) -> list[str]:
        """Choose the layout afresh for as long as new lines join the survey, and give notices."""
        surveyed = len(self._survey)
        usable = (
            line
            for line in lines
            if line.strip(_EMPTY_ROW) and len(line) <= _LONGEST_LINE and "\0" not in line
        )
        for line in usable:
            if len(self._survey) >= _LINES_TO_SURVEY:
                break
            # However much precedes the reads, it must leave room for them.
            has_room = len(self._survey) < _LINES_TO_SURVEY / 2
            if has_room or _CLOCK.search(line) or has_ipico_read(line):
                self._survey.append(line)
        if len(self._survey) == surveyed:
            if not surveyed and any(line.strip(_EMPTY_ROW) for line in lines):
                self._refusal = ClubroomError("The file is not lines of text.", _CHOOSE_ANOTHER)
            return []
        try:
            self._layout, notices = _layout_of(self._survey, self._race_day)
        except ClubroomError as error:
            self._refusal = error
            return []
        return notices

    def _read_waiting(
        self, layout: ReaderLayout, notices: list[str]
    ) -> tuple[list[RawRead], list[DamagedLine]]:
        reads: list[RawRead] = []
        damaged: list[DamagedLine] = []
        for number, line in enumerate(self._waiting, start=self._lines_done + 1):
            try:
                if "\0" in line:
                    raise DamagedLineError("It has zero bytes, as a power cut leaves.")
                if read := layout.read(line):
                    reads.append(read)
            except DamagedLineError as error:
                if not line.strip(_EMPTY_ROW) or line in self._titles:
                    continue
                if not reads and not self._read_count and _is_title(line):
                    self._titles.add(line)
                    if len(self._titles) == 1:
                        notices.append("The headings or titles above the reads were skipped.")
                else:
                    damaged.append(DamagedLine(number, _text_to_keep(line), str(error)))
                    self._damaged_count += 1
                    if self._is_mostly_damaged(self._read_count + len(reads)):
                        break
        self._lines_done += len(self._waiting)
        self._waiting = []
        return reads, damaged


def _layout_of(lines: Sequence[str], race_day: date) -> tuple[ReaderLayout, list[str]]:
    """Recognise a layout, and say what was guessed."""
    if sum(map(has_ipico_read, lines)) > len(list(filter(_CLOCK.search, lines))):
        return IpicoLayout(), []
    if separator := find_separator(lines):
        finder = ColumnFinder(lines, separator, race_day)
        return finder.layout(), finder.notices
    for line in lines:
        if _PART_OF_A_TIME.search(line) and not _CLOCK.search(line):
            raise ClubroomError(
                f"The times lack their hours or their seconds, as in {quoted(line)}.",
                f"A spreadsheet drops those when it saves. {_CHOOSE_ANOTHER}",
            )
    raise ClubroomError(
        f"No line has a chip and a time of day. The file begins {quoted(lines[0])}.",
        f"{_CHOOSE_ANOTHER} A line such as 406,12:30:45.750 will do.",
    )


def _is_title(line: str) -> bool:
    is_garbled = "\0" in line or len(line) > _LONGEST_LINE
    return not is_garbled and bool(_WORD.search(line)) and not _PART_OF_A_TIME.search(line)


def _text_to_keep(line: str) -> str:
    return printable(re.sub("\0+", "\0", line).replace("\t", " ")[:_LONGEST_TEXT_KEPT])
