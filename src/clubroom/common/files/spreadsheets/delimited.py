"""The reading of text files whose cells are divided by a separator, such as CSV and TSV."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.files.spreadsheets.grid import MOST_ROWS, Grid, GridLine, too_many_rows_error
from clubroom.common.imports.sheet import DamagedLine
from clubroom.common.parsing.decoding import detect_encoding

# Of two that divide a file equally well, the earlier is the less likely to be there by chance.
_SEPARATORS = "\t;,|"
_CHARACTERS_SEARCHED_FOR_SEPARATORS = 100_000
# More than there may be rows, since some lines are blank or within a cell.
_MOST_LINES = 3 * MOST_ROWS
_LONGEST_LINE = 1_000_000
_FEWEST_CHARACTERS_PER_NUL = 50
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"

# A line such as "17 34:07", in a list that was typed with spaces.
_NUMBER_AND_TIME = re.compile(r"^[0-9]+ +[0-9]+:[0-9]{2}", re.MULTILINE)
# How HTML, XML and JSON begin: <html, <!DOCTYPE, <?xml, {"name" or [{
_MARKUP_OR_JSON = re.compile(r"\s*(?:<[!?a-zA-Z]|[\[{]\s*[\"{])")
# A cell that is written so that a spreadsheet will not take it for a number or a formula.
_ESCAPED_CELL = re.compile(
    r"""
    ^(?: ="(.*)"       # ="010"
       | '([-+=@].*)   # '+44 20 7946 0000
    )$
    """,
    re.VERBOSE,
)
# A quotation mark after a backslash, where it can't be the end of a cell such as "C:\\".
_BACKSLASHED_QUOTE = re.compile(r"""\\"(?:[^",;\t|\r\n]|"(?:[,;\t|\r\n]|$))""")
# It stands in for such a quotation mark while the cells are divided. Unicode never assigns it.
_QUOTE_WITHIN_A_CELL = "\uffff"
_ESCAPE_OPENINGS = ('="', "'-", "'+", "'=", "'@")


class DecodedText(NamedTuple):
    """A file's text, with notes that tell the user what was guessed in decoding it."""

    text: str
    notes: Sequence[str] = ()


def read_grids(contents: bytes, encoding: str | None) -> list[Grid]:
    """Make one grid for each separator that the file might use."""
    decoded = read_plain_text(contents, encoding)
    opening = decoded.text[:_CHARACTERS_SEARCHED_FOR_SEPARATORS]
    separators = [separator for separator in _SEPARATORS if separator in opening]
    separators = separators or [" " if _NUMBER_AND_TIME.search(opening) else ","]
    return [
        Grid(partial(_split_into_cells, decoded.text, separator), notes=decoded.notes)
        for separator in separators
    ]


def read_plain_text(contents: bytes, encoding: str | None) -> DecodedText:
    """Decode a file, and refuse it if it is too large or is plainly no table or list."""
    decoded = _decode(contents, encoding)
    # Files that were joined together have byte-order marks in the middle too.
    text = decoded.text.replace(_BYTE_ORDER_MARK, "").rstrip(_DOS_END_OF_FILE)
    is_binary = text.count("\0") > len(text) // _FEWEST_CHARACTERS_PER_NUL
    if is_binary or text.startswith("%PDF") or _MARKUP_OR_JSON.match(text):
        raise _not_a_table_error()
    if count_line_breaks(text) > _MOST_LINES:
        raise too_many_rows_error()
    if _has_overlong_line(text):
        raise ClubroomError("A line of the file is far too long.", "Check that it is a table.")
    return DecodedText(text, decoded.notes)


def count_line_breaks(text: str) -> int:
    """Count the line breaks of all three conventions, without splitting the text."""
    return text.count("\n") + text.count("\r") - text.count("\r\n")


def _has_overlong_line(text: str) -> bool:
    """Look for a stretch with no line break, without splitting the text, which may be huge."""
    start = 0
    while (end := start + _LONGEST_LINE) <= len(text):
        last_break = max(text.rfind("\n", start, end), text.rfind("\r", start, end))
        if last_break < 0:
            return True
        start = last_break + 1
    return False


