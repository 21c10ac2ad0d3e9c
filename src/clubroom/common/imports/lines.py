"""A file's lines, once their cells are read."""

from typing import Any

from clubroom.common.imports.report import ImportReport

# The values that one line gives, by field, such as {"name": "Ann Lee", "age": 37}. A blank cell
# has no key. That is how an import tells what the file says from what it leaves as it is.
ParsedLine = dict[str, Any]
# Every line of a file, by its line number.
ParsedLines = dict[int, ParsedLine]


def without_refused(lines: ParsedLines, report: ImportReport) -> ParsedLines:
    """Select the lines in which no fault has been found so far."""
    return {line: given for line, given in lines.items() if not report.is_refused(line)}
