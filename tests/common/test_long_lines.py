"""The limit on a line of a text file that is imported."""

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.spreadsheets.delimited import read_plain_text


@pytest.mark.parametrize("ending", [b"\n", b"\r", b"\r\n"])
def test_a_line_of_a_million_characters_is_refused_wherever_it_stands(ending):
    longest = b"a\x0c" * 499_999 + b"a"  # A form feed ends no line.
    before = (b"name" + ending) * 300_000
    assert read_plain_text(before + longest + ending + longest, "utf-8").text.endswith("a")
    for after in (b"", ending + b"name"):
        with pytest.raises(ClubroomError, match="far too long"):
            read_plain_text(before + longest + b"a" + after, "utf-8")
