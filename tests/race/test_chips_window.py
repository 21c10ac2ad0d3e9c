"""Chips, their readers' files and each runner's reads in the window (R2, R10)."""

from functools import partial

import pytest

from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.checkpoints import read_checkpoint
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import Start
from tests.race.helpers import wearer_of
from tests.support.browser import wait_until
from tests.support.dropping import drop

READS = "406,09:58:00.000\n406,13:30:00.000\n406,13:30:01.000\n9120,13:40:00.000\n10,13:4\n"


@pytest.fixture
def finish_file(desk, tmp_path):
    """The finish's reads in a race that started at ten, with a stray chip and a cut line."""
    StartControl(desk.day.line_session).start_at(Start(), read_start_time("2020-04-18T10:00:00"))
    desk.day.line_session.catch_up()
    path = tmp_path / "finish.txt"
    path.write_text(READS, "utf-8")
    return path


def time_of(desk, number):
    return str(wearer_of(desk, number).outcome)


def import_and_close(dialog):
    wait_until(lambda: dialog.has_button("Import") and dialog.button("Import").isEnabled())
    dialog.click("Import")
    if dialog.has_button("Close"):
        dialog.click("Close")


def read_out(dialog):
    return dialog.text


def test_an_empty_page_says_what_to_do_and_no_other_page_mentions_reads(open_task):
    user = open_task("Chips")
    assert "1.  Import the chip list" in user.text
    for task in ("Results", "Course"):
        user.choose(task)
        assert not user.has_button("Reads…")


def test_a_readers_file_is_imported_with_an_offset_and_its_notices(open_task, desk, finish_file):
    def give_offset(dialog):
        assert dialog.find("Where its mat is").currentText() == "finish"
        dialog.fill("Offset in seconds", "soon")
        dialog.press("Return")
        assert "“soon” is not an offset" in dialog.text
        dialog.enter("-3")

    user = open_task("Chips")
    *_, notices = user.use_dialogs(
        partial(user.click, "Import reads…"),
        lambda dialog: dialog.enter(finish_file),
        give_offset,
        read_out,
    )
    assert "4 reads have no date" in notices
    assert user.rows("Readers' files")[0][:5] == ["finish", "finish.txt", "-3 s", "4", "1"]
    assert time_of(desk, 406) == "3:29:57"
    user.submit("Change the offset…", Offset_in_seconds="2")
    assert time_of(desk, 406) == "3:30:02"

    user.click("Damaged lines")
    assert user.rows("Damaged lines")[0][2:4] == ["5", "10,13:4"]
    user.click("Unknown chips")
    user.submit("Give it to a number…", **{"Runner's number": "10"})
    assert time_of(desk, 10) == "3:40:02"
    assert "No unknown chip has been read." in user.text

    user.click("Readers' files")
    assert "4 reads will go" in user.answer("Remove", partial(user.click, "Remove"))
    assert not desk.reader_inputs.summaries()


@pytest.mark.parametrize(("name", "offered"), [("finish.txt", "-3"), ("finish copy.txt", "")])
def test_a_file_that_is_dropped_again_keeps_its_offset(open_task, desk, finish_file, name, offered):
    def accept(dialog):
        assert dialog.find("Offset in seconds").text() == offered
        dialog.press("Return")

    user = open_task("Chips")
    desk.reader_inputs.import_file(str(finish_file), "finish", -3000)
    user.press("F5")
    copy = finish_file.replace(finish_file.with_name(name))
    user.use_dialogs(
        partial(drop, user, copy),
        lambda dialog: dialog.click("A reader's reads"),
        accept,
        read_out,
    )
    assert "0 reads added at finish, 4 there already" in user.text
    assert time_of(desk, 406) == "3:29:57"


def test_a_chip_list_is_imported_and_a_chip_swapped_and_taken_back(open_task, tmp_path):
    path = tmp_path / "chips.csv"
    path.write_text("Bib,Chip\n10,A1\n406,A2\n", "utf-8")
    user = open_task("Chips")
    user.use_dialogs(
        partial(user.click, "Import the chip list…"),
        lambda dialog: dialog.enter(path),
        import_and_close,
    )
    user.click("Chip list")
    user.pick("Chip list", "Órla Finch")
    user.submit("Swap a chip…", New_chip="B7")
    assert "Number 406 has chip B7, in place of A2." in user.text
    user.pick("Chip list", "A1")
    user.answer("Take it back", partial(user.press, "Delete"))
    assert [row[1] for row in user.rows("Chip list")] == ["A2", "B7"]


def test_a_file_is_followed_from_any_page_and_after_reopening(open_task, finish_file):
    def state():
        return user.has("Following") and user.rows("Following")[0][2]

    def has_result(time):
        return any(time in row for row in user.rows("Results"))

    finish_file.unlink()
    user = open_task("Chips")
    user.submit("Follow a file…", File=str(finish_file))
    wait_until(lambda: state() == "▲ Waiting for the file")
    user.choose("Results")
    wait_until(lambda: "The file is not there yet" in user.text)
    finish_file.write_text(READS, "utf-8")
    wait_until(lambda: has_result("3:30:00") and "not there yet" not in user.text)

    user.choose("Close the race")
    finish_file.write_text(f"{READS}200,12:10:00.000\n", "utf-8")
    user = open_task("Results")
    wait_until(lambda: has_result("2:10:00"))
    user.choose("Chips")
    assert user.rows("Following")[0][2:] == ["✓ Following", "5", "1", "12:10:00"]
    finish_file.unlink()
    wait_until(lambda: state() == "▲ Waiting for the file" and "no longer there" in user.text)
    user.answer("Stop", partial(user.click, "Stop following"))
    wait_until(lambda: not user.has("Following") and "no longer there" not in user.text)