def _decode(contents: bytes, chosen_encoding: str | None) -> DecodedText:
    """Decode with the encoding that the user chose, or else with the one that is detected."""
    encoding = chosen_encoding or detect_encoding(contents)
    if encoding is None:
        raise _not_a_table_error()
    is_guessed_as_windows = not chosen_encoding and codecs.lookup(encoding).name == "cp1252"
    try:
        text = contents.decode(encoding)
    except LookupError as error:
        raise _encoding_error(encoding, "is not known") from error
    except ValueError as error:
        if is_guessed_as_windows:
            cause = "The file is in neither UTF-8 nor Windows-1252."
            raise AmbiguousInputError(cause, "Save it as UTF-8.", "encoding") from error
        raise _encoding_error(encoding, "does not fit this file") from error
    # Plain ASCII is detected as Windows-1252 too, but there the guess makes no difference.
    if is_guessed_as_windows and not text.isascii():
        return DecodedText(text, ["The file is not UTF-8, so it was read as Windows-1252."])
    return DecodedText(text)


def _split_into_cells(text: str, separator: str) -> Iterator[GridLine]:
    # These are asked once of the whole text, so that most files are spared a search in every cell.
    may_have_escapes = any(
        opening[0] in text and opening in text  # One character is found much sooner than two.
        for opening in _ESCAPE_OPENINGS
    )
    has_backslashed_quotes = bool(_BACKSLASHED_QUOTE.search(text))
    if has_backslashed_quotes:
        text = text.replace('\\"', _QUOTE_WITHIN_A_CELL)
    lines = _read_csv(_without_spaces_after_quoted_cells(text, separator), separator)
    return map(_without_escapes, lines) if may_have_escapes or has_backslashed_quotes else lines


def _without_escapes(line: GridLine) -> GridLine:
    number, cells = line
    return (number, [_unescaped(cell) for cell in cells]) if isinstance(cells, list) else line


def _unescaped(cell: str) -> str:
    return _ESCAPED_CELL.sub(r"\1\2", cell).replace(_QUOTE_WITHIN_A_CELL, '"')


def _read_csv(text: str, separator: str) -> Iterator[GridLine]:
    """Read the rows that are not blank. After a damaged line, go on with the very next one."""
    lines_before = 0
    all_lines: list[str] = []
    remaining = _lines_of(text)
    while True:
        # Strict, or one stray quotation mark would silently swallow the lines after it.
        reader = csv.reader(remaining, delimiter=separator, strict=True, skipinitialspace=True)
        line = lines_before + 1
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield line, cells
                line = lines_before + reader.line_num + 1
        except csv.Error as error:
            all_lines = all_lines or list(_lines_of(text))
            cells = all_lines[line - 1].rstrip("\r\n").split(separator)
            yield line, DamagedLine(line, _unreadable_line_error(error), cells)
            lines_before = line
            remaining = map(all_lines.__getitem__, range(line, len(all_lines)))
        else:
            return


def _lines_of(text: str) -> Iterator[str]:
    # StringIO would take four bytes for each character.
    return io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8", newline="")


def _without_spaces_after_quoted_cells(text: str, separator: str) -> str:
    """Turn `"Ann" ,F` into `"Ann",F`, since a strict reader refuses the space."""
    if '" ' not in text:
        return text
    after_cell_text = rf'(?<=[^"{separator}\r\n])'
    before_cell_end = rf"(?=[{separator}\r\n]|$)"
    return re.sub(f'{after_cell_text}" +{before_cell_end}', '"', text)


def _not_a_table_error() -> ClubroomError:
    return ClubroomError(
        "The file is not a table that Clubroom can read.",
        "Open it in a spreadsheet, and save it as CSV, XLSX, XLS or ODS.",
    )


def _encoding_error(encoding: str, problem: str) -> AmbiguousInputError:
    cause = f"The encoding {quoted(encoding)} {problem}."
    return AmbiguousInputError(cause, "Save the file as UTF-8.", "encoding")


def _unreadable_line_error(error: csv.Error) -> ClubroomError:
    if "field limit" in str(error):
        return ClubroomError("A cell is far too long.", "Look for an unclosed quotation mark.")
    return ClubroomError(
        "A quotation mark is unclosed or out of place.", "Close it at the cell's end, or remove it."
    )
