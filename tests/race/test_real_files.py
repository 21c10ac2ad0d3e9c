"""The import of files in the shapes that clubs really have (R1, R2). Everyone is invented."""

import csv
from datetime import date

import pytest

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.files.spreadsheets.faulty_rows_file import save_faulty_rows
from clubroom.common.imports.report import FaultyFileError
from clubroom.race.cli.wiring import sheet_at
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.timing.stopwatch import read_numbers, read_times
from tests.race.helpers import KINDS, counts, faults, finish, form_of, names, order, wearer_of

FIELD = "Bib,Name,Sex,Age\n5,Edda Quill,F,33\n6,Bram Sedge,M,47\n7,Ivo Tansy,M,26\n8,Wyn Ash,F,58\n"


@pytest.fixture
def entered(import_file):
    import_file("runners", FIELD)


def entry_of(desk, number):
    return wearer_of(desk, number).details


def outcomes(desk):
    return {str(each.number): str(each.outcome) for each in desk.roster.refresh().runners}


def said(report):
    return "\n".join(report.notices)


def roles(desk):
    return {
        each.name: [role.name for role in each.roles]
        for each in desk.volunteering.rota().volunteers
    }


# A row is judged by what is in it.


@pytest.mark.parametrize("columns", [(), ((0, "number"), (1, "time"))], ids=["guessed", "named"])
def test_the_winner_of_a_file_with_no_headings_is_kept(desk, import_file, entered, columns):
    report = import_file("times", "6\t2:39:10\n5\t2:52:00\n8\t3:01:30\n", columns=columns)
    assert order(desk)[:3] == ["6", "5", "8"]
    assert "no headings" in said(report)


def test_a_clubs_own_timing_files_need_only_their_unit(desk, import_file):
    entries = (
        "# Entries, invented\n\n17\tEdda Quill\tMillbrook Running Club\tF40\n"
        "4\tBram Sedge\tUnatt.\tMS  # paid on the day\n#9\tIvo Tansy\t?\tM50\n21\tWyn Ash\t?\tFS\n"
    )
    times = (
        '# Format: number\ttime, "as read\n4\t162:11\n\n17\t3:02:11 # from the phone\n#21\t1:00\n'
    )
    import_file("runners", entries)
    report = import_file("times", times, time_unit="minutes")
    assert outcomes(desk) == {"4": "2:42:11", "17": "3:02:11", "21": "no time"}
    assert (entry_of(desk, 17).club, entry_of(desk, 17).sex) == ("Millbrook Running Club", "F")
    assert entry_of(desk, 4).club is None
    assert "2 lines that begin with #" in said(report)


def test_places_in_a_file_with_no_headings_are_not_guessed_to_be_numbers(import_file, entered):
    for text in ("1\t2:39:10\n2\t2:52:00\n", "1\t6\t2:39:10\n3\t5\t2:52:00\n"):
        with pytest.raises(AmbiguousInputError, match="has no headings"):
            import_file("times", text)


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("Edda Quill\nBram Sedge\n", {}, ["Edda Quill", "Bram Sedge"]),
        ("Edda Quill,F,33\n", {}, ["Edda Quill"]),
        ("Osallistuja\nBram Sedge\n", {"columns": ((0, "name"),)}, ["Bram Sedge"]),
        ("Edda\nBram\n", {"columns": ((0, "name"),), "headings": "no"}, ["Edda", "Bram"]),
        ("Our Team\nBram Sedge\n", {"columns": ((0, "name"),), "headings": "yes"}, ["Bram Sedge"]),
    ],
)
def test_the_first_row_is_headings_only_if_it_looks_so(desk, import_file, text, choices, expected):
    import_file("runners", text, **choices)
    assert list(names(desk).values()) == expected


