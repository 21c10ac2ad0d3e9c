"""Turning the bytes of a chip reader's file into lines."""

import codecs
import re
from pathlib import Path

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.whole_files import read_file
from clubroom.common.parsing.decoding import detect_encoding

_BYTES_TO_DETECT_FROM = 4096
_WHOLE_LINES = re.compile(rb".*[\r\n]", re.DOTALL)
_ZEROS_OF_A_POWER_CUT = re.compile(rb"(?:\0{4})+")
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

    It gives only whole lines. A byte that is no text damages its own line, and no other.
    """

    def __init__(self) -> None:
        self._decoder: codecs.IncrementalDecoder | None = None
        self._undecoded = b""
        self._half_line = ""
        self._ended_in_return = False

    def decode(self, piece: bytes, is_last: bool = False) -> list[str]:
        """Give the lines that this piece completes. The last piece needs no line ending."""
        self._undecoded += piece
        if self._decoder is None:
            if not is_last and b"\n" not in piece and b"\r" not in piece:
                return []
            self._decoder = codecs.getincrementaldecoder(_encoding_of(self._undecoded))("replace")
        text = self._decoder.decode(self._undecoded, is_last)
        self._undecoded = b""
        if text:
            was_split_after_return = self._ended_in_return and text.startswith("\n")
            self._ended_in_return = text.endswith("\r")
            text = text[1:] if was_split_after_return else text
        # Joining files leaves a byte-order mark at the start of each.
        text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
        *lines, self._half_line = (self._half_line + text).split("\n")
        if is_last and self._half_line:
            lines.append(self._half_line)
        return lines


def _encoding_of(start: bytes) -> str:
    """Name a file's encoding from its start, less what would mislead the detector."""
    sample = _ZEROS_OF_A_POWER_CUT.sub(b"", start[:_BYTES_TO_DETECT_FROM])
    if whole_lines := _WHOLE_LINES.match(sample):  # The next character may be cut in half.
        sample = whole_lines[0]
    if sample.count(0) * 3 <= len(sample):  # UTF-16 is half zeros, so these few are damage.
        sample = sample.replace(b"\0", b"")
        if sample.isascii():  # Most files are, and the detector is slow to load.
            return "utf-8"
    encoding = (detect_encoding(sample) or "utf-8").lower()
    # These two can't be decoded unless their byte-order mark comes first, with no zeros before it.
    if encoding in ("utf-16", "utf-32") and not start.startswith(sample[:4]):
        return "utf-8"
    return encoding
