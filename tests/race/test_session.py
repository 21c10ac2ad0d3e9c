"""The background work of an open race, with no window (R10)."""

import pytest

from clubroom.race.cli.wiring import write_live_page
from clubroom.race.controller.background.session import RaceSession


class ManualJob:
    """A repeating job that works only when a test says so."""

    def __init__(self, work):
        self.run_now = work

    def stop(self, seconds_to_wait=0):
        self.run_now()

    def raise_any_error(self):
        pass


@pytest.fixture
def jobs():
    return []


@pytest.fixture
def start_session(at_the_line, jobs):
    def start_job(work, _seconds):
        jobs.append(ManualJob(work))
        return jobs[-1]

    return lambda desk=at_the_line.desk: RaceSession(desk, write_live_page, start_job)


def run_all(jobs):
    for job in jobs:
        job.run_now()


def test_a_session_sends_backs_up_and_publishes(at_the_line, start_session, jobs, tmp_path):
    session, page = start_session(), tmp_path / "live.html"
    session.publish_to(str(page))
    at_the_line.start()
    at_the_line.record_finishers(3)
    run_all(jobs)
    session.poll()
    assert session.line_session.waiting == 0
    assert "Entrant 3" in page.read_text("utf-8")
    assert [backup.title for backup in at_the_line.desk.backups.all()] == ["Spring Marathon"]


def test_the_page_goes_with_a_race_to_a_new_place_but_not_with_a_copy(
    at_the_line, start_session, tmp_path
):
    page, copy, rescued = (str(tmp_path / name) for name in ("live.html", "a.race", "b.race"))
    desk_at = at_the_line.desk_at
    start_session().publish_to(page)
    at_the_line.desk.backups.copy_to(copy)
    desk_at(rescued).backups.restore(at_the_line.desk.backups.make())
    assert start_session(desk_at(copy)).live_page is None
    session = start_session(desk_at(rescued))
    assert session.live_page.file == page
    session.publish_to(None)
    assert start_session(desk_at(rescued)).live_page is None


def test_the_next_session_goes_on_with_the_page_and_warns_if_it_cannot(
    start_session, jobs, tmp_path
):
    page = tmp_path / "live.html"
    start_session().publish_to(str(page))
    page.unlink()
    page.mkdir()
    session = start_session()
    run_all(jobs)
    assert session.live_page.file == str(page)
    assert "live.html" in session.warnings[0]