@pytest.mark.parametrize(
    "row",
    [
        "Distance so far,,,,13.1",
        "WOMEN,,,,",
        "Veteran Men,,,,",
        ",,,,see the website",
        ",,Under 40s,,",
        "Total,,2,,",
        "TOTAL: 2,,,,",
        "FIRST NAME,LAST NAME,BIB,AGE,HALF",
        "# checked by the secretary, on Monday,,,,,,",
    ],
)
@pytest.mark.parametrize("position", [0, 1, 2])
def test_a_row_that_is_nobody_is_left_out_wherever_it_stands(desk, import_file, row, position):
    rows = ["Edda,Quill,5,33,1:30:00", "Bram,Sedge,6,47,1:28:00"]
    rows.insert(position, row)
    report = import_file("runners", "\n".join(["first name,last name,bib,age,half", *rows]))
    assert names(desk) == {"5": "Edda Quill", "6": "Bram Sedge"}
    assert "left out" in said(report).lower()


def test_a_row_of_distances_is_no_finisher(desk, import_file, entered):
    report = import_file("times", "Name,Bib,Half,Finish\nMiles so far,,13.1,26.2\nE,5,,3:05:00")
    assert (list(report.left_out), outcomes(desk)["5"]) == ([2], "3:05:00")


def test_headings_that_each_section_repeats_are_still_headings(desk, import_file):
    import_file("runners", "Bib,Name,Women\n5,Edda Quill,\nBib,Name,Men\n6,Bram Sedge,")
    assert names(desk) == {"5": "Edda Quill", "6": "Bram Sedge"}


def test_someone_with_only_a_name_is_entered_with_a_warning(desk, import_file):
    report = import_file("runners", FIELD + ",Jan van der Berg,,\n")
    assert "Jan van der Berg" in names(desk).values()
    assert "Line 6: “Jan van der Berg” has no other details" in said(report)


def test_empty_slots_are_nobody(desk, import_file):
    slots = "Item,Qty,First Name,Last Name\nWater,1,Edda,Quill\nGate,2,,\nGate,1,Bram,Sedge\n"
    assert import_file("volunteers", slots).left_out == {3: "an empty slot"}
    assert roles(desk) == {"Edda Quill": ["Water"], "Bram Sedge": ["Gate"]}
    assert list(import_file("runners", FIELD + "9,,,\n10,,,\n").left_out) == [6, 7]
    assert "name is missing" in faults(import_file, "runners", FIELD + "9,,,\n")[6]


# A heading is weighed with its values.


@pytest.mark.parametrize("heading", ["Attendee #", "Number", "No", "Ticket No", "Participant No"])
def test_ticket_ids_are_no_race_numbers(desk, import_file, heading):
    import_file("runners", f"{heading},Name\n770100201,Edda Quill\n770100355,Bram Sedge\n")
    assert list(names(desk)) == ["1", "2"]


def test_a_place_is_no_sex_and_no_ranking(desk, import_file):
    import_file("runners", "Rank,SEX#,Bib,Name,SEX\n1,1,5,Edda Quill,F\n2,1,6,Bram Sedge,M\n")
    assert (entry_of(desk, 6).sex, entry_of(desk, 6).ranking) == ("M", None)


@pytest.mark.parametrize(
    "heading",
    [
        "Phone (emergency contact)",
        "Emergency Details - Telephone",
        "Mobile number of next of kin",
        "ICE tel",
        "Emergency contact",
    ],
)
def test_an_emergency_phone_is_never_the_runners_own(desk, import_file, heading):
    import_file("runners", f"Bib,Name,{heading}\n5,Edda Quill,07700 900555\n")
    assert (entry_of(desk, 5).phone, entry_of(desk, 5).emergency_phone) == (None, "07700 900555")


def test_headings_are_known_by_their_words(desk, import_file):
    text = (
        "Entrant - Participant No,Entrant - First Name,Entrant - Surname,Entrant - Class,"
        "Which running clubs are you in?,Best mobile to reach you,Parent's email,"
        "Emergency Details - Name,Club member?,Age grade\n"
        "31,Edda,Quill,WSEN,Aldby AC,07700 900111,pa@example.org,Pat Quill,Yes,61\n"
    )
    import_file("runners", text)
    entry = entry_of(desk, 31)
    assert (entry.name, entry.sex, entry.club) == ("Edda Quill", "F", "Aldby AC")
    assert (entry.phone, entry.email, entry.age) == ("07700 900111", None, None)
    assert entry.emergency_contact == "Pat Quill"


