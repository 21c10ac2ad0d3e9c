"""Volunteers' hours and calendar files (R8), used in the window with real clicks and keys."""

from tests.race.rota import add_shift, add_volunteer


def test_hours_are_typed_in_the_form_and_come_back_as_they_were_read(open_task):
    user = open_task("Volunteers")
    assert "can't be read as hours" in user.submit("Add…", Name="Ann", Availability="Yes")
    user.submit("Add…", Name="Ann", Availability="9am to 1pm")
    assert "Saved Ann, who is available 09:00–13:00." in user.text
    user.submit("Add…", Name="Bo")
    assert [row[3] or "" for row in user.rows("Volunteers")] == ["09:00–13:00", ""]


def test_the_rota_marks_who_is_not_available_before_and_after_they_are_put_on(open_task, desk):
    add_volunteer(desk, "Ann", availability="until 10")
    add_volunteer(desk, "Bo")
    add_shift(desk, "Bridge", "9", "11")
    user = open_task("Rota")
    offered = [(row[0], row[-1]) for row in user.rows("Free")]
    assert offered == [("Bo", "Any time"), ("Ann", "▲ Only until 10:00")]
    user.pick("Free", "Ann")
    user.click("Put on the shift")
    assert "but is only available until 10:00" in user.text
    user.choose("Volunteers")
    user.choose("Rota")
    assert user.rows("Crew")[0][-1] == "▲ Only until 10:00"
    assert user.rows("Shifts")[0][-1] == "1 of 1: 1 outside hours"
    assert "1 person outside their hours" in user.text


def test_calendars_are_saved_for_one_or_for_all(open_task, desk, tmp_path):
    add_shift(desk, "Bridge", "9", "11", add_volunteer(desk, "Ann"), add_volunteer(desk, "Bo"))
    folder = tmp_path / "calendars"
    folder.mkdir()
    user = open_task("Volunteers")
    user.give_file(lambda: user.click("Calendar…"), tmp_path / "one.ics")
    assert b"LOCATION:Bridge" in (tmp_path / "one.ics").read_bytes()
    user.give_file(lambda: user.click("All calendars…"), folder)
    assert sorted(each.name for each in folder.iterdir()) == ["Ann.ics", "Bo.ics"]
    assert "Saved 2 calendars" in user.text
