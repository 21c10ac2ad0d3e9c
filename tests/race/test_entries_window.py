"""Kept columns, the list's columns and events' names, through the window (R1)."""

import pytest
from PySide6.QtCore import Qt

from clubroom.race.forms.events import read_event
from clubroom.race.forms.timing import read_wave
from tests.race.helpers import finish, wearer_of
from tests.support.pdf import needs_pdf_reader, pages_of

EXTRAS = "number,name,Shirt size,Allergies\n10,Inés Ruiz,M,Nuts\n200,Tom Vale,M,\n"


@pytest.fixture
def kept(open_task, import_file):
    import_file("runners", EXTRAS, keep_rest=True)


@pytest.fixture
def half(desk):
    desk.event_setup.save(read_event({"name": "Half", "distance": "half", "numbers": "400-499"}))


def headings(user, name):
    model = user.find(name).model()
    return [model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())]


def extra_of(desk, number):
    return dict(wearer_of(desk, number).details.extra)


def test_columns_are_kept_in_the_import_dialog(open_task, desk, tmp_path):
    path = tmp_path / "extras.csv"
    path.write_text(EXTRAS, "utf-8")

    def keep(dialog):
        dialog.select("Read Shirt size as", "Keep")
        dialog.click("Keep the ignored columns")
        assert dialog.find("Read Allergies as").currentText() == "Keep as medical"
        assert not dialog.has_button("Keep the ignored columns")
        dialog.click("Import")
        dialog.click("Close")

    user = open_task("Runners")
    user.use_dialogs(lambda: user.click("Import…"), lambda files: files.enter(path), keep)
    assert extra_of(desk, 10) == {"Shirt size": "M", "Allergies": "Nuts"}


def test_kept_values_are_typed_searched_and_exported(open_task, kept, desk, tmp_path):
    user = open_task("Runners")
    user.type("Pat Lee")
    user.click("More details")
    user.tab_to("Shirt size")
    user.enter("XL")
    assert extra_of(desk, 407) == {"Shirt size": "XL"}

    user.fill("Search runners", "nuts")
    user.submit("Edit…", Shirt_size="")
    assert extra_of(desk, 10) == {"Allergies": "Nuts"}
    user.give_file(lambda: user.click("Export…"), tmp_path / "out.csv")
    assert "Saved 1 of 4 runners" in user.text
    top, only_row = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert top.endswith(",Shirt size,Allergies")
    assert only_row.endswith(",,Nuts")


def test_columns_are_counted_added_and_removed(half, open_task, kept, desk):
    def manage(dialog):
        assert dialog.rows("Counts") == [["M", "2", "2", "0"], ["Not given", "1", "0", "1"]]
        dialog.submit("Add…", Heading="Bus")
        dialog.pick("Kept columns", "Bus")
        dialog.click("Medical or not")
        dialog.pick("Kept columns", "Allergies")
        assert "What 1 runner has in it" in dialog.answer("Remove", lambda: dialog.click("Remove"))
        assert dialog.rows("Kept columns") == [["Shirt size", "", "2"], ["Bus", "Yes", "0"]]
        dialog.click("Close")

    user = open_task("Runners")
    user.type("Pat Lee")
    user.use_dialog(lambda: user.click("Kept columns…"), manage)
    assert extra_of(desk, 10) == {"Shirt size": "M"}
    user.click("More details")
    assert user.has("Bus")
    assert not user.has("Allergies")
    assert user.find("Name").text() == "Pat Lee"


def test_the_lists_columns_are_chosen_and_remembered(open_task, kept, desk):
    def choose(dialog):
        assert not dialog.has("Event")
        for heading in ("Runner", "Sex", "Age", "Status", "Time", "Wave", "Shirt size"):
            dialog.click(heading)
        dialog.click("Save")

    user = open_task("Runners")
    assert headings(user, "Runners") == ["Runner", "Name", "Sex", "Age", "Status", "Time"]
    user.use_dialog(lambda: user.click("Columns…"), choose)
    user.sort("Runners", "Name")
    assert user.rows("Runners")[1] == ["Órla Finch", "", ""]
    user.window.close()

    desk.wave_setup.add_wave(read_wave({"name": "Early", "first": "1", "last": "99"}))
    desk.event_setup.save(read_event({"name": "Half", "distance": "half"}))
    assert open_task("Runners").rows("Runners")[0] == ["Inés Ruiz", "Marathon", "Early", "M"]


def test_the_form_shows_the_usual_details_on_a_laptop(open_task, half):
    user = open_task("Runners")
    user.window.resize(1366, 700)
    for name in ("Event", "Club", "Email", "Emergency contact", "Emergency phone", "Costume"):
        assert user.sees(user.find(name)), name
    assert not user.has_to_scroll()


def test_a_move_to_another_event_is_announced(half, open_task, desk):
    finish(desk, 406, "1:50:00")

    def move(dialog):
        dialog.select("Event", "Marathon")
        dialog.click("Save")

    user = open_task("Runners")
    user.pick("Runners", "Órla Finch")
    user.use_dialog(lambda: user.click("Edit…"), move)
    assert "has moved from Half to Marathon" in user.text
    assert "Number 406 is in the range of Half" in user.text
    assert "1:50:00, which now counts in Marathon" in user.text


def test_race_days_lists_name_events_and_the_course_has_medical_notes(half, open_task, kept):
    user = open_task("Start")
    assert user.rows("Starters")[2][:3] == ["406", "Órla Finch", "Half"]
    user.choose("Course")
    assert user.rows("On the course")[0][2::5] == ["Marathon", "Nuts"]
    assert "Medical notes of Inés Ruiz (number 10): Nuts" in user.text


def test_arrivals_name_the_event_once_there_are_several(timekeeper, desk, qtbot):
    timekeeper.press("Space")
    timekeeper.enter("10")
    assert "Event" not in headings(timekeeper, "Arrivals")
    desk.event_setup.save(read_event({"name": "Half", "distance": "half"}))
    qtbot.waitUntil(lambda: timekeeper.rows("Arrivals")[0][3:5] == ["Inés Ruiz", "Marathon"])


@needs_pdf_reader
def test_collection_sheets_are_printed(open_task, kept, tmp_path):
    path = tmp_path / "sheets.pdf"

    def ask(dialog):
        assert not dialog.has("Allergies")
        dialog.fill("Number of tables", "2")
        dialog.click("Shirt size")
        dialog.click("Preview")

    def save(preview):
        preview.give_file(lambda: preview.click("Save as PDF…"), path)

    user = open_task("Start")
    user.use_dialogs(lambda: user.click("Collection sheets…"), ask, save)
    first, second = pages_of(path)
    assert "table 1: A–Q" in first
    assert "Ruiz, Inés 10 M" in second
    assert "Event" not in first
