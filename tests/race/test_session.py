"""The background work of an open race, with no window (R10)."""

import pytest

from clubroom.race.cli.wiring import write_live_page
from clubroom.race.controller.session import RaceSession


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

    return lambda: RaceSession(at_the_line.desk, write_live_page, start_job)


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