@pytest.mark.parametrize(
    "headings", ["10k,Half,Marathon", "Time,Time,Time", "Split 1,Time,Total", "10K Time,A,B Time"]
)
def test_the_last_of_the_rising_times_is_the_finish(desk, import_file, entered, headings):
    rows = "5,0:41:00,1:28:00,3:00:00,6:52\n6,0:44:00,,3:10:00,7:15\n7,0:50:00,1:50:00,DNF,\n"
    report = import_file("times", f"Bib,{headings},Pace\n{rows}")
    assert outcomes(desk) == {"5": "3:00:00", "6": "3:10:00", "7": "DNF", "8": "no time"}
    assert "taken for the finish time" in said(report)


def test_a_time_of_day_is_not_the_finish_time(desk, import_file, entered):
    import_file("times", "Bib,Start time,Finish time,Time\n5,9:30:00,12:35:10,3:05:10\n")
    import_file("times", "Bib,Time,Clock,End\n6,3:06:00,x,12:36:00\n")
    assert [outcomes(desk)[each] for each in "56"] == ["3:05:10", "3:06:00"]


# A column that changes the outcome is used, or warned of.


@pytest.mark.parametrize(
    ("heading", "stands", "off"),
    [
        ("Attendee Status", "Attending", "Not Attending"),
        ("Payment status", "Paid", "Refunded"),
        ("Notes", "vegan", "CANCELLED"),
        ("Cancelled", "no", "yes"),
        ("Refund date", "", "2027-02-01"),
    ],
)
def test_a_cancelled_entry_is_left_out_by_name(desk, import_file, heading, stands, off):
    text = f"Name,Age,{heading}\nEdda Quill,33,{stands}\nBram Sedge,x,{off}\n"
    assert "Bram Sedge" in said(import_file("runners", text))
    assert names(desk) == {"1": "Edda Quill"}


def test_a_status_that_is_not_acted_on_is_warned_of(desk, import_file):
    text = "Name,Status,Membership\nEdda Quill,Waiting,Cancelled\nBram Sedge,Paid,\n"
    report = import_file("runners", text)
    assert len(names(desk)) == 2
    assert "nothing was made of “Waiting”" in said(report)
    assert "“Membership” says “Cancelled”, but was not acted on" in said(report)
    report = import_file("runners", text, meanings=(("waiting", "cancelled"),))
    assert "Edda Quill (number 1) is still entered" in said(report)


def test_a_reason_in_the_place_column_counts(desk, import_file, entered):
    text = "Pos,Bib,Time,Gun\n1,6,2:58:10,2:58:31\nDQ,5,2:59:00,2:59:30\nRTD,7,,\nguest,8,,4:00:00"
    report = import_file("times", text)
    assert outcomes(desk) == {"5": "DQ", "6": "2:58:31", "7": "DNF", "8": "4:00:00"}
    assert str(wearer_of(desk, 6).outcome.chip_time) == "2:58:10"
    assert "“guest”" in said(report)


# A guess is announced.


@pytest.mark.parametrize(
    ("text", "born", "notice"),
    [
        ("Entered,Name,DOB\n1/25/2027 7:00 AM,Edda,12/01/1987", date(1987, 12, 1), "1/25/2027"),
        ("Age,Name,DOB\n39,Edda,12/01/1987", date(1987, 12, 1), "the ages"),
        ("Age,Name,DOB\n40,Edda,12/01/1987", date(1987, 1, 12), "the ages"),
        ("Name,DOB (mm/dd/yyyy)\nEdda,12/01/1987", date(1987, 12, 1), "the heading"),
        ("Name,DOB (yy-mm-dd)\nEdda,87-12-01", date(1987, 12, 1), "the heading"),
        ("Name,DOB (yy-mm-dd)\nEdda,30-06-05", date(1930, 6, 5), "the heading"),
        ("Name,DOB\nEdda,12/01/1987", date(1987, 1, 12), "assumed to be day first"),
    ],
)
def test_all_of_a_file_is_evidence_for_its_dates(desk, import_file, text, born, notice):
    assert notice in said(import_file("runners", text))
    assert entry_of(desk, 1).birth_date == born


