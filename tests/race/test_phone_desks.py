"""What phones do to a race, through the use cases."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from clubroom.common.domain.errors import ClubroomError, StorageError, UnreachableError
from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.phones import entry_approval
from clubroom.race.controller.timing.double_timing import DoubleTiming
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.entries import read_entry
from clubroom.race.forms.events import read_event
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.phones.access import NotAdmittedError
from clubroom.race.model.phones.actions import (
    AddNumber,
    AskToEnter,
    CheckIn,
    NoteDropOut,
    NotePassing,
    SignInForShift,
    TakeBack,
    TakeTime,
)
from clubroom.race.model.timing.attendance import events_with_attendance
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.storage.timing import journal
from clubroom.race.storage.timing.journal import JournalFile
from tests.race.checkpoints import add_checkpoint, rename_checkpoint, split
from tests.race.day import HOUR
from tests.race.helpers import correct_settings, enter, finish, wearer_of
from tests.race.phones import Handset, code_for
from tests.race.rota import add_shift, add_volunteer

SAMPLES = Path(__file__).parents[1] / "samples"
ONE, TWO = read_number("1"), read_number("2")


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def laptop(at_the_line):
    """The window's desk, three hours after the gun."""
    add_checkpoint(at_the_line.desk, "Bridge", "10k")
    at_the_line.start()
    at_the_line.line_session.catch_up()
    at_the_line.computer.wait(3 * HOUR)
    return at_the_line


def start_server(laptop):
    return laptop.desk_at(laptop.location).phone_service()


@pytest.fixture
def server(laptop):
    return start_server(laptop)


