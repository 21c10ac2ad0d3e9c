"""Each chip reader's layout is recognised, and a damaged line is listed and stops nothing."""

from datetime import date

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.chips.read_parser import ReadParser, parse_reads
from clubroom.race.model.chips.reader_time import day_of, reader_time
from clubroom.race.model.chips.reads import UnendedLine, chip_code
from clubroom.race.storage.chips.reader_file import LineDecoder

DAY = date(2027, 4, 18)
TIME = 45_045_750  # 12:30:45.750
IPICO = "aa00058000abc12300012704181230454b05"
RFID = '1,406,0,"12:30:45.750",1,3'
RACE_RESULT = "7;406;2027-04-18;12:30:45.750;6692;12;-68"
PLAIN = "406,12:30:45.750"


def parse(text, day=DAY):
    return parse_reads(text.split("\n"), day)


def with_checksum(fields):
    return f"aa{fields}{sum(fields.encode()) % 256:02x}"


@pytest.mark.parametrize("text", ["406", " 0406 ", "406.0", "406,00", "4 06"])
def test_a_chip_has_one_spelling(text):
    assert chip_code(text) == "406"
    assert (chip_code("058000abc123"), chip_code("000")) == ("58000ABC123", "0")
    assert chip_code("1,000") == chip_code("1.000") == "1000"


@pytest.mark.parametrize(
    ("text", "layout", "day"),
    [
        (RFID, "RFID Timing", None),
        ('1,406,77,"2027-04-18 12:30:45.750"', "RFID Timing", DAY),
        ("1;406;;12:30:45,750;1;3", "RFID Timing", None),
        ("406\t2027-04-18 12:30:45.750", "RFID Timing with tabs", DAY),
        (RACE_RESULT, "RACE RESULT", DAY),
        ("#;ID;Date     ;Time\n7;406;0000-00-00;12:30:45.750;6692", "RACE RESULT", None),
        ("7,406,18/04/2027,12:30:45.750,6692", "RACE RESULT", DAY),
        ("7;406;46495;12:30:45.750;6692", "RACE RESULT", DAY),
        ('406,"April 18, 2027",12:30:45.750', "Chip and time", DAY),
        ("406;18 Apr 2027 12:30:45.750\n\xa0", "Chip and time", DAY),
        (PLAIN, "Chip and time", None),
        ("12:30:45.750,406", "Chip and time", None),
        ("Finish mat\n\nTime;Bib;Chip\n12:30:45,75;9;0406\n;;", "Chip and time", None),
        ("Pos,Bib,Tag ID,Time\n1,9,406,12:30:45.750", "Chip and time", None),
        ('"Lee, Ann",406.0,"12:30:45,750"', "Chip and time", None),
        ("406 | 4/18/2027 12:30:45.750 PM", "Chip and time", DAY),
        ("406   18.04.2027  12:30:45.750 pm", "Chip and time", DAY),
        ("18-Apr-2027,406,12:30:45.750000", "Chip and time", DAY),
        ("406, 2027-04-18T12:30:45.750", "Chip and time", DAY),
    ],
)
def test_each_layout_is_recognised(text, layout, day):
    parsed = parse(text)
    assert parsed[:3] == (layout, [("406", reader_time(day, TIME))], [])


@pytest.mark.parametrize(
    ("time", "milliseconds"),
    [("9:00:01", 32_401_000), ("12:00:01.5 AM", 1_500), ("1:00:00 PM", 46_800_000)],
)
@pytest.mark.parametrize("separator", ", ")
def test_times_of_day(time, milliseconds, separator):
    assert parse(f"406{separator}{time}").reads == [("406", milliseconds)]


def test_ipico_has_two_lengths_and_hexadecimal_hundredths():
    long_form = with_checksum(IPICO[2:-2] + "0600c0")
    lines = ["ab0000372a", IPICO, f"{IPICO}FS", long_form, f"{long_form}LS"]
    read = ("58000ABC123", reader_time(DAY, TIME))
    assert parse_reads(lines, DAY) == ("IPICO", [read] * 4, [], [])


