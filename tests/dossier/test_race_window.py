"""Each of the race desk's sequence diagrams is what really happens in its window (D3)."""

from datetime import date

import pytest

from clubroom.common.domain.catalogue import RACE
from clubroom.common.domain.errors import UnreachableError
from clubroom.common.qt import background
from clubroom.common.qt.desk.change_watcher import ChangeWatcher
from clubroom.race.cli.wiring import Wiring, desk_at, sheet_at, write_live_page
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.forms.events import read_event
from clubroom.race.forms.settings import read_race
from clubroom.race.forms.volunteers import read_volunteer
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.views.window.main import RaceWindow
from clubroom.race.views.window.session_timer import SessionTimer
from tests.race.helpers import enter, entry_from, finish, sponsor, wearer_of


class IdleJob:
    """A repeating job with no thread, whose `work` is done only when a scenario calls it."""

    def __init__(self, work):
        self.work = work

    def run_now(self):
        pass

    def stop(self, seconds_to_wait=0):
        pass

    def raise_any_error(self):
        pass


@pytest.fixture(autouse=True)
def _nothing_happens_by_itself(monkeypatch):
    """Keep timers, the watcher's thread and the progress dialog from adding calls of their own."""
    monkeypatch.setattr(ChangeWatcher, "start", lambda _: None)
    monkeypatch.setattr(SessionTimer, "_tick", lambda _: None)
    monkeypatch.setattr(background, "_SECONDS_BEFORE_DIALOG", 600)


@pytest.fixture
def desk(tmp_path):
    """Another desk at the same race, which has an amateur and a professional."""
    desk = desk_at(str(tmp_path / "spring.race"), lambda: date(2027, 4, 20))
    desk.settings.create(read_race({"name": "Spring Marathon", "date": "2027-04-18"}))
    enter(desk, "Ida Ruiz", number=10)
    enter(desk, "Abel Kiptoo", number=11, ranking=2)
    return desk


@pytest.fixture
def jobs():
    """The open race's jobs, of which the first sends the finish line's changes."""
    return []


@pytest.fixture
def user(open_window, theme_for, desk, jobs):
    """Someone at the Runners page."""

    def start_job(work, _seconds):
        jobs.append(IdleJob(work))
        return jobs[-1]

    def start_session(opened):
        return RaceSession(opened, write_live_page, start_job)

    window = RaceWindow(
        theme_for(RACE), Wiring(None).opener, sheet_at, start_session, desk.location
    )
    user = open_window(window)
    window.resize(1280, 700)
    user.settle()
    return user


def submit(scenario, user, fields):
    """Fill in the form on a page, and record what Enter does."""
    for name, text in fields.items():
        user.fill(name, text)
    with scenario.run():
        user.press("Return")


def save_as_pdf(user, button, path):
    def save(preview):
        preview.give_file(lambda: preview.click("Save as PDF…"), path)

    user.use_dialog(lambda: user.click(button), save)
    assert path.exists()


def test_registering_a_professional(user, scenario_of):
    scenario = scenario_of("race/sequence-professional")
    submit(scenario, user, {"Name": "Tom Vale", "Number": "200", "World ranking": "6"})
    scenario.assert_as_drawn()
    assert "Runner 200 (Ranking 6)" in user.text


def test_registering_an_amateur_in_costume(user, desk, scenario_of):
    scenario = scenario_of("race/sequence-amateur")
    enter(desk, "Pat Lee", number=405)
    submit(scenario, user, {"Name": "Una Finch", "Charity": "Hospice", "Costume": "Snow White"})
    scenario.assert_as_drawn()
    assert "Runner 406 (Snow White)" in user.text


def test_recording_a_time_by_hand(user, scenario_of):
    scenario = scenario_of("race/sequence-time")
    user.choose("Results")
    submit(scenario, user, {"Number": "11", "Time": "2:09:44.3"})
    scenario.assert_as_drawn()


