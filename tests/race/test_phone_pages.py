"""The pages that a phone with a code shows, in Chromium, against the real server."""

import json
import re
from urllib.parse import urlsplit

import pytest

from clubroom.common.files.folders import data_folder
from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.settings import read_race
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import Start
from clubroom.race.views.phones.wording import new_address_warning
from tests.race.checkpoints import add_checkpoint, rename_checkpoint, splits_of
from tests.race.handset import Handset, ServingLaptop
from tests.race.rota import add_shift, add_volunteer
from tests.support.browser import chromium, complaints, free_port, needs_chromium, wait_until

pytestmark = needs_chromium
MARKUP = "<b>Tom</b> Vale"
RUNNERS = f"number,name,shirt size\n10,Inés Ruiz,M\n20,{MARKUP},XL\nF1,Órla Finch,S\n"
# A second is far less than the phone's clock is wrong by, and is kind to a busy computer.
LEEWAY = 1000


@pytest.fixture(scope="module")
def handset():
    with chromium() as driver:
        yield Handset(driver)


@pytest.fixture
def laptop(desk, import_file):
    import_file("runners", RUNNERS, keep_rest=True)
    add_checkpoint(desk, "Bridge", "10k")
    StartControl(desk.day.line_session).start_now(Start(MAIN_START))
    laptop = ServingLaptop(desk)
    laptop.start()
    yield laptop
    laptop.kill()


@pytest.fixture
def phone(handset, laptop):
    """Each laptop has a new port, and so the phone has nothing stored for it."""
    yield handset
    handset.set_signal(True)
    handset.block()
    handset.resize(320, 480)
    assert handset.run("return [isSecureContext, document.body.scrollWidth]") == [False, 320]
    handset.driver.get("about:blank")
    assert complaints(handset.driver) == []


def finish_line(desk):
    desk.day.line_session.catch_up()
    pairing = FinishRecorder(desk.day.line_session).pairing
    return [each.moment for each in pairing.taps], [each.text for each in pairing.bibs]


def test_times_taken_with_no_signal_outlast_sleep_a_changed_clock_and_restarts(phone, laptop, desk):
    phone.scan(laptop.link("Finish"), name="Ann")
    phone.sees("Clock ±")
    phone.set_signal(False)
    spans = []
    for fault in ("", "clocks.slept += 6e5", "clocks.wallError -= 36e5"):
        phone.run(fault)
        before = desk.day.clock.now()
        phone.touch("Take time")
        spans.append((before - LEEWAY, desk.day.clock.now() + LEEWAY))
    phone.touch("1", "0", "Add", "9", "Add", "Undo")
    phone.sees("6 waiting", "No signal", "Undone: Number 9", "Clock not checked")
    laptop.kill()
    laptop.start()
    phone.set_signal(True)
    phone.sees("All sent", "Inés Ruiz")

    moments, numbers = finish_line(desk)
    assert numbers == ["10"]
    assert all(low < each < high for each, (low, high) in zip(moments, spans, strict=True))


def test_a_waiting_time_is_rounded_as_the_results_round_it(phone, laptop, desk):
    phone.scan(laptop.link("Finish"), name="Ann")
    phone.sees("Clock ±", "0:00:")
    phone.set_signal(False)
    phone.touch("Take time")
    phone.sees("1 waiting")
    (stored,) = (text for key, text in json.loads(phone.stored()).items() if ".action." in key)
    tap = json.loads(stored)
    gun = desk.day.line_session.starts.first
    phone.sees(f"Time {RaceTime(tap['action']['moment'] - gun)}")


def test_a_new_phone_is_told_if_the_laptop_cannot_store_it(phone, laptop):
    link = laptop.link("Finish")
    next(data_folder().rglob("*.phones.json")).write_text("damaged")
    phone.driver.get(link)
    phone.sees("can't reach the race's records", "tell the desk")


def test_taps_wait_through_a_revoked_code_a_reload_and_another_job(phone, laptop, desk):
    phone.scan(laptop.link("Finish"), name="Ann")
    phone.sees("Clock ±")
    desk.phone_access.revoke_code(laptop.code("Finish"))
    phone.touch("Take time", "ABC", "F", "1", "Add")
    phone.driver.refresh()
    phone.sees("2 waiting", "has been revoked")
    stored = phone.stored()
    phone.scan(laptop.link("Check-in"))
    phone.sees("2 waiting for the code of Finish, Spring Marathon")
    phone.scan(laptop.link("Finish"))
    phone.sees("All sent", "Órla Finch")

    # As if the answer had been lost, or a second tab had sent them too.
    phone.run("Object.assign(localStorage, JSON.parse(arguments[0]))", stored)
    wait_until(lambda: "clubroom.action." not in phone.stored())
    moments, numbers = finish_line(desk)
    assert (len(moments), numbers) == (1, ["F1"])


