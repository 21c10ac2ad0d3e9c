"""The reading of the lines of a stopwatch's list of times, or of a list of race numbers."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.race.model.timing.marks import UNKNOWN_FINISHER, bib_text, number_in
from clubroom.race.model.timing.times import TimeUnit, read_time

_CHARACTERS_SEARCHED = 500

# A date, with any time of day after it, which must not be taken for a runner's time.
_DATE = re.compile(
    r"""
    \b (?: [0-9]{1,4} (?P<separator>[/-]) [0-9]{1,2} (?P=separator) [0-9]{1,4}  # 18/04/2027
         | [0-9]{1,2} \. [0-9]{1,2} \. 20[0-9]{2}                               # 18.04.2027
    )
    (?: [ T,]+ [0-9]{1,2}:[0-9:.]+ )?                                           # 10:00:00
    """,
    re.VERBOSE,
)
_TIME = re.compile(
    r"""
    (?<![0-9:]) [0-9]{1,3} (?::[0-9]{2}){1,2}  # 18:03 or 1:18:03
    (?P<fraction>
        \.[0-9]{1,3}                           # .25
      | ,[0-9]{1,3} (?![0-9]*:)                # ,25 unless the comma is followed by another time
    )?
    | (?<![0-9]) (?:[0-9]{1,2}[ ]?h[ ]?)?      # 1h 18m 03.25s, with or without the hours
      [0-9]{1,2}[ ]?m(?:in)?[ ]? [0-9]{1,2}(?:[.,][0-9]{1,3})?[ ]?s\b
    """,
    re.VERBOSE,
)
# Android's clock writes "1. 2 41 05.20", or "1, 2 41 05,20" in a language with decimal commas.
_SPACED_LAP = re.compile(
    r"""
    (?P<number> \#[ ]?[0-9]{1,6}\s+ | [0-9]{1,6}[.,):;\t]["\s,;]* )
    (?P<time> (?:[0-9]{1,2}[ ])? [0-9]{1,2}[ ][0-9]{2}[.,][0-9]{1,3} )
    (?![0-9:])
    """,
    re.VERBOSE,
)
_PART_OF_A_SPACED_LAP = re.compile(r"(?<![0-9])[0-9]{1,2}\s[0-9]{2}[.,][0-9]{2}(?![0-9.])")
# What is left of a numbered line without its times: "3.", "# 3" or "Lap 3", and any remarks.
_LAP_NUMBER = re.compile(r"[^0-9]{0,12}([0-9]{1,6})(?![0-9])")
_BARE_LAP_NUMBER = re.compile(r"#\s*[0-9]{1,6}[\s,;.]*")
# A remark after a line's time or number. In "Lap # 3" and "3 #F6" the sign is only a label.
_REMARK = re.compile(
    r"""
      (?: (?<=[:.,][0-9]{2}) | (?<=[0-9]s) ) [\s,;]+ \# .*
    | (?<=[0-9?]) [\s,;]+ \# (?![A-Za-z]{0,5}[0-9]) .*
    """,
    re.VERBOSE,
)
# A spreadsheet's error, such as #N/A, stands where a finisher was and so is no comment.
_COMMENT = re.compile(r"#(?!N/A\b|[A-Z/0]+[!?](?:[\s,;\"]|$))")
# The first and last lines of the file from parkrun's timer, Virtual Volunteer.
_TIMER_MARK = re.compile(r"(start|end)ofevent", re.IGNORECASE)
_CELL = re.compile(r'"[^"]*"|[^,;\t|]+')
_BLANK_SECOND_CELL = re.compile(r"[0-9]+[,;\t][,;\t]")
_LETTERS = re.compile(r"[^\W\d]+")
_WORD = re.compile(r'[^\s,;"|]+')


class TimedLine(NamedTuple):
    """A line of a stopwatch's list, with the one or more times in it, in milliseconds.

    `number` is the number before them, which is usually the lap's. `words` is the rest of the line.
    A time that `is_spaced`, as in "2 41 05.20", is how Android's clock writes a lap.
    """

    times: Sequence[int]
    number: int | None
    words: str
    is_spaced: bool = False

    @property
    def time(self) -> int:
        """The longest time, since many stopwatches list a lap's time beside the running total."""
        return max(self.times)


def plain_line(line: str) -> str:
    """Respell a line with ASCII's digits and spaces, and without invisible marks or any remark."""
    text = line[:_CHARACTERS_SEARCHED]
    if not text.isascii():
        text = "".join(map(_plain_character, unicodedata.normalize("NFKC", text)))
    text = text.strip().lstrip('",; \t')
    return text if text.startswith("#") else _REMARK.sub("", text)


def looks_like_comment(line: str) -> bool:
    """Whether a line begins with #, as a comment does, though some laps and numbers do too."""
    return bool(_COMMENT.match(line))


def has_time(line: str) -> bool:
    """Whether there is something in a line that could be a runner's time."""
    return bool(_TIME.search(_DATE.sub(" ", _with_colons(line))))


def is_lap_with_sign(line: str) -> bool:
    """Whether a line that begins with # has nothing but a number and times, as in "# 3  18:03"."""
    without_times, count = _TIME.subn(" ", _with_colons(line))
    return count > 0 and bool(_BARE_LAP_NUMBER.fullmatch(without_times))


def is_number_with_sign(line: str) -> bool:
    """Whether a line that begins with # is a race number, as in "#406", and not a comment."""
    words = _WORD.findall(line)
    return len(words) == 1 and number_in(words[0]) is not None


def starts_timer_file(line: str) -> bool:
    """Whether this is the line with which parkrun's timer begins a file."""
    return line.lower().startswith("startofevent")


def without_time_of_day(line: str) -> str:
    """Take the time of day out of a line from parkrun's timer, however its date is written.

    A finisher's cells are a position, the date and time of day, and the time since the start.
    """
    first, *others = [cell for cell in _CELL.findall(line) if cell.strip('" ')] or [""]
    if not _BLANK_SECOND_CELL.match(line):
        del others[:1]
    durations = [cell for cell in others if has_time(cell)]
    if _TIMER_MARK.match(line) or not durations:
        return _TIME.sub("", first)
    return f"{first} {durations[-1]}"


def timed_line(line: str, unit: TimeUnit | None) -> TimedLine | None:
    """Read a line of a stopwatch's list, or return None if there is no time in it.

    A short time that has a fraction, such as 18:03.2, is in minutes whatever the `unit`.
    """
    with_colons = _with_colons(line)
    text = _DATE.sub(" ", with_colons)
    found_times = list(_TIME.finditer(text))
    if not found_times:
        if _PART_OF_A_SPACED_LAP.search(text):
            raise ClubroomError(
                f"{quoted(line)} is not a lap as a phone writes it.",
                "Give its number, a full stop and its time, as in 3. 1 15.00.",
            )
        return None
    numbered = _LAP_NUMBER.match(text[: found_times[0].start()])
    return TimedLine(
        times=[_milliseconds(found, unit) for found in found_times],
        number=int(numbered[1]) if numbered else None,
        words=" ".join(_LETTERS.findall(_TIME.sub(" ", text))),
        is_spaced=with_colons != line,
    )


def number_in_line(line: str, position: int) -> str | None:
    """Find the race number in a line of a list, or return None if the line has no digits.

    The number may follow its `position` in the list, as in "3. 406". It may also be ? for a
    finisher whose number is unknown.
    """
    words = _WORD.findall(line)
    if len(words) == 2 and words[0].rstrip(".):") == str(position):
        del words[0]
    if len(words) == 1:
        word = words[0]
        if word == UNKNOWN_FINISHER or number_in(word):
            return bib_text(word)
    if not any(map(str.isdigit, line)):
        return None
    raise ClubroomError(
        f"{quoted(line.strip())} is not one number.",
        "Give one to a line, or ? for someone unknown.",
    )


def _plain_character(character: str) -> str:
    if character == "\N{ARABIC DECIMAL SEPARATOR}":
        return "."
    if unicodedata.category(character) == "Cf":  # Such as a mark of the direction of writing.
        return ""
    return str(unicodedata.decimal(character, character))


def _with_colons(line: str) -> str:
    """Respell a lap that has spaces between its parts. Any other line is returned as it is."""
    if found := _SPACED_LAP.match(line):
        return f"{found['number']} {found['time'].replace(' ', ':')}{line[found.end() :]}"
    return line


def _milliseconds(found: re.Match[str], unit: TimeUnit | None) -> int:
    text = found.group()
    if not re.search("[1-9]", text):  # It is the start, or the second of two quick taps.
        return 0
    return read_time(text, TimeUnit.MINUTES if found["fraction"] else unit).milliseconds