def taps_at(laptop):
    """List how many seconds ago each of the laptop's times was."""
    laptop.line_session.catch_up()
    now = laptop.line_session.clock.now()
    return [(now - tap.moment) // 1000 for tap in laptop.recorder.pairing.taps]


def splits(laptop, number):
    (runner,) = [each for each in laptop.desk.roster.refresh().runners if each.number == number]
    return [f"{split.checkpoint} {split.time}" for split in runner.splits]


def entry(name, **more):
    return AskToEnter(read_entry({"name": name, **more}, date(2027, 4, 18)))


def fail(error):
    def raise_it(*_):
        raise error("It is away.", "Wait.")

    return raise_it


def test_late_taps_and_numbers_take_their_places_by_their_own_moments(laptop, server):
    """R2"""
    phone = Handset(laptop.desk, server, "finish")
    now = server.now()
    phone.send(TakeTime(now - 10_000))
    phone.send(TakeTime(now - 60_000, uncertainty=1500))
    Handset(laptop.desk, server, "finish", name="Bo").send(AddNumber("1", now - 5000))
    phone.send(AddNumber("2", now - 55_000))
    phone.send(AddNumber("3", now - 55_100))  # Its clock was corrected in between.
    assert taps_at(laptop) == [60, 10]
    assert [bib.text for bib in laptop.recorder.pairing.bibs] == ["2", "3", "1"]
    assert str(wearer_of(laptop.desk, 2).outcome.time) == "2:59:00"
    change = laptop.line_session.line.log[2].change
    assert (change.desk, change.words) == ("Ann", "Time in row 1, give or take 1.5 s")


def test_a_tap_counts_once_through_a_restart_with_the_database_away(laptop, server, monkeypatch):
    """R10"""
    phone = Handset(laptop.desk, server, "finish")
    tap = TakeTime(server.now() - 1000)
    with monkeypatch.context() as away:
        away.setattr(SqlRaceStore, "reading", fail(UnreachableError))
        away.setattr(SqlRaceStore, "changing", fail(UnreachableError))
        phone.send(tap, "a")
        phone.send(tap, "a")
        phone.service = start_server(laptop)
        phone.send(tap, "a")
        assert phone.service.finish_line.summary().times == 1
    phone.service.exchange()
    phone.send(tap, "a")
    assert taps_at(laptop) == [1]


def test_a_tap_that_is_on_no_disk_is_not_confirmed_until_it_is(laptop, server, monkeypatch):
    phone = Handset(laptop.desk, server, "finish")
    tap = TakeTime(server.now())
    with monkeypatch.context() as full:
        full.setattr(JournalFile, "append", fail(StorageError))
        for _ in range(2):
            with pytest.raises(StorageError):
                phone.send(tap, "a")
    phone.send(tap, "a")
    assert taps_at(laptop) == [0]


def test_a_batch_is_one_write_to_the_journal_and_each_action_sees_those_before(
    laptop, server, monkeypatch
):
    phone, now = Handset(laptop.desk, server, "finish").admitted(), server.now()
    batch = {
        "a": TakeTime(now - 9000),
        "b": TakeTime(now - 5000),
        "c": TakeBack("b"),
        "d": TakeBack("b"),
        "e": TakeTime(now - 1000),
    }
    writes = []
    monkeypatch.setattr(journal, "sync_to_disk", writes.append)
    for _ in range(2):
        verdicts = server.perform(phone, batch)
        assert [action_id for action_id, refusal in verdicts.items() if refusal] == ["d"]
    assert len(writes) == 1
    assert taps_at(laptop) == [9, 1]


def test_a_tap_from_before_the_start_is_kept_out_and_listed(laptop, server):
    Handset(laptop.desk, server, "finish").send(TakeTime(server.now() - 4 * HOUR))
    assert taps_at(laptop) == []
    assert [each.change.desk for each in laptop.line_session.line.not_done] == ["Ann"]


def test_each_desk_undoes_only_its_own(laptop, server):
    ann = Handset(laptop.desk, server, "finish")
    bo = Handset(laptop.desk, server, "finish", name="Bo")
    laptop.recorder.tap(delay=30_000)
    first = ann.send(TakeTime(server.now() - 20_000))
    ann.send(TakeTime(server.now() - 10_000))
    with pytest.raises(ClubroomError, match="nothing to undo"):
        bo.send(TakeBack(first), "undo")
    assert taps_at(laptop) == [30, 20, 10]
    laptop.history.undo()
    assert taps_at(laptop) == [20, 10]
    ann.send(TakeBack(first), "undo")
    ann.send(TakeBack(first), "undo")
    assert taps_at(laptop) == [10]


def test_two_phones_taking_times_are_two_desks(laptop, server):
    for name, ago in (("Ann", 2000), ("Bo", 1000)):
        Handset(laptop.desk, server, "finish", name=name).send(TakeTime(server.now() - ago))
    assert "mixed together" in server.finish_line.summary().warning
    assert "Ann (1 time) and Bo (1 time)" in laptop.notices()
    laptop.line_session.catch_up()
    DoubleTiming(laptop.line_session).keep_only("Bo")
    assert taps_at(laptop) == [1]


def test_the_first_passing_after_the_gun_is_a_split_until_it_is_undone(laptop, server):
    """R2"""
    phone = Handset(laptop.desk, server, "checkpoint", "Bridge")
    assert splits(laptop, ONE) == []
    phone.send(NotePassing(ONE, server.now() - 4 * HOUR))
    first = phone.send(NotePassing(ONE, server.now() - 2 * HOUR))
    phone.send(NotePassing(ONE, server.now() - 2 * HOUR), first)
    phone.send(NotePassing(ONE, server.now() - HOUR))
    assert splits(laptop, ONE) == ["Bridge 1:00:00"]
    assert laptop.desk.attendance.on_the_course()[0].runner.splits
    phone.send(TakeBack(first))
    assert splits(laptop, ONE) == ["Bridge 2:00:00"]
    with pytest.raises(ClubroomError, match="No runner has number 99"):
        phone.send(NotePassing(read_number("99"), server.now()))


def test_the_desk_clears_a_passing_and_a_resend_does_not_bring_it_back(laptop, server):
    """R2"""
    add_checkpoint(laptop.desk, "Mill", "30k")
    bridge = Handset(laptop.desk, server, "checkpoint", "Bridge")
    passing = NotePassing(ONE, server.now() - 2 * HOUR)
    first = bridge.send(passing)
    bridge.send(NotePassing(ONE, server.now() - HOUR))
    bridge.send(NotePassing(TWO, server.now() - HOUR))
    Handset(laptop.desk, server, "checkpoint", "Mill", "Bo").send(NotePassing(ONE, server.now()))
    assert splits(laptop, ONE) == ["Bridge 1:00:00", "Mill 3:00:00"]
    split(laptop.desk, 1, "Bridge", None)
    bridge.send(passing, first)
    assert (splits(laptop, ONE), splits(laptop, TWO)) == (["Mill 3:00:00"], ["Bridge 2:00:00"])


def test_course_says_where_a_phone_last_saw_a_runner(laptop, server):
    """R2"""
    phone = Handset(laptop.desk, server, "checkpoint", "Bridge")
    phone.send(NotePassing(ONE, server.now() - 2 * HOUR))
    report = laptop.desk.course_watch.report()
    (runner,) = [each.runner for each in report.placings if each.runner.number == ONE]
    assert report.forecast.whereabouts_of(runner).last_seen.checkpoint.name == "Bridge"
    phone.send(NoteDropOut(ONE))
    assert ONE not in [each.runner.number for each in laptop.desk.course_watch.report().placings]


def test_a_resent_tap_from_before_the_start_is_listed_once(laptop, server):
    phone = Handset(laptop.desk, server, "finish")
    tap = TakeTime(server.now() - 4 * HOUR)
    for _ in range(2):
        phone.send(tap, "a")
        phone.service.exchange()
        phone.service = start_server(laptop)
    assert (taps_at(laptop), len(laptop.line_session.line.not_done)) == ([], 1)


def test_clearing_the_line_keeps_out_a_rehearsals_taps_however_late_they_come(laptop, server):
    phone = Handset(laptop.desk, server, "finish")
    sent, held = TakeTime(server.now() - 9000), TakeTime(server.now() - 2000)
    phone.send(sent, "a")
    server.exchange()
    assert taps_at(laptop) == [9]
    StartControl(laptop.line_session).clear()
    laptop.line_session.catch_up()
    laptop.computer.wait(5000)
    for action_id, tap in (("a", sent), ("b", held), ("c", TakeTime(server.now()))):
        phone.send(tap, action_id)
    server.exchange()
    assert taps_at(laptop) == [0]


def test_a_phone_that_is_let_back_in_hands_in_its_taps_once(laptop, server):
    """R10"""
    access = laptop.desk.phone_access
    phone = Handset(laptop.desk, server, "finish")
    sent, held = TakeTime(server.now() - 9000), TakeTime(server.now() - 2000)
    phone.send(sent, "a")
    access.revoke_phone(access.phones()[0])
    with pytest.raises(NotAdmittedError):
        phone.send(held, "b")
    access.readmit_phone(access.phones()[0])
    phone.send(sent, "a")
    phone.send(held, "b")
    assert taps_at(laptop) == [9, 2]


def test_passings_follow_a_renamed_checkpoint_and_go_with_a_removed_one(laptop, server):
    Handset(laptop.desk, server, "checkpoint", "Bridge").send(NotePassing(ONE, server.now()))
    setup = laptop.desk.checkpoint_setup
    (seen,) = setup.checkpoints()
    setup.correct(seen, seen.checkpoint._replace(name="Ford"))
    assert splits(laptop, ONE) == ["Ford 3:00:00"]
    assert setup.split_count(setup.checkpoints()[0]) == 1
    setup.remove(setup.checkpoints()[0])
    add_checkpoint(laptop.desk, "Ford", "10k")
    assert splits(laptop, ONE) == []


def test_a_renamed_checkpoint_keeps_its_code_and_takes_the_passings_that_were_held(laptop, server):
    phone = Handset(laptop.desk, server, "checkpoint", "Bridge")
    rename_checkpoint(laptop.desk, "Bridge", "Weir")
    rename_checkpoint(laptop.desk, "Weir", "Ford")
    phone.send(NotePassing(ONE, server.now()))
    server.exchange()
    add_checkpoint(laptop.desk, "Bridge", "5k")
    phone.send(NotePassing(TWO, server.now()))
    assert splits(laptop, ONE) == splits(laptop, TWO) == ["Ford 3:00:00"]
    assert code_for(laptop.desk, "checkpoint", "Ford").secret == phone.secret
    assert code_for(laptop.desk, "checkpoint", "Bridge").secret != phone.secret


@pytest.mark.parametrize("in_the_half", ["Ford", "Weir"])
def test_a_code_serves_every_event_while_they_are_renamed_in_turn(laptop, server, in_the_half):
    desk = laptop.desk
    desk.event_setup.save(read_event({"name": "Half", "distance": "half"}))
    add_checkpoint(desk, "Bridge", "5k", "Half")
    enter(desk, "Hal Fox", number=900, event="Half")
    phone = Handset(desk, server, "checkpoint", "Bridge")
    rename_checkpoint(desk, "Bridge", "Ford")
    second = Handset(desk, server, "checkpoint", "Ford", name="Bo")
    phone.send(NotePassing(ONE, server.now()))
    rename_checkpoint(desk, "Bridge", in_the_half)
    server.exchange()
    phone.send(NotePassing(read_number("900"), server.now()))
    second.send(NotePassing(TWO, server.now()))
    assert splits(laptop, ONE) == splits(laptop, TWO) == ["Ford 3:00:00"]
    assert splits(laptop, read_number("900")) == [f"{in_the_half} 3:00:00"]
    for code in desk.phone_access.codes():
        desk.phone_access.revoke_code(code)
    for each in (phone, second):
        with pytest.raises(NotAdmittedError):
            each.admitted()


def test_a_drop_out_can_be_undone_and_never_replaces_a_time(laptop, server):
    phone = Handset(laptop.desk, server, "checkpoint", "Bridge")
    dropped = phone.send(NoteDropOut(ONE))
    assert str(wearer_of(laptop.desk, 1).outcome).startswith("DNF")
    phone.send(TakeBack(dropped))
    phone.send(NoteDropOut(ONE), dropped)
    assert not wearer_of(laptop.desk, 1).outcome.is_known
    finish(laptop.desk, 2, "2:50:00")
    with pytest.raises(ClubroomError, match="2:50:00 already"):
        phone.send(NoteDropOut(TWO))


def test_sponsors_of_a_drop_out_owe_for_the_miles_to_the_phones_checkpoint(laptop, server):
    """R4"""
    Handset(laptop.desk, server, "checkpoint", "Bridge").send(NoteDropOut(ONE))
    assert str(wearer_of(laptop.desk, 1).sponsored_miles) == "6.2"


def test_a_check_in_that_is_sent_again_does_not_overrule_the_desk(laptop, server):
    phone = Handset(laptop.desk, server, "check-in")
    sent = phone.send(CheckIn(ONE))
    assert wearer_of(laptop.desk, 1).is_checked_in
    laptop.desk.attendance.check_in(ONE, is_here=False)
    phone.send(CheckIn(ONE), sent)
    assert not wearer_of(laptop.desk, 1).is_checked_in


def test_an_entry_waits_until_it_is_approved_once_or_refused(laptop, server, monkeypatch):
    """R1"""
    monkeypatch.setattr(entry_approval, "MOST_ENTRIES_WAITING", 2)
    phone = Handset(laptop.desk, server, "enter")
    for _ in range(2):
        phone.send(entry("Zoë Ash", sex="F", birth_date="1990-02-01", email="z@example.org"))
    phone.send(entry("Nobody"))
    with pytest.raises(ClubroomError, match="Too many entries"):
        phone.send(entry("Third"))
    approval = laptop.desk.entry_approval
    zoe, nobody = approval.waiting()
    runner = approval.approve(zoe)
    assert (str(runner.number), runner.details.email) == ("7", "z@example.org")
    with pytest.raises(ClubroomError):
        approval.approve(zoe)
    approval.refuse(nobody)
    assert (approval.waiting(), len(laptop.desk.roster.refresh().runners)) == ([], 7)


@pytest.mark.parametrize(("race_date", "is_here"), [("2027-04-18", True), ("2027-04-19", False)])
def test_a_runner_who_enters_on_race_day_is_checked_in(laptop, server, race_date, is_here):
    correct_settings(laptop.desk, date=race_date)
    Handset(laptop.desk, server, "enter").send(entry("Zoë Ash"))
    laptop.desk.attendance.check_in(ONE)
    approval = laptop.desk.entry_approval
    assert approval.approve(*approval.waiting()).is_checked_in is is_here
    assert laptop.desk.attendance.record_non_starters() == (5 if is_here else 6)


def test_an_entry_on_the_day_makes_nobody_absent_from_a_race_without_check_in(laptop, server):
    correct_settings(laptop.desk, date="2027-04-18")
    Handset(laptop.desk, server, "enter").send(entry("Zoë Ash"))
    approval = laptop.desk.entry_approval
    approval.approve(*approval.waiting())
    assert laptop.desk.attendance.absent() == []
    assert not events_with_attendance(laptop.desk.standings.current().runners)
    with pytest.raises(ClubroomError, match="Nobody has been checked in"):
        laptop.desk.attendance.record_non_starters()


def test_a_volunteer_signs_in_for_their_own_shift_only(laptop, server):
    """R8"""
    ann, bo = add_volunteer(laptop.desk, "Ann Lee"), add_volunteer(laptop.desk, "Bo Ray")
    shift = add_shift(laptop.desk, "Gate", "08:00", "14:00", ann)
    phone = Handset(laptop.desk, server, "shifts")
    phone.send(SignInForShift(ann.serial, shift.serial))
    laptop.computer.wait(HOUR)
    phone.send(SignInForShift(ann.serial, shift.serial))
    with pytest.raises(ClubroomError, match="not on that shift"):
        phone.send(SignInForShift(bo.serial, shift.serial))
    (signed,) = laptop.desk.signing_in.sign_ins()
    assert (signed.volunteer.name, signed.time.hour) == ("Ann Lee", 13)
    laptop.desk.signing_in.withdraw(ann, shift)
    assert laptop.desk.signing_in.sign_ins() == []


def test_a_revocation_at_the_laptop_holds_at_the_next_request(laptop, server):
    access = laptop.desk.phone_access
    ann = Handset(laptop.desk, server, "finish")
    bo = Handset(laptop.desk, server, "finish", name="Bo")
    laptop.computer.wait(5000)
    server.gate.note_waiting(bo.admitted(), 3)
    access.revoke_phone(access.phones()[0])
    server.gate.save_news()
    assert [(each.is_revoked, each.waiting) for each in access.phones()] == [(True, 0), (False, 3)]
    assert access.phones()[1].last_heard == server.now()
    with pytest.raises(NotAdmittedError, match="phone has been revoked"):
        ann.admitted()
    new = access.revoke_code(code_for(laptop.desk, "finish"))
    with pytest.raises(NotAdmittedError, match="code is wrong"):
        bo.admitted()
    bo.secret = new.secret
    assert bo.admitted().name == "Bo"


def test_a_copy_has_the_records_and_no_code_and_next_year_has_neither(laptop, server, tmp_path):
    """R10"""
    Handset(laptop.desk, server, "enter", name="Zoë").send(entry("Zoë Ash"))
    Handset(laptop.desk, server, "checkpoint", "Bridge").send(NotePassing(ONE, server.now()))
    laptop.desk.backups.copy_to(str(tmp_path / "copy.race"))
    laptop.desk.renewal.renew(str(tmp_path / "next.race"), date(2028, 4, 16))
    copy, renewed = (laptop.desk_at(tmp_path / name) for name in ("copy.race", "next.race"))
    assert [str(each) for each in copy.entry_approval.waiting()] == ["Zoë Ash"]
    assert wearer_of(copy, 1).splits
    assert renewed.entry_approval.waiting() == []
    for other in (copy, renewed):
        assert not set(other.phone_access.codes()) & set(laptop.desk.phone_access.codes())


def test_a_race_that_is_restored_elsewhere_keeps_its_codes(laptop, tmp_path):
    codes = laptop.desk.phone_access.codes()
    rescued = laptop.desk_at(tmp_path / "rescued.race")
    rescued.backups.restore(laptop.desk.backups.make())
    assert rescued.phone_access.codes() == codes


def test_the_code_of_a_removed_checkpoint_stops_working(laptop, server):
    phone = Handset(laptop.desk, server, "checkpoint", "Bridge")
    laptop.desk.checkpoint_setup.remove(laptop.desk.checkpoint_setup.checkpoints()[0])
    assert not any(code.checkpoint for code in laptop.desk.phone_access.codes())
    with pytest.raises(NotAdmittedError):
        phone.admitted()


def test_phones_stop_warning_once_the_laptop_accepts_both_desks_times(laptop, server):
    for name, ago in (("Ann", 2000), ("Bo", 1000)):
        Handset(laptop.desk, server, "finish", name=name).send(TakeTime(server.now() - ago))
    laptop.line_session.catch_up()
    DoubleTiming(laptop.line_session).keep_all()
    laptop.line_session.catch_up()
    server.exchange()
    assert server.finish_line.summary().warning is None


def test_erasure_removes_waiting_entries(laptop, server, tmp_path):
    Handset(laptop.desk, server, "enter").send(entry("Zoë Ash", email="secret@example.org"))
    laptop.desk.erasure.erase()
    assert laptop.desk.entry_approval.waiting() == []
    files = [path for path in tmp_path.rglob("*.race*") if path.is_file()]
    assert not any(b"secret@example.org" in path.read_bytes() for path in files)


def test_version_9_and_its_file_of_phones_open_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUBROOM_HOME", str(tmp_path))
    desk = desk_at(shutil.copy(SAMPLES / "race-9.race", tmp_path))
    assert [each.entry.email for each in desk.entry_approval.waiting()] == ["zoe@example.org"]
    assert [each.volunteer.name for each in desk.signing_in.sign_ins()] == ["Ann Lee"]
    assert [(str(each.time), each.source) for each in wearer_of(desk, 1).splits] == [
        ("1:00:00", "phone")
    ]
    desk.phone_access.codes()
    shutil.copy(SAMPLES / "race-phones-1.json", next(tmp_path.rglob("*.phones.json")))
    assert code_for(desk, "checkpoint", "Bridge").secret == "invented-2"
    assert desk.phone_access.phones()[0].title == "Checkpoint: Bridge"


def test_version_10_remembers_a_checkpoints_former_name(tmp_path):
    desk = desk_at(shutil.copy(SAMPLES / "race-10.race", tmp_path))
    assert desk.phone_access.former_names() == {"Bridge": ["Ford"]}
