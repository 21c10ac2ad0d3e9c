"""The race desk, case by case."""

import json

import pytest

from clubroom.common.domain.catalogue import RACE
from clubroom.race.cli.wiring import Wiring, desk_at, sheet_at, start_session
from clubroom.race.forms.events import read_event
from clubroom.race.forms.settings import read_race
from clubroom.race.views.window.main import RaceWindow
from tests.race.helpers import enter
from tests.support.pdf import needs_pdf_reader, pages_of


@pytest.fixture
def open_race(case, open_window, theme_for):
    """A function that opens the window, on a race if it is given one, and returns its user."""

    def open_at(location=None):
        window = RaceWindow(theme_for(RACE), Wiring(None).opener, sheet_at, start_session, location)
        user = open_window(window)
        window.resize(1280, 700)
        user.settle()
        return case.at(user)

    return open_at


@pytest.fixture
def race_file(tmp_path):
    """An empty race on 18 April 2027."""
    path = str(tmp_path / "spring.race")
    desk_at(path).settings.create(read_race({"name": "Spring Marathon", "date": "2027-04-18"}))
    return path


@pytest.fixture
def newcomer(case, open_race, race_file):
    case.given("open an empty race")
    return open_race(race_file)


@pytest.fixture
def user(case, open_race, race_file):
    desk = desk_at(race_file)
    enter(desk, "Ida Ruiz", number=10)
    enter(desk, "Tom Vale", number=200, ranking=6)
    enter(desk, "Una Finch", number=406, charity="Animal Rescue", costume="Snow White")
    case.given("with amateurs 10 Ida Ruiz and 406 Una Finch, and professional 200 Tom Vale")
    return open_race(race_file)


@pytest.fixture
def morning(case, open_race, race_file):
    desk = desk_at(race_file)
    half = {"name": "Half", "distance": "half", "numbers": "1000-1999", "placed_by": "chip"}
    desk.event_setup.save(read_event(half))
    for name, number in (("Ida Ruiz", 10), ("Pat Lee", 1000), ("Sam Roe", 1001)):
        enter(desk, name, number=number)
    case.given(
        "with 10 Ida Ruiz in the Marathon, "
        "and 1000 Pat Lee and 1001 Sam Roe in a Half that is placed by chip time"
    )
    return open_race(race_file)


def fill_in(user, **fields):
    for name, text in fields.items():
        user.fill(name.replace("_", " "), text)


def register(user, name, **fields):
    fill_in(user, Name=name, **fields)
    user.click("Add")


def record(case, user, number, time, chip=""):
    with case.summarised(f"record {time}{f' (chip {chip})' if chip else ''} for {number}"):
        fill_in(user, Number=number, Time=time, Chip_time=chip)
        user.click("Record")


def sponsor(case, user, name, amount, is_per_mile=False):
    with case.summarised(f"add sponsor {name}, {amount}{' per mile' if is_per_mile else ''}"):
        user.fill("Sponsor's name", name)
        user.fill("Amount", amount)
        if is_per_mile:
            user.type("\t ")
        user.click("Add")


def add_shift(case, user, work, place, start, end):
    """Add a shift by keyboard, and return what its form then said."""

    def type_it(dialog):
        dialog.enter("\t".join((work, place, start, end)))
        return dialog.text

    with case.summarised(f"add a shift of {work} at {place} from {start} to {end}"):
        return user.use_dialog(lambda: user.click("Add a shift…"), type_it)


def columns(user, table, *wanted):
    return [[row[column] for column in wanted] for row in user.rows(table)]


def printed(case, user, button, folder):
    """Click a button that previews a document, save that, and return the text of each page."""
    path = folder / f"{len(list(folder.glob('*.pdf')))}.pdf"

    def save(preview):
        preview.give_file(lambda: preview.click("Save as PDF…"), path)

    with case.summarised(f"click {button} and save the PDF"):
        user.use_dialog(lambda: user.click(button), save)
    return pages_of(path)


def between(text, first, last):
    """Cut out of a page what lies between two of its phrases."""
    return text.partition(first)[2].partition(last)[0].strip()


def test_registering_runners_and_a_volunteer(case, newcomer):
    """R1, R2"""
    register(newcomer, "Ida Ruiz", Number="010")
    case.expect(
        "R1 R2",
        "The runners",
        [["Runner 10", "Ida Ruiz", "Not finished"]],
        actual=columns(newcomer, "Runners", 0, 1, 4),
    )
    register(newcomer, "Pat Lee")
    case.expect_words("R1", "Pat Lee is Runner 11", within=newcomer.text)
    register(newcomer, "Sam Roe", Number="10")
    case.expect_words("R1", "Number 10 is taken by Ida Ruiz", within=newcomer.text)
    register(newcomer, "Sam Roe", Number="12", Age="17")
    case.expect_words("R1", "the minimum age is 18", within=newcomer.text)
    newcomer.choose("Volunteers")
    newcomer.submit("Add…", Name="Ann Lee")
    case.expect("R1", "The volunteers", [["Ann Lee"]], actual=columns(newcomer, "Volunteers", 0))