def test_evidence_that_disagrees_is_asked_about_and_cannot_be_skipped(import_file):
    text = "Entered,Age,Name,DOB,Status\n1/25/2027,40,Edda,12/01/1987,Refunded\n,,Bram,3/4/1980,"
    assert "but day first by the ages" in faults(import_file, "runners", text, skip_faulty=True)[2]


def test_a_time_that_nobody_could_make_is_warned_of(import_file):
    entries = "Bib,Name,Class\nW1,Cal Rush,\nW2,Una Rush,wheelchair\n3,Ivo Tansy,\n4,Wyn Ash,\n"
    import_file("runners", entries)
    report = import_file("times", "Bib,Time\nW1,1:24:10\nW2,1:24:10\n3,2:00:40\n4,62:11:00\n")
    assert [notice[:6] for notice in report.notices] == ["Line 2", "Line 5"]
    assert "(number W1)" in report.notices[0]


def test_decimal_minutes_round_to_the_nearest_second(desk, import_file, entered):
    import_file(
        "times", "bib,official\n5,150.02\n6,161.72\n7,175.37\n8,190.50", time_unit="minutes"
    )
    assert list(outcomes(desk).values()) == ["2:30:01", "2:41:43", "2:55:22", "3:10:30"]


# The user says what a value means, once.


def test_meanings_and_columns_are_remembered_for_a_file_of_that_shape(desk, import_file):
    headings = "Numero;Nimi;Sukupuoli;Vuosi\n"
    columns = ((0, "number"), (1, "name"), (2, "sex"), (3, "birth_date"))
    first = f"{headings}5;Edda Quill;K;1996\n6;K Sedge;M;1982\n"
    assert "not a sex" in faults(import_file, "runners", first, columns=columns)[2]
    import_file("runners", first, columns=columns, meanings=(("K", "F"),))
    report = import_file("runners", f"{headings}7;Wyn Ash;k;1970\n")
    people = [(entry_of(desk, each).sex, entry_of(desk, each).age) for each in (5, 6, 7)]
    assert people == [("F", 31), ("M", 45), ("F", 57)]
    assert "“K” means “F”" in said(report)
    assert "only a year of birth" in said(report)

    assert "not a sex" in faults(import_file, "runners", "Name,Sex\nIvo Tansy,K")[2]
    with pytest.raises(AmbiguousInputError, match="No column"):
        import_file("runners", first, forget=True)


def test_a_meaning_leaves_numbers_and_places_alone(desk, import_file):
    import_file("runners", "Bib,Name\n1,Edda Quill\n2,Bram Sedge\n3,Ivo Tansy\n4,Wyn Ash")
    text = "Pos,Bib,Time,Status\n1,2,3:00:00,1\n2,1,3:10:00,1\n,3,,2\nDQ,4,,"
    import_file("times", text, meanings=(("2", "DNF"), ("1", "finished")))
    assert outcomes(desk) == {"1": "3:10:00", "2": "3:00:00", "3": "DNF", "4": "DQ"}


def test_a_meaning_outweighs_the_usual_one(desk, import_file):
    import_file("runners", "Name,Sex\nEdda,M\nBram,H", meanings=(("M", "F"), ("H", "M")))
    assert [entry_of(desk, each).sex for each in (1, 2)] == ["F", "M"]


# Faulty rows can be skipped, and saved to mend.

FAULTY = (
    "Bib,Name,Age,Charity\n1,Edda Quill,3x,Hospice\n,Bram Sedge,47,\n"
    '7,"Ivo Tansy,26,\n8,Wyn Ash,58,\n9,Kid Ash,9,Zoo\n10,Reed, Tam,40,Zoo\n'
)


def test_the_rest_can_be_imported_and_a_faulty_line_leaves_nothing_behind(desk, import_file):
    assert list(faults(import_file, "runners", FAULTY)) == [2, 4, 6, 7]
    report = import_file("runners", FAULTY, skip_faulty=True)
    assert sorted(names(desk).values()) == ["Bram Sedge", "Wyn Ash"]
    assert "1" not in names(desk)  # It awaits the mended line.
    assert (counts(report), list(report.skipped)) == ((2, 0, 0), [2, 4, 6, 7])
    assert desk.charity_accounts.charities() == []


