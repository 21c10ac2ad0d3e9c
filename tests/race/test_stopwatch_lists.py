"""The lists that phones' stopwatches and token scanners really write (R2)."""

import json

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.report import FaultyFileError
from clubroom.race.controller.timing.stopwatch import read_numbers, read_times
from clubroom.race.model.timing.times import RaceTime
from tests.support.system import clubroom

TIMES = ["1:12:03.4", "1:12:30.5", "1:22:35.5", "1:23:00.75"]
ANDROID = """\
My time is 1:23:00.75
Lap times:
1. 1 12 03.40
2. 0 27.10
3. 10 05.00
4. 0 25.25
"""
LAPS = ["1:12:03.40", "00:27.10", "10:05.00", "00:25.25"]
TOTALS = ["1:12:03.40", "1:12:30.50", "1:22:35.50", "1:23:00.75"]
ARABIC = str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩\u066b")
SCANS = """\
Start of File,18/04/2027 11:20:00,virtual_volunteer_ios_2.3.0_85
A300,P0003,18/04/2027 11:25:10
A100,P0001,18/04/2027 11:25:31
A200,P0002,18/04/2027 11:26:02
"""


def lines(text):
    return list(enumerate(text.splitlines(), start=1))


def times_in(text, **options):
    return [RaceTime(each).unrounded for each in read_times(lines(text), **options).times]


def numbered(form, *columns, backwards=False):
    rows = [form.format(n, *cells) for n, cells in enumerate(zip(*columns, strict=True), 1)]
    return "\n".join(reversed(rows) if backwards else rows)


@pytest.mark.parametrize(
    "text",
    [
        ANDROID,
        ANDROID.replace("1:23:00.75", "1:31:44.02"),
        ANDROID.partition("\n")[2],
        ANDROID.replace(".", ",").replace("My time is", "Meine Zeit:"),
        ANDROID.replace("My time is 1:23:00.75", "タイムは1:23:00.75です"),
        "\u200f" + ANDROID.replace("My time is", "وقتي هو").translate(ARABIC),
        ANDROID.replace(" ", "\u00a0"),
        ANDROID.replace("2. ", "\n# 2 came in together at 1:12:30\n\n2. ") + "Sent from my phone",
        ANDROID.replace("27.10", "27.10  # or 0:28?"),
        "Total 1h 23m 00.75s\n#1 1h 12m 03.40s\n#2 0m 27.10s\n#3 10m 05.00s\n#4 0m 25.25s",
        numbered("{},{}", LAPS, backwards=True),
        "\n".join(["#N/A," + TOTALS[0], *TOTALS[1:]]),
        "1:23:00.75\n" + numbered("{}. {}", LAPS),
        "Mon temps : 1:25:00.00\n" + numbered("Tour {}  {}", LAPS, backwards=True),
        numbered("# {} {}", LAPS) + "\nTotal: 1:23:00.75",
        "\n".join(["Tid 1:23:00.75", *LAPS]),
        "\n".join(["Gesamtzeit 1:30:00.00", *reversed(LAPS)]),
        "Total 1:23:00.75\n" + numbered("{}- {}", TOTALS),
        "\n".join([*reversed(TOTALS), "Overall 1:24:00.00"]),
        "1:24:00.00\nLap\tLap times\tOverall time\n"
        + numbered("{:02}\t{}\t{}", LAPS, TOTALS, backwards=True),
        numbered("Lap {} {} Total {}", LAPS, TOTALS),
        "# Gun at 10:00:05\n" + "\n\n".join(TOTALS) + "\n# 1:30:00",
        "Lauf am 18.04.2027 10:00\n" + "\n".join(TOTALS),
    ],
)
def test_a_shared_stopwatch_in_any_language_and_order(text):
    assert times_in(text) == TIMES


@pytest.mark.parametrize("date", ["18/04/2027 ", "2027-04-18T", "18 Apr 2027 ", ""])
@pytest.mark.parametrize("first", [0, 1])
def test_the_timer_of_parkruns_app(date, first):
    start = f"0,{date}10:00:00\n" if first else ""
    text = (
        f"STARTOFEVENT,{date}10:00:00,virtual_volunteer_android_2.1.0\n{start}"
        f"{first},{date}10:18:03, 00:18:03\n{first + 1},{date}10:18:03,00:18:03,tie\n"
        f"ENDOFEVENT,{date}11:00:00,\n"
    )
    assert times_in(text) == ["0:18:03", "0:18:03"]
    with pytest.raises(ClubroomError, match="several timers"):
        times_in(text * 2)


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (ANDROID, "read as laps, which add up to 1:23:00.75. That is the stopwatch's total."),
        (ANDROID.replace("1:23:", "1:31:"), "total of 1:31:00.75 was left out."),
        ("Total 0:40:00\n0:17:00\n0:18:00", "read as running totals. The stopwatch's total"),
        ("0:18:00\n0:17:00", "the latest first"),
        ("1 0:17:00\n3 0:18:00", "No time is numbered 2."),
        ("1 0:17:00\n# 2 0:17:30\n3 0:18:00", "Left out, as a comment: line 2."),
        ("Total 21:41.99\n1. 20 00.01\n" + numbered("{1}. 0 00.50", range(2, 202)), "may be early"),
    ],
)
def test_what_was_assumed_is_said(text, notice):
    assert notice in " ".join(read_times(lines(text)).notices)


