"""Players' names: which are the same, and which are refused."""

import pytest

from clubroom.common.domain.names import InvalidNameError, PlayerName


@pytest.mark.parametrize(
    ("one", "other"),
    [("Ada", " ADA "), ("Mary  Ann", "mary\tann"), ("Zoë", "ZOE\u0308"), ("Strauß", "STRAUSS")],
)
def test_names_match_whatever_their_case_spacing_or_unicode_form(one, other):
    assert {PlayerName(one)} == {PlayerName(other)}


@pytest.mark.parametrize("text", ["李雷", "مريم", "👨‍👩‍👧", "O'Neil <b>", "x" * 200])
def test_any_script_is_welcome(text):
    assert str(PlayerName(text)) == text


@pytest.mark.parametrize(
    "text", ["", "\u200b", " \n", "x" * 201, "\x1b[31mRed", "A\u202eB", "\udc80"]
)
def test_a_name_that_could_not_be_shown_is_refused(text):
    with pytest.raises(InvalidNameError):
        PlayerName(text)
