"""The Phones page (R1, R2, R8, R10), with real clicks and keys, and a real server on loopback."""

import json
import shutil
import socket
import subprocess
from contextlib import closing
from datetime import date, datetime
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QProcess
from PySide6.QtWidgets import QApplication, QTableView

from clubroom.common import network
from clubroom.common.qt.command_process import CommandProcess
from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.phones.entry_approval import keep_waiting
from clubroom.race.model.phones.access import Job, Phone, PhoneRegister
from clubroom.race.storage.store import SqlRaceStores
from clubroom.race.views.phones.window import phone_server
from clubroom.race.views.phones.window.codes_panel import CodesPanel
from clubroom.race.views.phones.wording import RESULTS_ARE_STALE
from clubroom.race.views.window.main import TASKS
from tests.race.helpers import entry_from
from tests.race.rota import add_shift, add_volunteer
from tests.support.browser import wait_until
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.postgres import PASSWORD
from tests.support.system import ROOT, needs_program

LOOPBACK = "127.0.0.1"


@pytest.fixture(autouse=True)
def addresses(monkeypatch):
    """This computer's addresses, which a test may change. No server here leaves loopback."""
    found = [LOOPBACK]
    monkeypatch.setattr(network, "addresses", lambda: list(found))
    return found


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr(phone_server, "_MILLISECONDS_BETWEEN_TRIES", 300)


@pytest.fixture
def port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def send_entry(desk, location):
    """A function that leaves an entry waiting, as a runner's phone does."""

    def send(name, **fields):
        entry = entry_from(desk, {"name": name, **fields})
        with SqlRaceStores().at(location).changing() as work:
            keep_waiting(work, entry, datetime(2027, 4, 18, 8, 5))

    return send


def wait_for(condition):
    """Let the window work until something is true. Starting a server is slow on a busy computer."""
    wait_until(lambda: QApplication.processEvents() or condition(), seconds=180)


def wait_to_see(user, words):
    wait_for(lambda: words in user.text)


def turn_on(user, port):
    user.fill("Port", str(port))
    user.click("Turn phones on")
    wait_for(lambda: "Starting…" not in user.text)
    assert f"On at http://{LOOPBACK}:{port}" in user.text


def say_hello(port, secret, name="Funnel"):
    """Greet the server as a phone does, and return the status of its answer."""
    headers = {
        "Authorization": f"Bearer {secret}",
        "X-Phone": f"token-of-{name}",
        "Content-Type": "application/json",
    }
    with closing(HTTPConnection(LOOPBACK, port, timeout=120)) as connection:
        connection.request("POST", "/api/hello", json.dumps({"name": name}), headers)
        return connection.getresponse().status


def finish_secret(desk):
    return next(code.secret for code in desk.phone_access.codes() if code.job is Job.FINISH)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def test_phones_are_off_at_first_and_take_no_other_pages_key(open_task):
    user = open_task("Phones")
    assert "2.  Turn phones on" in user.text
    assert not user.has("QR code")
    assert TASKS.index("Phones") >= 9


def test_a_phone_is_listed_and_then_shut_out_as_is_its_code(open_task, desk, port):
    user = open_task("Phones")
    turn_on(user, port)
    secret = finish_secret(desk)
    user.click("Copy the link")
    assert QApplication.clipboard().text() == f"http://{LOOPBACK}:{port}/phone#{secret}"
    assert say_hello(port, secret) == 200
    user.click("Phones in use")
    wait_to_see(user, "with 1 phone")
    assert user.rows("Phones in use")[0][:4] == ["Funnel", "Finish", "Just now", "0"]

    user.answer("Revoke", partial(user.click, "Revoke…"))
    assert user.rows("Phones in use")[0][4] == "Yes"
    assert (say_hello(port, secret), say_hello(port, secret, "Spare")) == (403, 200)
    assert not user.button("Revoke…").isEnabled()
    user.click("Readmit")
    assert say_hello(port, secret) == 200
    assert not user.button("Readmit").isEnabled()
    user.click("Codes")
    user.answer("Revoke", partial(user.click, "Revoke…"))
    assert say_hello(port, secret, "Spare") == 401
    wait_to_see(user, "with 0 phones")
    assert say_hello(port, finish_secret(desk), "Spare") == 200
    wait_to_see(user, "with 1 phone")

    user.answer("Turn off", partial(user.click, "Turn phones off"))
    assert not is_listening(port)
    assert desk_at(desk.location).phone_switch.left_on() is None


@needs_pdf_reader
@needs_program("zbarimg")
def test_each_printed_sheet_scans_as_its_own_link(open_task, desk, port, tmp_path):
    user = open_task("Phones")
    turn_on(user, port)
    path = tmp_path / "codes.pdf"
    user.use_dialog(
        partial(user.click, "Print the codes…"),
        lambda preview: preview.give_file(partial(preview.click, "Save as PDF…"), path),
    )
    subprocess.run(["pdftoppm", "-r", "50", "-gray", path, tmp_path / "sheet"], check=True)
    sheets = sorted(tmp_path.glob("sheet-*.pgm"))
    scanned = subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", *sheets], text=True)
    url = f"http://{LOOPBACK}:{port}/"
    assert scanned.split() == [*(code.link(url) for code in desk.phone_access.codes()), url]
    assert "auto-lock" in pages_of(path)[0]
    assert "Results" in pages_of(path)[-1]