def test_rising_laps_are_known_by_their_total_and_a_lap_of_zero_is_a_finisher():
    assert times_in("Total 0:35:00\n0:17:00\n0:18:00") == ["0:17:00", "0:35:00"]
    assert times_in("1. 17 00.00\n2. 0 00.00\n3. 0 01.00") == ["0:17:00", "0:17:00", "0:17:01"]


def test_a_finisher_is_not_taken_for_the_total():
    assert len(times_in("Winner 0:17:00\n0:18:00\n0:19:00")) == 3
    assert len(times_in("1 0:17:00\n2 0:18:00\n0:19:00")) == 3
    assert len(times_in("0:19:00 limping\n0:18:00\n0:17:00")) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ANDROID.replace("2. 0 27.10\n", ""), "Lap 2 is missing"),
        (ANDROID.replace("1. 1 12 03.40\n", ""), "Lap 1 is missing"),
        (ANDROID.replace("1:23:00.75", "1:20:00.00"), "add up to 1:23:00.75, and the"),
        (ANDROID.replace(". ", " "), "4 lines have a fault"),
        ("My time is 1:23:00.75", "no time"),
        ("0:00:00", "no time"),
    ],
)
def test_what_would_give_wrong_times_is_refused(text, cause):
    with pytest.raises(ClubroomError, match=cause):
        times_in(text)


@pytest.mark.parametrize(
    "text",
    [
        SCANS,
        SCANS.partition("\n")[2],
        SCANS.replace(",", ";").lower(),
        SCANS * 2,
        SCANS.rstrip() + SCANS,
        SCANS.replace("A100", "# Second scanner, from A9 with P0009\n\nA100"),
        "A300,Code 128,11:25:10\nP0003,Code 128,11:25:11\nA100\nP0001\nA200\nP0002",
        "A200\nP0002\nA100\nP0001\nA300\nP0003",
        "Token,Athlete\nP0002,A200\nP0001,A100\nP0003,A300",
    ],
)
def test_scans_are_put_in_the_order_of_their_tokens(text):
    read = read_numbers(lines(text))
    assert read.numbers == ["A100", "A200", "A300"]
    assert read.notices == ["The numbers were put in the order of their tokens."]


@pytest.mark.parametrize(
    ("more", "later_numbers", "notice"),
    [
        ("A600,P0006", ["?", "?", "A600"], "2 places are kept for someone unknown: 4 and 5."),
        (",P0004,18/04/2027 11:30:00", ["?"], "1 place is kept for someone unknown: 4."),
        (",P0004,11:30:00\nA400,,11:30:05\nA400,P0004,11:30:09", ["A400"], "order of their tokens"),
        ("A400,,18/04/2027 11:30:00", [], "Left out, for having no token: A400."),
        ("A100,P0004\nA500,P0005", ["?", "A500"], "A100 has token 1 and not 4"),
        ("A100,P0004\nA400,P0004", ["A400"], "A100 has token 1 and not 4"),
        ("A400,P0003", [], "3 went to A300 and not A400"),
        ("&d084,18/04/2027 11:30:00", [], "neither an athlete nor a token: line 5."),
        ("0406,P0004,18/04/2027 11:30:00", ["406"], "order of their tokens"),
    ],
)
def test_a_missed_or_doubled_scan_moves_nobody(more, later_numbers, notice):
    read = read_numbers(lines(SCANS + more))
    assert read.numbers == ["A100", "A200", "A300", *later_numbers]
    assert notice in read.notices[-1] or notice in read.notices[-2]


def test_a_spreadsheets_error_is_no_comment():
    with pytest.raises(FaultyFileError):
        read_numbers(lines("12\n#REF!\n14"))


def test_two_scans_run_together_are_a_fault():
    with pytest.raises(FaultyFileError):
        read_numbers(lines("A1,P0001,11:25:10A2,P0002,11:25:12"))


def test_a_plain_list_may_have_comments_and_numbers_that_look_like_tokens():
    text = "# Funnel 2\n1,P012\n\n#406\n12 # lost a shoe\n# 13\nA7\n? # in red\n6 #F6"
    assert read_numbers(lines(text)).numbers == ["P12", "406", "12", "A7", "?", "F6"]


def test_the_command_pairs_them_and_gives_the_notices(desk, location, tmp_path):
    (tmp_path / "laps.txt").write_text(ANDROID)
    (tmp_path / "scans.csv").write_text(SCANS)
    line = ("race", "--db", location, "line")
    files = ("--times", tmp_path / "laps.txt", "--numbers", tmp_path / "scans.csv")
    result = clubroom(*line, "import", *files)
    assert result.returncode == 0
    assert "read as laps" in result.stderr
    assert "order of their tokens" in result.stderr
    rows = json.loads(clubroom(*line, "--stopwatch", "list", "--format", "json").stdout)
    assert [row["number"] for row in rows] == ["A100", "A200", "A300", None]