def test_skipping_every_line_is_a_refusal(import_file):
    with pytest.raises(FaultyFileError):
        import_file("runners", "Name,Age\nEdda,thirty", skip_faulty=True)


def test_saved_faulty_rows_import_once_they_are_mended(desk, import_file, tmp_path):
    (source := tmp_path / "entries.csv").write_text(FAULTY)
    importer = desk.importer(KINDS["runners"], sheet_at(source))
    report = importer.run(RaceImportChoices(skip_faulty=True))
    saved = tmp_path / "to mend.csv"
    save_faulty_rows(saved, importer.faulty_rows(importer.preview(RaceImportChoices()), report))
    text = saved.read_text("utf-8-sig")
    rows = list(csv.reader(text.splitlines()))
    assert [row[0] for row in rows] == ["Bib", "1", "7", "9", "10"]
    assert rows[1][4].startswith("Line 2: ")

    mended = text.replace("3x,", "33,").replace('"""Ivo Tansy"', "Ivo Tansy").replace(",9,", ",19,")
    report = import_file("runners", mended, skip_faulty=True, keep_rest=True)
    assert (report.added, list(report.skipped)) == (3, [5])
    assert entry_of(desk, 7).extra == ()


# Other shapes.


def test_two_digit_years_may_come_first(desk, import_file):
    text = "Name,DOB\nEdda,96-02-14\nBram,03-06-30\nIvo,1998-11-09"
    assert "year first" in faults(import_file, "runners", text)[2]
    import_file("runners", text, dates="year-first")
    assert [placing.age for placing in desk.roster.refresh().field] == [31, 23, 28]


def test_chip_times_stand_in_only_where_there_is_no_gun_time(desk, import_file, entered):
    finish(desk, 5, "3:01:00")
    text = "Bib #,Chip Time,Pace\n5,3:00:00,6:52\n6,3:10:00,7:15\n7,DNF,"
    assert "only chip times" in said(import_file("times", text))
    import_file("times", text.replace("3:10:00", "3:09:00"))
    assert outcomes(desk) == {"5": "3:01:00", "6": "3:09:00", "7": "DNF", "8": "no time"}
    assert str(wearer_of(desk, 5).outcome.chip_time) == "3:00:00"


def test_roles_may_have_commas_between_them(desk, import_file):
    text = 'Your full name,Roles\nEdda Quill,"Marshal, Water (mile 3, mile 9)"\nBram Sedge,Marshal'
    import_file("volunteers", text)
    assert roles(desk)["Edda Quill"] == ["Marshal", "Water (mile 3, mile 9)"]
    assert len(desk.volunteering.rota().types) == 2


def test_quotation_marks_may_be_escaped_with_a_backslash(desk, import_file):
    import_file("runners", 'Name,Club\n"Edda \\"Flash\\" Quill, jr","The \\"A\\""\n')
    import_file("runners", 'Name,Club\n"Bram Sedge","A\\"\n')
    assert (entry_of(desk, 1).name, entry_of(desk, 1).club) == ('Edda "Flash" Quill, jr', 'The "A"')
    assert entry_of(desk, 2).club == "A\\"


def test_a_disqualification_at_the_desk_stands(desk, import_file, entered):
    text = "Bib,Time\n5,3:00:00\n6,3:10:00"
    import_file("times", text)
    finish(desk, 5, "DQ")
    report = import_file("times", text)
    assert (outcomes(desk)["5"], counts(report)) == ("DQ", (0, 0, 2))
    assert "stays disqualified" in said(report)
    import_file("times", "Bib,Time\n6,DQ")
    import_file("times", text)
    assert outcomes(desk)["6"] == "3:10:00"  # That one was only a file's.


def test_a_gift_that_a_later_file_refunds_is_pointed_out(import_file, entered):
    text = "Fundraiser,Donor,Donation Ref,Amount,Status\nEdda Quill,Rhea Sorrel,701,10,Paid"
    assert import_file("sponsors", text).added == 1
    report = import_file("sponsors", text.replace("Paid", "Refunded"))
    assert "£10.00 from Rhea Sorrel to Edda Quill (number 5) is still counted" in said(report)