def test_taps_are_copied_to_the_laptops_new_address_and_count_once(phone, laptop, desk):
    def open_transfer():
        for selector in ("#waiting", ".transfer summary"):
            phone.driver.find_element("css selector", selector).click()

    phone.scan(laptop.link("Finish"), name="Ann")
    phone.sees("Clock ±")
    phone.set_signal(False)
    phone.touch("Take time")
    unanswered = phone.stored()
    phone.set_signal(True)
    wait_until(lambda: finish_line(desk)[0] and "clubroom.action." not in phone.stored())
    laptop.kill()
    phone.run("Object.assign(localStorage, JSON.parse(arguments[0]))", unanswered)
    phone.touch("Take time", "1", "0", "Add")
    open_transfer()
    phone.touch("Copy what is waiting")
    phone.sees("Copied 3.")
    phone.run("addEventListener('beforeunload', (e) => e.stopImmediatePropagation(), true)")

    old_address, laptop.port = urlsplit(laptop.link("Finish")).netloc, free_port()
    laptop.start()

    def warning():
        urls = [laptop.link("Finish")]
        return new_address_warning(desk.phone_access.phones(), urls, desk.day.clock.now())

    assert f"1 phone (Ann) last used another address, {old_address}, with" in warning()
    phone.scan(laptop.link("Finish"), name="Ann")
    open_transfer()
    phone.type("textarea", "{}")
    phone.sees("not a whole copy")
    phone.run("document.querySelector('textarea').value = ''")
    phone.paste("textarea")
    phone.sees("Took over 3.", "All sent")
    moments, numbers = finish_line(desk)
    assert (len(moments), numbers, warning()) == (2, ["10"], "")


def test_a_tap_is_never_sent_to_another_race_at_the_same_address(phone, laptop, tmp_path):
    autumn = desk_at(str(tmp_path / "autumn.race"))
    autumn.settings.create(read_race({"name": "Autumn Half", "date": "2027-10-03"}))
    phone.scan(laptop.link("Finish"), name="Ann")
    phone.sees("Clock ±")
    laptop.kill()
    phone.touch("Take time")
    laptop.desk = autumn
    laptop.start()
    phone.scan(laptop.link("Finish"))
    phone.sees("Autumn Half", "1 waiting for the code of Finish, Spring Marathon")
    phone.touch("7", "Add")
    wait_until(lambda: finish_line(autumn)[1])
    assert finish_line(autumn) == ([], ["7"])


def test_a_checkpoint_with_full_storage_says_so_and_still_sends(phone, laptop, desk):
    phone.scan(laptop.link("Bridge"), name="Raj")
    phone.sees("Clock ±")
    phone.run("Storage.prototype.setItem = () => { throw new DOMException('Full') }")
    phone.set_signal(False)
    phone.touch("2", "0", "Passed", "1", "0", "Drop-out")
    phone.sees("2 waiting", "storage is full")
    phone.set_signal(True)
    phone.sees("All sent", MARKUP)
    assert list(splits_of(desk, 20)) == ["Bridge"]
    assert len(desk.attendance.on_the_course()) == 2


@pytest.mark.parametrize("is_code_replaced", [False, True])
def test_passings_that_wait_through_a_renaming_arrive(phone, laptop, desk, is_code_replaced):
    phone.scan(laptop.link("Bridge"), name="Raj")
    phone.sees("Clock ±")
    laptop.kill()
    phone.touch("1", "0", "Passed")
    rename_checkpoint(desk, "Bridge", "Ford")
    if is_code_replaced:
        desk.phone_access.revoke_code(laptop.code("Ford"))
    laptop.start()
    phone.scan(laptop.link("Ford"))
    phone.sees("Ford", "All sent", "Inés Ruiz")
    assert list(splits_of(desk, 10)) == ["Ford"]


def test_undo_after_a_refused_slip_clears_the_slip_and_keeps_the_runner_before(phone, laptop, desk):
    phone.scan(laptop.link("Bridge"), name="Raj")
    phone.touch("1", "0", "Passed", "9", "Passed")
    phone.sees("1 refused")
    phone.touch("Undo")
    phone.sees("Undone: 9 at", "All sent")
    assert "refused" not in phone.text()
    assert list(splits_of(desk, 10)) == ["Bridge"]