def test_at_200_per_cent_every_job_is_in_view_beside_a_large_code(open_task, port):
    user = open_task("Phones")
    turn_on(user, port)
    user.window.resize(1366, 740)
    for _ in range(5):
        user.choose("Zoom in")
    assert not user.has_to_scroll()
    assert (
        user.window.findChild(CodesPanel).findChild(QTableView).verticalScrollBar().maximum() == 0
    )
    assert user.find("QR code").height() > 350


def test_a_failure_to_start_is_explained_and_leaves_phones_off(open_task, addresses):
    user = open_task("Phones")
    user.fill("Port", "eighty")
    user.press("Return")
    assert "eighty" in user.text
    with socket.create_server((LOOPBACK, 0)) as taken:
        user.fill("Port", str(taken.getsockname()[1]))
        user.press("Return")
        wait_to_see(user, "Phones could not be turned on.")
    assert "another port" in user.text
    addresses.clear()
    user.click("Turn phones on")
    assert "This computer is on no network, so phones can't reach it." in user.text


def test_a_dead_server_and_a_lost_network_are_noticed_on_any_page(
    open_task, port, addresses, quick_retries
):
    user = open_task("Phones")
    turn_on(user, port)
    user.choose("Runners")
    user.window.findChild(QProcess).kill()
    wait_to_see(user, "The server has stopped")
    user.click("Go to Phones")
    wait_to_see(user, "On at")
    assert "The server has stopped" not in user.text
    addresses.clear()
    wait_to_see(user, "no longer has the address")


def test_a_code_revoked_elsewhere_gives_way_to_its_successor(open_task, desk, port):
    user = open_task("Phones")
    turn_on(user, port)
    access = desk_at(desk.location).phone_access
    new = access.revoke_code(access.codes()[0])

    def copied_link():
        user.click("Copy the link")
        return QApplication.clipboard().text()

    wait_for(lambda: copied_link().endswith(new.secret))
    assert say_hello(port, new.secret) == 200


def test_phones_stop_with_the_window_and_come_back_only_in_mid_race(open_task, desk, port):
    user = open_task("Phones")
    turn_on(user, port)
    user.window.close()
    assert not is_listening(port)

    user = open_task("Phones")
    turn_on(user, port)
    user.choose("Finish line")
    user.press("F12")
    wait_to_see(user, "Set the main start")
    user.window.close()
    assert not is_listening(port)

    user = open_task(None)
    wait_for(lambda: is_listening(port))
    assert say_hello(port, finish_secret(desk)) == 200
    user.choose("Phones")
    user.click("Copy the link")
    assert QApplication.clipboard().text().endswith(finish_secret(desk))


def test_phones_stay_on_when_the_race_is_restored_or_moved_before_the_gun(
    open_task, desk, port, postgres
):
    url = postgres.new_database()

    def give_address(dialog):
        dialog.fill("Address", url.replace(f":{PASSWORD}", ""))
        dialog.press("Tab")
        dialog.enter(PASSWORD)

    user = open_task("Phones")
    turn_on(user, port)
    secret = finish_secret(desk)
    desk.backups.make()
    user.use_dialogs(
        partial(user.choose, "Restore a backup…"),
        lambda backups: backups.click("Restore"),
        lambda news: news.click("Close"),
    )
    user.choose("Phones")
    assert user.has_button("Turn phones off")

    user.use_dialog(partial(user.choose, "Move to a server…"), give_address)
    user.choose("Phones")
    assert user.has_button("Turn phones off")
    wait_to_see(user, f"On at http://{LOOPBACK}:{port}")
    assert say_hello(port, secret) == 200

    user.choose("Try a sample race")
    user.choose("Phones")
    assert user.has_button("Turn phones on")
    assert not is_listening(port)


def test_the_address_on_the_printed_codes_is_suggested_next_time(open_task, desk, addresses):
    addresses.append("127.0.0.2")
    user = open_task(None)
    desk.phone_switch.note_on("127.0.0.2", 8650, "")
    desk.phone_switch.note_off()
    user.choose("Phones")
    assert user.find("This computer's address").currentText() == "127.0.0.2"
    assert user.find("Port").text() == "8650"


def test_turning_off_names_the_phones_that_have_more_to_send(open_task, desk, port):
    user = open_task(None)
    for name, waiting in (("Bridge", 12), ("Door", 0), ("Funnel", 1)):
        phone = Phone(name, name, Job.FINISH, None, last_heard=0, waiting=waiting)
        desk.phone_access.amend(partial(PhoneRegister.with_arrival, phone=phone))
    user.choose("Phones")
    turn_on(user, port)
    question = user.answer("Leave on", partial(user.click, "Turn phones off"))
    assert "Bridge and Funnel still had 13 actions to send." in question