# Files that are easily misread.


@pytest.mark.parametrize("text", ["5\tDNF\n6\t3:09:00\n7\t3:10:00", "5 DNF\n6 3:09:00\n7 3:10:00"])
def test_a_first_row_that_has_no_time_is_no_heading(desk, import_file, entered, text):
    import_file("times", text, columns=((0, "number"), (1, "time")))
    assert [outcomes(desk)[each] for each in "56"] == ["DNF", "3:09:00"]


def test_unknown_headings_are_announced_and_are_nobody(desk, import_file):
    report = import_file(
        "runners", "Runner Details\nEdda Quill\nBram Sedge", columns=((0, "name"),)
    )
    assert "Line 1 was taken for headings" in said(report)
    assert list(names(desk).values()) == ["Edda Quill", "Bram Sedge"]


@pytest.mark.parametrize("name", ["Maria dos Santos", "Dafydd ap Rhys", "Ivo tansy (guest)"])
def test_an_unusual_name_by_itself_is_a_person(desk, import_file, name):
    import_file("runners", f"Name,Club\nEdda Quill,Aldby\nBram Sedge,Aldby\n{name},\nTBC,Aldby")
    assert list(names(desk).values()) == ["Edda Quill", "Bram Sedge", name]


@pytest.mark.parametrize(
    ("heading", "cell", "outcome"),
    [
        ("Place", "DQ (R163)", "DQ"),
        ("Notes", "Retired at mile 9", "DNF"),
        ("2026", "DNF", "2:50:00"),
        ("Team result", "DQ", "2:50:00"),
        ("DQ", "Y", "2:50:00"),
    ],
)
def test_a_reason_is_used_or_warned_of(desk, import_file, entered, heading, cell, outcome):
    report = import_file("times", f"Bib,Time,{heading}\n5,3:00:00,\n6,2:50:00,{cell}")
    assert outcomes(desk)["6"] == outcome
    assert said(report).count("was not acted on") == (outcome == "2:50:00")


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Pasta party", "Not attending"),
        ("Status", "Paid - refunded"),
        ("Withdrawal date", "1/2/27"),
    ],
)
def test_what_may_not_be_a_cancellation_is_only_warned_of(desk, import_file, heading, cell):
    report = import_file("runners", f"Name,Sex,{heading}\nEdda Quill,F,\nBram Sedge,M,{cell}")
    assert len(names(desk)) == 2
    assert f"“{cell}”" in said(report)


@pytest.mark.parametrize(
    "text",
    [
        "Bib,Start Time,Finish Time,Chip Time\n5,09:00:00,12:05:00,3:04:40\n6,9:00:00,DNF,",
        "Bib,Start,Finish\n5,10:00,13:05:00",
        "Bib,Gun Time,Time\n5,09:00:00,3:05:00\n6,09:00:00,3:15:10",
        "Bib,Gun Time,Chip Time\n5,,3:05:00",
        "Bib,10K Time,30K Time,Marathon\n5,0:50:00,2:10:00,3:05:00",
        "Bib,Est. Finish Time,Total time\n5,3:30:00,3:05:00",
    ],
)
def test_the_finish_is_told_from_other_times(desk, import_file, entered, text):
    import_file("times", text)
    assert outcomes(desk)["5"] == "3:05:00"


@pytest.mark.parametrize(
    "headings",
    [
        "Emerg Contact,Note,Emerg Phone",
        "Emergency contact name,Relationship,Phone",
        "Mother,Note,Mother's phone",
        "Team,Note,Team Manager Phone",
    ],
)
def test_another_persons_phone_is_never_the_runners(desk, import_file, headings):
    import_file("runners", f"Name,{headings}\nEdda Quill,Pat Quill,aunt,07700 900555")
    assert entry_of(desk, 1).phone is None


def test_columns_about_something_else_are_not_believed(desk, import_file):
    headings = "Name,Runner's name,Address - Number,T-shirt size (gender),Division,YOB,Age Cat"
    report = import_file("runners", f"{headings}\nPat Quill,Edda Quill,14,M,3,96,SW30-34")
    entry = entry_of(desk, 1)
    assert (entry.name, entry.sex, entry.age) == ("Edda Quill", "F", 31)
    assert "no age category" not in said(report)