_LATEST_ROW_IS_IN_SIGHT = """
    const list = document.querySelector(".latest");
    const row = list.firstChild.getBoundingClientRect();
    return list.contains(document.elementFromPoint(row.x + 9, row.bottom - 2));
"""


def test_a_tap_before_any_measurement_is_listed_with_a_time_even_under_a_notice(phone, laptop):
    phone.block("*/api/clock")
    phone.scan(laptop.link("Finish"), name="Ann")
    phone.resize(320, 520)
    refusal = '{"id": "a", "order": 1, "label": "Number F", "message": "No digits"}'
    phone.run("localStorage['clubroom.refusal.a'] = arguments[0]", refusal)
    phone.touch("Take time")
    phone.sees("1 refused", "Clock not checked")
    assert re.search(r"Time \d\d:\d\d:\d\d \(phone\)", phone.text())
    assert phone.run(_LATEST_ROW_IS_IN_SIGHT)
    phone.block()
    phone.sees("All sent", "no number yet")


def test_check_in_by_name_and_with_no_signal_by_number_and_then_signing_in(phone, laptop, desk):
    phone.scan(laptop.link("Check-in"), name="Mo")
    phone.type("input", "vale")
    phone.sees(MARKUP, "Shirt XL")
    phone.touch("Check in")
    phone.sees("✓ Checked in")
    phone.set_signal(False)
    phone.type("input", "77")
    phone.sees("A number still works")
    phone.touch("Check in")
    phone.sees("1 waiting")
    phone.set_signal(True)
    phone.touch("1 refused. Press to see why.")
    phone.sees("Refused: Check in 77")
    phone.touch("Dismiss", "Back")

    add_shift(desk, "Old Mill", "09:00", "11:00", add_volunteer(desk, "Sam Reed"))
    phone.scan(laptop.link("shifts"))
    phone.sees("Type your name")
    phone.type("input", "sam")
    phone.sees("Old Mill")
    phone.touch("Sign in")
    phone.sees("✓ Signed in")
    assert len(desk.signing_in.sign_ins()) == 1


def test_an_entry_is_mended_beside_its_field_and_leaves_nothing_on_the_phone(phone, laptop, desk):
    phone.scan(laptop.link("Enter"))
    for field, answer in {"name": "Pia Lund", "sex": "F", "birth_date": "31 Feb 1990"}.items():
        phone.type(f"[name={field}]", answer)
    phone.touch("Send my entry")
    phone.type("[name=birth_date][aria-invalid]", "3 Feb 1990")
    phone.touch("Send my entry")
    phone.sees("has been sent")
    assert [str(each.entry.name) for each in desk.entry_approval.waiting()] == ["Pia Lund"]
    assert "Lund" not in phone.stored() + phone.driver.page_source


_SIMULATED_TAPS = """
    const done = arguments[0];
    import("/page/clock.js").then(({RaceClock, timeOf}) => {
        let truth = 0, wallError = 0, slept = 0, seed = 1;
        Date.now = () => truth + wallError;
        performance.now = () => truth - slept;
        const delay = () => (seed = (seed * 16807) % 2147483647) % 201;
        const faults = [
            () => {},
            () => { truth += 6e5; slept += 6e5; },
            () => { wallError += 9e4; },
            () => { wallError -= 4e4; },
        ];
        const measure = (clock) => {
            for (let trip = 0; trip < 5; trip++) {
                const sent = clock.stamp(), answer = (truth += delay());
                truth += delay();
                clock.learn(sent, answer, clock.stamp());
            }
            return clock.best;
        };
        done(faults.flatMap((first) => faults.map((second) => {
            const clock = new RaceClock({read: () => null, write() {}}, "race");
            const earlier = measure(clock);
            first();
            const tapped = (truth += 5000), stamp = clock.stamp();
            second();
            const {moment, uncertainty} = timeOf(stamp, earlier, measure(clock));
            return [Math.abs(moment - tapped), uncertainty];
        })));
    });
"""


def test_with_200_ms_of_jitter_a_tap_between_any_two_clock_faults_is_within_300_ms(phone, laptop):
    phone.scan(laptop.link("Finish").partition("#")[0])
    phone.sees("Scan your job’s code")
    taps = phone.driver.execute_async_script(_SIMULATED_TAPS)
    assert len(taps) == 16
    assert all(error <= uncertainty <= 300 for error, uncertainty in taps), taps
