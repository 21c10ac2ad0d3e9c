"""Turning the bytes of a chip reader's file into lines."""

import codecs
import re
from pathlib import Path

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.whole_files import read_file
from clubroom.common.parsing.decoding import detect_encoding
from clubroom.race.model.chips.reads import UnendedLine

_MOST_LINES = 2_000_000
# With any blank lines above it, which would not show the encoding.
_FIRST_LINE = re.compile(rb"[\0\r\n]*[^\r\n]{1,1000}")
# No encoding has four in a row. Spelt out, they are found far sooner than with {4,}.
_ZEROS_OF_A_POWER_CUT = re.compile(rb"\0\0\0\0+")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_reader_file(path: Path) -> list[str]:
    """Give all of a file's lines, without their endings."""
    contents = read_file(path)
    if contents is None:
        raise ClubroomError(f"There is no file {path}.", "Check its name.")
    if contents.startswith(_WORKBOOK_SIGNATURES):
        raise ClubroomError(
            f"{path.name} is a workbook or an archive.",
            "Choose the text file that the reader's software wrote.",
        )
    return LineDecoder().decode(contents, is_last=True)


class LineDecoder:
    """A decoder of one file's bytes, which may arrive in pieces that are cut anywhere.

    It gives only whole lines. A file that does not begin as text is refused. After that, a byte
    that is no text damages its own line, and no other. A file of too many lines is refused from
    the piece that passes the limit.
    """

    def __init__(self) -> None:
        self._decoder: codecs.IncrementalDecoder | None = None
        self._undecoded = b""
        self._half_line = ""
        self._ended_in_return = False
        self._room_for_lines = _MOST_LINES

    def decode(self, piece: bytes, is_last: bool = False) -> list[str]:
        """Give the lines that this piece completes. The last piece needs no line ending."""
        self._refuse_if_too_long()
        self._undecoded += piece
        if self._decoder is None:
            if not is_last and b"\n" not in self._undecoded and b"\r" not in self._undecoded:
                return []
            self._decoder = codecs.getincrementaldecoder(_encoding_of(self._undecoded))("replace")
        try:
            text = self._decoder.decode(self._undecoded, is_last)
        except UnicodeError as error:  # Zeros come before its byte-order mark.
            raise _not_text_error() from error
        self._undecoded = b""
        if text:
            was_split_after_return = self._ended_in_return and text.startswith("\n")
            self._ended_in_return = text.endswith("\r")
            text = text[1:] if was_split_after_return else text
        # Joining files leaves a byte-order mark at the start of each.
        text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
        *lines, self._half_line = (self._half_line + text).split("\n", self._room_for_lines + 1)
        self._room_for_lines -= len(lines)
        self._refuse_if_too_long()
        if is_last and self._half_line:
            lines.append(UnendedLine(self._half_line))
        return lines

    def _refuse_if_too_long(self) -> None:
        if self._room_for_lines < 0:
            raise ClubroomError(
                f"The file has more than {_MOST_LINES:,} lines.",
                "Check that it is the reader's file. If it is, split it or begin a new one.",
            )


def _encoding_of(start: bytes) -> str:
    """Name a file's encoding from its first line, as far as any zeros that a power cut left."""
    intact = next(filter(None, _ZEROS_OF_A_POWER_CUT.split(start, maxsplit=2)), b"")
    first_line = _FIRST_LINE.search(intact)
    encoding = detect_encoding(first_line[0] if first_line else b"")
    if encoding is None:
        raise _not_text_error()
    return encoding


def _not_text_error() -> ClubroomError:
    return ClubroomError(
        "The file does not begin with a line of text.",
        "Choose the file that the reader's software wrote. If this is it, delete its first line.",
    )