def test_mended_rows_mean_what_they_did_in_their_file(desk, import_file, entered, tmp_path):
    text = (
        "Number,Sponsor,Amount,Date paid\n"
        "5,Anonymous,10,12/25/2026\n5,Anonymous,2O,03/04/2027\n6,Rhea Sorrel,5,12/26/2026\n"
    )
    (source := tmp_path / "sponsors.csv").write_text(text)
    importer = desk.importer(KINDS["sponsors"], sheet_at(source))
    report = importer.run(RaceImportChoices(skip_faulty=True))
    save_faulty_rows(
        saved := tmp_path / "mend.csv",
        importer.faulty_rows(importer.preview(RaceImportChoices()), report),
    )
    report = import_file("sponsors", saved.read_text("utf-8-sig").replace(",2O,", ",20,"))
    assert counts(report) == (1, 0, 1)
    assert [each.last_paid for each in form_of(desk, 5).pledges] == [
        date(2026, 12, 25),
        date(2027, 3, 4),
    ]


def test_a_longer_file_that_shows_its_dates_order_doubles_no_gift(desk, import_file, entered):
    text = "Fundraiser,Donor,Amount,Date\nEdda Quill,Rhea Sorrel,10,04/03/2027\n"
    import_file("sponsors", text)
    import_file("sponsors", text + "Edda Quill,Piet Marram,5,04/13/2027")
    assert str(form_of(desk, 5).total) == "£15.00"


def test_a_clubs_sheet_keeps_its_gift_aid_unless_a_site_was_paid(desk, import_file, entered):
    text = (
        "Number,Donor,Amount,Type,Gift Aid,Address,Donation Ref,Paid via\n"
        "5,Rhea Sorrel,1,Per mile,yes,1 Mill Lane,A1,cash\n"
        "5,Piet Marram,5,Fixed,yes,2 Mill Lane,A2,JustGiving\n"
    )
    import_file("sponsors", text)
    terms = [each.details for each in form_of(desk, 5).pledges]
    assert [(each.per_mile, each.gift_aid) for each in terms] == [(True, True), (False, False)]


def test_a_timers_file_may_lack_its_times_of_day_and_a_scanner_may_scan_plain_numbers():
    timer = ["STARTOFEVENT,18/04/2027 09:00:00,x", "0,,00:00:00", "1,,02:43:11", "2,,02:47:44"]
    assert read_times(list(enumerate(timer, 1))).times == [9_791_000, 10_064_000]
    assert read_numbers([(1, "11,P0002"), (2, "12,P0001")]).numbers == ["12", "11"]


def test_a_whole_chain_of_blocked_renumberings_is_reported_at_once(import_file):
    rows = [f"{n},Pat {chr(64 + n)},p{n}@example.org" for n in range(1, 6)]
    import_file("runners", "\n".join(["Bib,Name,Email", *rows]))
    moved = [f"{n + 1}{row[1:]}" for n, row in enumerate(rows[:-1], 1)]
    text = "\n".join(["Bib,Name,Email", *moved])
    assert list(faults(import_file, "runners", text, match="person")) == [2, 3, 4, 5]


def test_a_number_after_a_sign_begins_no_remark(desk, import_file):
    import_file("runners", "17\tEdda Quill\tTeam #1 AC\tF40 # late\n4\tBram Sedge\tAldby AC\tMS")
    assert (entry_of(desk, 17).club, entry_of(desk, 17).sex) == ("Team #1 AC", "F")


@pytest.mark.parametrize(
    ("heading", "cell", "field"),
    [
        ("What can you help with?", "Marshal", "roles"),
        ("What would you like to do?", "Marshal", "roles"),
        ("How can you help?", "Marshal", "roles"),
        ("When can you help?", "08:00-12:00", "availability"),
        ("What can you not help with?", "Marshal", ""),
    ],
)
def test_a_volunteers_heading_may_be_a_question(import_file, heading, cell, field):
    report = import_file("volunteers", f"Name,{heading}\nAnn Lee,{cell}")
    assert list(report.fields_in_file) == ["name", field]
