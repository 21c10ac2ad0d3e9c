"""Whatever is given to a parser is read faithfully, or refused in plain words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import parsers


@pytest.mark.parametrize("trial", parsers.PIECES)
@given(st.data())
def test_any_mixture_of_likely_pieces(trial, data):
    trial(b"".join(data.draw(st.lists(st.sampled_from(parsers.PIECES[trial]), max_size=8))))


def test_records_under_a_doubled_byte_order_mark():
    parsers.records("\ufeff\ufeff\nAda 1 0\n".encode() * 2)
    parsers.records("\ufeff\ufeff\n?".encode())


def test_reads_with_zeros_before_a_byte_order_mark():
    parsers.reads(b"\0\0\0\xfe\xff\xff\x0f\x084006")