def test_a_second_window_takes_over_a_server_that_is_still_running(open_task, port, quick_retries):
    first = open_task("Phones")
    turn_on(first, port)
    second = open_task("Phones")
    wait_to_see(first, "Another window of this race has taken over")
    wait_to_see(second, f"On at http://{LOOPBACK}:{port}")


def test_phones_at_an_old_address_and_stale_results_are_told(open_task, desk, port, monkeypatch):
    desk.phone_service().gate.admit(finish_secret(desk), "token", "Ann", "old.test:8642")
    user = open_task("Phones")
    turn_on(user, port)
    wait_to_see(user, "1 phone (Ann) last used another address, old.test:8642")
    monkeypatch.setattr(CommandProcess, "notice", f"{RESULTS_ARE_STALE} It is a fault.")
    user.choose("Runners")
    wait_to_see(user, "are not being updated. It is a fault.")


def test_phones_left_on_at_a_lost_address_say_so(open_task, location, addresses, tmp_path):
    stop_file = tmp_path / "stop"
    desk_at(location).phone_switch.note_on(LOOPBACK, 8642, str(stop_file))
    addresses.clear()
    user = open_task("Runners")
    wait_to_see(user, f"This computer no longer has the address {LOOPBACK}.")
    assert stop_file.exists()  # Which ends a server that has outlived its window.


def test_phones_that_were_left_on_are_forgotten_after_a_day(desk, location, home):
    desk.phone_switch.note_off()
    (note,) = Path(home).glob("race/days/*/*.serving.json")
    shutil.copy(ROOT / "tests" / "samples" / "race-serving-1.json", note)
    next_day = desk_at(location, lambda: date(2027, 4, 21))
    assert next_day.phone_switch.left_on()[:2] == ("192.168.1.20", 8642)
    assert desk_at(location, lambda: date(2027, 4, 22)).phone_switch.left_on() is None


def test_entries_are_noticed_anywhere_and_approved_corrected_or_refused(
    open_task, desk, send_entry
):
    """R1"""
    user = open_task("Results")
    send_entry("Ann Lee", sex="F")
    send_entry("bo <b>", sex="M")
    send_entry("Nobody")
    wait_to_see(user, "3 entries from phones are waiting for approval.")
    user.click("Go to Phones")
    user.click("Approve")
    assert "Ann Lee is" in user.text
    assert "Inés Ruiz" in user.submit("Correct and approve…", Number="10")
    user.submit("Correct and approve…", Name="Bo Kent")
    user.answer("Refuse", partial(user.click, "Refuse…"))
    assert "No entry is waiting." in user.text
    *_, ann, bo = desk.roster.refresh().unsorted_runners
    assert (str(ann), str(bo)) == ("Ann Lee (number 407)", "Bo Kent (number 408)")


@pytest.mark.parametrize(
    ("task", "label"), [("Finish line", "Take a time (Space)"), ("Start", "Check in")]
)
def test_a_waiting_entry_moves_nothing_where_times_are_taken(open_task, send_entry, task, label):
    user = open_task(task)
    button = user.button(label)
    place = button.mapTo(user.window, QPoint())
    send_entry("Ann Lee")
    wait_to_see(user, "1 entry to approve under Phones")
    user.settle()
    assert button.mapTo(user.window, QPoint()) == place


def test_a_double_click_approves_only_one_entry(open_task, desk, send_entry):
    """R1"""
    user = open_task(None)
    send_entry("Ann Lee")
    send_entry("Bo Kent")
    user.choose("Phones")
    user.double_click(user.button("Approve"))
    assert [waiting.entry.name for waiting in desk.entry_approval.waiting()] == ["Bo Kent"]


def test_a_likely_duplicate_is_approved_only_after_a_warning(open_task, desk, send_entry):
    """R1"""
    user = open_task(None)
    send_entry("Tom Vale", sex="M", birth_date="1998-12-25")
    user.choose("Phones")
    assert "who is entered already" in user.answer("Go back", partial(user.click, "Approve"))
    assert len(desk.entry_approval.waiting()) == 1
    user.answer("Approve anyway", partial(user.click, "Approve"))
    assert desk.entry_approval.waiting() == []


def test_the_rota_shows_who_has_signed_in(open_task, desk):
    """R8"""
    add_shift(desk, "Bridge", "9", "11", add_volunteer(desk, "Ann"), add_volunteer(desk, "Bo"))
    (shift,) = desk.volunteering.rota().shifts
    desk.signing_in.sign_in(shift.crew[0], shift)
    user = open_task("Rota")
    assert [(row[0], (row[1] or "")[:1]) for row in user.rows("Crew")] == [("Ann", "✓"), ("Bo", "")]
    assert "1 signed in" in user.text
