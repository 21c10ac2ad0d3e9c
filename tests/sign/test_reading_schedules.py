"""Reading weekdays, hours and opening hours as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.forms.schedules import read_hours, read_opening_hours, read_weekdays
from clubroom.sign.model.schedule import Hours, OpeningHours, Schedule
from clubroom.sign.storage.schedules import opening_hours_from, opening_hours_text


@pytest.mark.parametrize(
    ("meaning", "spellings"),
    [
        ("Sat, Sun", ["sat,sun", "Weekends", "at the weekend", "SUN & SAT", "Sa/Su", "sat-sun"]),
        ("Mon-Fri", ["Mon-Fri", "weekdays", "Monday to Friday", "mon – fri", "M-F", "Mon. - Fri."]),
        ("Mon-Fri", ["week days", "every weekday", "from Monday until Friday"]),
        ("Tue, Thu", ["Tuesdays and Thurs", "tu th", "tues.; thur."]),
        ("Mon, Fri-Sun", ["Fri-Mon", "weekends, fri, mon"]),
        ("Wed", ["Weds", "every Wednesday", "Wednesdays only"]),
        ("", ["every day", "daily", "Mon-Sun"]),
    ],
)
def test_weekdays_are_read_however_they_are_written(meaning, spellings):
    read = [Schedule(read_weekdays(text)).weekdays_text for text in spellings]
    assert read == [meaning] * len(spellings)


@pytest.mark.parametrize(
    ("meaning", "spellings"),
    [
        ("12:00-14:00", ["12:00-14:00", "12-2pm", "noon to 2 p.m.", "12-14", "1200 - 1400"]),
        ("09:30-17:00", ["9.30–17.00", "9:30am-5pm", "9.30-5pm", "from 9h30 until 17h", "930-17"]),
        ("09:00-11:00", ["9:00-11:00", "9-11am", "9am-11", "09-11"]),
        ("19:00-21:00", ["7-9pm", "7pm-9", "19:00-9pm"]),
        ("22:00-02:00", ["22:00-02:00", "10pm-2am", "10-2am", "22-2"]),
        ("18:00-24:00", ["18:00-24:00", "18:00-00:00", "6pm-midnight", "6pm-12am"]),
        ("00:00-12:00", ["0:00-12:00", "midnight to noon", "12am-12pm"]),
        ("10:00-12:00", ["10-12", "10:00-12:00", "10-noon"]),
        ("16:00-10:00 next day", ["4pm-10am", "16:00-10:00 next day"]),
        ("None", ["All day"]),
    ],
)
def test_hours_are_read_however_they_are_written(meaning, spellings):
    assert [str(read_hours(text)) for text in spellings] == [meaning] * len(spellings)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_hours, "9-5", "could be 09:00-17:00 or 09:00-05:00"),
        (read_hours, "12-2", "could be 12:00-14:00 or 12:00-02:00"),
        (read_hours, "14:00-12:00", "could be 14:00-24:00 or 14:00-12:00"),
        (read_hours, "7-9", "could be 19:00-21:00 or 07:00-09:00"),
        (read_hours, "2:00-4:00", "could be 14:00-16:00 or 02:00-04:00"),
        (read_hours, "14:00-14:00", "same time"),
        (read_hours, "12:00-12:00", "same time"),
        (read_hours, "12:00", "not a start and an end"),
        (read_hours, "25:00-26:00", "not a start and an end"),
        (read_hours, "12:60-14:00", "not a start and an end"),
        (read_hours, "14am-3pm", "not a start and an end"),
        (read_weekdays, "t", "could be Tuesday or Thursday"),
        (read_weekdays, "1-5", "not a day of the week"),
        (read_weekdays, "Mon-", "not a day of the week"),
        (read_weekdays, "not Sunday", "“not” is not a day"),
        (read_weekdays, ",", "not a day of the week"),
        (read_opening_hours, "Mon-Fri", "gives no hours"),
        (read_opening_hours, "Sunday closed", "gives no hours"),
    ],
)
def test_what_is_unclear_is_refused_with_the_reason(read, text, cause):
    with pytest.raises(ClubroomError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("9am-6pm", "09:00-18:00"),
        ("Mon, Wed: 9am-6pm, Sat 9-1pm", "Mon, Wed 09:00-18:00; Sat 09:00-13:00"),
        ("weekdays 9-13 and 14-18", "Mon-Fri 09:00-13:00; Mon-Fri 14:00-18:00"),
        ("8-20; Sunday closed", "Mon-Sat 08:00-20:00"),
        ("Fri all day, Sat noon-2am", "Fri 00:00-24:00; Sat 12:00-02:00"),
        ("8-20; Sat 9-13", "Mon-Fri, Sun 08:00-20:00; Sat 09:00-13:00"),
        ("always", ""),
    ],
)
def test_opening_hours_are_read_as_a_shop_door_puts_them(text, meaning):
    assert str(read_opening_hours(text)) == meaning


HOURS = st.builds(
    lambda start, length: Hours(start, start + length), st.integers(0, 1439), st.integers(1, 1439)
)
SCHEDULES = st.builds(Schedule, st.frozensets(st.integers(0, 6), min_size=1, max_size=6), HOURS)


def test_every_whole_hours_reads_back_as_it_is_written():
    every = [
        Hours(60 * start, 60 * (start + length)) for start in range(24) for length in range(1, 24)
    ]
    assert [read_hours(str(hours)) for hours in every] == every


@given(st.lists(SCHEDULES, min_size=1, max_size=3))
def test_whatever_is_shown_or_stored_reads_back_the_same(schedules):
    """So editing a message, or saving the settings untouched, is never refused."""
    opening_hours = OpeningHours(tuple(schedules))
    assert read_opening_hours(str(opening_hours)) == opening_hours
    assert opening_hours_from(opening_hours_text(opening_hours)) == opening_hours


@given(st.text("0123456789:.-–,; apmhdonstuw", max_size=16))
def test_any_text_is_read_or_refused_in_words(text):
    for read in (read_weekdays, read_hours, read_opening_hours):
        try:
            read(text)
        except ClubroomError as error:
            assert error.remedy  # noqa: PT017
