"""CSV and its relatives."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from functools import partial

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.race.storage.spreadsheets.grid import MOST_ROWS, Grid, Line, too_many_rows

_SEPARATORS = ",;\t|"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Two ways of keeping a spreadsheet from reinterpreting a cell: ="010" and '+44.
_GUARDED = re.compile(r"""^(?:="(.*)"|'([-+=@].*))$""")
_LONG_LINE = re.compile(r"(?:^|[\r\n])[^\r\n]{1000000}")


def grids(contents: bytes, encoding: str | None) -> list[Grid]:
    """One for each separator that the file might have."""
    text, notes = text_of(contents, encoding)
    opening = text[:100_000]
    separators = [each for each in _SEPARATORS if each in opening] or [","]
    return [Grid("", partial(_lines, text, each), notes) for each in separators]


def text_of(contents: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """With any notes on how it was read."""
    text, notes = _decoded(contents, encoding)
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if (
        text.count("\0") > len(text) // 50
        or text.startswith("%PDF")
        or re.match(r"\s*(?:<[!?a-zA-Z]|[\[{]\s*[\"{])", text)
    ):
        raise ClubroomError(
            "The file is not a table that Clubroom can read.",
            "Open it in a spreadsheet, and save it as CSV, XLSX, XLS or ODS.",
        )
    if count_lines(text) > 3 * MOST_ROWS:  # Some may be blank, or within a cell.
        raise too_many_rows()
    if _LONG_LINE.search(text):
        raise ClubroomError("A line of the file is far too long.", "Check that it is a table.")
    return text, notes


def count_lines(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n")


def _decoded(contents: bytes, chosen: str | None) -> tuple[str, list[str]]:
    """By the byte-order mark, else UTF-8, else Windows-1252. Detectors garble short files."""
    marked = next((name for mark, name in _MARKS if contents.startswith(mark)), None)
    encoding = chosen or marked or _unmarked_utf_16(contents[:200])
    try:
        return contents.decode(encoding or "utf-8"), []
    except (LookupError, ValueError) as error:
        if encoding:
            known = "does not fit this file" if isinstance(error, ValueError) else "is not known"
            cause = f"The encoding {quoted(encoding)} {known}."
            raise AmbiguousInputError(cause, "Save the file as UTF-8.", "encoding") from error
    try:
        return contents.decode("cp1252"), ["The file is not UTF-8, so it was read as Windows-1252."]
    except UnicodeDecodeError as error:
        cause = "The file is in neither UTF-8 nor Windows-1252."
        raise AmbiguousInputError(cause, "Save it as UTF-8.", "encoding") from error


def _unmarked_utf_16(opening: bytes) -> str | None:
    first, second = opening[0::2].count(0), opening[1::2].count(0)
    if min(first, second) == 0 and max(first, second) > len(opening) // 4:
        return "utf-16-be" if first else "utf-16-le"
    return None


def _lines(text: str, separator: str) -> Iterator[Line]:
    if '" ' in text:
        text = re.sub(rf'(?<=[^"{separator}\r\n])" +(?=[{separator}\r\n]|$)', '"', text)
    # StringIO would take four bytes for each character.
    stream = io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8", newline="")
    # Strict, or one stray quotation mark would silently swallow the lines after it.
    reader = csv.reader(stream, delimiter=separator, strict=True, skipinitialspace=True)
    has_guards = any(each in text for each in ('="', "'-", "'+", "'=", "'@"))
    while True:
        line = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield line, _explained(error)
            continue
        if any(map(str.strip, cells)):
            yield line, [_GUARDED.sub(r"\1\2", each) for each in cells] if has_guards else cells


def _explained(error: csv.Error) -> ClubroomError:
    if "field limit" in str(error):
        return ClubroomError("A cell is far too long.", "Look for an unclosed quotation mark.")
    return ClubroomError(
        "A quotation mark is unclosed or out of place.", "Close it at the cell's end, or remove it."
    )