@pytest.mark.parametrize(
    ("whole", "damaged", "cause"),
    [
        (PLAIN, "406,12:30:4", "cut short"),
        (PLAIN, UnendedLine("406,12:30:45.7"), "cut short"),
        (PLAIN, "40", "cut short"),
        (PLAIN, PLAIN + PLAIN, "run together"),
        (PLAIN, PLAIN + "40", "run together"),
        (PLAIN, "\0\0\0" + PLAIN, "zero bytes"),
        (PLAIN, "406,24:30:45.750", "not a time of day"),
        (PLAIN, ",12:30:45.750", "no chip"),
        (PLAIN, "5.8E+10,12:30:45.750", "rounded"),
        (RFID, '1,406,0,"12:30:45.7', "cut short"),
        (RFID, '06,0,"12:30:45.750",1,3', "same column"),
        (RFID, RFID + RFID, "run together"),
        (RACE_RESULT, RACE_RESULT.replace("-18", "-31"), "not a real date"),
        (IPICO, IPICO[:-1] + "6", "checksum"),
        (IPICO, IPICO[:20], "cut short"),
        (IPICO, IPICO + IPICO, "run together"),
        (IPICO, "ab0000372a" + IPICO, "run together"),
        (IPICO, with_checksum(IPICO[2:-4] + "64"), "100 hundredths"),
    ],
)
@pytest.mark.parametrize("position", [0, 1, 2])
def test_a_damaged_line_is_listed_wherever_it_is(whole, damaged, cause, position):
    lines = [whole, whole]
    lines.insert(position, damaged)
    parsed = parse_reads(lines, DAY)
    assert parsed.reads == parse(whole).reads * 2
    (listed,) = parsed.damaged
    assert listed.number == position + 1
    assert listed.text.endswith(damaged.lstrip("\0"))
    assert cause in listed.cause


@pytest.mark.parametrize("whole", [PLAIN, RFID, RACE_RESULT, IPICO, "406;12:30:45,750"])
def test_no_cut_gives_another_time(whole):
    for length in range(len(whole)):
        lines = [whole, whole, UnendedLine(whole[:length])]
        assert set(parse_reads(lines, DAY).reads) == {*parse(whole).reads}


@pytest.mark.parametrize(("ending", "last"), [(b"\n", [250]), (b"", [])])
def test_fewer_decimals_are_doubted_only_in_a_last_line_with_no_ending(ending, last):
    data = (
        b"1,10:40:00.750\n" * 2
        + b"2,10:41:00\n3,10:42:00.5\n4,10:43:00.250\n5,10:44:00.25"
        + ending
    )
    reads = parse_reads(LineDecoder().decode(data, is_last=True), DAY).reads
    assert [time % 1000 for _, time in reads] == [750, 750, 0, 500, 250, *last]


def test_software_that_drops_the_last_zeros_has_not_cut_its_lines():
    lines = [f"406,12:30:45.{each:03}".rstrip("0") for each in range(1, 100)]
    assert [time % 1000 for _, time in parse_reads(lines, DAY).reads] == [*range(1, 100)]


@pytest.mark.parametrize("race_day", [date(2027, 4, 3), date(2027, 3, 4)])
def test_the_race_settles_which_is_the_day_and_which_the_month(race_day):
    parsed = parse("406,03/04/2027 12:30:45", race_day)
    assert day_of(parsed.reads[0][1]) == race_day
    assert f"read as {race_day}" in parsed.notices[0]


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (f"{PLAIN},3", "Column 1 was taken for the chip"),
        ("12:30:45.750,406,3", "Column 2 was taken for the chip"),
        ("1,406,12:30:45.750\n1,9,12:30:46.000", "Column 2 was taken for the chip"),
        ("406,12:30:45,750", "thousandths"),
        (f"{PLAIN}Z", "time zone"),
        ("Chip,Elapsed,Time\n406,2:30:45.750,12:30:45.750", "Column 3 was used"),
    ],
)
def test_a_guess_is_said(text, notice):
    parsed = parse(text)
    chip, time = parsed.reads[0]
    assert (chip, time % 86_400_000) == ("406", TIME)
    assert notice in parsed.notices[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "empty"),
        ("\0\0\0", "not lines of text"),
        ("Name,Age\nAnn,37", "No line has a chip and a time"),
        ("406,30:45.8", "lack their hours"),
        ("406,18/04/2027 12:30", "or their seconds"),
        ("5.8E+10,12:30:45", "no column of chips"),
        ("5.8E10,12:30:45", "no column of chips"),
        ("1,406,12:30:45\n2,9,12:30:46", "column 1 or 2"),
        ("Chip,Date,Time\n406,Sunday,12:30:45", "not a real date"),
        ("12:30:45,750,406", "column 2 or 3"),
        ("406,01/02/2027 12:30:45", "could be 2027-01-02 or 2027-02-01"),
        (IPICO[:-1] + "6", "checksum"),
    ],
)
def test_a_file_with_no_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(ClubroomError, match=cause):
        parse(text)


def test_lines_given_one_by_one_are_read_as_the_whole_file_is():
    lines = ["Time,Bib,Chip", "12:3", "12:30:45.750,9,406", "", "Time,Bib,Chip", "12:30:46.000,9"]
    parser = ReadParser(DAY)
    parts = [parser.parse([line]) for line in lines]
    whole = parse_reads(lines, DAY)
    assert [read for part in parts for read in part.reads] == whole.reads
    assert [line for part in parts for line in part.damaged] == whole.damaged
    assert [notice for part in parts for notice in part.notices] == whole.notices
    assert [line.number for line in whole.damaged] == [2, 6]