def test_starting_an_event_and_placing_its_finishers(user, desk, jobs, scenario_of):
    scenario = scenario_of("race/sequence-event")
    desk.event_setup.save(read_event({"name": "Fun run", "distance": "2k", "numbers": "500-599"}))
    enter(desk, "Kit Roe", number=500, age=30)
    user.choose("Start")
    user.pick("Waves", "Fun run")
    with scenario.run():
        user.click("Start now")
        user.choose("Finish line")
        user.press("Space")
        user.enter("500")
        jobs[0].work()
        user.choose("Results")
    scenario.assert_as_drawn()
    assert ["1", "500", "Kit Roe", "Fun run"] in [row[:4] for row in user.rows("Results")]


def test_adding_a_sponsor(user, scenario_of):
    scenario = scenario_of("race/sequence-sponsor")
    user.choose("Sponsorship")
    submit(scenario, user, {"Sponsor's name": "Ann Lee", "Amount": "10"})
    scenario.assert_as_drawn()


def test_printing_a_collection_list(user, desk, scenario_of, tmp_path):
    scenario = scenario_of("race/sequence-collection")
    enter(desk, "Una Finch", number=406)
    sponsor(desk, 406, "Ann Lee", "10")
    sponsor(desk, 406, "Bo Ray", "0.50", per_mile="yes")
    user.choose("Sponsorship")
    with scenario.run():
        user.pick("Amateurs", "Una Finch")
        save_as_pdf(user, "Collection list…", tmp_path / "list.pdf")
    scenario.assert_as_drawn()


def test_creating_a_type_and_a_shift(user, scenario_of):
    scenario = scenario_of("race/sequence-rota")
    user.choose("Volunteers")
    with scenario.run():
        user.submit("Add a type…", Name="Drinks")
        user.choose("Rota")
        user.use_dialog(
            lambda: user.click("Add a shift…"), lambda form: form.enter("Drinks\tMile 6\t9\t11")
        )
    scenario.assert_as_drawn()


def test_printing_certificates(user, desk, scenario_of, tmp_path):
    scenario = scenario_of("race/sequence-certificates")
    finish(desk, 11, "2:10:00")
    desk.volunteering.save_volunteer(read_volunteer({"name": "Ann Lee"}, desk.settings.race().date))
    with scenario.run():
        user.choose("Certificates")
        save_as_pdf(user, "Print all…", tmp_path / "all.pdf")
    scenario.assert_as_drawn()


def test_an_edit_on_stale_data(user, desk, scenario_of):
    scenario = scenario_of("race/sequence-edit")
    seen, entry = wearer_of(desk, 10), entry_from(desk, {"name": "Ida Roe"})

    def edit_too_late(form):
        form.fill("Name", "Ida Lee")
        with scenario.run():
            desk.registration.correct(seen, entry)
            form.press("Return")
        return form.text

    assert "changed elsewhere" in user.use_dialog(lambda: user.click("Edit…"), edit_too_late)
    scenario.assert_as_drawn()


@pytest.fixture
def timekeeper(user, jobs):
    """Someone at the finish line, whose start has been sent."""
    user.choose("Finish line")
    user.press("F12")
    jobs[0].work()
    return user


def test_a_tap_is_journalled(timekeeper, scenario_of):
    scenario = scenario_of("race/sequence-tap")
    with scenario.run():
        timekeeper.press("Space")
    scenario.assert_as_drawn()


def test_a_tap_is_sent_when_the_database_is_back(timekeeper, jobs, scenario_of, monkeypatch):
    def out_of_reach(_store):
        raise UnreachableError("The database is out of reach.", "Wait.")

    scenario = scenario_of("race/sequence-send")
    timekeeper.press("Space")
    with scenario.run():
        with monkeypatch.context() as outage:
            outage.setattr(SqlRaceStore, "reading", out_of_reach)
            jobs[0].work()
        jobs[0].work()
    scenario.assert_as_drawn()