def test_statuses_and_times(case, user):
    """R2"""
    user.choose("Results")
    record(case, user, "200", "2:09:44.3")
    record(case, user, "10", "DNF")
    user.choose("Runners")
    case.expect(
        "R2",
        "Statuses and times",
        [["Not finished", "DNF"], ["Finished", "2:09:45"], ["Not finished", ""]],
        actual=columns(user, "Runners", 4, 5),
    )
    user.choose("Results")
    record(case, user, "406", "3:61:00")
    case.expect_words("R2", "3:61:00” is not", within=user.text)
    record(case, user, "200", "2:30:00")
    case.expect_words("R2", "has 2:09:45 already", within=user.text)


def test_registering_in_an_event(case, newcomer):
    """R1"""
    newcomer.choose("Settings")
    newcomer.submit(
        "Add another event, such as a fun run…",
        Name_of_the_event="Fun run",
        Distance="2k",
        Minimum_age="5",
        Numbers="500-599",
    )
    newcomer.choose("Runners")
    newcomer.select("Event", "Fun run")
    register(newcomer, "Kit Roe", Age="9")
    case.expect_words("R1", "Kit Roe is Runner 500", within=newcomer.text)
    newcomer.select("Event", "Marathon")
    register(newcomer, "Jo Roe", Age="9")
    case.expect_words("R1", "the minimum age for Marathon is 18", within=newcomer.text)


def test_each_event_is_placed_by_itself(case, morning):
    """R2"""
    morning.choose("Results")
    record(case, morning, "10", "3:00:00")
    record(case, morning, "1000", "1:30:00", chip="1:29:50")
    record(case, morning, "1001", "1:30:10", chip="1:29:00")
    case.expect(
        "R2",
        "Places, events and times",
        [
            ["1", "Ida Ruiz", "Marathon", "3:00:00"],
            ["1", "Sam Roe", "Half", "1:29:00"],
            ["2", "Pat Lee", "Half", "1:29:50"],
        ],
        actual=columns(morning, "Results", 0, 2, 3, 5),
    )


def test_a_sum_per_mile_follows_the_event(case, morning):
    """R4"""
    morning.choose("Sponsorship")
    morning.pick("Amateurs", "Pat Lee")
    sponsor(case, morning, "Ann Lee", "1", is_per_mile=True)
    case.expect_words("R4", "1 sponsor: £13.10 pledged", within=morning.text)

    def move(dialog):
        dialog.select("Event", "Marathon")
        dialog.click("Save")

    with case.summarised("move Pat Lee to the Marathon"):
        morning.choose("Runners")
        morning.pick("Runners", "Pat Lee")
        morning.use_dialog(lambda: morning.click("Edit…"), move)
        morning.choose("Sponsorship")
    case.expect_words("R4", "1 sponsor: £26.20 pledged", within=morning.text)


def test_a_professional(case, newcomer):
    """R3"""
    register(newcomer, "Tom Vale", Number="200", World_ranking="6")
    case.expect("R3", "Shown as", "Runner 200 (Ranking 6)", actual=newcomer.rows("Runners")[0][0])
    newcomer.submit("Edit…", World_ranking="")
    case.expect("R3", "Shown as", "Runner 200", actual=newcomer.rows("Runners")[0][0])
    register(newcomer, "Pat Lee", World_ranking="0")
    case.expect_words("R3", "from 1 to 1,000,000", within=newcomer.text)


def test_a_costume(case, newcomer):
    """R7"""
    register(newcomer, "Una Finch", Number="406", Costume="Snow White")
    case.expect("R7", "Shown as", "Runner 406 (Snow White)", actual=newcomer.rows("Runners")[0][0])
    newcomer.submit("Edit…", Costume="")
    case.expect("R7", "Shown as", "Runner 406", actual=newcomer.rows("Runners")[0][0])
    register(newcomer, "Tom Vale", Costume="Rhino", World_ranking="6")
    case.expect_words("R7", "professional, with no sponsors or costume", within=newcomer.text)


def test_a_sponsorship_form(case, user):
    """R4, R5"""
    user.choose("Sponsorship")
    case.expect(
        "R4", "Who has a form", [["Ida Ruiz"], ["Una Finch"]], actual=columns(user, "Amateurs", 1)
    )
    user.pick("Amateurs", "Una Finch")
    case.expect_words("R4", "for Animal Rescue", within=user.text)
    sponsor(case, user, "Ann Lee", "10")
    case.expect_words("R5", "Added £10.00 from Ann Lee", within=user.text)
    sponsor(case, user, "Bo Ray", "0.50", is_per_mile=True)
    case.expect(
        "R4 R5",
        "The sponsors",
        [["Ann Lee", "£10.00"], ["Bo Ray", "£13.10"]],
        actual=columns(user, "Sponsors", 0, 2),
    )
    case.expect_words("R4", "2 sponsors: £23.10 pledged", within=user.text)
    sponsor(case, user, "Cy Roe", "ten")
    case.expect_words("R5", "“ten” is not", within=user.text)