def test_a_shared_mats_file_is_counted_once(open_task, desk, finish_file):
    for point in ("start", "finish"):
        desk.read_following.follow(str(finish_file), point)
    user = open_task("Chips")
    wait_until(lambda: "following" in user.text)
    assert "following 1 file" in user.text


def test_a_runners_reads_are_explained_wherever_they_are_listed(open_task, desk, finish_file):
    def verdicts(dialog):
        return [row[3] for row in dialog.rows("Reads")]

    def look_up_others(dialog):
        assert "No mat has read this runner's chips." in dialog.text
        dialog.enter("77")
        assert "77" in dialog.text
        dialog.fill("Runner's number", "406")
        dialog.press("Return")
        assert "has 3:30:00, from their chip" in dialog.text
        return verdicts(dialog)

    expected = ["No: before the gun", "✓ Counts", "No: an earlier read here counts"]
    desk.reader_inputs.import_file(str(finish_file), "finish")
    user = open_task("Course")
    assert user.use_dialog(partial(user.click, "Reads…"), look_up_others) == expected
    user.choose("Results")
    assert user.use_dialog(partial(user.click, "Reads…"), verdicts) == expected


def test_a_conflict_is_settled_for_the_chip(open_task, desk, finish_file, import_file):
    def choose_the_chip(dialog):
        assert {"3:35:00", "3:30:00"} <= set(dialog.rows("Conflicts")[0])
        said = dialog.use_dialog(partial(dialog.click, "Reads…"), read_out)
        assert "counts in place of their chip's time" in said
        dialog.click("Use chip")

    import_file("times", "Bib,Time\n406,3:35:00\n")
    desk.reader_inputs.import_file(str(finish_file), "finish")
    user = open_task("Results")
    user.use_dialog(partial(user.click, "1 conflict…"), choose_the_chip)
    assert time_of(desk, 406) == "3:30:00"


def test_a_morning_with_everything_fits_the_smallest_window(open_task, finish_file, tmp_path):
    morning = desk_at(str(tmp_path / "morning.race"))
    morning.create_sample_morning()
    for event in morning.settings.race().events[:2]:
        morning.checkpoint_setup.add(event, read_checkpoint({"name": "Old Mill", "distance": "9k"}))
    for runner in morning.roster.refresh().runners:
        for checkpoint in runner.event.checkpoints:
            morning.split_keeping.record(runner, {checkpoint: RaceTime(3_000_000)})
    morning.reader_inputs.import_file(str(finish_file), "finish")
    user = open_task(None, morning.location)
    user.window.resize(user.window.minimumSize())
    for task in ("Chips", "Results", "Course"):
        user.choose(task)
        assert not user.has_to_scroll(), task
    assert user.find("On the course").horizontalScrollBar().maximum() == 0
    assert "Emergency phone: 07700" in user.text


def test_a_shared_mats_reads_and_damaged_lines_are_counted_once(open_task, desk, finish_file):
    for point in ("start", "finish"):
        desk.reader_inputs.import_file(str(finish_file), point)
    user = open_task("Chips")
    assert "4 reads" in user.text
    assert "1 line from the chip readers" in user.text


def test_the_first_steps_are_ticked_off(open_task, tmp_path):
    path = tmp_path / "chips.csv"
    path.write_text("Bib,Chip\n10,A1\n", "utf-8")
    user = open_task("Chips")
    assert "Done" not in user.text
    user.use_dialogs(
        partial(user.click, "Import the chip list…"),
        lambda dialog: dialog.enter(path),
        import_and_close,
    )
    assert "Import the chip list  ✓ Done" in user.text
    assert "Start the race  ✓ Done" not in user.text
    user.choose("Start")
    user.click("Start now")
    user.choose("Chips")
    wait_until(lambda: "Start the race  ✓ Done" in user.text)


def test_the_start_page_counts_whom_the_start_mat_read(open_task, desk, finish_file):
    finish_file.write_text("406,10:00:04.000\n", "utf-8")
    desk.reader_inputs.import_file(str(finish_file), "start")
    assert "checked in, 1 read by the start mat" in open_task("Start").text


def test_with_no_checkpoints_an_acceptance_can_still_be_taken_back(open_task, desk, finish_file):
    finish_file.write_text("406,11:30:00.000\n", "utf-8")
    desk.reader_inputs.import_file(str(finish_file), "finish")
    user = open_task("Results")
    user.use_dialog(user.button("1 flagged…").click, lambda dialog: dialog.click("Accept"))
    user.use_dialog(user.button("Referee…").click, lambda dialog: dialog.click("Flag again"))
    assert user.has_button("1 flagged…")


def test_a_folder_is_never_said_to_be_followed(open_task, tmp_path):
    folder = tmp_path / "finish"
    folder.mkdir()
    user = open_task("Chips")
    user.submit("Follow a file…", File=str(folder))
    wait_until(lambda: user.has("Following") and "▲ Problem" in user.rows("Following")[0][2])
    assert "✓" not in user.text