def test_a_professional_can_have_no_sponsor(case, race_file, monkeypatch, tmp_path):
    """R5"""
    enter(desk_at(race_file), "Tom Vale", number=200, ranking=6)
    case.given("with professional 200")
    monkeypatch.chdir(tmp_path)
    done = case.run("race --db spring.race sponsor add 200 --name Ann --amount 10")
    case.expect_words("R5", "has no sponsorship form", within=done.stderr)


@needs_pdf_reader
def test_a_collection_list(case, user, tmp_path):
    """R6"""
    user.choose("Sponsorship")
    user.pick("Amateurs", "Una Finch")
    (page,) = printed(case, user, "Collection list…", tmp_path)
    case.expect("R6", "The charity", "Animal Rescue", actual=between(page, "aid of:", "For sums"))
    sponsor(case, user, "Ann Lee", "10")
    sponsor(case, user, "Bo Ray", "0.50", is_per_mile=True)
    (page,) = printed(case, user, "Collection list…", tmp_path)
    case.expect(
        "R6",
        "The table",
        "Ann Lee £10.00 £0.00 Bo Ray £0.50 £13.10 £0.00 2 sponsors Total £23.10 £0.00",
        actual=between(page, "Date paid Gift Aid", "2 sponsors:"),
    )
    user.choose("Results")
    record(case, user, "406", "DNS")
    user.choose("Sponsorship")
    (page,) = printed(case, user, "Collection list…", tmp_path)
    case.expect("R6", "The sum pledged", "£10.00", actual=between(page, "sponsors:", "pledged"))


def test_types_and_shifts(case, newcomer):
    """R8"""
    newcomer.choose("Volunteers")
    newcomer.submit("Add a type…", Name="Drink station")
    case.expect("R8", "The types", [["Drink station"]], actual=columns(newcomer, "Types", 0))
    said = newcomer.submit("Add a type…", Name="drink STATION")
    case.expect_words("R8", "Drink station is a type already", within=said)
    with case.summarised("register Ann Lee"):
        newcomer.submit("Add…", Name="Ann Lee")
    newcomer.choose("Rota")
    add_shift(case, newcomer, "Drink station", "Mile 6", "9:00", "11:00")
    newcomer.click("Put on the shift")
    case.expect(
        "R8",
        "The shifts",
        [["Mile 6", "Drink station", "Sun 18, 09:00–11:00", "1 of 1"]],
        actual=newcomer.rows("Shifts"),
    )
    add_shift(case, newcomer, "Marshalling", "Bridge", "10:00", "12:00")
    case.expect_words("R8", "Nobody is free then", within=newcomer.text)
    said = add_shift(case, newcomer, "Marshalling", "Bridge", "12:00", "11:00")
    case.expect_words("R8", "A shift must end after it starts", within=said)


@needs_pdf_reader
def test_certificates(case, user, tmp_path):
    """R9"""
    with case.summarised("give Ann Lee a shift of Marshalling from 9:00 to 11:00"):
        user.choose("Volunteers")
        user.submit("Add…", Name="Ann Lee")
        user.choose("Rota")
        add_shift(case, user, "Marshalling", "Bridge", "9:00", "11:00")
        user.click("Put on the shift")
    user.choose("Results")
    for number, time in (("200", "2:10:00"), ("406", "DNF"), ("10", "DNS")):
        record(case, user, number, time)
    user.choose("Certificates")
    pages = printed(case, user, "Print all…", tmp_path)
    case.expect("R9", "Pages, with none for the non-starter", 3, actual=len(pages))
    finisher, starter = (between(each, "certify that", "Runner") for each in pages[:2])
    case.expect(
        "R9", "The first", "Tom Vale finished in a time of 2:10:00, in 1st place", actual=finisher
    )
    case.expect("R9", "The second", "Una Finch took part in the race", actual=starter)
    case.expect(
        "R9",
        "The third",
        "Ann Lee gave 2 hours as a volunteer (Marshalling)",
        actual=between(pages[2], "certify that", ", and"),
    )
    user.pick("Certificates", "Ida Ruiz")
    (page,) = printed(case, user, "Print selected…", tmp_path)
    case.expect(
        "R9", "Hers", "Ida Ruiz entered the race", actual=between(page, "certify that", "Runner")
    )


def test_a_race_is_kept_in_its_file(case, newcomer, monkeypatch, tmp_path):
    """R10"""
    register(newcomer, "Ida Ruiz")
    newcomer.choose("Close the race")
    monkeypatch.chdir(tmp_path)
    runners = json.loads(case.run("race --db spring.race runner list --format json").stdout)
    case.expect("R10", "The runners", ["Ida Ruiz"], actual=[each["name"] for each in runners])


def test_a_file_that_is_no_race_and_the_sample(case, open_race, tmp_path):
    """R10"""
    path = tmp_path / "notes.race"
    path.write_text("Some notes. " * 20)
    user = open_race()
    with case.summarised("open notes.race, which is a text file"):
        user.give_file(lambda: user.click("Open…"), path)
    case.expect("R10", "It is called damaged", True, actual="notes.race is damaged" in user.text)
    case.expect("R10", "It is unchanged", True, actual=path.read_text() == "Some notes. " * 20)
    user.click("Try a sample race")
    case.expect_words("R10", "120 runners", within=user.text)
